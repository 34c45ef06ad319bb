package review

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/variants"
)

// hasty is the built-in engine on a small part of its budget, which is enough for a planted error.
var hasty = wrapped(func(e computer.Engine) computer.Engine { return hastyEngine{e} })

type hastyEngine struct{ computer.Engine }

func (h hastyEngine) Search(ctx context.Context, r computer.Request, progress func(computer.Report)) (computer.Report, error) {
	r.Limits.Nodes /= 16
	return h.Engine.Search(ctx, r, progress)
}

func wrapped(wrap func(computer.Engine) computer.Engine) Analyst {
	a := AnalystOf(computer.Strongest)
	open := a.open
	a.open = func(ctx context.Context, v *variants.Variant) (computer.Engine, error) {
		e, err := open(ctx, v)
		return wrap(e), err
	}
	return a
}

func readGame(tb testing.TB, text string) *pgn.Game {
	tb.Helper()
	g, err := pgn.NewReader(strings.NewReader(text)).Read()
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

// gameFrom reads moves from a position, or from the variant's usual start if the FEN is empty.
func gameFrom(tb testing.TB, variant, fen, moves string) *pgn.Game {
	tb.Helper()
	tags := fmt.Sprintf("[Variant %q]\n", variant)
	if fen != "" {
		tags += fmt.Sprintf("[FEN %q]\n", fen)
	}
	return readGame(tb, tags+"\n"+moves+" *")
}

func blankReview(tb testing.TB, g *pgn.Game) *Review {
	tb.Helper()
	r, err := New(g)
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

func analysed(tb testing.TB, r *Review) *Review {
	tb.Helper()
	return analysedBy(tb, hasty, r)
}

func analysedBy(tb testing.TB, a Analyst, r *Review) *Review {
	tb.Helper()
	r, err := r.Analyse(tb.Context(), a, nil)
	if err != nil || !r.Done() {
		tb.Fatalf("done %v: %v", r.Done(), err)
	}
	return r
}

// scored reviews classical moves with White's score in each position given, and the engine
// preferring some other move each time.
func scored(tb testing.TB, moves string, scores ...computer.Score) *Review {
	tb.Helper()
	r, found := blankReview(tb, gameFrom(tb, "classical", "", moves)), map[int]finding{}
	for at, score := range scores {
		p := r.Position(at)
		other := slices.DeleteFunc(p.Moves(), func(m engine.Move) bool { return at < len(r.Moves) && m == r.Moves[at].Played })
		found[at] = finding{score: forWhite(score, p.Turn()), line: other[:1], look: 1}
	}
	return r.with("Tester", found)
}

func parseLine(tb testing.TB, p engine.Position, text string) (line []engine.Move) {
	tb.Helper()
	for word := range strings.FieldsSeq(text) {
		m, err := p.ParseMove(word)
		if err != nil {
			tb.Fatal(err)
		}
		line, p = append(line, m), p.Play(m)
	}
	return line
}
