package review

import (
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/replay"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/movelist"
)

var (
	keyStep   = screen.Bind("←→", "step", "left", "right")
	keyErrors = screen.Bind("↑↓", "errors", "up", "down")
	keyMenu   = screen.Bind("enter", "actions")
	keyTry    = screen.Bind("ctrl+t", "try again")
	keyStory  = screen.Bind("shift+tab", "castling story")
)

// Keys implements screen.Screen.
func (s *Screen) Keys() screen.Keys {
	switch {
	case s.session.Review == nil:
		return screen.Keys{Footer: []key.Binding{screen.KeyBack}}
	case s.export != nil:
		return screen.Keys{Footer: []key.Binding{screen.As(screen.KeyEnter, "export"), screen.As(screen.KeyBack, "cancel")}}
	case s.menu != nil:
		return s.menu.Keys()
	case s.guide.Open:
		return screen.Keys{Footer: s.guide.Keys()}
	case s.aside != nil:
		return s.aside.keys()
	}
	back := screen.KeyBack
	if s.run != nil {
		back = screen.As(back, "stop")
	}
	keys := screen.Keys{
		Footer: []key.Binding{keyStep, keyErrors, keyMenu, keyTry, back, guide.Key},
		More:   []key.Binding{keyStory, movelist.KeyEnds, screen.Bind("mouse", "graph or move list")},
		Words:  []key.Binding{screen.Bind("12", "go to move 12")},
	}
	for _, a := range s.actions() {
		keys.Words = append(keys.Words, screen.Bind(a.word, a.help))
	}
	return keys
}

func (s *Screen) handle(msg tea.Msg) tea.Cmd {
	if _, pressed := msg.(tea.KeyPressMsg); pressed {
		s.notice = screen.Notice{}
	}
	switch {
	case s.export != nil:
		return s.nameExport(msg)
	case s.menu != nil:
		return s.answerMenu(msg)
	case !s.mover.Asking() && s.guide.Update(msg, s.position()), s.guide.Open:
		return nil
	case s.aside != nil:
		return s.aside.handle(msg)
	}
	switch event := s.mover.Type(msg); {
	case event.Kind == mover.Typed:
		return s.submit(event.Text)
	case event.Kind == mover.Used:
	case screen.Pressed(msg, keyMenu):
		s.openMenu()
	case screen.Pressed(msg, keyTry):
		return s.tryAgain()
	case screen.Pressed(msg, keyStory):
		return s.tellStory()
	case screen.Pressed(msg, keyErrors):
		s.jump(screen.Step(msg, "up", "down"))
	case !screen.Pressed(msg, screen.KeyBack):
		s.shown = step(msg, s.shown, len(s.session.Review.Moves))
		s.click(msg)
	case s.run != nil:
		s.run.stop()
	default:
		return screen.Back()
	}
	return nil
}

// step returns how many plies of a line are on the board after a message.
func step(msg tea.Msg, shown, plies int) int {
	shown, _ = movelist.Step(msg, shown+screen.Step(msg, "left", "right"), plies)
	return shown
}

func (s *Screen) jump(by int) {
	ply, found := s.session.Review.NextError(s.shown-1, by, s.players...)
	if found {
		s.shown = ply + 1
		return
	}
	s.notice.Text = "There is no " + map[int]string{-1: "earlier", 1: "later"}[by] + " error" + s.byWhom() + "."
}

// byWhom ends a sentence about errors, if only one player's count.
func (s *Screen) byWhom() string {
	if len(s.players) > 1 {
		return ""
	}
	return " by " + s.players[0].Title()
}

func (s *Screen) click(msg tea.Msg) {
	mouse, clicked := screen.Click(msg)
	stage := s.stage()
	x, y, inside := stage.PanelAt(mouse)
	switch rows := layOut(stage.PanelHeight); {
	case !clicked || !inside:
	case y < rows.movesTop:
		s.shown = graph{s.session.Review, stage.PanelWidth}.pointedAt(x)
	case y < rows.movesTop+rows.moves:
		if shown, onMove := s.moves.ShownAt(x, y-rows.movesTop); onMove {
			s.shown = shown
		}
	}
}

// submit carries out a word or a move's number. A move is a try at the error on the board.
func (s *Screen) submit(typed string) tea.Cmd {
	for _, a := range s.actions() {
		if strings.EqualFold(typed, a.word) || strings.EqualFold(typed, a.key) {
			return a.do()
		}
	}
	if cursor := replay.NewCursor(s.session.Game); cursor.GoTo(typed) {
		s.shown = cursor.Shown()
		return nil
	}
	if s.onError() {
		if m, err := s.last().Before.ParseMove(typed); err == nil {
			r, weigh := s.retryAt(s.shown - 1)
			return tea.Batch(weigh, r.try(m))
		}
	}
	s.notice = screen.Notice{Tone: session.Bad, Text: "That is not a word here, or a move in place of an error. Enter lists what can be done."}
	return nil
}
