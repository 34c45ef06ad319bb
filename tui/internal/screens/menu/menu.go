// Package menu is the first screen, from which everything else is reached.
package menu

import (
	"errors"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/replay"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/variants"
)

// A Menu lists what the program does, beside a start or the game that is waiting.
type Menu struct {
	env   *screen.Env
	items []route.Item
	list  screen.List
	// touched is set once the player has moved the cursor, which must then stay on its item.
	touched bool

	start variants.Start
	found foundMsg
}

// A foundMsg brings what had to be read from the disk.
type foundMsg struct {
	unfinished *store.GameSummary
	problem    error
	firstRun   bool
}

// New returns the menu.
func New(env *screen.Env) *Menu {
	return &Menu{env: env, items: route.Items(nil), start: variants.Chess960.Default()}
}

// Init draws a start to show, and looks for an unfinished game.
func (m *Menu) Init() tea.Cmd {
	*m = *New(m.env)
	m.start = variants.Chess960.Random(m.env.Random)
	s := m.env.Store
	return func() tea.Msg {
		unfinished, problems := s.LatestUnfinished()
		return foundMsg{unfinished, errors.Join(problems[:min(len(problems), 1)]...), s.FirstRun()}
	}
}

// Update implements screen.Screen.
func (m *Menu) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.ReturnedMsg:
		return m.Init()
	case foundMsg:
		before := len(m.items)
		if m.found, m.items = msg, route.Items(msg.unfinished); m.touched {
			m.list.Cursor += len(m.items) - before
		}
	case tea.PasteMsg:
		file, err := replay.Pasted(msg.Content, nil)
		if m.found.problem = err; err == nil {
			return screen.Go(route.ViewText{Name: file.Name, Text: file.Text})
		}
	case tea.KeyPressMsg:
		if i := slices.IndexFunc(m.items, func(item route.Item) bool { return item.Key == msg.String() }); i >= 0 {
			m.list.Cursor = i
			return m.open()
		}
	}
	if screen.Pressed(msg, screen.KeyEnter) || m.clicksItem(msg) {
		return m.open()
	}
	m.touched = m.list.Update(msg, len(m.items), len(m.items)) || m.touched
	return nil
}

func (m *Menu) clicksItem(msg tea.Msg) bool {
	mouse, clicked := screen.Click(msg)
	if !clicked {
		return false
	}
	_, y, inPanel := m.stage().PanelAt(mouse)
	return inPanel && y >= listTop && m.list.Select((y-listTop)/m.rowHeight(), len(m.items))
}

func (m *Menu) open() tea.Cmd {
	if to := m.items[m.list.Cursor].To; to != nil {
		return screen.Go(to)
	}
	return tea.Quit
}

// Keys implements screen.Screen.
func (m *Menu) Keys() screen.Keys {
	keys := screen.Keys{Footer: []key.Binding{screen.KeyUpDown, screen.As(screen.KeyEnter, "open"), screen.Bind("q", "quit")}}
	for _, item := range m.items {
		keys.More = append(keys.More, screen.Bind(item.Key, item.Title))
	}
	keys.More = append(keys.More, screen.Bind("paste", "View a PGN or a FEN"))
	return keys
}
