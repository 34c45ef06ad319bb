package teacher

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/internal/test/testkit"
	"github.com/backrank/backrank/variants"
)

func TestAgreesWithStockfish(t *testing.T) {
	path := filepath.Join(t.TempDir(), "stockfish.nnue")
	script := "setoption name UCI_Chess960 value true\nexport_net " + path + "\n"
	var positions []engine.Position
	random := rand.New(rand.NewPCG(1, 2))
	p := engine.NewPosition(variants.DFRC.Random(random))
	for ply := 0; ply < 300 && p.HasMoves(); ply++ {
		if ply%3 == 0 && !p.InCheck() {
			positions, script = append(positions, p), script+fmt.Sprintf("position fen %s\neval\n", p)
		}
		moves := p.Moves()
		p = p.Play(moves[random.IntN(len(moves))])
	}
	stockfish := exec.Command(testkit.Peer(t, "stockfish"))
	stockfish.Stdin = strings.NewReader(script)
	said, err := stockfish.Output()
	if err != nil || !strings.HasPrefix(string(said), "Stockfish 15.1 ") {
		t.Skipf("this is not Stockfish 15.1 (%v)", err)
	}
	teacher, err := Open(path)
	scores := regexp.MustCompile(`NNUE evaluation +([-+]\S+)`).FindAllStringSubmatch(string(said), -1)
	if err != nil || len(scores) != len(positions) {
		t.Fatalf("%d scores for %d positions: %v", len(scores), len(positions), err)
	}
	for i, p := range positions {
		want, _ := strconv.ParseFloat(scores[i][1], 64)
		if got := float64(teacher.output((*board.Board)(&p))*(1-2*int(p.Turn()))) / pawn; math.Abs(got-want) > 0.0051 {
			t.Errorf("%s: got %.3f, Stockfish says %.2f", p, got, want)
		}
	}
}

func TestAnotherFileIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "other.nnue")
	if err := os.WriteFile(path, []byte("no network at all"), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(path); err == nil || !strings.Contains(err.Error(), "not the network of Stockfish 15.1") {
		t.Errorf("got %v", err)
	}
}
