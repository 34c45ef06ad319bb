package clock

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
)

const mostHours = 200

// A time is minutes, minutes and seconds, or hours too.
var timeForm = words.Pattern(`^([-+]?)(?:(\d{1,5}(?:\.\d{1,3})?)(?::([0-5]\d))?|(\d{1,3}):([0-5]\d):([0-5]\d))$`)

// correct sets a player's time or, after a sign, changes it. That may raise a fallen flag.
func (s *Session) correct(c engine.Color, typed string) session.Reply {
	m := timeForm().FindStringSubmatch(strings.NewReplacer(" ", "", "−", "-", "–", "-").Replace(typed))
	if m == nil {
		return session.Refuse("write a time such as 4:30 or 1:05:00, or a change such as +2 or -0:30")
	}
	// The pattern admits only numbers, and those that are left out read as 0.
	wanted, _ := time.ParseDuration(fmt.Sprintf("%s0%sh0%sm0%ss", m[1], m[4], m[2]+m[5], m[3]+m[6]))
	left := s.Clock(c).Left
	if m[1] != "" {
		wanted += left
	}
	if wanted <= 0 || wanted > mostHours*time.Hour {
		return session.Refuse(fmt.Sprintf("%s must be left with some time, and at most %d hours", c.Title(), mostHours))
	}
	s.remember()
	if s.had[c] += wanted - left; s.Phase == Ready || c == s.Turn() {
		s.Phase = Paused
	}
	return session.Say("%s now has %s.", c.Title(), text.Duration(wanted))
}

var moveForm = words.Pattern(`^([1-9]\d{0,3})\s*(?:(\.?|white|w)|\.\.\.|black|b)$`)

// goToMove says which move is next, after a press too many or too few. It leaves both times alone.
func (s *Session) goToMove(typed string) session.Reply {
	m := moveForm().FindStringSubmatchIndex(strings.ToLower(typed))
	if m == nil {
		return session.Refuse("write the number of the next move and whose it is, such as 23 white or 23 black")
	}
	number, _ := strconv.Atoi(typed[:m[3]])
	plies := 2 * (number - 1)
	if isWhites := m[4] >= 0; !isWhites {
		plies++
	}
	s.remember()
	s.had[s.Turn()], s.spent = s.Clock(s.Turn()).Left, 0
	s.plies, s.Phase = plies, Paused
	return session.Say("%s is to play move %d.", s.Turn().Title(), number)
}
