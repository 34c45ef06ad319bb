package mover

import (
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/tui/internal/screen"
)

// maxLine holds a pasted FEN.
const maxLine = 200

// An Event is what came of a message.
type Event struct {
	Kind Kind
	// Text is the line that was entered, for Typed.
	Text string
	// Square is the one pointed at, for Pointed.
	Square engine.Square
	// Path is from where to where, for Carried.
	Path engine.Path
	// Move is legal, for Moved.
	Move engine.Move
	// Err says why, for Refused. It is an [*engine.MoveError] if a move was tried.
	Err error
}

// A Kind is a kind of event.
type Kind uint8

// The kinds of event.
const (
	Ignored Kind = iota // the message was not for the mover
	Used                // the mover took it, and there is nothing more to do
	Typed
	Pointed
	Carried
	Moved
	Refused
)

// A Mover holds a move while it is being made.
type Mover struct {
	// Flipped must match the picture's.
	Flipped bool

	shell  *screen.Shell
	line   screen.Input
	cursor engine.Square
	// cursorShown is off until an arrow is pressed, so that typists and mouse users see a clean board.
	cursorShown bool
	held        engine.Square
	// dragging lasts from the press that picked a piece up to the release.
	dragging bool
	// early is set for a piece that was picked up before its turn.
	early    bool
	question *question
}

// New returns a mover with its cursor hidden on e2.
func New(sh *screen.Shell) *Mover {
	return &Mover{shell: sh, line: screen.NewInput(maxLine), cursor: engine.SquareAt(4, 1), held: engine.NoSquare}
}

// Reset clears the line, the piece in hand and any question. Call it when the position changes.
func (m *Mover) Reset() {
	m.line.Set("")
	m.PutDown()
}

// PutDown is Reset that keeps the line.
func (m *Mover) PutDown() { m.held, m.dragging, m.question = engine.NoSquare, false, nil }

// KeepFor is PutDown for a new position, which may be zero. A piece stays in hand if it is now its turn.
func (m *Mover) KeepFor(p engine.Position) {
	m.question = nil
	if p.Variant() == nil || m.held == engine.NoSquare || p.At(m.held) == engine.NoPiece || p.At(m.held).Color() != p.Turn() || !m.early {
		m.PutDown()
	}
	m.early = false
}

// Cursor is the square under the cursor.
func (m *Mover) Cursor() engine.Square { return m.cursor }

// CursorShown reports whether the cursor is drawn.
func (m *Mover) CursorShown() bool { return m.cursorShown }

// SetCursor moves the cursor, and shows or hides it.
func (m *Mover) SetCursor(s engine.Square, shown bool) { m.cursor, m.cursorShown = s, shown }

// Text is what stands on the move line.
func (m *Mover) Text() string { return m.line.Text() }

// Typing reports whether the move line has text.
func (m *Mover) Typing() bool { return m.line.Text() != "" }

// Holding reports whether a piece is in hand.
func (m *Mover) Holding() bool { return m.held != engine.NoSquare }

// Asking reports whether a question is open, which wants every key.
func (m *Mover) Asking() bool { return m.question != nil }

// Type works the move line alone, for a screen that has its own use for arrows and clicks.
// Enter and Esc on an empty line are Ignored.
func (m *Mover) Type(msg tea.Msg) Event {
	switch {
	case screen.Pressed(msg, screen.KeyEnter) && m.Typing():
		text := strings.TrimSpace(m.line.Text())
		m.Reset()
		return Event{Kind: Typed, Text: text}
	case screen.Pressed(msg, screen.KeyBack) && m.Typing():
		m.line.Set("")
	case screen.Pressed(msg, keyArrows, keyLineEnds) || !m.line.Update(msg):
		return Event{}
	case strings.TrimSpace(m.line.Text()) == "":
		m.line.Set("") // a stray space would otherwise change what Enter does
	}
	return Event{Kind: Used}
}

// Point lets the player type a line, or pick a square by Enter or a click.
func (m *Mover) Point(msg tea.Msg, files int) Event {
	if event := m.Type(msg); event.Kind != Ignored {
		return event
	}
	m.cursor = engine.SquareAt(min(m.cursor.File(), files-1), m.cursor.Rank())
	switch square, clicked := screen.SquareClicked(msg); {
	case clicked:
		m.SetCursor(square, false)
		return Event{Kind: Pointed, Square: square}
	case screen.Pressed(msg, screen.KeyEnter):
		m.cursorShown = true
		return Event{Kind: Pointed, Square: m.cursor}
	case screen.Pressed(msg, keyArrows):
		across, up := screen.Step(msg, "left", "right"), screen.Step(msg, "down", "up")
		if m.Flipped {
			across, up = -across, -up
		}
		file, rank := min(max(m.cursor.File()+across, 0), files-1), min(max(m.cursor.Rank()+up, 0), engine.Ranks-1)
		m.SetCursor(engine.SquareAt(file, rank), true)
		return Event{Kind: Used}
	}
	return Event{}
}

// Prompt draws the move line, or the open question, for the frame.
func (m *Mover) Prompt(placeholder string, width int) string {
	if m.question != nil {
		return m.question.Draw(m.shell, width)
	}
	return m.line.Prompt(m.shell.Theme, placeholder, width)
}

var (
	keyArrows = screen.Bind("←↑↓→", "cursor", "left", "right", "up", "down")
	// keyLineEnds would move the line's own cursor, but board screens step through moves with them.
	keyLineEnds = screen.Bind("home", "", "home", "end")
)

// Keys returns the help for moving pieces, or for the open question.
func (m *Mover) Keys() screen.Keys {
	enter := screen.As(screen.KeyEnter, "pick up")
	switch {
	case m.question != nil:
		return m.question.Keys()
	case m.Typing():
		return screen.Keys{Footer: []key.Binding{screen.As(enter, "submit"), screen.As(screen.KeyBack, "clear")}}
	case m.held != engine.NoSquare:
		return screen.Keys{Footer: []key.Binding{keyArrows, screen.As(enter, "put down"), screen.As(screen.KeyBack, "let go")}}
	}
	return screen.Keys{Footer: []key.Binding{keyArrows, enter}, More: []key.Binding{screen.Bind("mouse", "click or drag a piece")}}
}
