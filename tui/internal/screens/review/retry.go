package review

import (
	"context"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/review"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
)

// A retry sets an error again, with its answer hidden.
type retry struct {
	s    *Screen
	ply  int
	move review.Move
	// cancel stops the engine when the player leaves.
	cancel context.CancelFunc

	// exercise is nil while the engine weighs the moves.
	exercise *review.Exercise

	// tried is the latest legal move, and answer the reply to it once there is an exercise.
	// refused is why the latest move was not legal.
	tried   engine.Move
	answer  review.Answer
	refused error

	hinted, revealed, practised bool
}

// tryAgain sets the error on the board, or else the next one.
func (s *Screen) tryAgain() tea.Cmd {
	r := s.session.Review
	ply, found := s.shown-1, s.onError()
	for _, from := range []int{ply, -1} {
		if !found {
			ply, found = r.NextError(from, 1, s.players...)
		}
	}
	if !found {
		s.notice.Text = "The engine has found no error" + s.byWhom() + " to try again."
		return nil
	}
	_, weigh := s.retryAt(ply)
	return weigh
}

func (s *Screen) retryAt(ply int) (*retry, tea.Cmd) {
	ctx, cancel := context.WithCancel(s.ctx)
	session := s.session
	r := &retry{s: s, ply: ply, move: session.Review.Moves[ply], cancel: cancel}
	s.aside, s.shown = r, ply+1
	s.mover.Reset()
	return r, s.later(ctx, func() func() tea.Cmd {
		exercise, err := session.Exercise(ctx, ply)
		return func() tea.Cmd { return r.begin(exercise, err) }
	})
}

// begin answers whatever the player did while the engine was at work.
func (r *retry) begin(exercise *review.Exercise, err error) tea.Cmd {
	switch r.exercise = exercise; {
	case err != nil:
		r.leave()
		r.s.notice = screen.Refusal(err)
	case r.revealed:
		return r.practise()
	case r.tried != 0:
		return r.try(r.tried)
	}
	return nil
}

func (r *retry) try(m engine.Move) tea.Cmd {
	if r.tried = m; r.exercise == nil {
		return nil
	}
	r.answer = r.exercise.Try(m)
	return r.practise()
}

// practise adds the position to the learner's practice, once.
func (r *retry) practise() tea.Cmd {
	if r.practised || r.exercise == nil {
		return nil
	}
	r.practised = true
	session, now, exercise := r.s.session, r.s.env.Now(), r.exercise
	return r.s.report(func() (string, error) { return session.Practise(now, exercise) })
}

func (r *retry) over() bool { return r.revealed || r.answer.Good }

func (r *retry) leave() {
	r.cancel()
	r.s.aside = nil
	r.s.mover.Reset()
}

func (r *retry) next() tea.Cmd {
	r.leave()
	ply, found := r.s.session.Review.NextError(r.ply, 1, r.s.players...)
	if !found {
		r.s.notice.Text = "That was the last error" + r.s.byWhom() + "."
		return nil
	}
	_, weigh := r.s.retryAt(ply)
	return weigh
}

func (r *retry) place() []engine.Move {
	played := r.s.session.Review.Played(r.ply)
	if r.over() {
		return append(played, r.solution())
	}
	return played
}

// solution is the good move that was found, or else the engine's.
func (r *retry) solution() engine.Move {
	if r.answer.Good {
		return r.tried
	}
	return r.move.Best[0]
}

func (r *retry) words() []action {
	return []action{
		{word: "hint", help: "which piece to move", do: func() tea.Cmd { r.hinted = true; return nil }},
		{word: "show", help: "give the answer", do: func() tea.Cmd { r.revealed = true; return r.practise() }},
		{word: "next", help: "skip to the next error", do: r.next},
		{word: "flip", help: "turn the board", do: r.s.flip},
	}
}

func (r *retry) keys() screen.Keys {
	back := screen.As(screen.KeyBack, "back to the review")
	if r.over() {
		return screen.Keys{Footer: []key.Binding{screen.As(screen.KeyEnter, "next error"), guide.Key, back}}
	}
	keys := r.s.mover.Keys()
	if !r.s.mover.Asking() && !r.s.mover.Typing() {
		keys.Footer = append(keys.Footer, guide.Key, back)
	}
	for _, a := range r.words() {
		keys.Words = append(keys.Words, screen.Bind(a.word, a.help))
	}
	return keys
}

func (r *retry) handle(msg tea.Msg) tea.Cmd {
	var event mover.Event
	if !r.over() {
		event = r.s.mover.Update(msg, r.move.Before)
	} else if screen.Pressed(msg, screen.KeyEnter) {
		return r.next()
	}
	if event.Kind != mover.Ignored {
		r.refused = nil
	}
	if event.Kind == mover.Typed {
		for _, a := range r.words() {
			if strings.EqualFold(event.Text, a.word) {
				return a.do()
			}
		}
		event = r.s.mover.Read(event.Text, r.move.Before)
	}
	switch {
	case event.Kind == mover.Moved:
		return r.try(event.Move)
	case event.Kind == mover.Refused:
		r.refused, r.s.notice = event.Err, screen.Refusal(event.Err)
	case event.Kind == mover.Ignored && screen.Pressed(msg, screen.KeyBack):
		r.leave()
	}
	return nil
}
