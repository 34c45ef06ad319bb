package explain

import (
	"context"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/material"
)

// Conceded looks for a reason short of a forced gain, and gives the weightiest if there is any.
func (x Explainer) Conceded(ctx context.Context, e Error) []Reason {
	if len(e.Reply.Moves) == 0 {
		return nil
	}
	for _, find := range []func(context.Context, Error) Reason{
		x.perpetual, x.costlyDefence, x.threatAllowed, x.wayOpened, x.threatMissed,
		x.lineCosts, x.threatIgnored, x.wrongCapture, x.keyMove,
	} {
		if reasons := found(find(ctx, e)); len(reasons) > 0 {
			return reasons
		}
	}
	return nil
}

// perpetual is a drawn score, in a line of checks that comes round to a position again.
func (x Explainer) perpetual(_ context.Context, e Error) Reason {
	if e.Reply.Score != 0 {
		return Reason{}
	}
	p, seen := e.after(), map[uint64]bool{}
	for i, m := range e.Reply.Moves {
		if p = p.Play(m); i%2 == 0 && !p.InCheck() {
			clear(seen)
		} else if seen[p.Key()] {
			return reason("perpetual", "It allows a draw by perpetual check, as in %s.", Moves(e.after(), e.Reply.Moves[:i+1]))
		}
		seen[p.Key()] = true
	}
	return Reason{}
}

// defences is how many of the best are tried, where trying them all would take too long.
const defences = 4

// pressing cuts a line where it has won material, if each of the best defences either loses some too or is
// clearly worse. Otherwise it returns nil.
func (x Explainer) pressing(ctx context.Context, p engine.Position, line search.Line, debt int) []engine.Move {
	won := Winning(p, line.Moves, debt)
	if len(won) < 2 || line.Score < clearly/2 {
		return nil
	}
	tries := x.lines(ctx, search.Request{Start: p, Moves: won[:1], Lines: defences})
	for _, try := range tries {
		try.Moves = append(won[:1:1], try.Moves...)
		if Lead(tries[0].Score, try.Score) < clearly/2 && Winning(p, x.lengthened(ctx, p, search.Line{Moves: try.Moves}).Moves, debt) == nil {
			return nil
		}
	}
	return won
}

func (x Explainer) costlyDefence(ctx context.Context, e Error) Reason {
	if won := x.pressing(ctx, e.after(), e.Reply, material.Gain(e.Before, e.Played)); won != nil {
		return reason("material-lost", "After %s, even the best defences cost %s material, as in %s.",
			e.after().SAN(won[0]), e.Before.Turn().Title(), Moves(e.after(), won))
	}
	if won := x.pressing(ctx, e.Before, e.Best, e.playedGain()); won != nil {
		return missing(reason("material-missed", "It misses %s, after which even the best defences cost %s material, as in %s.",
			e.Before.SAN(won[0]), e.after().Turn().Title(), Moves(e.Before, won)))
	}
	return Reason{}
}

// tempo finds a threat that one of a line's first two moves makes, and that the line then has to meet. It
// returns the moves up to that one. An offer to trade is no such threat.
func (x Explainer) tempo(ctx context.Context, p engine.Position, line []engine.Move) (moves []engine.Move, threat Idea) {
	for s := (strike{before: p, line: line}); len(s.line) > 1 && len(line)-len(s.line) <= 2; s = s.next() {
		moves = line[:len(line)-len(s.line)+1]
		if s.standsFirm() && (!s.takes() || len(moves) > 1) {
			threat, ok := x.Threat(ctx, s.after())
			isNew := ok && (threat.Gain == Mates || threat.Line[0].From() == s.move().To() || !s.before.IsLegal(threat.Line[0]))
			if isNew && !attacks(s.after(), threat.Line[0].To(), threat.Line[0].From()) {
				return moves, threat
			}
		}
		// Only a move that forces the reply leads on to the next.
		if !s.after().InCheck() && !s.takes() {
			break
		}
	}
	return nil, Idea{}
}

func (x Explainer) threatAllowed(ctx context.Context, e Error) Reason {
	if moves, threat := x.tempo(ctx, e.after(), e.Reply.Moves); moves != nil {
		return reason("threat-allowed", "It allows %s, and then %s.", Moves(e.after(), moves), threat.Threatened())
	}
	return Reason{}
}

func (x Explainer) threatMissed(ctx context.Context, e Error) Reason {
	if moves, threat := x.tempo(ctx, e.Before, e.Best.Moves); moves != nil {
		return missing(reason("threat-missed", "It misses %s, after which %s.", Moves(e.Before, moves), threat.Threatened()))
	}
	return Reason{}
}

// wayOpened is a reply that the move itself made good: before, it was impossible or clearly worse.
func (x Explainer) wayOpened(ctx context.Context, e Error) Reason {
	if e.Before.InCheck() || e.Played.IsCastling() {
		return Reason{}
	}
	p, passed, reply := e.after(), e.Before.Play(engine.NullMove), e.Reply.Moves[0]
	mover, from, to := named(e.Before, e.Played.From()), e.Played.From(), reply.To()
	var r Reason
	switch {
	case reply.IsCastling():
		return r
	case !passed.IsLegal(reply) && to != e.Played.To() && !reply.IsEnPassant() && !p.InCheck() && to != from:
		return reason("line-opened", "It moves %s out of the way of %s.", mover, p.SAN(reply))
	case attacks(e.Before, from, to) && to != e.Played.To() && !attacks(p, e.Played.To(), to):
		r = reason("guard-left", "It takes %s away from guarding %s, and %s follows.", mover, to, p.SAN(reply))
	default:
		return r
	}
	if passed.IsLegal(reply) && Lead(e.Reply.Score, x.Best(ctx, passed, reply).Score) < clearly {
		return Reason{}
	}
	return r
}
