package engine

import (
	"errors"
	"slices"

	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/internal/words"
)

// ParseMove reads a move as people write it: SAN in either case, with or without x, = and marks,
// long algebraic, coordinates or figurines. Castling may be O-O, 0-0 or oo, the king taking its
// rook, or the king going to its landing square when that is not also a plain king move.
//
// Exact SAN wins, then coordinates. A looser spelling counts when just one legal move fits it, and
// it could not be a piece's move in another language. The error is always a [*MoveError].
func (p Position) ParseMove(text string) (Move, error) { return p.ParseMoveIn(Letters{}, text) }

// ParseMoveIn is ParseMove with another language's letters for the pieces.
func (p Position) ParseMoveIn(l Letters, text string) (Move, error) {
	m, refusal := p.parseMove(text, l)
	if refusal == nil {
		return m, nil
	}
	refusal.Text, refusal.Reason = text, l.Show(refusal.Reason)
	if errors.Is(refusal, ErrUnreadable) {
		p.nameLanguage(refusal, text, l)
	}
	return 0, refusal
}

func (p *Position) parseMove(text string, l Letters) (Move, *MoveError) {
	if len(text) > maxMoveLength {
		return 0, unreadable()
	}
	text, l = l.latinised(text)
	text = bare(text)
	s, ok := spell(text, l)
	if !ok {
		return p.parseNamedMove(text, l)
	}
	s.piece = s.piece && hasKind(p.Variant(), s.asPiece.kind)
	if !s.piece && !s.file || p.couldBeForeign(text, &s, l) {
		return 0, unreadable()
	}

	var room, pieceRoom, fileRoom movesToOneSquare
	var byPiece, byFile []Move
	arriving := p.movesTo(s.asFile.to, &room)
	if s.piece {
		byPiece = p.fitting(pieceRoom[:0], arriving, &s.asPiece)
	}
	if s.file {
		byFile = p.fitting(fileRoom[:0], arriving, &s.asFile)
	}
	if s.looksLikeCoordinates() {
		// A mistaken "b2c3" must not move a bishop from rank 2, unless SAN itself writes B2c3.
		byPiece = slices.DeleteFunc(byPiece, func(m Move) bool { return string(p.appendOrigin(nil, m)) != text[1:2] })
	}

	switch {
	case s.piece && s.capital && !s.shouted && (!s.file || s.asFile.kind == Pawn || len(p.reachers(&s.asPiece)) > 0):
		// A capital names the piece even when it may not move: Bxc3 is never the b-pawn's capture.
		return p.choose(byPiece, &s.asPiece)
	case len(byFile) > 0 && s.asFile.kind == NoKind,
		s.file && s.asFile.takes && !s.capital && len(byFile)+len(p.reachers(&s.asFile)) > 0:
		// Nor is bxc3 the bishop's because the pawn is pinned.
		return p.choose(byFile, &s.asFile)
	case s.piece && (len(byPiece) > 0 || len(byFile) == 0 && p.meansPiece(&s)):
		return p.choose(append(byPiece, byFile...), &s.asPiece)
	}
	return p.choose(byFile, &s.asFile)
}

// meansPiece guesses, for a spelling that fits no move, which reading to explain.
func (p *Position) meansPiece(s *spelling) bool {
	if !s.file {
		return true
	}
	if s.asFile.kind == NoKind {
		return false
	}
	return len(p.reachers(&s.asFile)) == 0 && (!s.asFile.takes || len(p.reachers(&s.asPiece)) > 0)
}

// fitting appends the moves that a pattern describes.
func (p *Position) fitting(fits, moves []Move, pt *pattern) []Move {
	for _, m := range moves {
		kind := p.board().At(m.From()).Kind()
		switch {
		case m.To() != pt.to || !pt.admits(m.From()):
		case pt.kind != NoKind && pt.kind != kind:
		case pt.promotion != NoKind && pt.promotion != m.Promotion():
		case pt.isPawnStep() && m.From().File() != pt.to.File():
			// "d5" is a step. A pawn that captures says so, or says where it comes from.
		case m.IsAdjustment() && (pt.file == anyLine || pt.rank == anyLine):
			// "Bd1" at a square of one's own is more likely a slip than a wish to adjust.
		default:
			fits = append(fits, m)
		}
	}
	return fits
}

// choose returns the only move that fits, or says why there are more or fewer.
func (p *Position) choose(fits []Move, pt *pattern) (Move, *MoveError) {
	switch len(fits) {
	case 0:
		return p.impliedCastling(pt)
	case 1:
		return fits[0], nil
	}
	return 0, p.ambiguity(slices.Clone(fits))
}

func (p *Position) ambiguity(fits []Move) *MoveError {
	refusal := &MoveError{Err: ErrAmbiguous, Candidates: fits}
	var names []string
	for _, m := range fits {
		names = append(names, trimMarks(p.SAN(m)))
		if !slices.Contains(refusal.Squares, m.From()) {
			refusal.Squares = append(refusal.Squares, m.From())
		}
	}
	switch first := fits[0]; {
	case first.IsCastling():
		refusal.Reason = "both castlings are legal"
	case first.IsAdjustment():
		refusal.Reason = "more than one adjustment fits"
	case len(refusal.Squares) == 1:
		refusal.Reason = "the pawn must become a piece"
	default:
		refusal.Reason = p.describeAll(refusal.Squares) + " can each go to " + first.To().String()
	}
	refusal.Reason += ", so say " + words.Or(names)
	return refusal
}

// named returns the mover's pieces that a pattern could mean.
func (p *Position) named(pt *pattern) []Square {
	pieces := p.board().Side(p.Turn())
	if pt.kind != NoKind {
		pieces = pieces.And(p.board().OfKind(pt.kind))
	}
	if pt.isPawnStep() {
		pieces = pieces.And(board.FileSet(pt.to.File()))
	}
	return slices.DeleteFunc(pieces.List(), func(s Square) bool { return !pt.admits(s) })
}

// reachers returns those of the named pieces that attack the destination.
func (p *Position) reachers(pt *pattern) []Square {
	return slices.DeleteFunc(p.named(pt), func(s Square) bool {
		return !board.Attacks(p.At(s), s, p.board().Occupied()).Has(pt.to)
	})
}
