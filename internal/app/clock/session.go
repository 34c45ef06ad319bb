package clock

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/variants"
)

// Usual is the control until another is chosen.
const Usual = "10+5"

// A Phase is what the clock is doing.
type Phase uint8

// The phases.
const (
	Ready Phase = iota // no game has begun, and the control can be changed
	Running
	Paused
	Flagged // the player to move has no time left
)

// A Session is both players' clocks. Turned puts Black's on the left.
type Session struct {
	session.Base
	Controls [2]game.TimeControl
	Variant  *variants.Variant
	// PlayStart is set if a game begins with the players building its start.
	PlayStart bool

	state
	// past holds the state before each press and each correction.
	past []state
	// since is when the time was last charged, while the clock runs.
	since time.Time
}

// A state is all that undo brings back.
type state struct {
	Phase Phase
	// had is each player's time when their turn began or will begin, and spent what this turn has taken.
	had   [2]time.Duration
	spent time.Duration
	// placed and plies count the turns of each kind.
	placed, plies int
	// rank falls behind placed, for good, once a placement is made without its file.
	rank variants.PlayStart
}

// Open returns a clock that is ready to start.
func Open(host session.Host, to route.Clock) (*Session, error) {
	s := &Session{Base: session.Base{Host: host}, Variant: cmp.Or(to.Variant, variants.Chess960), PlayStart: to.PlayStart}
	if _, err := s.Variant.PlayStart(); err != nil && to.PlayStart {
		return nil, err
	}
	both := cmp.Or(to.Control, Usual)
	return s, cmp.Or(s.setControl(both, engine.White).Err, s.setControl(cmp.Or(to.BlackControl, both), engine.Black).Err)
}

func (s *Session) setControl(spec string, players ...engine.Color) session.Reply {
	control, err := game.ParseTimeControl(spec)
	if err == nil && len(control) == 0 {
		err = errors.New("this clock needs a time for each player, such as 5+3")
	}
	if err != nil {
		return session.Reply{Err: err}
	}
	for _, c := range players {
		s.Controls[c] = control
	}
	return s.setAfresh()
}

// setAfresh follows a change of the rules, under which no earlier game can be brought back.
func (s *Session) setAfresh() session.Reply {
	s.past = nil
	s.reset()
	return session.Reply{}
}

func (s *Session) reset() {
	s.state = state{had: [2]time.Duration{s.Controls[engine.White].Initial(), s.Controls[engine.Black].Initial()}}
	s.rank, _ = s.Variant.PlayStart() // it is only looked at in a variant that has one
}

// Turn is the player whose clock runs, or will.
func (s *Session) Turn() engine.Color { return engine.Color((s.placed + s.plies) % 2) }

// Moves counts those that a player has made, which placements are not.
func (s *Session) Moves(c engine.Color) int { return (s.plies + 1 - int(c)) / 2 }

// Clock reads a player's, as of the last Tick.
func (s *Session) Clock(c engine.Color) game.Clock {
	if c == s.Turn() {
		return s.Controls[c].Read(s.had[c], s.Moves(c), s.spent)
	}
	clock := s.Controls[c].Read(s.had[c], s.Moves(c), 0)
	clock.Delay = 0
	return clock
}

// Tick charges the time that has passed, up to the moment at which the flag fell.
func (s *Session) Tick() {
	if s.Phase != Running {
		return
	}
	now, clock := s.Now(), s.Clock(s.Turn())
	passed := max(now.Sub(s.since), 0)
	if passed >= clock.Left+clock.Delay {
		passed, s.Phase = clock.Left+clock.Delay, Flagged
	}
	s.spent, s.since = s.spent+passed, now
}

// Alarm rings when the player to move runs low on time, and when their flag falls.
func (s *Session) Alarm() time.Duration {
	if s.Phase != Running {
		return 0
	}
	return max(session.UntilAlarm(s.Clock(s.Turn()))-s.Now().Sub(s.since), 0) + time.Millisecond
}

func (s *Session) run() session.Reply {
	s.Phase, s.since = Running, s.Now()
	return session.Reply{}
}

// Pause stops a clock that is running.
func (s *Session) Pause() session.Reply {
	if s.Tick(); s.Phase == Running {
		s.Phase = Paused
	}
	return session.Reply{}
}

// press ends the turn, and starts the other clock.
func (s *Session) press() session.Reply {
	s.remember()
	c, placing := s.Turn(), s.Placing()
	s.had[c], s.spent = s.Controls[c].Press(s.had[c], s.Moves(c), s.spent, !placing), 0
	if !placing {
		s.plies++
		return session.Reply{}
	}
	if s.Checking() && len(s.rank.Allowed()) == 1 {
		s.rank, _ = s.rank.Place(s.rank.Allowed()[0])
	}
	s.placed++
	return session.Reply{}
}

func (s *Session) remember() { s.past = append(s.past, s.state) }

func (s *Session) undo() session.Reply {
	last := len(s.past) - 1
	if s.state, s.past = s.past[last], s.past[:last]; s.Phase == Running {
		s.Phase = Paused
	}
	return session.Say("Both clocks are as they were before that.")
}

// Terms says in words what the clock is set to.
func (s *Session) Terms() string {
	terms := "Each player has " + text.Control(s.Controls[engine.White]) + "."
	if !slices.Equal(s.Controls[engine.White], s.Controls[engine.Black]) {
		terms = "White has " + text.Control(s.Controls[engine.White]) + ". Black has " + text.Control(s.Controls[engine.Black]) + "."
	}
	if s.PlayStart {
		terms += " The players build a " + s.Variant.Title() + " start."
	}
	return terms
}
