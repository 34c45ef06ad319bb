package computer

import (
	"flag"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/test/testkit"
	"github.com/backrank/backrank/variants"
)

var peerCommand = flag.String("peer", "", "measure beside this UCI `command`, such as \"old-backrank uci\"")

// BenchmarkBesideAPeer has both engines search each position of one game in turn, so that any other
// load on the machine falls on them alike. It reports the nodes a second of each.
func BenchmarkBesideAPeer(b *testing.B) {
	const plies, nodesEach = 60, 50_000
	peer := Spec{Path: *peerCommand}
	if peer.Path == "" {
		peer.Path = testkit.Peer(b, "fairy-stockfish")
	}
	for _, v := range []*variants.Variant{variants.Chess960, variants.MCRC} {
		b.Run(v.Name(), func(b *testing.B) {
			engines := [2]Engine{mustOpen(b, Strongest, v), mustOpen(b, peer, v)}
			var nodes, seconds [2]float64
			for b.Loop() {
				r := Request{Start: engine.NewPosition(v.Default()), Limits: Limits{Nodes: nodesEach}}
				for len(r.Moves) < plies && r.Position().HasMoves() {
					var reports [2]Report
					for i, e := range engines {
						began := time.Now()
						reports[i] = mustSearch(b, e, r)
						nodes[i] += float64(reports[i].Nodes)
						seconds[i] += time.Since(began).Seconds()
					}
					r.Moves = append(r.Moves, reports[len(r.Moves)%2].Best())
				}
			}
			b.ReportMetric(nodes[0]/seconds[0], "nodes/s")
			b.ReportMetric(nodes[1]/seconds[1], "peer-nodes/s")
		})
	}
}

// BenchmarkHardPuzzles counts the corpus's puzzles rated 2400 or more whose first move each engine
// misses in a tenth of a second.
func BenchmarkHardPuzzles(b *testing.B) {
	if *peerCommand == "" {
		b.Skip("it takes minutes: run it with -peer COMMAND")
	}
	engines := [2]Engine{mustOpen(b, Strongest, variants.Classical), mustOpen(b, Spec{Path: *peerCommand}, variants.Classical)}
	for b.Loop() {
		var puzzles float64
		var missed [2]float64
		for _, line := range testkit.CorpusLines(b, "lichess-puzzles.csv") {
			fields := strings.Split(line, ",")
			if rating, _ := strconv.Atoi(fields[3]); rating < 2400 {
				continue
			}
			r, answer := puzzleOf(b, fields[1], strings.Fields(fields[2]))
			puzzles++
			for i, e := range engines {
				if err := e.Clear(b.Context()); err != nil {
					b.Fatal(err)
				}
				if mustSearch(b, e, r).Best() != answer {
					missed[i]++
				}
			}
		}
		b.ReportMetric(puzzles, "puzzles")
		b.ReportMetric(missed[0], "missed")
		b.ReportMetric(missed[1], "peer-missed")
	}
}

// puzzleOf reads a puzzle whose moves are a mistake and then its punishment.
func puzzleOf(b *testing.B, fen string, moves []string) (r Request, answer engine.Move) {
	start, err := engine.ParseFEN(variants.Classical, fen)
	r = Request{Start: start, Limits: Limits{MoveTime: 100 * time.Millisecond}, Moves: make([]engine.Move, 1)}
	if err == nil {
		r.Moves[0], err = start.ParseMove(moves[0])
	}
	if err == nil {
		answer, err = r.Position().ParseMove(moves[1])
	}
	if err != nil {
		b.Fatal(err)
	}
	return r, answer
}
