package engine

import (
	"strings"

	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/variants"
)

var bothSides = [...]variants.Side{variants.Low, variants.High}

// castlingWord reduces O-O, 0-0 and oo to one form.
func castlingWord(text string) string {
	return strings.Map(func(r rune) rune {
		switch r {
		case '-':
			return -1
		case '0':
			return 'o'
		}
		return r
	}, strings.ToLower(text))
}

// parseNamedMove reads the moves that are written without a destination.
func (p *Position) parseNamedMove(text string, l Letters) (Move, *MoveError) {
	word := castlingWord(text)
	for _, side := range bothSides {
		if word == castlingWord(p.Variant().CastlingName(side)) {
			return p.castle(side)
		}
	}
	switch {
	case word == "ooo":
		return p.castle(variants.Low)
	case word == "oo":
		return p.castleEitherSide()
	case strings.HasPrefix(word, "oo"):
		names := p.Variant().CastlingName(variants.Low) + " or " + p.Variant().CastlingName(variants.High)
		return 0, &MoveError{Err: ErrUnreadable, Reason: "castling is written " + names + " in " + p.Variant().Name()}
	}
	return p.parseAdjustment(text, l)
}

func (p *Position) castle(side variants.Side) (Move, *MoveError) {
	if m, ok := p.CastlingMove(side); ok {
		return m, nil
	}
	castling := p.Castling(p.Turn(), side)
	refusal := illegal("")
	refusal.Castling = &castling
	var reasons []string
	for _, fault := range castling.Faults {
		reasons = append(reasons, fault.clause)
		refusal.Squares = append(refusal.Squares, fault.By...)
	}
	refusal.Reason = strings.Join(reasons, "; ")
	return 0, refusal
}

// castleEitherSide reads a bare O-O in a variant where neither castling has that name.
func (p *Position) castleEitherSide() (Move, *MoveError) {
	low, lowRefusal := p.castle(variants.Low)
	high, highRefusal := p.castle(variants.High)
	switch {
	case lowRefusal == nil && highRefusal == nil:
		return 0, p.ambiguity([]Move{low, high})
	case lowRefusal == nil:
		return low, nil
	case highRefusal == nil:
		return high, nil
	}
	highRefusal.Reason = "for " + lowRefusal.Castling.Name + ", " + lowRefusal.Reason +
		"; for " + highRefusal.Castling.Name + ", " + highRefusal.Reason
	highRefusal.Squares = append(lowRefusal.Squares, highRefusal.Squares...)
	highRefusal.BothSides = true
	return 0, highRefusal
}

// impliedCastling handles a pattern that fits no move. A king sent to its rook or to a landing
// square means to castle; anything else is refused.
func (p *Position) impliedCastling(pt *pattern) (Move, *MoveError) {
	us := p.Turn()
	king := p.King(us)
	byKing := pt.admits(king) && (pt.kind == King || pt.kind == NoKind) && pt.promotion == NoKind
	if !byKing || king.Rank() != us.HomeRank() || pt.to.Rank() != king.Rank() {
		return 0, p.whyNot(pt)
	}
	if p.At(pt.to) == PieceOf(us, Rook) {
		side := sideOf(king.File(), pt.to.File())
		switch right := p.Right(us, side); {
		case right == pt.to || right == NoSquare:
			return p.castle(side)
		case p.Castling(us, side).King.To != pt.to:
			return 0, illegal(p.describe(pt.to)+" has no castling right; the one on "+right.String()+" has", pt.to)
		}
	}
	for _, side := range bothSides {
		if !p.landsKingOn(side, pt.to) {
			continue
		}
		// A king asked to go one square is told why it cannot step there, not why it cannot castle.
		if m, refusal := p.castle(side); refusal == nil || !board.KingAttacks(king).Has(pt.to) {
			return m, refusal
		}
	}
	return 0, p.whyNot(pt)
}

// landsKingOn reports whether castling to that side would put the king on s, with or without a right.
func (p *Position) landsKingOn(side variants.Side, s Square) bool {
	if p.Right(p.Turn(), side) != NoSquare {
		return p.Castling(p.Turn(), side).King.To == s
	}
	file, _, fixed := p.Variant().FixedLanding(side)
	return fixed && file == s.File() && s != p.King(p.Turn())
}
