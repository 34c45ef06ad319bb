package clock

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// Placing reports whether the players are still building the start.
func (s *Session) Placing() bool { return s.PlayStart && s.placed < len(s.rank.Order()) }

// Checking reports whether the file of every placement so far is known.
func (s *Session) Checking() bool { return s.PlayStart && len(s.rank.Files()) == s.placed }

// Rank is the start as far as its files are known.
func (s *Session) Rank() variants.PlayStart { return s.rank }

// Call tells the player whose turn it is what Play&Start asks of them, with any rule for it. It is empty
// once nothing is asked.
func (s *Session) Call() (call, rule string) {
	if !s.PlayStart || s.plies > 0 {
		return "", ""
	}
	order, call := s.rank.Order(), s.Turn().Title()+": "
	if s.placed > 0 {
		call += fmt.Sprintf("copy the %s, then ", engine.KindOf(order[s.placed-1]))
	}
	if start, known := s.rank.Start(); known {
		return call + "make move 1.", "The start is " + text.StartTitle(start) + "."
	} else if !s.Placing() {
		return call + "make move 1.", ""
	}
	kind, second := engine.KindOf(order[s.placed]), strings.IndexByte(order, order[s.placed]) < s.placed
	switch {
	case s.Checking():
		rule = s.rank.Rule()
	case kind == engine.Rook && second:
		rule = "The king must stand between the rooks."
	case kind == engine.Bishop && second && !s.Variant.HasAdjustment():
		rule = "The bishops must be on opposite colours."
	}
	article := "the "
	if second {
		article = "the other "
	} else if strings.Count(order, order[s.placed:s.placed+1]) > 1 {
		article = "a "
	}
	return call + "place " + article + kind.String() + ".", rule
}

var oneFile = words.Pattern(`^[A-Za-z][18]?$`)

// Read takes the file of a placement, and presses the clock if the piece may go there.
func (s *Session) Read(line string) session.Reply {
	switch {
	case !s.Placing() || !oneFile().MatchString(line):
		return s.Base.Read(line)
	case s.Phase != Running:
		return session.Refuse(stopped)
	case !s.Checking():
		return session.Refuse("an earlier file was not entered, so this cannot be checked; just press the clock")
	}
	next, err := s.rank.Place(int(strings.ToLower(line)[0] - 'a'))
	if err == nil {
		s.press()
		s.rank = next
	}
	return session.Reply{Err: err}
}
