// Package starts is the screen that browses every start of every variant.
package starts

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/variants"
)

// maxLine has room for both ranks of a start, spaced out.
const maxLine = 48

var (
	keyVariant = screen.As(screen.KeySideway, "variant")
	keyRules   = screen.Bind("tab", "rules", "tab", "shift+tab")
	keyRandom  = screen.Bind("space", "random")
	keyEdit    = screen.Bind("ctrl+e", "open in the editor")
)

type model struct {
	env *screen.Env
	// variants is the place in variants.All, and starts the place in that variant's numbers.
	variants, starts screen.List
	// choosing puts the variants and their rules in the panel, in place of the starts and the card.
	choosing bool
	line     screen.Input
	notice   screen.Notice
}

// New returns the browser at a variant's default start. A nil variant is Chess960.
func New(env *screen.Env, v *variants.Variant) screen.Screen {
	m := &model{env: env, line: screen.NewInput(maxLine)}
	m.variants.Cursor = max(slices.Index(variants.All(), v), 0)
	m.show(m.variant().Default())
	return m
}

func (m *model) variant() *variants.Variant { return variants.All()[m.variants.Cursor] }

func (m *model) startAt(index int) variants.Start {
	start, _ := m.variant().Start(m.variant().First() + index) // the list keeps its rows in range
	return start
}

func (m *model) start() variants.Start { return m.startAt(m.starts.Cursor) }

func (m *model) show(start variants.Start) { m.starts.Cursor = start.Number - start.Variant.First() }

func (m *model) Init() tea.Cmd { return nil }

func (m *model) Typing() bool { return m.line.Text() != "" }

func (m *model) Update(msg tea.Msg) tea.Cmd {
	if _, pressed := msg.(tea.KeyPressMsg); pressed {
		m.notice = screen.Notice{}
	}
	switch {
	case m.Typing() && screen.Pressed(msg, screen.KeyEnter):
		m.jump()
	case m.Typing() && screen.Pressed(msg, screen.KeyBack):
		m.line.Set("")
	case screen.Pressed(msg, keyRules), m.choosing && screen.Pressed(msg, screen.KeyEnter, screen.KeyBack):
		m.choosing = !m.choosing
	case screen.Pressed(msg, screen.KeyBack):
		return screen.Back()
	case screen.Pressed(msg, screen.KeyEnter):
		return screen.Go(route.NewGame{Position: engine.NewPosition(m.start())})
	case screen.Pressed(msg, keyEdit):
		return screen.Go(route.Editor{Position: engine.NewPosition(m.start())})
	case !m.Typing() && screen.Pressed(msg, keyRandom):
		m.show(m.variant().Random(m.env.Random))
	case !m.browse(msg):
		m.line.Update(msg)
	}
	return nil
}

// jump goes to the start that was typed.
func (m *model) jump() {
	start, err := m.variant().Parse(m.line.Text())
	m.line.Set("")
	if m.notice = screen.Refusal(err); err == nil {
		m.show(start)
		m.choosing = false
	}
}

// browse moves through the variants and the starts, and reports whether the message was for that.
func (m *model) browse(msg tea.Msg) bool {
	before, stage := m.start(), m.stage()
	list, count, height := m.list(stage)
	mouse, clicked := screen.Click(msg)
	switch _, y, onPanel := stage.PanelAt(mouse); {
	case clicked && onPanel && y == 0:
		m.choosing = !m.choosing
	case clicked && onPanel && y-listTop < height:
		list.Cursor = firstInSight(list.Cursor, count, height) + y - listTop
	case !m.Typing() && screen.Pressed(msg, keyVariant):
		m.variants.Cursor = screen.Cycle(m.variants.Cursor, screen.Step(msg, "left", "right"), len(variants.All()))
	case !list.Update(msg, count, height):
		return false
	}
	if v := m.variant(); v != before.Variant {
		// The same rank under other rules shows best how they differ.
		same, err := v.ParseRank(before.White)
		if err != nil || before == before.Variant.Default() {
			same = v.Default()
		}
		m.show(same)
	}
	return true
}

func (m *model) Keys() screen.Keys {
	keys := screen.Keys{
		Footer: []key.Binding{keyVariant, keyRules, keyRandom, screen.As(screen.KeyEnter, "play"), screen.KeyBack},
		More:   []key.Binding{screen.As(screen.KeyUpDown, "another start"), screen.Bind("pgup/dn", "a page of starts"), screen.Bind("home/end", "the first or last"), keyEdit},
		Words:  []key.Binding{screen.Bind("518", "go to a number"), screen.Bind("RNBQKBNR", "go to a rank")},
	}
	switch {
	case m.Typing():
		keys.Footer = []key.Binding{screen.As(screen.KeyEnter, "go there"), screen.As(screen.KeyBack, "clear")}
	case m.choosing:
		keys.Footer = []key.Binding{screen.As(screen.KeyUpDown, "variant"), screen.As(keyRandom, "another sample"), screen.As(screen.KeyEnter, "its starts")}
	}
	return keys
}
