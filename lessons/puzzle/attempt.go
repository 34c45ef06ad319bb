package puzzle

import (
	"fmt"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/reply"
)

// An Attempt is one learner's try at one puzzle. A Landing is answered by [Attempt.Point], a Legal by
// [Attempt.Claim], and the rest by [Attempt.Move]; [Attempt.Type] reads any of these from text.
// None of them may be called once it is Done.
type Attempt struct {
	Puzzle Puzzle
	// Position is the board as it now stands, and Plies the moves that led there from the puzzle's.
	Position engine.Position
	Plies    []Ply
	// Reply answers the last thing that the learner did, and Tone says what sort of answer it is.
	Reply reply.Reply
	Tone  Tone
	Done  bool

	// step counts the right answers so far, and hints those given since the last.
	step, hints int
	// flawed is set by a wrong answer or a hint, and reported once the result has been taken.
	flawed, reported bool
}

// A Ply is a move and the position in which it was played.
type Ply struct {
	Before engine.Position
	Move   engine.Move
}

// A Tone is the sort of a reply.
type Tone uint8

// The tones.
const (
	Silent Tone = iota // nothing has been said yet
	Right
	Wrong
	Help // a hint, or the answer given away
)

// NewAttempt begins a puzzle.
func NewAttempt(p Puzzle) *Attempt { return &Attempt{Puzzle: p, Position: p.Position} }

// Question is what is being asked at this step of the puzzle.
func (a *Attempt) Question() string {
	switch a.Puzzle.Kind {
	case Landing:
		return fmt.Sprintf("Where does the %s land?", a.piece())
	case Legal:
		return "Is it legal, and if not, why?"
	case Prepare:
		return fmt.Sprintf("Move %d of %d.", a.step+1, len(a.Puzzle.Solution))
	}
	return a.Position.Turn().Title() + " to move."
}

// Verdict sums up a puzzle that is Done in a few words.
func (a *Attempt) Verdict() string {
	switch {
	case !a.flawed:
		return "Solved."
	case a.Tone == Right:
		return "Solved in the end."
	case a.Tone == Wrong:
		return "Not so."
	}
	return "Here is the answer."
}

// A Result is what an attempt showed.
type Result struct {
	Right  bool
	topics []practice.Topic
	at     time.Time
}

// TakeResult reports true once: at the first slip or hint, or else when the puzzle is solved. So a
// mistake counts even if the learner then walks away.
func (a *Attempt) TakeResult(now time.Time) (Result, bool) {
	if a.reported || !a.Done && !a.flawed {
		return Result{}, false
	}
	a.reported = true
	return Result{Right: !a.flawed, topics: a.Puzzle.Topics, at: now}, true
}

// AddTo writes the result into a learner's record.
func (r Result) AddTo(record *practice.Record) {
	if record.Note(r.at, r.Right, r.topics...); r.Right {
		record.Solved++
	}
}

func (a *Attempt) say(tone Tone, r reply.Reply) {
	a.Tone, a.Reply, a.flawed = tone, r, a.flawed || tone != Right
	if tone == Right {
		a.step, a.hints = a.step+1, 0
	}
}

func (a *Attempt) play(m engine.Move) {
	a.Plies, a.Position = append(a.Plies, Ply{a.Position, m}), a.Position.Play(m)
}

// finish ends the puzzle with its explanation. A castling that was asked about, and is legal, is played.
func (a *Attempt) finish(tone Tone) {
	r := reply.Reply{}
	if c := a.Puzzle.Castling; a.Puzzle.Kind == Landing || a.Puzzle.Kind == Legal {
		r = reply.Ruling(a.Position, c)
		if m, legal := a.Position.CastlingMove(c.Side); legal {
			r.Moves = nil
			a.play(m)
		}
	}
	r.Text, a.Done = a.Puzzle.Explanation, true
	a.say(tone, r)
}

// piece is the one that a Landing asks about now.
func (a *Attempt) piece() engine.Kind {
	if a.step == 0 {
		return engine.King
	}
	return engine.Rook
}

// Point answers a Landing with a square. After a wrong one the question stands.
func (a *Attempt) Point(s engine.Square) {
	switch r := reply.Landing(a.Position, a.Puzzle.Castling, a.piece(), s); {
	case !r.Right:
		a.say(Wrong, r)
	case a.piece() == engine.King:
		a.say(Right, r)
	default:
		a.finish(Right)
	}
}

// Choices lists the answers to a Legal: that it is, and then each rule that it might break.
func (a *Attempt) Choices() []engine.Rule {
	return append([]engine.Rule{reply.Legal}, Rules(a.Position.Variant())...)
}

// Claim answers a Legal, which ends it either way.
func (a *Attempt) Claim(claim engine.Rule) {
	c := a.Puzzle.Castling
	switch r := reply.Verdict(a.Position, c, claim); {
	case r.Right:
		a.finish(Right)
	case claim == reply.Legal || c.Breaks(engine.NoRight):
		a.finish(Wrong)
	default:
		a.Done = true
		a.say(Wrong, r)
	}
}
