// Package newgame is the form that sets up a game.
package newgame

import (
	"context"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/play"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/variants"
)

// maxTyped holds a FEN or the path of an engine.
const maxTyped = 400

var (
	keyStart = screen.As(screen.KeyEnter, "start the game")
	keyField = screen.Bind("↑↓", "field", "up", "down", "tab", "shift+tab")
)

// A Form edits the choices for a game. It opens with those of the last one.
type Form struct {
	env     *screen.Env
	choices store.Choices
	// lastMethod and lastStart are set when the form was opened with a position. That start is for
	// this game alone, so these are remembered in its place.
	lastMethod, lastStart string

	opponents []option
	sample    variants.Start

	cursor int
	// input edits the field under the cursor. Until it is touched, typing replaces a preset.
	input   screen.Input
	touched bool

	notice screen.Notice
	// stopCheck is set while the engines are being checked.
	stopCheck context.CancelFunc
}

// A checkedMsg says whether the engines can play.
type checkedMsg struct {
	form *Form
	ctx  context.Context
	to   route.Route
	err  error
}

// New opens the form.
func New(env *screen.Env, r route.NewGame) (screen.Screen, error) {
	choices, err := env.Store.LastChoices()
	f := &Form{env: env, choices: choices, opponents: opponents(), input: screen.NewInput(maxTyped), notice: screen.Refusal(err)}
	if v := r.Position.Variant(); v != nil {
		f.lastMethod, f.lastStart = choices.Method, choices.Start
		f.choices.Variant, f.choices.Method, f.choices.Start = v.Name(), play.ByFEN, r.Position.FEN()
		if start, isStart := r.Position.Start(); isStart && v.Count() > 1 && r.Position.MoveNumber() == 1 {
			f.choices.Method, f.choices.Start = play.ByLetters, start.Letters()
		}
	}
	f.variantChanged()
	return f, nil
}

// Init implements screen.Screen.
func (f *Form) Init() tea.Cmd { return nil }

// Close stops any check of an engine.
func (f *Form) Close() {
	if f.stopCheck != nil {
		f.stopCheck()
		f.stopCheck, f.notice = nil, screen.Notice{}
	}
}

// Typing reports whether "?" belongs to a field.
func (f *Form) Typing() bool { return f.touched }

// Keys implements screen.Screen.
func (f *Form) Keys() screen.Keys {
	change := screen.KeySideway
	change.SetEnabled(len(f.field().options) > 0)
	return screen.Keys{Footer: []key.Binding{keyStart, keyField, change, screen.KeyBack}}
}

// Update implements screen.Screen.
func (f *Form) Update(msg tea.Msg) tea.Cmd {
	if checked, ok := msg.(checkedMsg); ok && checked.form == f && checked.ctx.Err() == nil {
		return f.finish(checked)
	}
	mouse, clicked := screen.Click(msg)
	switch by := screen.Step(msg, "left", "right"); {
	case screen.Pressed(msg, screen.KeyBack):
		return screen.Back()
	case screen.Pressed(msg, keyStart):
		return f.submit()
	case screen.Pressed(msg, keyField):
		f.focus(screen.Cycle(f.cursor, screen.Step(msg, "up", "down")+screen.Step(msg, "shift+tab", "tab"), len(f.fields())))
	case by != 0 && len(f.field().options) > 0:
		f.cycle(by)
	case clicked:
		return f.click(mouse)
	case f.field().typed:
		f.edit(msg)
	}
	return nil
}

func (f *Form) field() field { return f.fields()[f.cursor] }

func (f *Form) focus(cursor int) {
	f.cursor, f.touched = cursor, false
	f.input.Set(f.field().text())
}

func (f *Form) cycle(by int) {
	field := f.field()
	at := field.chosen()
	if at < 0 && by < 0 {
		at = 0
	}
	f.set(field, field.options[screen.Cycle(at, by, len(field.options))].value)
	f.focus(f.cursor)
}

func (f *Form) edit(msg tea.Msg) {
	field, input := f.field(), f.input
	press, _ := msg.(tea.KeyPressMsg)
	_, pasted := msg.(tea.PasteMsg)
	if !f.touched && (pasted || press.Text != "") {
		input = screen.NewInput(maxTyped)
	}
	if changed := input.Update(msg); changed || press.Code == tea.KeyLeft || press.Code == tea.KeyRight || f.touched {
		f.input, f.touched = input, true
	}
	if f.touched && f.input.Text() != field.text() {
		f.set(field, field.prefix+f.input.Text())
	}
}

func (f *Form) set(field field, value string) {
	f.Close()
	*field.value, f.notice = value, screen.Notice{}
	if field.changed != nil {
		field.changed()
	}
}

func (f *Form) click(mouse tea.Mouse) tea.Cmd {
	x, y, inside := f.page().At(mouse)
	if !inside || x >= formWidth(f.page()) {
		return nil
	}
	rows := f.rowsOfFields()
	for i, row := range rows[:len(rows)-1] {
		switch {
		case row != y:
		case i != f.cursor:
			f.focus(i)
		case len(f.field().options) > 0 && x < labelWidth+4:
			f.cycle(-1)
		case len(f.field().options) > 0:
			f.cycle(1)
		}
	}
	if y == rows[len(rows)-1] {
		return f.submit()
	}
	return nil
}

func (f *Form) submit() tea.Cmd {
	f.Close()
	setup, err := play.SetupOf(f.choices)
	var to route.Route
	if err == nil {
		to, err = route.ToGame(setup, f.choices.Method, false, f.env.Random)
	}
	if f.notice = screen.Refusal(err); err != nil {
		return nil
	}
	ctx, stop := context.WithCancel(context.Background())
	f.stopCheck = stop
	if setup.Players[0].Who.Path+setup.Players[1].Who.Path != "" {
		f.notice.Text = "Asking the engine whether it plays " + setup.Variant.Title() + "…"
	}
	return func() tea.Msg { return checkedMsg{f, ctx, to, setup.CheckEngines(ctx)} }
}

func (f *Form) finish(checked checkedMsg) tea.Cmd {
	f.Close()
	if f.notice = screen.Refusal(checked.err); checked.err != nil {
		return nil
	}
	remembered := f.choices
	if f.lastMethod != "" {
		remembered.Method, remembered.Start = f.lastMethod, f.lastStart
	}
	// Forgetting the choices is no reason not to play, and the game warns if the disk is at fault.
	_ = f.env.Store.SaveChoices(remembered)
	return screen.Replace(checked.to)
}
