package study

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/app/study"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/movelist"
)

// longestLine holds a whole game, or a long comment.
const longestLine = 4096

type model struct {
	*screen.Shell
	s *study.Session

	// line takes the keys, and mover the mouse.
	line  screen.Input
	mover *mover.Mover
	// pointing gives the arrows and Enter to the mover too.
	pointing bool
	guide    guide.Guide
	moves    movelist.Tree
	// events moves through the story.
	events screen.List
	// arrowFrom is where the right button went down, and refused why the last move was not played.
	arrowFrom engine.Square
	refused   error

	// at is the position that commentPage belongs to.
	at                        *movetree.Node
	commentPage, commentPages int
	wrapped                   wrapping
}

// New returns the screen.
func New(sh *screen.Shell, s *study.Session) screen.Display {
	m := &model{Shell: sh, s: s, line: screen.NewInput(longestLine), mover: mover.New(sh), events: screen.List{Shared: &s.Event}, arrowFrom: engine.NoSquare}
	m.moves.Label = m.label
	return m
}

// Typing matters since a move may end with a question mark.
func (m *model) Typing() bool { return m.line.Text() != "" }

func (m *model) Told(reply session.Reply) {
	if at := m.s.Board().At; at != m.at {
		m.at, m.commentPage, m.refused = at, 0, nil
		m.mover.PutDown()
	}
	m.guide.Follow(reply)
	m.guide.Open = m.guide.Open && m.at != nil
	m.pointing = m.pointing && m.at != nil && m.s.Telling == nil
}

func (m *model) Handle(msg tea.Msg) bool {
	if click, ok := msg.(screen.ClickMsg); ok && !click.Release || isKey(msg) {
		m.refused = nil
	}
	switch {
	case m.mover.Asking():
		return m.moved(m.mover.Update(msg, m.at.Position))
	case m.useLine(msg), m.guide.Handle(msg), m.useCursor(msg), m.s.Telling != nil && m.followStory(msg), m.useMouse(msg), movelist.Scroll(m.Shell, msg):
	case screen.Pressed(msg, screen.KeyBack) && m.mover.Holding():
		m.mover.PutDown()
	case screen.Pressed(msg, keyActions):
		m.OpenMenu()
	case screen.Pressed(msg, keyMore) && m.commentPages > 1 && !m.s.Sealed():
		m.commentPage++
	case screen.Pressed(msg, screen.KeyUpDown) && m.s.Review() == nil && m.s.Root() != nil:
		m.Answer(m.s.Show(m.moves.Neighbour(m.cursor(), screen.Step(msg, "up", "down"))))
	default:
		return false
	}
	return true
}

func isKey(msg tea.Msg) bool {
	_, pressed := msg.(tea.KeyPressMsg)
	return pressed
}

// cursor is the move on the board, or the root during the placements.
func (m *model) cursor() *movetree.Node {
	if m.at == nil {
		return m.s.Root()
	}
	return m.at
}

// keyPastLine holds the keys that keep their use while something is being typed. The others edit the line.
var keyPastLine = screen.Bind("", "", "up", "down", "pgup", "pgdown", "tab", "ctrl+s", "ctrl+l")

func (m *model) useLine(msg tea.Msg) bool {
	paste, pasted := msg.(tea.PasteMsg)
	switch typing := m.Typing(); {
	case pasted && !typing && (len(strings.Fields(paste.Content)) > 1 || strings.Contains(paste.Content, "/")):
		return m.Pasted(msg) // anything as short as a move is typed
	case typing && screen.Pressed(msg, screen.KeyEnter):
		m.submit()
	case typing && screen.Pressed(msg, screen.KeyBack):
		m.line.Set("")
	case !pasted && !isKey(msg), screen.Pressed(msg, keyPastLine):
		return false
	default:
		if m.line.Update(msg); strings.TrimSpace(m.line.Text()) == "" {
			m.line.Set("") // a stray space would otherwise change what Enter does
		}
		return typing || m.Typing()
	}
	return true
}

func (m *model) submit() {
	line := strings.TrimSpace(m.line.Text())
	m.line.Set("")
	_, _, isCommand := session.Find(m.s.Commands(), line)
	reply := session.Do(m.s, line)
	// A move is refused in the position on the board, where the refusal can be drawn or put right.
	if m.Answer(reply); reply.Err != nil && !isCommand && m.at != nil && m.s.Board().At == m.s.RefusedAt() {
		if m.refused = reply.Err; m.mover.Offer(reply.Err, m.at.Position) {
			m.Answer(session.Reply{})
		}
	}
}

// useCursor moves pieces by the keys, as in a game.
func (m *model) useCursor(msg tea.Msg) bool {
	switch {
	case m.at == nil || m.s.Telling != nil:
		return false
	case screen.Pressed(msg, keyCursor), m.pointing && !m.mover.Holding() && screen.Pressed(msg, screen.KeyBack):
		m.pointing = !m.pointing
		m.mover.PutDown()
		m.mover.SetCursor(m.mover.Cursor(), m.pointing)
		return true
	}
	return m.pointing && screen.Pressed(msg, screen.KeyEnter, screen.KeyUpDown, screen.KeySideway) && m.moved(m.mover.Update(msg, m.at.Position))
}

// useMouse moves pieces by the left button and draws by the right, and picks a move of the list by either.
func (m *model) useMouse(msg tea.Msg) bool {
	click, ok := msg.(screen.ClickMsg)
	switch n := m.moves.Clicked(msg); {
	case !ok:
		return false
	case n != nil:
		if m.Answer(m.s.Show(n)); click.Right {
			m.OpenMenu("glyph", "comment", "correct", "delete", "mainline", "promote")
		}
	case m.at == nil || m.s.Telling != nil:
	case click.Right && !click.Release:
		m.arrowFrom = click.Square
	case click.Release && m.arrowFrom != engine.NoSquare:
		if click.Square != engine.NoSquare {
			m.Answer(m.s.Draw(engine.Path{From: m.arrowFrom, To: click.Square}))
		}
		m.arrowFrom = engine.NoSquare
	case click.Release || click.Square != engine.NoSquare && (m.mover.Holding() || m.at.Position.At(click.Square) != engine.NoPiece):
		m.guide.Open = m.guide.Open && click.Release
		m.moved(m.mover.Update(msg, m.at.Position))
	}
	return true
}

func (m *model) moved(event mover.Event) bool {
	switch event.Kind {
	case mover.Moved:
		m.Answer(m.s.Move(event.Move))
	case mover.Refused:
		m.Answer(session.Reply{Err: event.Err})
		m.refused = event.Err
	}
	return event.Kind != mover.Ignored
}
