package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/material"
	"github.com/backrank/backrank/lessons/internal/tactic"
)

// recheck copies the finds in which the referee agrees with every move of the solver, by the margin, and
// works out what may be said of each. A tactic that holds at several depths does not owe its answer to one
// search's luck.
func recheck(referee analyst, margin int, in io.Reader, out io.Writer) error {
	text, err := io.ReadAll(in)
	if err != nil {
		return err
	}
	finds, err := tactic.ParseFinds(string(text))
	if err != nil {
		return err
	}
	fmt.Fprintln(out, heading)
	x := explain.New()
	for _, find := range finds {
		if confirm(referee, x, &find); find.Margin >= margin {
			fmt.Fprintln(out, find)
		} else {
			log.Println("dropped:", find)
		}
	}
	return nil
}

// confirm lowers a find's margin to the least by which a solver's move beats the next best, or to 0 if one is
// not the best. It then fills in the claims, each of which both the referee and the explainer must bear out.
func confirm(referee analyst, x explain.Explainer, find *tactic.Find) {
	p, ctx := find.Position(), context.Background()
	var first, last fork
	for i := 0; i < len(find.Solution); i += 2 {
		f, ok := referee.fork(explain.After(p, find.Solution[:i]))
		if !ok || f.first.Moves[0] != find.Solution[i] {
			find.Margin = 0
			return
		}
		if last, find.Margin = f, min(find.Margin, f.margin()); i == 0 {
			first = f
		}
	}
	find.OthersFail = first.second.Score <= holding
	first.first.Moves = slices.Concat(find.Solution, last.first.Moves[1:])
	find.Point, find.Threat, find.Refutation = tactic.ClaimOf(x.Line(ctx, p, first.first, 0)), tactic.Claim{}, tactic.Claim{}
	if len(find.Point.Line) < len(find.Solution) {
		find.Point = tactic.Claim{}
	}
	if find.Theme == tactic.Defence {
		find.Contrast = first.second.Moves[:1]
	}
	if find.Theme != tactic.Defence && find.Theme != tactic.Trap {
		return
	}
	wrong := p.Play(find.Contrast[0])
	answer := referee.best(wrong)
	find.Contrast, find.Refutation = []engine.Move{find.Contrast[0], answer.Moves[0]}, tactic.ClaimOf(x.Line(ctx, wrong, answer, material.Gain(p, find.Contrast[0])))
	if passed := p.Play(engine.NullMove); !p.InCheck() {
		find.Threat = tactic.ClaimOf(x.Line(ctx, passed, referee.best(passed), 0))
	}
}
