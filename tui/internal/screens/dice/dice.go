// Package dice is the screen on which a start is rolled, one step at a time.
package dice

import (
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/app/throw"
	"github.com/backrank/backrank/tui/internal/screen"
)

var (
	keyRoll  = screen.Bind("space", "roll", "space", "enter")
	keyFace  = screen.Bind("1-6", "your own die")
	keyAll   = screen.Bind("a", "roll the rest")
	keyUndo  = screen.Bind("u", "undo", "u", "backspace")
	keyAgain = screen.Bind("r", "start again")
	keyOdds  = screen.Bind("o", "odds")
)

type model struct {
	env          *screen.Env
	route        route.Dice
	first, throw throw.Throw
	// typed is set while the last key was a digit.
	typed  bool
	notice screen.Notice
}

// New returns the screen, or says that the variant has no dice.
func New(env *screen.Env, r route.Dice) (screen.Screen, error) {
	first, r, err := throw.New(r)
	if err != nil {
		return nil, err
	}
	return &model{env: env, route: r, first: first, throw: first}, nil
}

func (m *model) Init() tea.Cmd { return nil }

func (m *model) Update(msg tea.Msg) tea.Cmd {
	_, clicked := screen.Click(msg)
	press, pressed := msg.(tea.KeyPressMsg)
	paste, pasted := msg.(tea.PasteMsg)
	if !clicked && !pressed && !pasted {
		return nil
	}
	start, done := m.throw.Start()
	afterDigit := m.typed
	m.typed, m.notice = false, screen.Notice{}
	switch {
	case screen.Pressed(msg, screen.KeyBack):
		return screen.Back()
	case screen.Pressed(msg, keyOdds):
		return screen.Go(route.Odds{})
	case screen.Pressed(msg, keyUndo):
		m.throw = m.throw.Undo()
	case screen.Pressed(msg, keyAgain):
		m.throw = m.first
	case done && (clicked || screen.Pressed(msg, screen.KeyEnter)):
		return screen.Replace(m.route.Then(start))
	case clicked || screen.Pressed(msg, keyRoll):
		// Enter or a space after a face of the player's own is a habit, not a wish for another roll.
		if !done && (clicked || !afterDigit) {
			m.roll(throw.RandomFace(m.env.Random))
		}
	case screen.Pressed(msg, keyAll):
		for !m.throw.Done() {
			m.roll(throw.RandomFace(m.env.Random))
		}
	default:
		m.typeFaces(press.Text + paste.Content)
	}
	return nil
}

func (m *model) typeFaces(text string) {
	for _, face := range text {
		if face >= '0' && face <= '9' && m.notice.Text == "" {
			m.typed = true
			m.roll(int(face - '0'))
		}
	}
}

func (m *model) roll(face int) {
	var err error
	m.throw, err = m.throw.Roll(face)
	m.notice = screen.Refusal(err)
}

func (m *model) Keys() screen.Keys {
	if m.throw.Done() {
		return screen.Keys{Footer: []key.Binding{screen.As(screen.KeyEnter, "play this start"), keyAgain, keyUndo, keyOdds, screen.KeyBack}}
	}
	return screen.Keys{
		Footer: []key.Binding{keyRoll, keyFace, keyAll, keyUndo, screen.KeyBack},
		More:   []key.Binding{keyAgain, keyOdds, screen.Bind("mouse", "click to roll")},
	}
}

func (m *model) prompt() string {
	t := m.env.Theme
	if start, done := m.throw.Start(); done {
		return t.Good.Render(fmt.Sprintf("%s The rolls %s give %s.", t.Glyphs.Yes, m.throw.Rolls(), start))
	}
	return t.Accent.Render(t.Glyphs.Pointer+" ") +
		t.Text.Render(fmt.Sprintf("Roll for the %s, or type what your own die shows.", m.throw.Next().Kind()))
}
