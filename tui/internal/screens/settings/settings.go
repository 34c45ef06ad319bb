// Package settings is the screen on which the player changes config.toml, beside a board that shows the effect.
package settings

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
)

const maxPath = 1024

var (
	keyNext    = screen.Bind("enter", "next choice", "enter", "space")
	keyDefault = screen.Bind("del", "default", "delete", "backspace")
)

// A Screen applies and saves each change as it is made.
type Screen struct {
	env     *screen.Env
	list    screen.List
	preview board.Picture
	// analysts is the built-in engine, those installed and any that the player has named.
	analysts []string
	// path is nil unless an engine's path is being typed.
	path   *screen.Input
	notice screen.Notice
}

// New returns the settings screen.
func New(env *screen.Env) (*Screen, error) {
	preview, err := previewPicture()
	s := &Screen{env: env, preview: preview, analysts: []string{""}}
	for _, find := range []func() (computer.Spec, bool){computer.FindStockfish, computer.FindFairyStockfish} {
		if spec, found := find(); found {
			s.offer(spec.String())
		}
	}
	s.offer(env.Theme.Settings.Analyst)
	return s, err
}

func (s *Screen) offer(analyst string) {
	if !slices.Contains(s.analysts, analyst) {
		s.analysts = append(s.analysts, analyst)
	}
}

func (s *Screen) chosen() settings.Setting { return settings.All[s.list.Cursor] }

func (s *Screen) onAnalyst() bool { return len(s.chosen().Choices) == 0 }

func (s *Screen) choices() []string {
	if s.onAnalyst() {
		return s.analysts
	}
	return s.chosen().Choices
}

// Init implements screen.Screen.
func (s *Screen) Init() tea.Cmd { return nil }

// Typing implements screen.Typist.
func (s *Screen) Typing() bool { return s.path != nil }

// Keys implements screen.Screen.
func (s *Screen) Keys() screen.Keys {
	if s.Typing() {
		return screen.Keys{Footer: []key.Binding{screen.As(screen.KeyEnter, "use this engine"), screen.As(screen.KeyBack, "cancel")}}
	}
	keys := screen.Keys{Footer: []key.Binding{screen.KeyUpDown, screen.KeySideway, keyDefault, screen.KeyBack}}
	if s.onAnalyst() {
		keys.Footer = slices.Insert(keys.Footer, 2, screen.As(screen.KeyEnter, "type a path"))
	} else {
		keys.More = []key.Binding{keyNext}
	}
	return keys
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	if s.Typing() {
		return s.typePath(msg)
	}
	count := len(settings.All)
	mouse, clicked := screen.Click(msg)
	switch by := screen.Step(msg, "left", "right"); {
	case screen.Pressed(msg, screen.KeyBack):
		return screen.Back()
	case s.list.Update(msg, count, count):
		s.notice = screen.Notice{}
	case by != 0:
		return s.step(by)
	case screen.Pressed(msg, keyDefault):
		return s.set(s.chosen().Get(settings.Default()))
	case screen.Pressed(msg, screen.KeyEnter) && s.onAnalyst():
		s.path, s.notice = new(screen.NewInput(maxPath)), screen.Notice{}
		s.path.Set(strings.TrimPrefix(s.env.Theme.Settings.Analyst, "uci:"))
	case screen.Pressed(msg, keyNext):
		return s.step(1)
	case clicked:
		return s.click(mouse)
	}
	return nil
}

// click chooses a row, or changes the one that is chosen already.
func (s *Screen) click(mouse tea.Mouse) tea.Cmd {
	before := s.list.Cursor
	_, y, inside := s.env.Stage(s.preview.Files()).PanelAt(mouse)
	if inside && s.list.Select(y-listTop, len(settings.All)) && s.list.Cursor == before {
		return s.step(1)
	}
	return nil
}

func (s *Screen) typePath(msg tea.Msg) tea.Cmd {
	switch {
	case screen.Pressed(msg, screen.KeyBack):
		s.path, s.notice = nil, screen.Notice{}
	case screen.Pressed(msg, screen.KeyEnter):
		analyst, err := settings.AnalystAt(s.path.Text())
		if err != nil {
			s.notice = screen.Refusal(err)
			return nil
		}
		s.path = nil
		s.offer(analyst)
		return s.set(analyst)
	case s.path.Update(msg):
		s.notice = screen.Notice{}
	}
	return nil
}

func (s *Screen) step(by int) tea.Cmd {
	choices := s.choices()
	return s.set(choices[screen.Cycle(slices.Index(choices, s.chosen().Get(s.env.Theme.Settings)), by, len(choices))])
}

func (s *Screen) set(value string) tea.Cmd {
	before, chosen := s.env.Theme.Settings, s.env.Theme.Settings
	if err := s.chosen().Set(&chosen, value); err != nil {
		s.notice = screen.Refusal(err)
		return nil
	}
	s.env.Theme = theme.New(chosen, s.env.Theme.Terminal)
	s.notice = screen.Notice{Tone: session.Good, Text: "Saved."}
	if err := s.env.Store.SaveSettings(chosen); err != nil {
		s.notice = screen.Notice{Tone: session.Warning, Text: "This lasts only until you quit: " + err.Error() + "."}
	}
	if chosen.Bell && !before.Bell {
		return tea.Raw("\a")
	}
	return nil
}
