package study

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/review"
)

// refresh is how often new results are shown.
const refresh = 80 * time.Millisecond

const watching session.Job = "watching"

// A run is an analysis that goes on in the background.
type run struct {
	stop   context.CancelFunc
	latest atomic.Pointer[review.Review]
	// done is closed once reviewer and err are set.
	done     chan struct{}
	reviewer Reviewer
	err      error
}

// analyse shows a reviewer's findings, and sets the engine to whatever is left.
func (s *Session) analyse(r Reviewer) session.Reply {
	reply := session.Warn(s.adopt(r))
	s.failed = false
	if r.Review.Done() {
		s.collect()
		return reply
	}
	ctx, stop := context.WithCancel(context.Background())
	running, reviewer := &run{stop: stop, done: make(chan struct{})}, s.reviewer
	running.latest.Store(r.Review)
	go func() {
		defer close(running.done)
		defer stop()
		running.reviewer, running.err = reviewer.Analyse(ctx, running.latest.Store)
	}()
	s.run = running
	s.watch(running)
	return reply
}

func (s *Session) watch(r *run) {
	s.Start(watching, func(context.Context) func() session.Reply {
		select {
		case <-r.done:
			return s.finish
		case <-time.After(refresh):
		}
		return func() (reply session.Reply) {
			latest := r.latest.Load()
			if quarters := int(4 * latest.Progress()); quarters > int(4*s.Review().Progress()) && quarters < 4 {
				reply.Aloud = fmt.Sprintf("%d%% analysed.", 25*quarters)
			}
			s.reviewer.Review, s.Story = latest, latest.Story()
			s.watch(r)
			return reply
		}
	})
}

func (s *Session) finish() session.Reply {
	r := s.run
	s.run, s.failed = nil, r.err != nil && !errors.Is(r.err, context.Canceled)
	warning := s.adopt(r.reviewer)
	reply := session.Warn(warning)
	switch {
	case s.failed && !s.Live && s.To.Analyst != "" && s.Review().Judged() == 0:
		return session.Reply{Err: together(warning, r.err), Close: true} // a script has named an engine that cannot begin
	case s.failed:
		return session.Reply{Err: fmt.Errorf("%w; say again to use the built-in engine", together(warning, s.reviewer.Stopped(r.err)))}
	case r.err != nil:
		reply.Text = words.Join(" ", reply.Text, words.Sentence(s.reviewer.Stopped(r.err).Error()), "Say continue to go on.")
	default:
		reply.Aloud = "The review is finished."
		s.collect()
	}
	return reply
}

// adopt shows a reviewer's findings, and hands over its warnings, which the caller must tell.
func (s *Session) adopt(r Reviewer) error {
	s.reviewer, s.Story = r, r.Review.Story()
	s.reviewer.Warnings = nil
	return together(r.Warnings...)
}

// together is [errors.Join] on one line, since a notice shows only one thing.
func together(problems ...error) (all error) {
	for _, err := range problems {
		if all == nil {
			all = err
		} else if err != nil {
			all = fmt.Errorf("%w; %w", all, err)
		}
	}
	return all
}

// Reviewing reports whether the review is being made.
func (s *Session) Reviewing() bool { return s.run != nil }

func (s *Session) stop() session.Command {
	return session.Word("stop", "stop the engine", func() session.Reply {
		s.run.stop()
		return session.Reply{}
	}).On("esc", "z").Interrupting().If(s.run != nil, "the engine is not at work")
}

// endRun gives a stopped run a moment to keep its findings and end its engines, since the program may
// be about to exit.
func (s *Session) endRun() {
	if s.run == nil {
		return
	}
	s.Cancel(watching)
	s.run.stop()
	done := s.run.done
	s.run = nil
	s.Games.Do(func() {
		select {
		case <-done:
		case <-time.After(500 * time.Millisecond):
		}
	})
}
