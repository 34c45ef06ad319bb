package playing

import (
	"slices"

	"charm.land/bubbles/v2/key"

	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/screen"
)

var (
	keyMenu  = screen.Bind("esc", "menu")
	keyPlace = screen.As(screen.KeyEnter, "place")
)

func (m *model) Keys() screen.Keys {
	g, keys := m.s.Game(), m.mover.Keys()
	switch {
	case m.mover.Asking() || m.mover.Typing():
	case m.guide.Open && g.Placing():
		keys.Footer = m.guide.Keys()
	case m.guide.Open:
		keys.Footer = slices.Insert(m.guide.Keys(), 2, screen.As(screen.KeyEnter, "castle"))
	case g.Outcome().Over():
		keys = screen.Keys{Footer: []key.Binding{screen.KeyUpDown, screen.KeyEnter, m.Key("review"), guide.Key, keyMenu}}
	case g.Placing():
		keys = screen.Keys{Footer: []key.Binding{screen.As(screen.KeySideway, "choose"), keyPlace, guide.Key, keyMenu}}
	case m.mover.Holding():
		keys.Footer = append(keys.Footer, guide.Key)
	default:
		keys.Footer = append(keys.Footer, guide.Key, keyMenu)
	}
	keys.Line = true
	return keys
}
