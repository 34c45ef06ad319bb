package playing

import (
	"errors"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/play"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/tui/internal/screen"
)

var errNoPosition = errors.New("there is no position until the start is complete")

func (s *Screen) act(action play.Action) tea.Cmd {
	switch action {
	case play.Flip:
		s.flipped = !s.flipped
	case play.ShowHelp:
		return func() tea.Msg { return screen.HelpMsg{} }
	case play.ShowGuide:
		s.openGuide()
	case play.CopyFEN:
		if s.session.Game().Placing() {
			return s.copy("", "", errNoPosition)
		}
		return s.copy("The FEN", s.position().FEN(), nil)
	case play.CopyPGN:
		text, err := s.session.PGN()
		return s.copy("The game", text, err)
	case play.OpenLesson:
		return screen.Go(route.Learn{Lesson: s.session.Lesson()})
	case play.OpenReview:
		return screen.Go(route.ReviewOf(s.session))
	case play.Leave:
		return screen.Go(route.Menu{})
	}
	return nil
}

func (s *Screen) openGuide() {
	if !s.session.Game().Placing() {
		s.guide.Show(s.position())
	} else {
		s.guide.Open, s.guide.Color = true, s.session.Game().Turn()
	}
	if humans := s.session.Humans(); len(humans) == 1 {
		s.guide.Color = humans[0] // even while the computer thinks
	}
}

func (s *Screen) copy(what, text string, err error) tea.Cmd {
	if err != nil {
		s.notice = screen.Refusal(err)
		return nil
	}
	s.notice = screen.Notice{Tone: screen.Good, Text: what + " is on the clipboard, if your terminal allows that."}
	return tea.SetClipboard(text)
}

// menuWords lists what the open menu offers, or what a finished game does.
func (s *Screen) menuWords() []play.Word {
	words := s.session.Words()
	if s.menuOpen { // the way out comes first
		return slices.Concat(words[len(words)-1:], words[:len(words)-1])
	}
	if !s.session.Game().Outcome().Over() {
		return nil
	}
	return slices.DeleteFunc(words, func(w play.Word) bool {
		return !slices.Contains([]string{"rematch", "new", "review", "menu"}, w.Name)
	})
}

// useMenu works the list of words, and reports whether the message was for it.
func (s *Screen) useMenu(msg tea.Msg) (tea.Cmd, bool) {
	words := s.menuWords()
	mouse, clicked := screen.Click(msg)
	_, y, inPanel := s.stage().PanelAt(mouse)
	switch {
	case len(words) == 0:
		return nil, false
	case screen.Pressed(msg, screen.KeyUpDown):
		s.menu.Cursor = screen.Cycle(s.menu.Cursor, screen.Step(msg, "up", "down"), len(words))
		return nil, true
	case screen.Pressed(msg, screen.KeyEnter), clicked && inPanel && s.menu.Select(y-s.panelRows.menu, len(words)):
		word := words[min(s.menu.Cursor, len(words)-1)]
		if s.menuOpen {
			s.menuOpen, s.menu = false, screen.List{}
		}
		return s.tell(s.session.Do(word.Name)), true
	}
	return nil, false
}
