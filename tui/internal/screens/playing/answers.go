package playing

import (
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/tui/internal/screen"
)

// answerTail is how long the rest of an answer may take to arrive.
const answerTail = time.Second

func (s *Screen) answer(msg tea.Msg) tea.Cmd {
	picked := s.answers.Update(msg, s.stage().Page)
	if picked == screen.Undecided {
		return nil
	}
	s.noteAnswer(msg)
	return s.tell(s.session.Answer(picked == 0))
}

func (s *Screen) noteAnswer(msg tea.Msg) {
	if press, ok := msg.(tea.KeyPressMsg); ok && press.Text != "" {
		s.answeredAt = s.env.Now()
	}
}

// endsAnswer spots the Enter of someone who typed "y" or "yes" and Enter, when the first letter was
// enough. It would otherwise start a rematch, or place a piece.
func (s *Screen) endsAnswer(msg tea.Msg) bool {
	if !screen.Pressed(msg, screen.KeyEnter) {
		return false
	}
	inTime := s.env.Now().Sub(s.answeredAt) < answerTail
	s.answeredAt = time.Time{}
	return inTime && slices.Contains([]string{"", "es", "o"}, strings.ToLower(s.mover.Text()))
}
