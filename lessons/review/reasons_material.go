package review

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/material"
)

// telling is the least material that is worth a word when only the engine's line shows it.
// A pawn more or less at the end of a line is often chance.
const telling = 2 * material.Pawn

func materialAllowed(m Move, t material.Trade) (r Reason) {
	p, reply := m.After(), m.Reply[0]
	if targets := forked(p, m.Reply); targets != nil && material.Exchange(p, reply) <= material.Pawn {
		r = reason(kindFork, "It allows a fork: %s attacks %s.", p.SAN(reply), piecesOn(p, targets...))
		r.Squares = targets
		return r
	}
	// The capture must win more than the move took, and account for most of what the line loses.
	if net := material.Exchange(p, reply) - material.Gain(m.Before, m.Played); p.Captured(reply) != engine.NoPiece && net > 0 && 2*net >= -t.Gain {
		r = reason(kindHanging, "It leaves %s hanging: %s %s.", piecesOn(p, material.Victim(reply)), p.SAN(reply), howTaken(p, reply))
		r.Squares = []engine.Square{material.Victim(reply)}
		return r
	}
	if lost := t.Lost(); lost != "" && -t.Gain >= telling {
		return reason(kindMaterialLost, "In the engine's line %s loses %s.", m.Before.Turn().Title(), lost)
	}
	return Reason{}
}

func materialMissed(m Move, t material.Trade) Reason {
	p, best := m.Before, m.Best[0]
	if targets := forked(p, m.Best); targets != nil && material.Exchange(p, best) <= material.Pawn {
		return reason(kindForkMissed, "It misses a fork: %s attacks %s.", p.SAN(best), piecesOn(p, targets...))
	}
	sameVictim := p.Captured(m.Played) != engine.NoPiece && material.Victim(m.Played) == material.Victim(best)
	if net := material.Exchange(p, best); p.Captured(best) != engine.NoPiece && !sameVictim && net > 0 && 2*net >= t.Gain {
		return reason(kindCaptureMissed, "It misses %s: %s %s.", piecesOn(p, material.Victim(best)), p.SAN(best), howTaken(p, best))
	}
	if won := t.Won(); won != "" && t.Gain >= telling && !sameVictim {
		return reason(kindMaterialMissed, "In the engine's line %s wins %s.", p.SAN(best), won)
	}
	return Reason{}
}

// howTaken says why a capture that wins its exchange does so.
func howTaken(p engine.Position, capture engine.Move) string {
	attacker := p.At(capture.From()).Kind()
	switch {
	case len(material.CapturesOn(p.Play(capture), capture.To())) == 0:
		return "takes it, and nothing can take back"
	case material.Value(attacker) < material.Value(p.Captured(capture).Kind()):
		return "takes it with a lesser piece"
	}
	return "comes out ahead in the exchanges there"
}

func settledTrade(p engine.Position, line []engine.Move) material.Trade {
	return material.TradeIn(p, material.Settled(p, line))
}
