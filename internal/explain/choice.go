package explain

import (
	"context"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/material"
)

// wrongCapture takes the piece that the better move takes, with another piece.
func (Explainer) wrongCapture(_ context.Context, e Error) Reason {
	p, best := e.Before, e.Best.Moves[0]
	if p.Captured(e.Played) == engine.NoPiece || p.Captured(best) == engine.NoPiece || best.To() != e.Played.To() || best.From() == e.Played.From() {
		return Reason{}
	}
	return missing(reason("wrong-capture", "It takes with %s, where %s should have: %s.", named(p, e.Played.From()), named(p, best.From()), p.SAN(best)))
}

// keyMove is a capture or an attack that stands out from every other move, whether or not it wins material.
func (x Explainer) keyMove(ctx context.Context, e Error) Reason {
	const margin = "The engine puts it at least half a pawn above any other move."
	if reply := e.Reply.Moves[0]; reply.To() != e.Played.To() || e.Before.Captured(e.Played) == engine.NoPiece {
		if does := x.standsOut(ctx, e.after(), reply); does != "" && x.bestMeets(ctx, e) {
			return reason("key-move-allowed", "It allows %s, which %s. %s", e.after().SAN(reply), does, margin)
		}
	}
	if does := x.standsOut(ctx, e.Before, e.Best.Moves[0]); does != "" {
		return missing(reason("key-move-missed", "It misses %s, which %s. %s", e.Before.SAN(e.Best.Moves[0]), does, margin))
	}
	return Reason{}
}

// standsOut tells what a move takes or attacks, if it is better than any other by half a pawn.
func (x Explainer) standsOut(ctx context.Context, p engine.Position, m engine.Move) (does string) {
	after, others := p.Play(m), slices.DeleteFunc(p.Moves(), func(other engine.Move) bool { return other == m })
	targets := slices.DeleteFunc(enemies(after), func(s engine.Square) bool {
		isLever := p.At(m.From()).Kind() == engine.Pawn && attacks(after, m.To(), s)
		return !isLever && !menaces(after, m.To(), s)
	})
	switch {
	case m.IsCastling() || len(others) == 0:
		return ""
	case p.Captured(m) != engine.NoPiece:
		does = "takes " + named(p, material.Victim(m))
	case len(targets) > 0:
		does = "attacks " + named(after, targets...)
	default:
		return ""
	}
	if Lead(x.Best(ctx, p, m).Score, x.Best(ctx, p, others...).Score) < clearly/2 {
		return ""
	}
	return does
}
