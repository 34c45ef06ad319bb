package newgame

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/newgame"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/tui/internal/screen"
)

// maxTyped holds a FEN or the path of an engine.
const maxTyped = 400

type form struct {
	*screen.Shell
	s *newgame.Session

	// input edits the field at focus. Until it is touched, typing replaces a preset.
	input   screen.Input
	focus   int
	touched bool
}

// New returns the form.
func New(sh *screen.Shell, s *newgame.Session) screen.Display {
	f := &form{Shell: sh, s: s, input: screen.NewInput(maxTyped)}
	f.enterField()
	return f
}

func (f *form) Told(session.Reply) {
	if f.focus != f.s.Focus {
		f.enterField()
	}
}

func (f *form) enterField() {
	f.focus, f.touched = f.s.Focus, false
	f.input.Set(f.s.Field().Text())
}

func (f *form) Typing() bool { return f.touched }

func (f *form) Keys() screen.Keys {
	change := screen.KeySideway
	change.SetEnabled(len(f.s.Field().Options) > 0)
	return screen.Keys{Footer: []key.Binding{screen.As(f.Key("begin"), "start the game"), screen.As(screen.KeyUpDown, "field"), change, screen.KeyBack}}
}

func (f *form) Handle(msg tea.Msg) bool {
	if by := screen.Step(msg, "left", "right"); by != 0 && len(f.s.Field().Options) > 0 {
		f.cycle(by)
		return true
	}
	if !f.s.Field().Typed {
		return f.Pasted(msg)
	}
	return f.edit(msg)
}

func (f *form) cycle(by int) {
	field := f.s.Field()
	at := field.Chosen()
	if at < 0 && by < 0 {
		at = 0
	}
	f.set(field.Options[screen.Cycle(at, by, len(field.Options))].Value)
	f.enterField()
}

func (f *form) edit(msg tea.Msg) bool {
	field, input := f.s.Field(), f.input
	press, _ := msg.(tea.KeyPressMsg)
	if _, pasted := msg.(tea.PasteMsg); !f.touched && (pasted || press.Text != "") {
		input = screen.NewInput(maxTyped)
	}
	used := input.Update(msg) || screen.Pressed(msg, screen.KeySideway)
	if used || f.touched {
		f.input, f.touched = input, true
	}
	if f.touched && f.input.Text() != field.Text() {
		f.set(field.Prefix + f.input.Text())
	}
	return used
}

func (f *form) set(value string) {
	f.s.Set(value)
	f.Notice = screen.Notice{}
}

// click goes to a field, or steps through the options of the one in hand.
func (f *form) click(index, by int) {
	if index != f.s.Focus {
		f.s.Focus = index
		f.enterField()
	} else if len(f.s.Field().Options) > 0 {
		f.cycle(by)
	}
}
