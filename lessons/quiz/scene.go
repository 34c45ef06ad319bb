package quiz

import (
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// A Scene is what stands on the board.
type Scene struct {
	Variant *variants.Variant
	// Position is the zero value while a start is being judged or built. White and Black then hold
	// the home ranks, with '.' for an empty square.
	Position     engine.Position
	White, Black string
	// Played leads from Origin to Position.
	Origin  engine.Position
	Played  []engine.Move
	Flipped bool
	// HideRights keeps the rooks that may castle unmarked, where that is the question.
	HideRights bool
	// Marked squares and Arrows are being pointed out, and Castlings are drawn with their paths.
	Marked    []engine.Square
	Arrows    []engine.Path
	Castlings []engine.Castling
	// About is the castling that is asked about, if one is, and Pointed holds its king and rook.
	About   *engine.Castling
	Pointed []engine.Square
	// Studied, if set, is the position that the guide should explain in place of this one.
	Studied engine.Position
	// Card is the start whose card is shown, if any.
	Card *variants.Start
}

// HasPosition reports whether the scene is a position rather than two ranks.
func (s Scene) HasPosition() bool { return s.Position.Variant() != nil }

// Latest returns up to so many of the last moves played, and the position that they leave from.
func (s Scene) Latest(count int) (engine.Position, []engine.Move) {
	p, from := s.Origin, max(len(s.Played)-count, 0)
	for _, m := range s.Played[:from] {
		p = p.Play(m)
	}
	return p, s.Played[from:]
}

// Bare returns the scene without what one step had drawn on it.
func (s Scene) Bare() Scene {
	return Scene{Variant: s.Variant, Position: s.Position, Origin: s.Origin, Played: slices.Clip(s.Played), Flipped: s.Flipped}
}

// After returns the bare scene that a move leads to.
func (s Scene) After(m engine.Move) Scene {
	s = s.Bare()
	s.Position, s.Played = s.Position.Play(m), append(s.Played, m)
	return s
}
