package study

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/render/page"
)

// onPaper is the study as it stands, the way up that the board is, with the notes of any review.
func (s *Session) onPaper() page.Page {
	g, bottom := s.Game, engine.White
	if s.Review() != nil {
		g = s.Review().Annotated(g)
	}
	if s.Board().Flipped {
		bottom = engine.Black
	}
	return page.Games(bottom, g)
}
