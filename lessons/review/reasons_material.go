package review

import "github.com/backrank/backrank/engine"

// telling is the least material, in pawns, that is worth a word when only the engine's line shows it.
// A pawn more or less at the end of a line is often chance.
const telling = 2

func materialAllowed(m Move, t trade) (r Reason) {
	p, reply := m.After(), m.Reply[0]
	if targets := forked(p, m.Reply); targets != nil && exchange(p, reply) <= worth[engine.Pawn] {
		r = reason(Fork, "It allows a fork: %s attacks %s.", p.SAN(reply), piecesOn(p, targets...))
		r.Squares = targets
		return r
	}
	// The capture must win more than the move took, and account for most of what the line loses.
	if net := exchange(p, reply) - takes(m.Before, m.Played); p.Captured(reply) != engine.NoPiece && net > 0 && 2*net >= -t.gain {
		r = reason(Hanging, "It leaves %s hanging: %s %s.", piecesOn(p, victimOf(reply)), p.SAN(reply), howTaken(p, reply))
		r.Squares = []engine.Square{victimOf(reply)}
		return r
	}
	if lost := balance(t.lost, t.won); lost != "" && -t.gain >= telling {
		return reason(MaterialLost, "In the engine's line %s loses %s.", m.Before.Turn().Title(), lost)
	}
	return Reason{}
}

func materialMissed(m Move, t trade) Reason {
	p, best := m.Before, m.Best[0]
	if targets := forked(p, m.Best); targets != nil && exchange(p, best) <= worth[engine.Pawn] {
		return reason(ForkMissed, "It misses a fork: %s attacks %s.", p.SAN(best), piecesOn(p, targets...))
	}
	sameVictim := p.Captured(m.Played) != engine.NoPiece && victimOf(m.Played) == victimOf(best)
	if net := exchange(p, best); p.Captured(best) != engine.NoPiece && !sameVictim && net > 0 && 2*net >= t.gain {
		return reason(CaptureMissed, "It misses %s: %s %s.", piecesOn(p, victimOf(best)), p.SAN(best), howTaken(p, best))
	}
	if won := balance(t.won, t.lost); won != "" && t.gain >= telling && !sameVictim {
		return reason(MaterialMissed, "In the engine's line %s wins %s.", p.SAN(best), won)
	}
	return Reason{}
}

// howTaken says why a capture that wins its exchange does so.
func howTaken(p engine.Position, capture engine.Move) string {
	attacker := p.At(capture.From()).Kind()
	switch {
	case len(capturesOn(p.Play(capture), capture.To())) == 0:
		return "takes it, and nothing can take back"
	case worth[attacker] < worth[p.Captured(capture).Kind()]:
		return "takes it with a lesser piece"
	}
	return "comes out ahead in the exchanges there"
}

// balance words a trade from one side: "a rook for a knight". It is empty if that side has nothing more.
func balance(more, fewer [engine.King]int) string {
	gained, given := piecesOver(more, fewer), piecesOver(fewer, more)
	if gained == "" || given == "" {
		return gained
	}
	return gained + " for " + given
}
