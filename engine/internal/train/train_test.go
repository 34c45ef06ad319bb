package main

import (
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/engine/internal/nnue"
	"github.com/backrank/backrank/engine/internal/train/sample"
	"github.com/backrank/backrank/variants"
)

func mustRun(t *testing.T, command string, paths ...string) string {
	t.Helper()
	var out strings.Builder
	if err := run(append(strings.Fields(command), paths...), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func someGames(t *testing.T, files string) (folder string, set sample.Set) {
	t.Helper()
	folder = t.TempDir()
	mustRun(t, "play -games 8 -shards 1 -nodes 50 -files "+files, folder)
	set, err := sample.ReadSet([]string{folder})
	if err != nil {
		t.Fatal(err)
	}
	return folder, set
}

func TestGamesRepeatAndGoOnWhereTheyStopped(t *testing.T) {
	whole, halted := t.TempDir(), t.TempDir()
	const play = "play -games 2 -nodes 50 -shards "
	mustRun(t, play+"2", whole)
	mustRun(t, play+"1", halted)
	if said := mustRun(t, play+"2", halted); strings.Count(said, "\n") != 1 {
		t.Errorf("the second run made more than the missing shard:\n%s", said)
	}
	if last := "1-0001" + sample.Extension; contents(t, filepath.Join(whole, last)) != contents(t, filepath.Join(halted, last)) {
		t.Error("the same seed gave other games")
	}
}

func TestResultsAndScoresBelongToTheSameSide(t *testing.T) {
	_, set := someGames(t, "8")
	agreement := 0
	for _, s := range set.Training {
		if s.Result() != sample.Unknown && max(s.Score(), -s.Score()) >= wonScore {
			agreement += (int(s.Result()) - 1) * s.Score() / max(s.Score(), -s.Score())
		}
	}
	if agreement < wonPlies {
		t.Errorf("won positions agree with their results only %d times more than not", agreement)
	}
}

func TestGradientsMatchNumericalOnes(t *testing.T) {
	for _, files := range []int{8, 10} {
		_, set := someGames(t, strconv.Itoa(files))
		samples, random := set.Training[:groupSize+20], rand.New(rand.NewPCG(1, 2))
		m := newModel(nnue.NewShape(files))
		m.scatter(random)
		p := newPass(m, 0.3)
		p.run(samples)
		m.shareGradients()
		gradients, n := slices.Clone(m.gradients), m.network

		// A step of one whole number passes through the rounding unchanged.
		const step = 1.0 / nnue.InputScale
		lossWith := func(row, i int, by float32) float64 {
			before := m.weights[row][i]
			defer func() { m.weights[row][i] = before }()
			m.weights[row][i] += by
			m.roundSummedRows()
			return p.run(samples)
		}
		pawn := int(n.View(board.White, board.SquareAt(3, 0)).Man(board.PieceOf(board.White, board.Pawn), board.SquareAt(1, 1)))
		last := n.HeadRow(nnue.Heads - 1)
		for _, row := range []int{pawn, m.family(pawn), n.MenRows() + 1, n.BiasRow(), last, last + 1, n.HeadBiasRow()} {
			var miss, size float64
			for i := range nnue.Heads {
				numerical := (lossWith(row, i, step) - lossWith(row, i, -step)) / (2 * step)
				miss, size = miss+math.Abs(numerical-float64(gradients[row][i])), size+math.Abs(numerical)
			}
			if size == 0 || miss > 0.03*size {
				t.Errorf("%d files, row %d: the gradients are off by %g in %g", files, row, miss, size)
			}
		}
	}
}

func TestTheEngineScoresAsTheTrainerDoes(t *testing.T) {
	random, line := rand.New(rand.NewPCG(3, 4)), new(nnue.Stack)
	for _, v := range []*variants.Variant{variants.DFRC, variants.MCRC} {
		m := newModel(nnue.NewShape(v.Files()))
		m.adopt(nnue.BuiltIn(v.Files()))
		if !slices.Equal(m.rounded().Rows, nnue.BuiltIn(v.Files()).Rows) {
			t.Fatal("a network changes on its way through a model")
		}
		line.Reset(m.network)
		pass, p := newPass(m, 0), engine.NewPosition(v.Random(random))
		for ply := 0; ply < 150 && p.HasMoves(); ply++ {
			line.Set(0, (*board.Board)(&p))
			// The engine rounds to a hundredth of a pawn.
			if loss := pass.run([]sample.Sample{sample.Of((*board.Board)(&p), line.Score(0))}); math.Sqrt(loss) > 0.3/nnue.ScoreScale {
				t.Fatalf("%s: a loss of %g against the engine's own score", p, loss)
			}
			moves := p.Moves()
			p = p.Play(moves[random.IntN(len(moves))])
		}
	}
}

// An interruption ends training at its second report, before the checkpoint.
type interruption struct{ reports int }

var errInterrupted = errors.New("interrupted")

func (i *interruption) Write(p []byte) (int, error) {
	if i.reports++; i.reports == 2 {
		return 0, errInterrupted
	}
	return len(p), nil
}

func TestTrainingLearnsAndGoesOnWhereItStopped(t *testing.T) {
	folder, set := someGames(t, "10")
	c := course{Files: 10, Batch: 64, Batches: 60, Report: 20, Rate: 0.002, Seed: 1}
	train := func(name string, out io.Writer) (*model, error) {
		m := newModel(nnue.NewShape(c.Files))
		m.scatter(rand.New(rand.NewPCG(1, 2)))
		return m, c.train(m, set, filepath.Join(folder, name), out)
	}
	whole, err := train("whole", io.Discard)
	if loss := newPass(whole, 0).run(set.Training) / float64(len(set.Training)); err != nil || loss > 0.01 {
		t.Errorf("a loss of %g: %v", loss, err)
	}
	if _, err := train("halted", &interruption{}); !errors.Is(err, errInterrupted) {
		t.Fatal(err)
	}
	var said strings.Builder
	if _, err := train("halted", &said); err != nil || !strings.HasPrefix(said.String(), "batch 40:") {
		t.Fatalf("got %v and\n%s", err, &said)
	}
	if contents(t, filepath.Join(folder, "whole")) != contents(t, filepath.Join(folder, "halted")) {
		t.Error("the interrupted run ends with another network")
	}
	c.Rate *= 2
	if _, err := train("halted", io.Discard); err == nil || !strings.Contains(err.Error(), "other flags") {
		t.Errorf("another course took the checkpoint: %v", err)
	}
}

func TestWalksLeadToQuietPositionsWithTheJudgesScores(t *testing.T) {
	_, set := someGames(t, "8")
	l := &labeller{judge: func(b *board.Board) int { return b.Occupied().Count() }, walks: 1, plies: 40}
	l.line.Reset(nnue.BuiltIn(8))
	samples := l.label(set.Training[:50], rand.New(rand.NewPCG(1, 2)))
	for _, s := range samples {
		if b := s.Board(variants.Chess960); b.Checkers().Any() || s.Score() != b.Occupied().Count() {
			t.Fatalf("%s is labelled %d", engine.Position(b), s.Score())
		}
	}
	if len(samples) < 500 {
		t.Errorf("50 positions led to only %d", len(samples))
	}
}

func TestARightThatWinsIsWorthMuch(t *testing.T) {
	// O-O-O+ wins the rook on b2.
	p, err := engine.ParseFEN(variants.DFRC, "3k4/7p/8/8/8/8/1r5P/R3K3 w A - 0 1")
	if err != nil {
		t.Fatal(err)
	}
	a := newAppraiser()
	a.nodes = 2000
	samples := a.appraise([]sample.Sample{sample.Of((*board.Board)(&p), 0)}, rand.New(rand.NewPCG(1, 2)))
	if len(samples) != 1 || samples[0].Score() < 200 || samples[0].Right(board.White, variants.Low) == board.NoSquare {
		t.Errorf("got %v", samples)
	}
}

func TestAWidenedNetworkKnowsItsPieces(t *testing.T) {
	line := new(nnue.Stack)
	line.Reset(widened(nnue.BuiltIn(8)))
	last := math.MinInt
	for _, piece := range []string{"4", "3N", "3A"} {
		p, err := engine.ParseFEN(variants.MCRC, "2r3k3/1pp3ppp1/10/10/10/"+piece+"P5/1PP3PP2/2R3K3 w - -")
		if err != nil {
			t.Fatal(err)
		}
		if line.Set(0, (*board.Board)(&p)); line.Score(0) <= last {
			t.Errorf("%s scores %d, after %d", p, line.Score(0), last)
		}
		last = line.Score(0)
	}
}
