package main

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/variants"
)

const (
	// firstMove and lastMove bound the part of a game that is looked at.
	firstMove, lastMove = 9, 36
	// lopsided is the score at which a game is given up.
	lopsided = 600
)

// A moment is a position of a game and a move in it.
type moment struct {
	before engine.Position
	move   engine.Move
}

// selfPlay plays a shallow game from a random start in which castling is put off, so that the rights
// live on into the middlegame. It yields the moments that are worth a search, and with atOnce
// also those in which the castling itself may be the answer.
func selfPlay(player analyst, random *rand.Rand, atOnce bool) iter.Seq[moment] {
	return func(yield func(moment) bool) {
		p := engine.NewPosition(variants.Chess960.Random(random))
		// Kings that wander are the ones that a castling rook catches, so one player may be let off.
		free := engine.Color(random.IntN(4))
		for p.MoveNumber() <= lastMove && (hasRight(p, engine.White) || hasRight(p, engine.Black)) {
			lines := player.search(search.Request{Start: p, Only: choices(p, p.Turn() == free, random)})
			if len(lines) == 0 || max(lines[0].Score, -lines[0].Score) > lopsided {
				return
			}
			played := lines[0].Moves[0]
			if p.MoveNumber() >= firstMove {
				moments := oversights(p, played, atOnce)
				if atOnce {
					moments = append(moments, mateNets(p)...)
				}
				for _, m := range moments {
					if !yield(m) {
						return
					}
				}
			}
			p = p.Play(played)
		}
	}
}

// choices lists the moves that a player will consider: every capture, and for variety only some of
// the quiet moves. Unless the player is free, those keep a right to castle.
func choices(p engine.Position, free bool, random *rand.Rand) []engine.Move {
	return slices.DeleteFunc(p.Moves(), func(m engine.Move) bool {
		if p.Captured(m) != engine.NoPiece {
			return false
		}
		return !free && hasRight(p, p.Turn()) && !hasRight(p.Play(m), p.Turn()) || !p.InCheck() && random.IntN(3) == 0
	})
}
