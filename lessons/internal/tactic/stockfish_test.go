package tactic

import (
	"flag"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/lessons/internal/referee"
)

var depth = flag.Int("depth", 10, "the depth at which Stockfish checks what the tactics say")

func TestStockfishBearsOutEveryStatement(t *testing.T) {
	finds, err := ParseFinds(Shipped)
	if err != nil {
		t.Fatal(err)
	}
	r := referee.New(t, *depth)
	for _, f := range finds {
		p := f.Position()
		for i := 0; i < len(f.Solution); i += 2 {
			r.Only(explain.After(p, f.Solution[:i]), f.Solution[i], i == 0 && f.OthersFail)
		}
		r.Gains(f.Point.Idea(p))
		if f.Threat.Gain > explain.Nothing {
			r.Plays(p.Play(engine.NullMove), f.Threat.Line[0])
			r.Gains(f.Threat.Idea(p.Play(engine.NullMove)))
		}
		if f.Refutation.Gain > explain.Nothing {
			r.Plays(p.Play(f.Contrast[0]), f.Refutation.Line[0])
			r.Gains(f.Refutation.Idea(p.Play(f.Contrast[0])))
		}
	}
}
