package review

import (
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/quiz"
)

// A Retry sets an error again as a quiz, with its answer hidden. It can be shown at once, and judges
// tries as soon as it is given its [Exercise].
type Retry struct {
	review   *Review
	ply      int
	move     Move
	exercise *Exercise

	// tried is the latest legal move, and found the good one that ended the retry.
	tried, found engine.Move
	feedback     quiz.Feedback
}

// Retry returns the quiz on an error.
func (r *Review) Retry(ply int) *Retry { return &Retry{review: r, ply: ply, move: r.Moves[ply]} }

// State implements quiz.Quiz.
func (r *Retry) State() quiz.State {
	m, c := r.move, r.move.Before.Turn()
	state := quiz.State{
		Heading: "Try again", Footnote: "You are " + c.Title(), Feedback: r.feedback,
		Prompt: fmt.Sprintf("%s played %s on move %d, %s.", c.Title(), m.Before.SAN(m.Played), m.Before.MoveNumber(), m.Verdict.Phrase()),
		Scene:  quiz.Scene{Variant: m.Before.Variant(), Position: m.Before, Origin: r.review.Position(0), Played: r.review.played(r.ply), Flipped: c == engine.Black},
	}
	if r.found == 0 {
		state.Question = &quiz.Question{Text: "Find a better move.", Wants: quiz.Move}
	} else {
		state.Scene, state.Afterword = state.Scene.After(r.found), m.Comment()
	}
	return state
}

// Answer implements quiz.Quiz.
func (r *Retry) Answer(typed string) quiz.Feedback {
	m, err := r.move.Before.ParseMove(typed)
	if err != nil {
		return quiz.NoAnswer(err)
	}
	r.tried = m
	return r.Weighed(r.exercise)
}

// Weighed takes the exercise, and answers any try that was waiting for it.
func (r *Retry) Weighed(x *Exercise) quiz.Feedback {
	r.exercise = x
	switch {
	case r.tried == 0 || r.found != 0:
		return quiz.Feedback{}
	case x == nil:
		return r.say(quiz.Silent, "Weighing "+r.move.Before.SAN(r.tried)+"…")
	}
	answer := x.try(r.tried)
	if !answer.Good {
		return r.say(quiz.Wrong, answer.Text)
	}
	return r.end(r.tried, quiz.Right, answer.Text)
}

// Hint implements quiz.Quiz: it gives away the piece that the best move moves.
func (r *Retry) Hint() quiz.Feedback {
	from := r.move.Best[0].From()
	return r.say(quiz.Hinted, "Look at "+judge.Describe(r.move.Before, from)+".", from)
}

// Reveal implements quiz.Quiz.
func (r *Retry) Reveal() quiz.Feedback {
	return r.end(r.move.Best[0], quiz.Hinted, "The answer is "+r.move.Before.SAN(r.move.Best[0])+".")
}

// Consult implements quiz.Quiz. A retry is not scored.
func (*Retry) Consult() {}

// Practice returns the position for the learner's record, once it has been tried or shown, and weighed.
func (r *Retry) Practice() (practice.Position, bool) {
	if r.exercise == nil || r.tried == 0 && r.found == 0 {
		return practice.Position{}, false
	}
	return r.exercise.practice(), true
}

func (r *Retry) end(m engine.Move, tone quiz.Tone, text string) quiz.Feedback {
	r.found = m
	r.say(tone, text, r.move.Before.Play(m).King(r.move.Before.Turn()))
	r.feedback.Motions = []quiz.Motion{{Before: r.move.Before, Move: m}}
	if !m.IsCastling() {
		r.feedback.Good[0] = m.To()
	}
	return r.feedback
}

func (r *Retry) say(tone quiz.Tone, text string, good ...engine.Square) quiz.Feedback {
	r.feedback = quiz.Feedback{Tone: tone, Remark: quiz.Remark{Text: text, Good: good}}
	return r.feedback
}
