package puzzle

import (
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/quiz"
)

// An Attempt is one learner's try at one puzzle, as a [quiz.Quiz].
type Attempt struct {
	puzzle Puzzle
	// position is the board as it now stands, and plies the moves that led there from the puzzle's.
	position engine.Position
	plies    []quiz.Motion
	// feedback answers the last thing that the learner did.
	feedback quiz.Feedback
	done     bool

	// step counts the right answers so far, and hints those given since the last.
	step, hints int
	// flawed is set by a wrong answer or a hint, and reported once the result has been taken.
	flawed, reported bool
}

// NewAttempt begins a puzzle.
func NewAttempt(p Puzzle) *Attempt { return &Attempt{puzzle: p, position: p.Position} }

// A Result is what an attempt showed.
type Result struct {
	Right  bool
	puzzle Puzzle
	at     time.Time
}

// TakeResult reports true once: at the first slip or hint, or else when the puzzle is solved. So a
// mistake counts even if the learner then walks away.
func (a *Attempt) TakeResult(now time.Time) (Result, bool) {
	if a.reported || !a.done && !a.flawed {
		return Result{}, false
	}
	a.reported = true
	return Result{Right: !a.flawed, puzzle: a.puzzle, at: now}, true
}

// AddTo writes the result into a learner's record.
func (r Result) AddTo(record *practice.Record) {
	if r.puzzle.Rating > 0 {
		record.Rate(r.at, r.puzzle.id, r.puzzle.Rating, r.Right)
	}
	if record.Note(r.at, r.Right, r.puzzle.Topics...); r.Right {
		record.Solved++
	}
}

func (a *Attempt) say(tone quiz.Tone, r quiz.Remark) {
	a.feedback, a.flawed = quiz.Feedback{Tone: tone, Remark: r}, a.flawed || tone != quiz.Right
	if tone == quiz.Right {
		a.step, a.hints = a.step+1, 0
	}
}

func (a *Attempt) play(m engine.Move) {
	a.plies, a.position = append(a.plies, quiz.Motion{Before: a.position, Move: m}), a.position.Play(m)
}

// finish ends the puzzle with its explanation. A castling that was asked about, and is legal, is played.
func (a *Attempt) finish(tone quiz.Tone) {
	r := quiz.Remark{}
	if c := a.puzzle.Castling; a.puzzle.Kind == Landing || a.puzzle.Kind == Legal {
		r = judge.Ruling(a.position, c)
		if m, legal := a.position.CastlingMove(c.Side); legal {
			r.Moves = nil
			a.play(m)
		}
	}
	r.Text, a.done = a.puzzle.Explanation, true
	a.say(tone, r)
}

// piece is the one that a Landing asks about now.
func (a *Attempt) piece() engine.Kind {
	if a.step == 0 {
		return engine.King
	}
	return engine.Rook
}

// point answers a Landing with a square. After a wrong one the question stands.
func (a *Attempt) point(s engine.Square) {
	switch r := judge.SoleLanding(a.position, a.puzzle.Castling, a.piece(), s); {
	case !r.Right:
		a.say(quiz.Wrong, r)
	case a.piece() == engine.King:
		a.say(quiz.Right, r)
	default:
		a.finish(quiz.Right)
	}
}

// choices lists the answers to a Legal: that it is, and then each rule that it might break.
func (a *Attempt) choices() []engine.Rule {
	return append([]engine.Rule{judge.Legal}, judge.RulesOf(a.position.Variant())...)
}

// claim answers a Legal, which ends it either way.
func (a *Attempt) claim(claim engine.Rule) {
	c := a.puzzle.Castling
	switch r := judge.Verdict(a.position, c, claim); {
	case r.Right:
		a.finish(quiz.Right)
	case claim == judge.Legal || c.Breaks(engine.NoRight):
		a.finish(quiz.Wrong)
	default:
		a.done = true
		a.say(quiz.Wrong, r)
	}
}
