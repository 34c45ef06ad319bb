package review

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/coach"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/review"
	"github.com/backrank/backrank/tui/internal/screen"
)

// refresh is how often new results are drawn.
const refresh = 80 * time.Millisecond

// A run is an analysis that goes on in the background.
type run struct {
	stop   context.CancelFunc
	latest atomic.Pointer[review.Review]
	// done is closed once session and err are set.
	done    chan struct{}
	session coach.Session
	err     error
}

// analyse shows a session, and sets the engine to whatever is left of its review.
func (s *Screen) analyse(session coach.Session) tea.Cmd {
	s.failed = false
	if s.adopt(session); session.Review.Done() {
		return nil
	}
	ctx, stop := context.WithCancel(s.ctx)
	r := &run{stop: stop, done: make(chan struct{})}
	r.latest.Store(session.Review)
	go func(session coach.Session) {
		defer close(r.done)
		defer stop()
		r.session, r.err = session.Analyse(ctx, r.latest.Store)
	}(s.session)
	s.run = r
	return s.watch(r)
}

func (s *Screen) watch(r *run) tea.Cmd {
	return s.later(s.ctx, func() func() tea.Cmd {
		select {
		case <-r.done:
			return s.finish
		case <-time.After(refresh):
			return func() tea.Cmd {
				s.show(r.latest.Load())
				return s.watch(r)
			}
		}
	})
}

func (s *Screen) finish() tea.Cmd {
	r := s.run
	s.run, s.failed = nil, r.err != nil && !errors.Is(r.err, context.Canceled)
	switch s.adopt(r.session); {
	case s.failed:
		s.notice = screen.Refusal(s.session.Stopped(r.err))
		s.notice.Text += ` Type "again" to use the built-in engine.`
	case r.err != nil:
		s.notice = screen.Notice{Text: words.Sentence(s.session.Stopped(r.err).Error()) + ` Type "continue" to go on.`}
	}
	return nil
}

// adopt shows a session and, once, its latest warning.
func (s *Screen) adopt(next coach.Session) {
	if n := len(next.Warnings); n > 0 {
		s.notice = screen.Notice{Tone: session.Warning, Text: words.Sentence(next.Warnings[n-1].Error())}
	}
	next.Warnings = nil
	s.session = next
	s.show(next.Review)
}

func (s *Screen) show(r *review.Review) { s.session.Review, s.story = r, r.Story() }

// linger gives a stopped run a moment to keep its findings and end its engines, since the program
// may be about to exit.
func (r *run) linger() {
	select {
	case <-r.done:
	case <-time.After(500 * time.Millisecond):
	}
}
