package main

import (
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/material"
)

// oversights picks the promising moments among the move that was played and every other that looks
// safe, since most tactics begin with a move that only looks safe.
func oversights(p engine.Position, played engine.Move, atOnce bool) []moment {
	var found []moment
	if p.InCheck() || canCastle(p, engine.White) || canCastle(p, engine.Black) {
		for _, m := range p.Moves() {
			if next := p.Play(m); !next.InCheck() && (m == played || material.Profit(p, m) >= 0) && promising(next, m == played, atOnce) {
				found = append(found, moment{p, m})
			}
		}
	}
	return found
}

// promising tells, with no search, whether castling might decide a position, at once or otherwise.
func promising(p engine.Position, inGame, atOnce bool) bool {
	own, passed := castlings(p), p.Play(engine.NullMove)
	for _, castling := range own {
		if atOnce && p.Play(castling).InCheck() || material.Profit(p, castling) < 0 && !threatens(passed) {
			return true
		}
	}
	return inGame && kingNearOpenFile(p) || atOnce && len(own) > 0 && threatens(passed) && onlyCastlingCopes(p, own) ||
		len(own) > 0 && lures(p) || len(castlings(passed)) > 0 && stopsWithThreat(p)
}

// lures reports whether a capture or a check has a natural answer, after which castling gives check.
func lures(p engine.Position) bool {
	return slices.ContainsFunc(p.Moves(), func(m engine.Move) bool {
		next := p.Play(m)
		return (next.InCheck() || p.Captured(m) != engine.NoPiece) && slices.ContainsFunc(next.Moves(), func(answer engine.Move) bool {
			if !next.InCheck() && answer.To() != m.To() {
				return false
			}
			lured := next.Play(answer)
			return slices.ContainsFunc(castlings(lured), func(castling engine.Move) bool { return lured.Play(castling).InCheck() })
		})
	})
}

// mateNets looks a move further from the game, for the rarest theme: a safe-looking move by each
// player, after which castling gives a check with next to no answers.
func mateNets(p engine.Position) []moment {
	if !kingNearOpenFile(p) {
		return nil
	}
	var found []moment
	for _, first := range p.Moves() {
		before := p.Play(first)
		for _, second := range before.Moves() {
			next := before.Play(second)
			netted := func(m engine.Move) bool { end := next.Play(m); return end.InCheck() && end.Perft(1) <= 1 }
			if slices.ContainsFunc(castlings(next), netted) && material.Profit(p, first) >= 0 && material.Profit(before, second) >= 0 {
				found = append(found, moment{before, second})
			}
		}
	}
	return found[:min(len(found), 6)]
}

// kingNearOpenFile reports whether a castling would put the rook on a file beside the enemy king, or
// on its own, with no pawn between them.
func kingNearOpenFile(p engine.Position) bool {
	king := p.King(p.Turn().Other())
	return slices.ContainsFunc(castlings(p), func(m engine.Move) bool {
		rook := p.Castling(p.Turn(), engine.CastlingSide(m)).Rook.To
		for rank := min(rook.Rank(), king.Rank()) + 1; rank < max(rook.Rank(), king.Rank()); rank++ {
			if p.At(engine.SquareAt(rook.File(), rank)).Kind() == engine.Pawn {
				return false
			}
		}
		return max(rook.File()-king.File(), king.File()-rook.File()) <= 1
	})
}

// threatens reports whether the side to move can win more than a pawn, or mate.
func threatens(p engine.Position) bool {
	loot, _ := material.Hanging(p)
	return loot > pawn || explain.MateInOne(p) != 0
}

// onlyCastlingCopes reports whether a castling parries the threats, and hardly any quiet move does.
func onlyCastlingCopes(p engine.Position, castlings []engine.Move) bool {
	copes := func(m engine.Move) bool { return material.Profit(p, m) >= 0 && explain.MateInOne(p.Play(m)) == 0 }
	if !slices.ContainsFunc(castlings, copes) {
		return false
	}
	const spare = 4 // these may yet fail to something deeper
	others := 0
	for _, m := range p.Moves() {
		if !m.IsCastling() && !p.Play(m).InCheck() && copes(m) {
			if others++; others > spare {
				return false
			}
		}
	}
	return true
}

// stopsWithThreat reports whether a safe move forbids the opponent's castling while it threatens
// something that few moves parry.
func stopsWithThreat(p engine.Position) bool {
	return slices.ContainsFunc(p.Moves(), func(m engine.Move) bool {
		next := p.Play(m)
		if next.InCheck() || len(castlings(next)) > 0 || material.Profit(p, m) < 0 || !threatens(next.Play(engine.NullMove)) {
			return false
		}
		parries := 0
		for _, answer := range next.Moves() {
			if after := next.Play(answer); !after.InCheck() && material.Profit(next, answer) >= 0 && explain.MateInOne(after) == 0 {
				if parries++; parries > 2 {
					return false
				}
			}
		}
		return true
	})
}
