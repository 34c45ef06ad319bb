package explain

import (
	"context"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/material"
)

// reaped tells how a line's first move leads to the material that the line wins: by a tactic, or by attacking the
// very piece. A defence that is no better might keep it, so this speaks only of that line. It is empty for a gain
// that has nothing to do with the first move, which is seldom the point.
func reaped(p engine.Position, line []engine.Move, debt int) (kind, told string) {
	won := Winning(p, line, debt)
	if won == nil {
		return "", ""
	}
	idea, s, shown := Known(p, won, nil, Some), strikeIn(p, won), " The engine's line is "+Moves(p, won)+"."
	if len(idea.Facts) > 0 && !idea.Has(Hanging) {
		return string(idea.Facts[0].Theme), idea.Facts[0].Theme.Phrase() + ": " + idea.Point() + "." + shown
	} else if s.takes() && material.Exchange(p, s.move()) > debt {
		return "material", idea.Move() + ", which takes " + named(p, material.Victim(s.move())) + "." + shown
	}
	for _, target := range enemies(s.after()) {
		if attacks(s.after(), s.move().To(), target) && s.reapsInPlace(target) {
			return "material", idea.Move() + ", which attacks " + named(s.after(), target) + "." + shown
		}
	}
	return "", ""
}

func (Explainer) lineCosts(_ context.Context, e Error) Reason {
	if kind, told := reaped(e.after(), e.Reply.Moves, material.Gain(e.Before, e.Played)); kind == "material" {
		return reason("material-lost", "It allows %s", told)
	} else if kind != "" {
		return reason(kind, "It allows %s", told)
	}
	if kind, told := reaped(e.Before, e.Best.Moves, e.playedGain()); kind != "" {
		return missing(reason(kind+"-missed", "It misses %s", told))
	}
	return Reason{}
}

// threatIgnored is a reply that stands out as the move after a pass too, and that the better move takes the point
// from. It need not win material.
func (x Explainer) threatIgnored(ctx context.Context, e Error) Reason {
	reply, passed, met := e.Reply.Moves[0], e.Before.Play(engine.NullMove), e.Before.Play(e.Best.Moves[0])
	if e.Before.InCheck() || met.InCheck() || !passed.IsLegal(reply) {
		return Reason{}
	}
	tries := x.lines(ctx, search.Request{Start: passed, Lines: 2})
	if len(tries) < 2 || tries[0].Moves[0] != reply || Lead(tries[0].Score, tries[1].Score) < clearly/3 || Lead(tries[0].Score, -e.Best.Score) < clearly ||
		!x.bestMeets(ctx, e) {
		return Reason{}
	}
	return missing(reason("threat-ignored", "It allows %s, which %s was ready to play. %s's answer to that was %s.",
		passed.SAN(reply), passed.Turn().Title(), e.Before.Turn().Title(), e.Before.SAN(e.Best.Moves[0])))
}

// bestMeets reports whether the better move makes the reply impossible, or half a pawn worse than another.
func (x Explainer) bestMeets(ctx context.Context, e Error) bool {
	reply, met := e.Reply.Moves[0], e.Before.Play(e.Best.Moves[0])
	return !met.IsLegal(reply) || Lead(x.Best(ctx, met).Score, x.Best(ctx, met, reply).Score) >= clearly/2
}
