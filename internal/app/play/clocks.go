package play

import (
	"math"
	"strings"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/render/text"
)

// A Hold is why the game is standing still.
type Hold uint8

// The holds.
const (
	NotHeld  Hold = iota
	Ready         // a new game waits for its first key
	Resumed       // so does a saved one
	Paused        // the board is hidden
	Stalled       // an outside engine has failed
	Deciding      // the player is asked whether they claim a draw
)

// Hold says why the game is standing still, if it is.
func (s *Session) Hold() Hold { return s.hold }

// Timed reports whether either player has a clock.
func (s *Session) Timed() bool {
	return len(s.game.Control(engine.White))+len(s.game.Control(engine.Black)) > 0
}

// Wake starts the clocks of a game that is waiting or paused.
func (s *Session) Wake() {
	if s.hold == Stalled || s.hold == Deciding {
		return
	}
	s.hold = NotHeld
	if s.Loading() == "" {
		s.game.Run(s.Now())
	}
}

// gift is what "add time" gives.
const gift = 15 * time.Second

// addTime gives time to the side that is named, or else to the speaker's opponent.
func (s *Session) addTime(named string) session.Reply {
	giver, err := s.speaker("")
	if strings.EqualFold(named, giver.String()) && len(s.Humans()) == 2 {
		giver = giver.Other()
	}
	switch c := giver.Other(); {
	case err != nil:
		return session.Reply{Err: err}
	case named != "" && !strings.EqualFold(named, c.String()):
		return session.Refuse("time can be added only for the opponent, " + c.Title())
	default:
		if err := s.game.Give(c, gift, s.Now()); err != nil {
			return s.conclude(err)
		}
		s.saveSoon()
		return session.Say("%s gets %s more.", s.Name(c), text.Duration(gift))
	}
}

// Pause stops the clocks and the computer, and saves the readings.
func (s *Session) Pause() {
	s.Tick()
	if s.hold == NotHeld && !s.game.Outcome().Over() {
		s.stand(Paused)
	}
}

func (s *Session) stand(hold Hold) {
	s.hold = hold
	s.game.Stop(s.Now())
	s.Cancel(thinking)
	if s.path != "" || hold == Stalled {
		s.saveSoon()
	}
}

// Tick notices a fallen flag, and tries again to save a game that could not be saved.
func (s *Session) Tick() {
	switch now := s.Now(); {
	case s.game.CheckFlag(now):
		s.commit()
	case s.saveError != nil && now.Sub(s.lastTry) >= retryAfter:
		s.saveSoon()
	}
}

// Alarm rings when the player to move runs low on time, when their flag falls, and for another try at saving.
func (s *Session) Alarm() time.Duration {
	wait := time.Duration(math.MaxInt64)
	if clock := s.game.Clock(s.game.Turn(), s.Now()); s.game.Running() && clock.Period != (game.Period{}) {
		wait = session.UntilAlarm(clock)
	} else if s.saveError == nil {
		return 0
	}
	if s.saveError != nil {
		wait = min(wait, retryAfter)
	}
	return max(wait, 0) + time.Millisecond
}

// LowOnTime reports whether a player is to be warned of their clock.
func (s *Session) LowOnTime(c engine.Color) bool { return session.LowOnTime(s.game.Clock(c, s.Now())) }
