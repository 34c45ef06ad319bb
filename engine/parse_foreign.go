package engine

import (
	"errors"
	"slices"

	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// couldBeForeign reports whether a spelling, read so far as a pawn's move or as coordinates, could
// be a piece's move in another language. Playing Cc3 as c3 would be playing another move than the
// one meant.
func (p *Position) couldBeForeign(text string, s *spelling, l Letters) bool {
	namesPawn := s.piece && s.asPiece.kind == Pawn
	if !namesPawn && (s.piece || !isUpper(text[0]) || s.looksLikeCoordinates() && s.shouted) {
		return false
	}
	// A capital in a move that otherwise has none can only be a piece. The rest are doubtful only
	// if such a piece could go there.
	certain := !namesPawn && !s.shouted && s.asFile.kind == Pawn
	for _, other := range AllLetters() {
		kind := other.ownKind(text[0])
		if other == l || kind == l.kind(text[0]) || !hasKind(variants.Classical, kind) {
			continue
		}
		if theirs, _ := spell(text, other); theirs.piece && (certain || len(p.reachers(&theirs.asPiece)) > 0) {
			return true
		}
	}
	return false
}

// nameLanguage tells the writer of an unreadable move which languages would read it.
func (p *Position) nameLanguage(refusal *MoveError, text string, l Letters) {
	var legal, readable []Letters
	for _, other := range AllLetters() {
		switch _, refusal := p.parseMove(text, other); {
		case other == l:
		case refusal == nil || errors.Is(refusal, ErrAmbiguous):
			legal = append(legal, other)
		case errors.Is(refusal, ErrIllegal):
			readable = append(readable, other)
		}
	}
	if len(legal) == 0 {
		legal = readable
	}
	if slices.Contains(legal, Letters{}) {
		legal = legal[:1]
	}
	var names []string
	for _, other := range legal[:min(len(legal), 3)] {
		names = append(names, other.Language())
	}
	if len(names) > 0 {
		refusal.Reason = "it looks like " + words.Or(names) + ", which needs --letters " + legal[0].String() + " or that setting"
	}
}
