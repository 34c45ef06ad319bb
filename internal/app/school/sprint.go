package school

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/lessons/quiz"
)

// A Sprint is a minute of puzzles against the learner's best score.
type Sprint struct {
	Quizzer
	race    *puzzle.Sprint
	dealing sync.Mutex
	attempt *puzzle.Attempt
	// ended is when the race was over, and zero while it runs.
	ended time.Time
}

// settling is how long a screen ignores Enter after the end, since an answer may be on its way.
const settling = time.Second

// OpenSprint starts the clock.
func OpenSprint(host session.Host, to route.Sprint) *Sprint {
	s := &Sprint{Quizzer: Quizzer{Ledger: OpenLedger(host, to.Learner)}}
	s.race, s.After = puzzle.NewSprint(host.Fork().Random, host.Now()), s.count
	s.lay(s.race.Next())
	return s
}

func (s *Sprint) lay(p puzzle.Puzzle) session.Reply {
	s.attempt = puzzle.NewAttempt(p)
	s.Set(s.attempt)
	return session.Reply{}
}

// Arrive implements session.Session.
func (*Sprint) Arrive() session.Reply {
	return session.Reply{Aloud: "The sprint has begun. " + puzzle.SprintAbout}
}

func (s *Sprint) next() session.Reply {
	if s.ending != nil {
		return session.Reply{}
	}
	return s.Await("Making a puzzle", func(context.Context) func() session.Reply {
		s.dealing.Lock()
		defer s.dealing.Unlock()
		p := s.race.Next()
		return func() session.Reply { return s.lay(p) }
	})
}

func (s *Sprint) count() session.Reply {
	result, ok := s.attempt.TakeResult(s.Now())
	if !ok {
		return session.Reply{}
	}
	s.race.Count(result)
	s.Practise(result.AddTo, session.Reply{})
	s.Tick()
	if result.Right {
		s.next()
	}
	return session.Reply{Aloud: fmt.Sprintf("Score %d, misses %d, seconds left %.0f.", s.race.Score, s.race.Misses, s.race.Left(s.Now()).Seconds())}
}

// skip costs a life, or the easy ones could be picked out.
func (s *Sprint) skip() session.Reply {
	defer s.next()
	return s.Report(s.attempt.Reveal())
}

// Alarm implements session.Session.
func (s *Sprint) Alarm() time.Duration {
	if s.ending != nil {
		return 0
	}
	return s.race.Left(s.Now()) + time.Millisecond
}

// Tick ends a race that is over.
func (s *Sprint) Tick() {
	if s.ending == nil && s.race.Over(s.Now()) {
		s.end()
	}
}

func (s *Sprint) end() {
	score, why, best := s.race.Score, "Time is up.", fmt.Sprintf("Your best is %d.", s.Learner.Practice.BestSprint)
	if s.race.Misses >= puzzle.SprintLives {
		why = "That was the third miss."
	}
	if score > s.Learner.Practice.BestSprint {
		best = "That is your best yet."
	}
	s.ended, s.ending = s.Now(), []string{"The sprint is over", fmt.Sprintf("You solved %d.", score), best, why}
	if last := s.attempt.State().Feedback; last.Tone == quiz.Wrong && s.Live {
		s.ending = append(s.ending, last.Text)
	}
	s.Cancel(session.Awaiting)
	s.Practise(func(r *practice.Record) { r.NoteSprint(score) }, session.Reply{})
}

// Close implements session.Session. The score of a race that is left early still counts.
func (s *Sprint) Close() {
	if s.ending == nil && s.race.Score > 0 {
		s.end()
	}
	s.Quizzer.Close()
}

// Sheet implements Sitting.
func (s *Sprint) Sheet() Sheet {
	sheet := s.Quizzer.Sheet()
	sheet.Title, sheet.Race, sheet.Left = []string{"Puzzles", "Sprint"}, s.race, s.race.Left(cmp.Or(s.ended, s.Now()))
	sheet.Endless = true
	return sheet
}

// Commands implements session.Session.
func (s *Sprint) Commands() []session.Command {
	again := session.Word("sprint", "race again", func() session.Reply {
		if s.Live && s.Now().Sub(s.ended) < settling {
			return session.Reply{}
		}
		return session.Reply{Go: route.Sprint{Learner: s.Learner.Name}, Close: true}
	})
	return s.Table(s.next,
		session.Word("skip", "another puzzle, for a miss", s.skip).If(s.Asking(), nothingAsked),
		again.As(session.Offered).If(s.ending != nil, "this race is not over"))
}
