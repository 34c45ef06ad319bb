package playing

import (
	"slices"

	"charm.land/bubbles/v2/key"

	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/movelist"
)

var (
	keyMenu   = screen.Bind("esc", "menu")
	keyReview = screen.Bind("ctrl+r", "review")
	keyPlace  = screen.As(screen.KeyEnter, "place")
	keyChoose = screen.As(screen.KeySideway, "choose")
)

// Keys implements screen.Screen.
func (s *Screen) Keys() screen.Keys {
	g, keys := s.session.Game(), s.mover.Keys()
	switch {
	case s.answers != nil:
		return s.answers.Keys()
	case s.mover.Asking():
		return keys
	case s.mover.Typing():
	case s.guide.Open && g.Placing():
		keys.Footer = s.guide.Keys()
	case s.guide.Open:
		keys.Footer = slices.Insert(s.guide.Keys(), 2, screen.As(screen.KeyEnter, "castle"))
	case s.menuOpen:
		keys.Footer = []key.Binding{screen.KeyUpDown, screen.KeyEnter, screen.As(screen.KeyBack, "back to the game")}
	case g.Outcome().Over():
		keys = screen.Keys{Footer: []key.Binding{screen.KeyUpDown, screen.KeyEnter, keyReview, guide.Key, keyMenu}}
	case g.Placing():
		keys = screen.Keys{Footer: []key.Binding{keyChoose, keyPlace, guide.Key, keyMenu}}
	default:
		keys.Footer = append(keys.Footer, guide.Key)
		if !s.mover.Holding() {
			keys.Footer = append(keys.Footer, keyMenu)
		}
	}
	keys.More = append(keys.More, movelist.KeyStep, movelist.KeyEnds)
	for _, word := range s.session.Words() {
		keys.Words = append(keys.Words, screen.Bind(word.Name, word.Does))
	}
	return keys
}
