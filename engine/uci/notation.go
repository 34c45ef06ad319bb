package uci

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/variants"
)

// noMove is the answer to a search of a position that has no legal move.
const noMove = "0000"

// spell writes a move. Unless chess960 is set, a classical castling is the king's two steps.
func spell(p engine.Position, m engine.Move, chess960 bool) string {
	if m.IsCastling() && !chess960 && hasClassicalRights(p) {
		return landingSpelling(p, m)
	}
	return m.String()
}

func landingSpelling(p engine.Position, castling engine.Move) string {
	king := castling.From()
	file, _, _ := p.Variant().Landing(king.File(), castling.To().File())
	return king.String() + engine.SquareAt(file, king.Rank()).String()
}

// hasClassicalRights reports whether every right in a position is one that ordinary chess could have.
func hasClassicalRights(p engine.Position) bool {
	for c := range engine.Color(2) {
		for side := range variants.Side(2) {
			if rook := p.Right(c, side); rook != engine.NoSquare && !variants.Classical.CanHoldRight(p.King(c).File(), rook.File()) {
				return false
			}
		}
	}
	return p.Variant().Files() == variants.Classical.Files()
}

func spellLine(p engine.Position, moves []engine.Move, chess960 bool) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i], p = spell(p, m, chess960), p.Play(m)
	}
	return strings.Join(words, " ")
}

// readMove takes coordinates only. A looser reading could turn an engine's slip into some legal move.
func readMove(p engine.Position, word string) (engine.Move, bool) {
	var castling engine.Move
	word = strings.ToLower(word)
	for _, m := range p.Moves() {
		if m.String() == word {
			return m, true
		}
		if m.IsCastling() && landingSpelling(p, m) == word {
			castling = m
		}
	}
	return castling, castling != 0
}

// readLine reads moves for as long as they are legal.
func readLine(p engine.Position, words []string) []engine.Move {
	var moves []engine.Move
	for _, word := range words {
		m, ok := readMove(p, word)
		if !ok {
			break
		}
		moves, p = append(moves, m), p.Play(m)
	}
	return moves
}

func spellScore(s search.Score) string {
	if moves, ok := s.Mate(); ok {
		return fmt.Sprintf("mate %d", moves)
	}
	return fmt.Sprintf("cp %d", s)
}

// cutAt splits words around the first that equals a keyword in any letter case.
func cutAt(words []string, keyword string) (before, after []string) {
	for i, word := range words {
		if strings.EqualFold(word, keyword) {
			return words[:i], words[i+1:]
		}
	}
	return words, nil
}

// first returns the first word, or an empty one.
func first(words []string) string {
	if len(words) == 0 {
		return ""
	}
	return words[0]
}
