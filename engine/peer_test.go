package engine_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/test/testkit"
	"github.com/backrank/backrank/variants"
)

// wideVariants teaches Fairy-Stockfish the ten-file variants, all but the Bishop Adjustment.
const wideVariants = `[crc:capablanca]
chess960 = true

[mcrc:crc]
castlingQueensideFile = b
`

// A peer is an outside program that counts moves.
type peer struct {
	tb      testing.TB
	input   io.Writer
	replies *bufio.Scanner
}

// startPeer starts Stockfish for eight files, and Fairy-Stockfish for ten.
func startPeer(tb testing.TB, v *variants.Variant) peer {
	tb.Helper()
	name, options := "stockfish", []string{"UCI_Chess960 value true"}
	if v.Files() > 8 {
		path := filepath.Join(tb.TempDir(), "variants.ini")
		if err := os.WriteFile(path, []byte(wideVariants), 0o600); err != nil {
			tb.Fatal(err)
		}
		name, options = "fairy-stockfish", append(options, "VariantPath value "+path, "UCI_Variant value "+v.Name())
	}
	cmd := exec.CommandContext(tb.Context(), testkit.Peer(tb, name))
	input, _ := cmd.StdinPipe() // a pipe fails only on a command that is already set up
	output, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = cmd.Wait() })
	fmt.Fprintln(input, "uci")
	for _, option := range options {
		fmt.Fprintln(input, "setoption name", option)
	}
	return peer{tb, input, bufio.NewScanner(output)}
}

// divide returns "move: count" for each legal move, sorted, and the total.
func (e peer) divide(p engine.Position, depth int) (counts []string, total uint64) {
	fen := strings.Join(strings.Fields(p.FEN())[:6], " ")
	fmt.Fprintf(e.input, "position fen %s\ngo perft %d\n", fen, depth)
	for e.replies.Scan() {
		switch label, count, _ := strings.Cut(e.replies.Text(), ": "); {
		case label == "Nodes searched":
			total, _ = strconv.ParseUint(count, 10, 64)
			return slices.Sorted(slices.Values(counts)), total
		case count != "" && !strings.Contains(label, " "):
			counts = append(counts, e.replies.Text())
		}
	}
	e.tb.Fatalf("the peer stopped at %s", fen)
	return nil, 0
}

func TestRandomPositionsAgreeWithStockfishMoveForMove(t *testing.T) {
	for _, v := range []*variants.Variant{
		variants.Chess960, variants.DFRC, variants.Shuffle, variants.Chess256, variants.MCRC, variants.CRC,
	} {
		t.Run(v.Name(), func(t *testing.T) {
			peer := startPeer(t, v)
			for p := range randomPositions(v, sample(200)) {
				setup := p.Setup()
				setup.Swaps = nil
				p, _ = setup.Position()
				if len(p.Attackers(p.King(p.Turn()), p.Turn().Other())) > 2 {
					continue // the peers assume that no position is composed so wildly
				}
				var got []string
				for _, m := range p.Moves() {
					got = append(got, fmt.Sprint(m, ": ", p.Play(m).Perft(1)))
				}
				slices.Sort(got)
				if want, _ := peer.divide(p, 2); !slices.Equal(got, want) {
					t.Fatalf("%s:\n ours %v\npeer's %v", p, got, want)
				}
			}
		})
	}
}

// comparePerft counts the same trees as the peer, turn and turn about, so that both meet the same
// load. Each side uses one thread and no hash table, and counts the last ply without playing it.
func comparePerft(b *testing.B, depth int, texts ...string) {
	var positions []engine.Position
	for _, text := range texts {
		positions = append(positions, position(b, text))
	}
	peer := startPeer(b, positions[0].Variant())
	peer.divide(positions[0], 1)
	var nodes uint64
	var ours, theirs float64
	for b.Loop() {
		for _, p := range positions {
			began := b.Elapsed()
			got := p.Perft(depth)
			between := b.Elapsed()
			if _, want := peer.divide(p, depth); got != want {
				b.Fatalf("%s: %d nodes, and the peer has %d", p, got, want)
			}
			nodes, ours, theirs = nodes+got, ours+(between-began).Seconds(), theirs+(b.Elapsed()-between).Seconds()
		}
	}
	b.ReportMetric(float64(nodes)/ours/1e6, "Mnodes/s")
	b.ReportMetric(float64(nodes)/theirs/1e6, "peer-Mnodes/s")
	b.ReportMetric(theirs/ours, "x-peer")
}

func BenchmarkPerft8x8BesideStockfish(b *testing.B) {
	comparePerft(b, 5,
		"RNBQKBNR",
		"QNBRKBRN : e4 e5 Ng3 Ng6 Bc4 Bc5 d3 d6",
		"RKQBRNBN : d4 d5 c4 e6 Nhg3 f5",
		"1r2k1r1/p4ppp/8/3p4/8/2N5/PP3PPP/1R2K1R1 w GBgb -",
	)
}

func BenchmarkPerft10x8BesideFairyStockfish(b *testing.B) {
	comparePerft(b, 4,
		"mcrc RNABQKBCNR",
		"mcrc RNABQKBCNR : e4 e5 f4 d6 Nc3 Nh6 Ad3 f5",
		"mcrc r3k4r/pp2a2ppp/2n7/4p5/5P4/3C3N2/PPP4PPP/R4K3R w JAja -",
	)
}
