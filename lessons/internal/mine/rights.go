package main

import (
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

var sides = []variants.Side{variants.Low, variants.High}

func hasRight(p engine.Position, c engine.Color) bool {
	return slices.ContainsFunc(sides, func(side variants.Side) bool { return p.Right(c, side) != engine.NoSquare })
}

// canCastle reports whether a player could castle, were it their turn.
func canCastle(p engine.Position, c engine.Color) bool {
	return slices.ContainsFunc(sides, func(side variants.Side) bool {
		return p.Right(c, side) != engine.NoSquare && p.Castling(c, side).Legal()
	})
}

// castlings lists the castlings that the side to move can play.
func castlings(p engine.Position) []engine.Move {
	var moves []engine.Move
	for _, side := range sides {
		if p.Right(p.Turn(), side) == engine.NoSquare {
			continue
		}
		if m, ok := p.CastlingMove(side); ok {
			moves = append(moves, m)
		}
	}
	return moves
}

// withoutRights returns the same position, except that a player may never castle.
func withoutRights(p engine.Position, c engine.Color) engine.Position {
	setup := p.Setup()
	setup.Rights = slices.DeleteFunc(setup.Rights, func(s engine.Square) bool { return s.Rank() == c.HomeRank() })
	p, _ = setup.Position() // fewer rights cannot make a position illegal
	return p
}

// castleRegardless castles through an attack. It reports false if a piece is in the way, or the king
// would end in check.
func castleRegardless(p engine.Position, c engine.Castling) (engine.Position, bool) {
	if now := p.Castling(c.Color, c.Side); now.Breaks(engine.Blocked) || now.Breaks(engine.NoRight) {
		return p, false
	}
	setup := withoutRights(p, c.Color).Setup()
	delete(setup.Pieces, c.King.From)
	delete(setup.Pieces, c.Rook.From)
	setup.Pieces[c.King.To], setup.Pieces[c.Rook.To] = p.At(c.King.From), p.At(c.Rook.From)
	setup.Turn, setup.EnPassant = c.Color.Other(), engine.NoSquare
	castled, err := setup.Position()
	return castled, err == nil
}
