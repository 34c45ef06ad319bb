package plain

import (
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/clock"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
)

func clockVoice(s *clock.Session) voice {
	times := func(string) string {
		var said []string
		for c := range engine.Color(2) {
			face := s.Clock(c)
			if said = append(said, c.Title()+" has "+text.Duration(face.Left)); face.MovesToGo > 0 {
				said[c] += " for " + words.Count(face.MovesToGo, "move")
			}
		}
		return words.And(said) + "."
	}
	// turn is told with the times that it began with, so that it is not told again as they run.
	var turn, began string
	state := func() []string {
		c := s.Turn()
		call, rule := s.Call()
		now := words.Join(" ", call, rule)
		if now == "" {
			now = fmt.Sprintf("%s, move %d.", c.Title(), s.Moves(c)+1)
		}
		if now != turn || s.Phase != clock.Running {
			turn, began = now, times("")
		}
		switch {
		case s.Phase == clock.Ready:
			return []string{words.Join(" ", s.Terms(), "An empty line starts White's clock.")}
		case s.Phase == clock.Paused:
			return []string{"Paused. " + began + " An empty line goes on."}
		case s.Phase == clock.Flagged:
			return []string{c.Title() + "'s flag has fallen. " + began + " Say new for another game."}
		case session.LowOnTime(s.Clock(c)):
			return []string{turn + " " + began, c.Title() + " is low on time."}
		}
		return []string{turn + " " + began}
	}
	return voice{
		intro: "A chess clock. An empty line ends each turn. Say control to change the time, or help.", state: state,
		reads:    "In Play&Start, a file's letter checks the placement and ends the turn.",
		readouts: func() []session.Command { return []session.Command{readout("time", "", "read both clocks", times)} },
	}
}
