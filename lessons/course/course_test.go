package course

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/textfile"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/quiz"
)

// TestEveryLessonReads comes first, since it names a mistake where All would panic.
func TestEveryLessonReads(t *testing.T) {
	steps := 0
	for _, file := range shippedFiles() {
		source, _ := shipped.ReadFile(file)
		lesson, err := parse(file, textfile.Decode(source))
		if err != nil {
			t.Fatal(err)
		}
		steps += len(lesson.steps)
		if lesson.About == "" || lesson.Recap == "" || !lesson.steps[len(lesson.steps)-1].Check {
			t.Errorf("%s needs an about, a recap and a closing check", file)
		}
	}
	t.Logf("%d lessons, %d steps", len(All()), steps)
	if distinct := slices.Compact(slices.Sorted(slices.Values(ids()))); len(distinct) != len(All()) {
		t.Error("two lessons share an id")
	}
	if slices.ContainsFunc(All(), func(l *Lesson) bool { return l.Chapter == "" }) {
		t.Error("a chapter has no title")
	}
}

// Progress names lessons by id, so none that has been released may go.
func TestNoLessonOfTheReleaseIsGone(t *testing.T) {
	for id := range strings.FieldsSeq(`chess960 ranks landing start-card king-stays rook-stays swap king-away long-walk move-one
		king-step blocked in-check attacked shield rights attacked-rook when-to-castle carlsen-so real-board playstart dice
		chess480 shuffle capablanca wide-castling adjustment exam`) {
		if _, ok := Named(id); !ok {
			t.Errorf("there is no lesson %s", id)
		}
	}
}

func TestLinksLeadToLessonsOnTheirSubject(t *testing.T) {
	for _, rule := range judge.Rules() {
		lesson, ok := Named(ForRule(rule))
		teaches := func(step step) bool { return slices.Contains(step.topics, practice.Rule(rule)) }
		if !ok || !slices.ContainsFunc(lesson.steps, teaches) {
			t.Errorf("no lesson asks about %s", rule)
		}
	}
	for _, id := range []string{Landing, WhenToCastle, Exam} {
		if _, ok := Named(id); !ok {
			t.Errorf("there is no lesson %s", id)
		}
	}
}

// everyAnswer lists all that a learner could sensibly give: each choice, square or legal move, and
// the castlings and king moves that may be illegal.
func everyAnswer(q *question) []string {
	var answers []string
	for i := range q.Choices {
		answers = append(answers, choiceNumber(i))
	}
	for i := range engine.Ranks * q.Scene.Variant.Files() {
		square := engine.SquareAt(i/engine.Ranks, i%engine.Ranks)
		if q.Wants == quiz.Square {
			answers = append(answers, square.String())
		} else if q.Wants == quiz.Move && square.Rank() == q.Scene.Position.Turn().HomeRank() {
			answers = append(answers, "K"+square.String())
		}
	}
	if q.Wants == quiz.Move {
		for _, m := range q.Scene.Position.Moves() {
			answers = append(answers, q.Scene.Position.SAN(m))
		}
		for _, side := range bothSides {
			answers = append(answers, q.Scene.Variant.CastlingName(side))
		}
	}
	return answers
}

func (r *Run) copied() *Run {
	copied := *r
	copied.marks = slices.Clone(r.marks)
	return &copied
}

// eachQuestion takes every lesson by its solutions, and shows each question to a visitor, which
// gets a run of its own to spoil.
func eachQuestion(t *testing.T, visit func(where string, fresh func() *Run)) {
	t.Helper()
	for _, lesson := range All() {
		run := begin(lesson.ID)
		for more := true; more; more = run.Next() {
			for !run.Solved() {
				where := fmt.Sprintf("%s, step %d, %q", lesson.ID, run.Index()+1, run.question.Text)
				visit(where, run.copied)
				if feedback := run.Answer(run.question.solution); feedback.Tone != quiz.Right {
					t.Fatalf("%s: its own solution gets %+v", where, feedback)
				}
			}
		}
		if result := run.result(); !run.Finished() || result.Right != result.Asked || result.Seen {
			t.Errorf("%s: the solutions score %+v", lesson.ID, result)
		}
	}
}

func TestEveryAnswerGetsAReply(t *testing.T) {
	tried := 0
	eachQuestion(t, func(where string, fresh func() *Run) {
		q := fresh().question
		for _, typed := range everyAnswer(q) {
			run := fresh()
			feedback := run.Answer(typed)
			drawn := len(feedback.Good)+len(feedback.Bad)+len(feedback.Moves)+len(feedback.Attacks) > 0
			switch tried++; {
			case feedback.Tone == quiz.Right:
			case run.question != q && !run.lesson.Drawn() || !strings.HasSuffix(feedback.Text, ".") && !strings.HasSuffix(feedback.Text, "?"):
				t.Errorf("%s: %s gets %q", where, typed, feedback.Text)
			case feedback.Tone == quiz.Wrong && run.marks[run.index] != missed:
				t.Errorf("%s: %s is not counted as a miss", where, typed)
			case feedback.Tone == quiz.Wrong && q.Wants != quiz.Choice && !drawn:
				t.Errorf("%s: %s gets %q and nothing drawn", where, typed, feedback.Text)
			}
		}
	})
	t.Logf("%d answers", tried)
}

// The answers come from the explainer. This holds them to the move generator.
func TestAnswersAgreeWithTheMoveGenerator(t *testing.T) {
	checked := 0
	eachQuestion(t, func(where string, fresh func() *Run) {
		q := fresh().question
		for _, side := range bothSides {
			name := q.Scene.Variant.CastlingName(side)
			if !q.Scene.HasPosition() || !strings.Contains(strings.ReplaceAll(q.Text, ".", " "), " "+name+" ") {
				continue
			}
			p := q.Scene.Position
			m, legal := p.CastlingMove(side)
			switch {
			case strings.HasPrefix(q.Text, "May "):
				if checked++; legal != (q.solution == "1") {
					t.Errorf("%s: the answer is %s", where, q.solution)
				}
			case strings.HasSuffix(q.Text, "king ends up."):
				if checked++; !legal || p.Play(m).King(p.Turn()).String() != q.solution {
					t.Errorf("%s: the answer is %s", where, q.solution)
				}
			}
		}
	})
	if checked < 40 {
		t.Errorf("only %d questions were recognised", checked)
	}
}

func TestHintsComeInStagesAndEndWithTheAnswer(t *testing.T) {
	eachQuestion(t, func(where string, fresh func() *Run) {
		run := fresh()
		var said []string
		for hint := run.Hint().Text; !slices.Contains(said, hint); hint = run.Hint().Text {
			said = append(said, hint)
		}
		if last := said[len(said)-1]; !strings.Contains(last, run.question.solution) || run.marks[run.index] != given {
			t.Errorf("%s: the hints are %q", where, said)
		}
		if len(said) < 2 {
			t.Errorf("%s: the only hint is the answer", where)
		}
		q := run.question
		named := slices.Contains(strings.FieldsFunc(q.Text, isPunctuation), q.solution)
		if q.Wants != quiz.Choice && !named && (strings.HasPrefix(said[0], "Put the king") || slices.Contains(strings.FieldsFunc(said[0], isPunctuation), q.solution)) {
			t.Errorf("%s: the first hint is the answer: %q", where, said[0])
		}
	})
}

func TestNonsenseIsNotAMiss(t *testing.T) {
	eachQuestion(t, func(where string, fresh func() *Run) {
		for _, typed := range []string{"", "zzz", "99", "\x1b[2J", "k9"} {
			run := fresh()
			if feedback := run.Answer(typed); feedback.Tone != quiz.Unclear || run.marks[run.index] != unaided || strings.Contains(feedback.Text, "\x1b") {
				t.Errorf("%s: %q gets %+v", where, typed, feedback)
			}
		}
	})
}

func TestWrongMovesGetTheirOwnReplies(t *testing.T) {
	lesson, _ := Named("long-walk")
	for typed, want := range map[string]string{
		"Kd1":   "the habit of ordinary chess",
		"Kc1":   "only a king's step",
		"Rf1":   "plain rook move",
		"O-O-O": "That is O-O-O, with the rook on a1",
		"a3":    "not castling",
		"Nc4":   "cannot reach c4",
	} {
		if feedback := Begin(lesson, nil).Answer(typed); feedback.Tone != quiz.Wrong || !strings.Contains(feedback.Text, want) {
			t.Errorf("%s gets %q, want %q", typed, feedback.Text, want)
		}
	}
}

func TestRepliesMeetTheMistake(t *testing.T) {
	for _, c := range []struct {
		lesson      string
		step        int
		typed, want string
	}{
		{"attacked", 2, "Qd3", "Qd3 would do it, but then Black takes the queen with Rxd3."},
		{"attacked", 4, "Qxa7+", "Black takes the queen with Nxa7."},
		{"shield", 3, "b1", "That rook shields c1 only until it castles."},
		{"shield", 1, "h1", "Look for an enemy piece."},
		{"rook-stays", 4, "c8 c8", "In O-O-O the rook always ends on d8"},
		{"start-card", 4, "Be4", "After Be4, Black takes the bishop with dxe4."},
		{"start-card", 4, "Bd3", "Bd3 takes nothing"},
		{"stalemate", 2, "Qc4", "stalemate, which is a draw"},
		{"stalemate", 2, "Qh6+", "Black can answer Kg8."},
	} {
		run := begin(c.lesson)
		run.goTo(c.step - 1)
		for typed := range strings.FieldsSeq(c.typed) {
			run.Answer(typed)
		}
		if feedback := run.State().Feedback; feedback.Tone != quiz.Wrong || !strings.Contains(feedback.Text, c.want) {
			t.Errorf("%s, step %d: %s gets %q, want %q", c.lesson, c.step, c.typed, feedback.Text, c.want)
		}
	}
}

func TestNoMarkShowsWhetherACastlingIsLegal(t *testing.T) {
	eachQuestion(t, func(where string, fresh func() *Run) {
		q := fresh().question
		judges := strings.Contains(q.Text, "castle") && q.Wants != quiz.Move || strings.HasPrefix(q.Text, "May ") || q.Text == "Why not?"
		if scene := q.Scene; judges && scene.HasPosition() && !scene.HideRights {
			lost := len(scene.Position.Setup().Rights) < len(scene.Origin.Setup().Rights)
			if lost || scene.Position.InCheck() {
				t.Errorf("%s: the board shows the answer", where)
			}
		}
	})
}

func TestChess480IsNamedOnlyWhereItIsExplained(t *testing.T) {
	eachQuestion(t, func(where string, fresh func() *Run) {
		q := fresh().question
		if q.Wants == quiz.Move || strings.Contains(q.Scene.Variant.Name(), "480") {
			return
		}
		for _, typed := range everyAnswer(q) {
			if said := fresh().Answer(typed).Text; strings.Contains(said, "480") {
				t.Errorf("%s: %s gets %q", where, typed, said)
			}
		}
	})
}
