package atlas

import (
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons"
)

// castlingNotes tells how soon each castling can come, and whether the best lines play it.
func (a army) castlingNotes() (notes []Note) {
	p, _ := a.toMove(a.Color)
	for _, c := range a.Castlings {
		way := soonest(p, c)
		if way == nil {
			continue
		}
		line, written := a.alone(a.Color, way)
		text := fmt.Sprintf("%s is legal on move 1.", c.Name)
		if len(way) > 1 {
			text = fmt.Sprintf("%s can come on move %d at the soonest, for instance after %s.", c.Name, len(way), words.And(written[:len(way)-1]))
		}
		if !a.mirrored {
			text = a.whose() + " " + text
		}
		notes = append(notes, Note{Text: words.Join(" ", text, a.castledInLines(c)), Squares: c.Clear, Moves: line})
	}
	return notes
}

// castledInLines tells each player's earliest such castling in the best lines.
func (a army) castledInLines(c lessons.Prospect) string {
	if len(a.lines) == 0 {
		return ""
	}
	var earliest [2]int
	for _, line := range a.lines {
		for ply, m := range line.Moves {
			if at := &earliest[ply%2]; m.IsCastling() && engine.CastlingSide(m) == c.Side && (*at == 0 || ply/2+1 < *at) {
				*at = ply/2 + 1
			}
		}
	}
	var played []string
	for color := range engine.Color(2) {
		if earliest[color] > 0 && (a.mirrored || color == a.Color) {
			played = append(played, fmt.Sprintf("%s on move %d", color.Title(), earliest[color]))
		}
	}
	if len(played) == 0 {
		return "It is in none of the best lines."
	}
	return "The best lines choose it: " + words.And(played) + "."
}

// soonest returns a shortest way to a castling from a start, the castling included, or nil if there is none.
//
// Each piece in the way needs a move, and one pawn's move is enough to let any piece out. No other
// preparation frees more, so the shortest way has the fewest pawn moves that free them all.
func soonest(p engine.Position, c lessons.Prospect) []engine.Move {
	if !c.Possible() {
		return nil
	}
	for pawnMoves := range len(c.Clear) + 1 {
		if way := afterPawns(p, c, pawnFirst(p, p.Moves()), pawnMoves); way != nil {
			return way
		}
	}
	return nil
}

// afterPawns looks for a way that begins with so many of some pawn moves.
func afterPawns(p engine.Position, c lessons.Prospect, candidates []engine.Move, count int) []engine.Move {
	if count == 0 {
		if slices.ContainsFunc(c.Clear, func(s engine.Square) bool { return len(exits(p, s)) == 0 }) {
			return nil
		}
		return clearing(p, c, c.Clear)
	}
	for i, m := range candidates {
		isBeside := func(s engine.Square) bool { return s.File() >= m.From().File()-1 && s.File() <= m.From().File()+1 }
		if p.At(m.From()).Kind() != engine.Pawn || !slices.ContainsFunc(c.Clear, isBeside) {
			continue
		}
		if rest := afterPawns(playAndPass(p, m), c, candidates[i+1:], count-1); rest != nil {
			return append([]engine.Move{m}, rest...)
		}
	}
	return nil
}

// clearing moves each piece out of the way once, and castles.
func clearing(p engine.Position, c lessons.Prospect, pieces []engine.Square) []engine.Move {
	if len(pieces) == 0 {
		if m, legal := p.CastlingMove(c.Side); legal {
			return []engine.Move{m}
		}
		return nil
	}
	for _, m := range exits(p, pieces[0]) {
		if rest := clearing(playAndPass(p, m), c, pieces[1:]); rest != nil {
			return append([]engine.Move{m}, rest...)
		}
	}
	return nil
}

// exits lists the quiet moves that take a piece off its home rank, the least adventurous first.
func exits(p engine.Position, from engine.Square) []engine.Move {
	moves := pawnFirst(p, keep(p.Moves(), func(m engine.Move) bool {
		return m.From() == from && m.To().Rank() != from.Rank() && p.Captured(m) == engine.NoPiece && !p.Play(m).InCheck()
	}))
	far := func(m engine.Move) int { return max(m.To().Rank()-from.Rank(), from.Rank()-m.To().Rank(), 3) }
	slices.SortStableFunc(moves, func(a, b engine.Move) int { return far(a) - far(b) })
	return moves
}
