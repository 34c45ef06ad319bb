package course

import (
	"flag"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/variants"
)

var paperCount = flag.Int("papers", 12, "how many exams are drawn for the simulated learners")

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func drawn(id string) func() []*Run {
	return sync.OnceValue(func() (runs []*Run) {
		lesson, _ := Named(id)
		for seed := range *paperCount {
			runs = append(runs, Begin(lesson, seeded(seed)))
		}
		return runs
	})
}

var exams, testsOut = drawn(Exam), drawn(TestOut)

// A simulated learner sees what a person would: the step's words, the question and the board.
type simulated func(state quiz.State, random *rand.Rand) string

func sit(blank *Run, learner simulated, random *rand.Rand) *Run {
	run := blank.copied()
	for more := true; more; more = run.Next() {
		for !run.Solved() {
			if feedback := run.Answer(learner(run.State(), random)); feedback.Tone == quiz.Unclear {
				panic(feedback.Err)
			}
		}
	}
	return run
}

// guesses keeps to the home rank, where any guesser would.
func guesses(s quiz.State, random *rand.Rand) string {
	if s.Question.Wants == quiz.Choice {
		return choiceNumber(random.IntN(len(s.Question.Choices)))
	}
	return engine.SquareAt(random.IntN(8), s.Scene.Position.Turn().HomeRank()).String()
}

// askedAbout finds the castling that a step is about: by its name in the words, or else the legal one.
// A simulated learner is given this much for nothing.
func askedAbout(s quiz.State) engine.Castling {
	p := s.Scene.Position
	low, high := p.Castling(p.Turn(), variants.Low), p.Castling(p.Turn(), variants.High)
	said := s.Question.Text + s.Feedback.Text
	if strings.Contains(said, low.Name) || !strings.Contains(said, high.Name) && low.Legal() {
		return low
	}
	return high
}

func pointsRightly(s quiz.State) string {
	if c := askedAbout(s); strings.Contains(s.Question.Text, "king") {
		return c.King.To.String()
	}
	return askedAbout(s).Rook.To.String()
}

func isYesOrNo(s quiz.State) bool { return len(s.Question.Choices) == 2 }

func rightReason(s quiz.State) string {
	return judge.Label(askedAbout(s).Faults[0].Rule)
}

func knowsAll(s quiz.State, _ *rand.Rand) string {
	switch {
	case s.Question.Wants == quiz.Square:
		return pointsRightly(s)
	case isYesOrNo(s):
		return map[bool]string{true: "yes", false: "no"}[askedAbout(s).Legal()]
	}
	return rightReason(s)
}

// always gives one verdict on every castling, and is right about all else.
func always(verdict string) simulated {
	return func(s quiz.State, random *rand.Rand) string {
		if isYesOrNo(s) {
			return verdict
		}
		return knowsAll(s, random)
	}
}

// classical knows the rule of ordinary chess perfectly: the right, empty squares between king and rook,
// no check, and no attack on the two squares that the king goes over. It may remember that rule by the
// movement, two squares toward the rook, or by the squares on which it ends.
func classical(byMovement bool) simulated {
	return func(s quiz.State, random *rand.Rand) string {
		p, c := s.Scene.Position, askedAbout(s)
		if c.King.To == engine.NoSquare || s.Question.Wants == quiz.Choice && !isYesOrNo(s) {
			return knowsAll(s, random)
		}
		king, rook := c.King.To, c.Rook.To
		if toward := map[variants.Side]int{variants.Low: -1, variants.High: 1}[c.Side]; byMovement {
			at := func(steps int) engine.Square {
				return engine.SquareAt(max(0, min(7, c.King.From.File()+steps*toward)), c.King.From.Rank())
			}
			king, rook = at(2), at(1)
		}
		if s.Question.Wants == quiz.Square {
			return map[bool]engine.Square{true: king, false: rook}[strings.Contains(s.Question.Text, "king")].String()
		}
		attacked := func(s engine.Square) bool { return len(p.Attackers(s, c.Color.Other())) > 0 }
		blocked := slices.ContainsFunc(engine.Path{From: c.King.From, To: c.Rook.From}.Squares(), func(s engine.Square) bool {
			return s != c.Rook.From && p.At(s) != engine.NoPiece
		})
		return map[bool]string{true: "no", false: "yes"}[blocked || p.InCheck() || attacked(king) || attacked(rook)]
	}
}

func TestOnlyALearnerWhoKnowsTheRulePasses(t *testing.T) {
	const sittings = 1000
	for name, learner := range map[string]simulated{
		"knows all": knowsAll, "guesses": guesses, "always no": always("no"), "always yes": always("yes"),
		"classical, by movement": classical(true), "classical, by squares": classical(false),
	} {
		for _, blanks := range [][]*Run{exams(), testsOut()} {
			passes, most := 0, 0
			for i := range sittings {
				result := sit(blanks[i%len(blanks)], learner, seeded(i)).result()
				if most = max(most, result.Right); !result.Seen {
					passes++
				}
			}
			t.Logf("%s, %s: %d passes in %d, and %d right at most", blanks[0].lesson.ID, name, passes, sittings, most)
			if name == "knows all" && passes < sittings || name != "knows all" && passes > sittings/100 {
				t.Errorf("%s: %q passes %d times in %d", blanks[0].lesson.ID, name, passes, sittings)
			}
		}
	}
}

func TestEveryExamIsNewCompleteAndBalanced(t *testing.T) {
	positions := map[string]bool{}
	for _, run := range exams() {
		topics, verdicts := map[practice.Topic]bool{}, map[string]int{}
		for _, step := range run.steps {
			q := step.first
			topics[step.topics[0]], positions[q.Scene.Position.FEN()] = true, true
			if q.Wants == quiz.Choice {
				verdicts[q.solution]++
			}
			if c := askedAbout(quiz.State{Question: q.asked(), Scene: q.Scene}); c.Legal() {
				topics[practice.Landing(q.Scene.Variant, c)] = true
			}
			if !q.Scene.HideRights || len(q.Scene.Pointed)+len(q.Scene.Marked)+len(q.Scene.Castlings) > 0 ||
				q.Wants == quiz.Square && strings.Contains(step.Text+q.Text, "O-O") {
				t.Errorf("%q %q shows its answer", step.Text, q.Text)
			}
		}
		for _, topic := range append(practice.Castling(), practice.Rule(engine.NoRoom)) {
			if !topics[topic] {
				t.Errorf("an exam lacks %s: %v", topic, slices.Sorted(maps.Keys(topics)))
			}
		}
		if verdicts["1"] != verdicts["2"] {
			t.Errorf("the verdicts are %v", verdicts)
		}
	}
	if asked := len(exams()) * exams()[0].lesson.Steps(); len(positions) < asked {
		t.Errorf("%d questions have %d positions", asked, len(positions))
	}
}

// This learner never looks at the board, and has learnt by heart which answer most often follows the words
// of each question in the other exams.
func TestTheWordsAloneDoNotPassTheExam(t *testing.T) {
	for _, blank := range exams() {
		heard := map[string][]string{}
		for _, other := range exams() {
			if other != blank {
				sit(other, func(s quiz.State, random *rand.Rand) string {
					answer := knowsAll(s, random)
					heard[s.Prompt+s.Question.Text] = append(heard[s.Prompt+s.Question.Text], answer)
					return answer
				}, nil)
			}
		}
		result := sit(blank, func(s quiz.State, random *rand.Rand) string {
			answers := heard[s.Prompt+s.Question.Text]
			if len(answers) == 0 {
				return guesses(s, random)
			}
			times := map[string]int{}
			for _, answer := range answers {
				times[answer]++
			}
			return slices.MaxFunc(answers, func(a, b string) int { return times[a] - times[b] })
		}, seeded(1)).result()
		if !result.Seen {
			t.Errorf("the words alone score %d", result.Right)
		}
	}
}

func TestAFailedExamLeadsToTheLessonsOnItsMistakes(t *testing.T) {
	run := sit(exams()[0], classical(false), nil)
	var lessons Record
	var answers practice.Record
	entry, _ := run.Entry(lessons, time.Now())
	entry.AddTo(&lessons, &answers)
	for _, id := range []string{"blocked", "attacked", "attacked-rook", "shield"} {
		if lesson, _ := Named(id); !slices.Contains(run.ToRevise(), lesson) {
			t.Errorf("%s is not offered", id)
		}
	}
	swap, _ := Named("swap")
	blocked, _ := Named("blocked")
	if slices.Contains(run.ToRevise(), swap) || swap.CalledFor(answers) || !blocked.CalledFor(answers) || lessons.Standing(run.lesson) != Seen {
		t.Errorf("recorded %+v and %+v", lessons, answers.WeakSpots())
	}
}

func TestTestingOutEndsAtTheFirstMiss(t *testing.T) {
	run := testsOut()[0].copied()
	run.Hint()
	for !run.Solved() {
		run.Answer(run.question.solution)
	}
	if !run.Finished() || run.Passed() {
		t.Errorf("after a hint the result is %+v", run.result())
	}
}

func BenchmarkDrawAnExam(b *testing.B) {
	exam, _ := Named(Exam)
	for random := seeded(1); b.Loop(); {
		Begin(exam, random)
	}
}
