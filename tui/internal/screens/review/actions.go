package review

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/review"
	"github.com/backrank/backrank/tui/internal/screen"
)

// An action is done by typing its word, or by its key in the menu that Enter opens.
type action struct {
	key, word, help string
	do              func() tea.Cmd
}

func (s *Screen) onError() bool { return s.last().Verdict != review.OK }

// actions returns what can be done now.
func (s *Screen) actions() []action {
	all := []action{{"t", "try", "look for a better move", s.tryAgain}}
	m := s.last()
	if len(m.Best) > 0 {
		all = append(all, action{"b", "best", "play out the best line", s.opener("The best line", s.shown-1, m.Best)})
	}
	if len(m.Reply) > 0 {
		all = append(all, action{"r", "reply", "play out the best reply", s.opener("The best reply", s.shown, m.Reply)})
	}
	all = append(all,
		action{"s", "story", "the castling story", s.tellStory},
		action{"w", "whose", "whose errors to stop at", s.switchPlayers},
		action{"f", "flip", "turn the board", s.flip},
		action{"x", "export", "save the review as PGN", s.askToExport})
	switch {
	case s.run != nil:
		return append(all, action{"z", "stop", "stop the engine", s.stop})
	case s.failed:
		return append(all, action{"a", "again", "use the built-in engine", func() tea.Cmd { return s.analyse(s.session.BuiltIn().Afresh()) }})
	case !s.session.Review.Done():
		return append(all, action{"c", "continue", "finish the review", func() tea.Cmd { return s.analyse(s.session) }})
	}
	return append(all, action{"a", "again", "review the game afresh", func() tea.Cmd { return s.analyse(s.session.Afresh()) }})
}

func (s *Screen) flip() tea.Cmd {
	s.mover.Flipped = !s.mover.Flipped
	return nil
}

// stop may come from a menu that was opened before the run ended.
func (s *Screen) stop() tea.Cmd {
	if s.run != nil {
		s.run.stop()
	}
	return nil
}

// A menu keeps the actions that it was opened with, though results come in behind it.
type menu struct {
	screen.Choice
	actions []action
}

func (s *Screen) openMenu() {
	s.menu = &menu{actions: s.actions()}
	for _, a := range s.menu.actions {
		s.menu.Answers = append(s.menu.Answers, screen.Answer{Key: a.key, Label: a.word})
	}
}

func (s *Screen) answerMenu(msg tea.Msg) tea.Cmd {
	m := s.menu
	picked := m.Update(msg, s.stage().Page)
	if picked == screen.Undecided {
		return nil
	}
	if s.menu = nil; picked == screen.Cancelled {
		return nil
	}
	return m.actions[picked].do()
}

// switchPlayers goes round both, White and Black.
func (s *Screen) switchPlayers() tea.Cmd {
	switch {
	case len(s.players) > 1:
		s.players = []engine.Color{engine.White}
	case s.players[0] == engine.White:
		s.players = []engine.Color{engine.Black}
	default:
		s.players = []engine.Color{engine.White, engine.Black}
	}
	s.notice.Text = "The arrows and try now stop at every error" + s.byWhom() + "."
	return nil
}

func (s *Screen) askToExport() tea.Cmd {
	const longestPath = 1000
	s.export = new(screen.NewInput(longestPath))
	s.export.Set("backrank-review.pgn")
	return nil
}

func (s *Screen) nameExport(msg tea.Msg) tea.Cmd {
	switch name, session := strings.TrimSpace(s.export.Text()), s.session; {
	case screen.Pressed(msg, screen.KeyBack):
		s.export = nil
	case screen.Pressed(msg, screen.KeyEnter) && name != "":
		s.export = nil
		return s.report(func() (string, error) { return session.Export(name) })
	default:
		s.export.Update(msg)
	}
	return nil
}
