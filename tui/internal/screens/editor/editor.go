// Package editor is the screen on which a position is set up.
package editor

import (
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/draft"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
)

var (
	keyTool  = screen.Bind("pgup/dn", "tool", "pgup", "pgdown")
	keyErase = screen.Bind("del", "erase at the cursor", "delete")
)

type model struct {
	env   *screen.Env
	mover *mover.Mover
	guide guide.Guide
	// draft is on the board, and past holds the ones before it.
	draft draft.Draft
	past  []draft.Draft

	tool tool
	// held is the piece that the hand has picked up, or NoSquare.
	held   engine.Square
	notice screen.Notice
	// leaving is the open question whether to drop the edits, or nil.
	leaving *screen.Choice
	// asked is the command that the message being handled has called for.
	asked tea.Cmd
}

// New returns the editor with a position on its board.
func New(env *screen.Env, p engine.Position) screen.Screen {
	return &model{env: env, mover: mover.New(env), draft: draft.Of(p), held: engine.NoSquare}
}

func (m *model) Init() tea.Cmd { return nil }

func (m *model) Typing() bool { return m.mover.Typing() }

func (m *model) Update(msg tea.Msg) tea.Cmd {
	if m.leaving != nil {
		return m.answer(m.leaving.Update(msg, m.stage().Page))
	}
	switch msg.(type) {
	case tea.KeyPressMsg, tea.MouseClickMsg:
		m.notice = screen.Notice{}
	}
	m.asked = nil
	if !m.steerGuide(msg) && !m.useMouse(msg) {
		m.useKeys(msg)
	}
	return m.asked
}

func (m *model) answer(answer int) tea.Cmd {
	if answer != screen.Undecided {
		m.leaving = nil
	}
	if answer == 0 {
		return screen.Back()
	}
	return nil
}

// steerGuide reports whether the message was for the guide, which stays open while the position changes.
func (m *model) steerGuide(msg tea.Msg) bool {
	if m.Typing() && screen.Pressed(msg, screen.KeyBack) || !m.guide.Open && !screen.Pressed(msg, guide.Key) {
		return false
	}
	p, err := m.draft.Position()
	if err != nil && !m.guide.Open {
		m.notice = screen.Refusal(err)
		return true
	}
	return m.guide.Update(msg, p)
}

func (m *model) useKeys(msg tea.Msg) {
	switch event := m.mover.Point(msg, m.draft.Variant.Files()); {
	case event.Kind == mover.Typed:
		m.do(event.Text)
	case event.Kind == mover.Pointed:
		m.useTool(event.Square)
	case event.Kind != mover.Ignored:
	case screen.Pressed(msg, keyTool):
		m.nextTool(screen.Step(msg, "pgup", "pgdown"))
	case screen.Pressed(msg, keyErase):
		m.change(m.draft.Put(m.mover.Cursor(), engine.NoPiece))
	case screen.Pressed(msg, screen.KeyBack) && (m.held != engine.NoSquare || m.tool != hand):
		m.pick(hand)
	case screen.Pressed(msg, screen.KeyBack) && len(m.past) > 0:
		m.leaving = screen.YesNo("Leave, and lose this position?")
	case screen.Pressed(msg, screen.KeyBack):
		m.asked = screen.Back()
	}
}

// do carries out a line that was typed, or that a button stands for.
func (m *model) do(line string) {
	switch word := strings.ToLower(line); {
	case word == "undo":
		if last := len(m.past) - 1; last >= 0 {
			m.draft, m.past, m.held = m.past[last], m.past[:last], engine.NoSquare
		}
	case word == "flip":
		m.mover.Flipped = !m.mover.Flipped
	case word == "play":
		p, err := m.draft.Playable()
		if m.notice = screen.Refusal(err); err == nil {
			m.asked = screen.Go(route.NewGame{Position: p})
		}
	case word == "copy" || word == "fen":
		p, err := m.draft.Position()
		if m.notice = screen.Refusal(err); err == nil {
			m.notice, m.asked = screen.Notice{Tone: session.Good, Text: "Sent to the clipboard: " + p.FEN()}, tea.SetClipboard(p.FEN())
		}
	case draft.PieceNamed(line) != engine.NoPiece:
		if m.change(m.draft.Put(m.mover.Cursor(), draft.PieceNamed(line))) {
			m.pick(tool{piece: draft.PieceNamed(line)})
		}
		m.mover.SetCursor(m.mover.Cursor(), true)
	default:
		m.change(m.draft.Do(line))
	}
}

// change makes an edit, or says why it was refused, and reports whether it was made.
func (m *model) change(next draft.Draft, err error) bool {
	m.held, m.notice = engine.NoSquare, screen.Refusal(err)
	if err == nil {
		m.draft, m.past = next, append(m.past, m.draft)
	}
	return err == nil
}

func (m *model) Keys() screen.Keys {
	keys := screen.Keys{
		Footer: []key.Binding{m.mover.Keys().Footer[0], screen.As(screen.KeyEnter, m.toolDoes()), keyTool, guide.Key, screen.KeyBack},
		More:   []key.Binding{keyErase, screen.Bind("mouse", "click or drag"), screen.Bind("right click", "erase")},
	}
	switch {
	case m.leaving != nil:
		return m.leaving.Keys()
	case m.Typing():
		keys.Footer = m.mover.Keys().Footer
	case m.guide.Open:
		keys.Footer = m.guide.Keys()
	}
	for _, word := range draft.Words {
		keys.Words = append(keys.Words, screen.Bind(word.Form, word.Does))
	}
	keys.Words = append(keys.Words, screen.Bind("Q", "place at the cursor"), screen.Bind("play", "start a game from here"),
		screen.Bind("copy", "copy the FEN"), screen.Bind("undo", "take back an edit"), screen.Bind("flip", "turn the board"))
	return keys
}
