package board

import (
	"slices"
	"strings"

	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/tui/internal/theme"
)

// A Memo keeps the board that it drew last, since most frames differ only in a clock or a typed letter.
// The zero value has drawn nothing.
type Memo struct {
	look    look
	picture Picture
	rows    []string
}

// A look is all that a drawing depends on, beside its picture.
type look struct {
	settings settings.Settings
	terminal theme.Terminal
	edition  int
	// layout has no theme, which is a new copy in each.
	layout Layout
}

// Rows returns the lines of Render, which must not be changed.
func (m *Memo) Rows(l Layout, p Picture) []string {
	if l.files == 0 {
		return nil
	}
	now := look{l.theme.Settings, l.theme.Terminal, l.theme.Terminal.Album.Edition(), l}
	now.layout.theme = nil
	if now != m.look || !p.equal(&m.picture) {
		*m = Memo{now, p, strings.Split(l.Render(p), "\n")}
	}
	return m.rows
}

func (p *Picture) equal(q *Picture) bool {
	return p.Flipped == q.Flipped && p.Hidden == q.Hidden && p.files == q.files && p.squares == q.squares &&
		slices.Equal(p.arrows, q.arrows) && slices.Equal(p.trips, q.trips)
}
