package review

import (
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/material"
	"github.com/backrank/backrank/internal/words"
)

// forked returns the pieces that a line's first move forks, the most valuable first, or nil.
// Each is the king or could be taken with profit, the forking piece cannot be taken for nothing,
// and the line goes on to take one of them.
func forked(p engine.Position, line []engine.Move) []engine.Square {
	if len(line) < 3 || material.Exchange(p, line[0]) < 0 {
		return nil
	}
	next, prongs := p.Play(line[0]), landings(p, line[0])
	if len(material.CapturesOn(next, prongs[0])) > 0 && material.Victim(line[1]) == prongs[0] {
		return nil
	}
	var targets []engine.Square
	for kind := engine.King; kind > engine.Pawn; kind-- {
		for _, s := range next.Find(engine.PieceOf(next.Turn(), kind)) {
			if slices.ContainsFunc(prongs, func(prong engine.Square) bool { return threatens(next, prong, s) }) {
				targets = append(targets, s)
			}
		}
	}
	harvest, answered := line[2], next.Play(line[1])
	if len(targets) < 2 || !slices.Contains(prongs, harvest.From()) || !slices.Contains(targets, harvest.To()) ||
		answered.At(harvest.To()) != next.At(harvest.To()) || material.Exchange(answered, harvest) <= 0 {
		return nil
	}
	return targets
}

// landings returns where a move's pieces stand after it. A castling can fork with king and rook.
func landings(p engine.Position, m engine.Move) []engine.Square {
	if m.IsCastling() {
		c := p.Castling(p.Turn(), engine.CastlingSide(m))
		return []engine.Square{c.Rook.To, c.King.To}
	}
	return []engine.Square{m.To()}
}

// threatens reports whether a piece attacks one of the side to move that is the king, is worth more
// than itself, or has no defender.
func threatens(p engine.Position, from, target engine.Square) bool {
	attacker, victim := p.At(from).Kind(), p.At(target).Kind()
	return slices.Contains(p.Attackers(target, p.Turn().Other()), from) && (victim == engine.King ||
		attacker != engine.King && material.Value(victim) > material.Value(attacker) || len(p.Attackers(target, p.Turn())) == 0)
}

// piecesOn names pieces by their squares: "the king and the rook on a8".
func piecesOn(p engine.Position, squares ...engine.Square) string {
	names := make([]string, len(squares))
	for i, s := range squares {
		if names[i] = "the " + p.At(s).Kind().String(); p.At(s).Kind() != engine.King {
			names[i] += " on " + s.String()
		}
	}
	return words.And(names)
}
