package school

import (
	"errors"
	"slices"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/lessons/quiz"
)

// A Sitting is a session that sets one quiz after another. One screen and one dialogue serve them all.
type Sitting interface {
	session.Session
	Sheet() Sheet
	Board() session.Board
	// Consult notes that the learner has looked the answer up.
	Consult()
}

// A Sheet is all that there is to show of a sitting.
type Sheet struct {
	quiz.State
	Title   []string
	Learner string
	Trouble error
	// Number counts the quizzes that have been set, and Replies the feedback that has been given.
	Number, Replies int
	// Endless is set where the quizzes have no place but their number.
	Endless bool
	// Unaided is set where a hint should not be offered, since it costs a mark.
	Unaided bool

	// Aside stands beside the heading: in words, or as so many steps Done out of Steps.
	Aside       string
	Done, Steps int
	// Tally holds the results so far, true for each that was right at the first try.
	Tally []bool
	// Race is set in a sprint, with the time that is Left.
	Race *puzzle.Sprint
	Left time.Duration

	// Ending, once the sitting is over, is a title and then paragraphs. The ways on are its offered commands.
	Ending []string
	// Letters are those that its moves are in.
	Letters engine.Letters
}

// In returns the sheet with its moves in another language's letters.
func (s Sheet) In(l engine.Letters) Sheet {
	texts := []*string{&s.Heading, &s.Prompt, &s.Caption, &s.Footnote, &s.Feedback.Text, &s.Feedback.Given, &s.Verdict, &s.Afterword}
	s.Letters, s.Ending = l, slices.Clone(s.Ending)
	for i := range s.Ending {
		texts = append(texts, &s.Ending[i])
	}
	if s.Question != nil {
		s.Question = new(*s.Question)
		s.Question.Choices = slices.Clone(s.Question.Choices)
		texts = append(texts, &s.Question.Text)
		for i := range s.Question.Choices {
			texts = append(texts, &s.Question.Choices[i])
		}
	}
	for _, text := range texts {
		*text = l.Show(*text)
	}
	return s
}

// A Quizzer is the part of a sitting that puts the quiz in hand to the learner.
type Quizzer struct {
	Ledger
	// After is called when anything has been done to the quiz.
	After func() session.Reply

	quiz            quiz.Quiz
	number, replies int
	ending          []string
}

// Set puts a new quiz.
func (q *Quizzer) Set(next quiz.Quiz) {
	q.quiz, q.number, q.ending, q.Turned = next, q.number+1, nil, false
}

// Sheet implements Sitting.
func (q *Quizzer) Sheet() Sheet {
	return Sheet{State: q.quiz.State(), Learner: q.Learner.Name, Trouble: q.Trouble, Number: q.number, Replies: q.replies, Ending: q.ending}
}

// Board implements Sitting.
func (q *Quizzer) Board() session.Board {
	scene := q.quiz.State().Scene
	board := session.Board{Flipped: scene.Flipped != q.Turned}
	if scene.HasPosition() {
		board.At = movetree.New(scene.Origin).Add(scene.Played...)
	}
	return board
}

// Asking reports whether a question awaits its answer.
func (q *Quizzer) Asking() bool { return q.ending == nil && q.quiz.State().Question != nil }

const nothingAsked = "nothing is being asked now"

// Read takes an answer.
func (q *Quizzer) Read(line string) session.Reply {
	if !q.Asking() {
		return session.Refuse(nothingAsked)
	}
	// A quiz reads English, and has things to teach about a castling that is refused.
	if state := q.quiz.State(); state.Question.Wants == quiz.Move && q.Letters() != (engine.Letters{}) {
		m, err := state.Scene.Position.ParseMoveIn(q.Letters(), line)
		switch refusal, refused := errors.AsType[*engine.MoveError](err); {
		case !refused:
			line = state.Scene.Position.SAN(m)
		case refusal.Castling == nil:
			return session.Reply{Err: err}
		default:
			line = refusal.Castling.Name
		}
	}
	return q.Report(q.quiz.Answer(line))
}

// Consult implements Sitting.
func (q *Quizzer) Consult() { q.quiz.Consult() }

// Report puts feedback into words for those who cannot see it, and lets the sitting act on it.
func (q *Quizzer) Report(feedback quiz.Feedback) session.Reply {
	if feedback.Tone == quiz.Unclear {
		return session.Reply{Err: feedback.Err}
	}
	q.replies++
	state := q.quiz.State()
	opening := map[quiz.Tone]string{quiz.Right: "Right.", quiz.Wrong: "Not quite.", quiz.Hinted: "Hint:"}[feedback.Tone]
	switch {
	case feedback.Given != "":
		opening = "The answer is " + feedback.Given + "."
	case state.Question == nil && (state.Verdict != "" || feedback.Tone == quiz.Hinted):
		opening = state.Verdict
	}
	said := []string{opening, feedback.Text}
	if last := len(feedback.Motions) - 1; last > 0 && state.Question != nil {
		said = append(said, "In words: "+text.Spoken(feedback.Motions[last].Before, feedback.Motions[last].Move)+".")
	}
	reply := q.After()
	reply.Aloud = words.Join("\n", words.Join(" ", said...), state.Afterword, reply.Aloud)
	return reply
}

// Table returns the commands of every quiz, around a sitting's own. Next goes on from a quiz that is over.
func (q *Quizzer) Table(next func() session.Reply, own ...session.Command) []session.Command {
	asking, board := q.Asking(), q.Board()
	guide := session.GuideCommand(func() session.Guide {
		q.quiz.Consult()
		if about := q.quiz.State().Scene.About; about != nil {
			return session.Guide{Color: about.Color, Side: about.Side}
		}
		return session.Nearest(board.At.Position, board.At.Position.Turn())
	})
	goOn := session.Word("next", "go on", next).On("enter").If(!asking && q.ending == nil, "answer first, or say answer to be shown it")
	if asking && q.quiz.State().Question.OnlyWaits() {
		goOn = session.Word("next", "go on", func() session.Reply {
			q.Report(q.quiz.Answer("1"))
			return next()
		}).On("enter").Short("")
	}
	leave := session.Leave
	if q.ending != nil {
		leave = leave.Short("no", "n") // until then that is an answer
	}
	return slices.Concat([]session.Command{
		session.Word("hint", "a nudge; ask again for more", func() session.Reply { return q.Report(q.quiz.Hint()) }).If(asking, nothingAsked),
		session.Word("answer", "be shown the answer", func() session.Reply { return q.Report(q.quiz.Reveal()) }).Or("show").If(asking, nothingAsked),
	}, own, []session.Command{
		goOn,
		session.Fixed("again", "show it once more", session.Reply{Show: session.ShowAgain}).If(q.ending == nil, nothingAsked),
		guide.If(board.At != nil && q.ending == nil, session.NoPosition), board.FEN(), q.Flip(), session.Help, leave,
	})
}
