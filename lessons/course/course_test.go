package course

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/textfile"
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

func TestLinksLeadToLessonsOnTheirSubject(t *testing.T) {
	for _, rule := range allRules {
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

// eachQuestion takes every lesson by its solutions, and shows each question to a visitor, which
// gets a run of its own to spoil.
func eachQuestion(t *testing.T, visit func(where string, fresh func() *Run)) {
	t.Helper()
	for _, lesson := range All() {
		run := Begin(lesson)
		for more := true; more; more = run.Next() {
			for !run.Solved() {
				where := fmt.Sprintf("%s, step %d, %q", lesson.ID, run.Index()+1, run.question.Text)
				visit(where, func() *Run {
					copied := *run
					copied.missed = slices.Clone(run.missed)
					return &copied
				})
				if feedback := run.Answer(run.question.solution); feedback.Tone != quiz.Right {
					t.Fatalf("%s: its own solution gets %+v", where, feedback)
				}
			}
		}
		if right, asked := run.Score(); !run.Finished() || right != asked {
			t.Errorf("%s: the solutions score %d of %d", lesson.ID, right, asked)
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
			case run.question != q || !strings.HasSuffix(feedback.Text, ".") && !strings.HasSuffix(feedback.Text, "?"):
				t.Errorf("%s: %s gets %q", where, typed, feedback.Text)
			case feedback.Tone == quiz.Wrong && !run.missed[run.index]:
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
		if last := said[len(said)-1]; !strings.Contains(last, run.question.solution) || !run.missed[run.index] {
			t.Errorf("%s: the hints are %q", where, said)
		}
		if len(said) < 2 {
			t.Errorf("%s: the only hint is the answer", where)
		}
	})
}

func TestNonsenseIsNotAMiss(t *testing.T) {
	eachQuestion(t, func(where string, fresh func() *Run) {
		for _, typed := range []string{"", "zzz", "99", "\x1b[2J", "k9"} {
			run := fresh()
			if feedback := run.Answer(typed); feedback.Tone != quiz.Unclear || run.missed[run.index] || strings.Contains(feedback.Text, "\x1b") {
				t.Errorf("%s: %q gets %+v", where, typed, feedback)
			}
		}
	})
}

func TestWrongMovesGetTheirOwnReplies(t *testing.T) {
	lesson, _ := Named("long-walk")
	for typed, want := range map[string]string{
		"Kd1":   "would go in Chess480",
		"Kc1":   "only a king's step",
		"Rf1":   "plain rook move",
		"O-O-O": "That is O-O-O, with the rook on a1",
		"a3":    "not castling",
		"Nc4":   "cannot reach c4",
	} {
		if feedback := Begin(lesson).Answer(typed); feedback.Tone != quiz.Wrong || !strings.Contains(feedback.Text, want) {
			t.Errorf("%s gets %q, want %q", typed, feedback.Text, want)
		}
	}
}

func TestAMissedExamQuestionIsRecordedAndPointsToItsLesson(t *testing.T) {
	exam, _ := Named(Exam)
	run := Begin(exam)
	for more := true; more; more = run.Next() {
		if run.step().Revise == "shield" {
			run.Answer("yes")
		}
		for !run.Solved() {
			run.Answer(run.question.solution)
		}
	}
	if right, asked := run.Score(); right != asked-1 {
		t.Errorf("the score is %d of %d", right, asked)
	}
	var record practice.Record
	run.NoteIn(&record, time.Now())
	if spots := record.WeakSpots(); len(spots) != 1 || spots[0].Topic != practice.Rule(engine.EndsInCheck) {
		t.Errorf("the weak spots are %+v", spots)
	}
	if revise := run.ToRevise(); len(revise) != 1 || revise[0].ID != "shield" {
		t.Errorf("%d lessons to revise", len(revise))
	}
}
