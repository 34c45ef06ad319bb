// Package menu is the first screen.
package menu

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/tui/internal/screen"
)

// A Menu lists everything that the program does.
type Menu struct {
	env  *screen.Env
	list screen.List
}

var items = []struct {
	label string
	to    route.Route
}{{"New game", route.NewGame{}}, {"Learn", route.Learn{}}, {"Puzzles", route.Puzzles{}}, {"Progress", route.Progress{}}, {"Saved games", route.Library{}}, {"Starts", route.Starts{}}, {"Odds", route.Odds{}}, {"Editor", route.Editor{}}, {"Settings", route.Settings{}}}

// New returns the menu.
func New(env *screen.Env) *Menu { return &Menu{env: env} }

// Init implements screen.Screen.
func (m *Menu) Init() tea.Cmd { return nil }

// Update implements screen.Screen.
func (m *Menu) Update(msg tea.Msg) tea.Cmd {
	if m.list.Update(msg, len(items), len(items)); screen.Pressed(msg, screen.KeyEnter) {
		return screen.Go(items[m.list.Cursor].to)
	}
	return nil
}

// Keys implements screen.Screen.
func (m *Menu) Keys() screen.Keys {
	return screen.Keys{Footer: []key.Binding{screen.KeyUpDown, screen.KeyEnter}}
}

// View implements screen.Screen.
func (m *Menu) View() string {
	page := m.env.Page(78, 19)
	return page.Render(screen.Frame{Keys: m.Keys()}, m.list.Rows(m.env.Theme, len(items), 30, page.Height, func(i int) string { return items[i].label }))
}
