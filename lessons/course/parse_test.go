package course

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/backrank/backrank/lessons/quiz"
)

func TestMistakesAreReportedByLine(t *testing.T) {
	const head, board = "title: T\nstep\n", "position: 3rk3/8/8/8/8/8/8/RK5R w HA -\n"
	for _, test := range []struct {
		source string
		line   int
		want   string
	}{
		{"", 1, "begins with its title"},
		{"title: T\n", 1, "at least one step"},
		{"title: T\nformat: 2\nnovelty: x\n", 2, "a newer one may read it"},
		{"title: T\nsay: Hello.\nstep\ndo: judge RNBQKBNR", 2, "belongs to a step"},
		{"title: T\nvariant: chess961\nstep\ndo: judge RNBQKBNR", 2, "chess961"},
		{head + "Just words\ndo: judge RNBQKBNR", 3, "indent a line"},
		{head + "  do: judge RNBQKBNR\n  hnit: Look.", 4, `"hnit" is not a field`},
		{head + board, 2, "nothing to do"},
		{head + "do: land O-O", 2, `needs a "position"`},
		{head + "position: 960\ndo: which", 3, "0 to 959"},
		{head + "position: 8/8/8/8/8/8/8/8 w\ndo: which", 3, ""},
		{head + board + "do: castle O-O", 4, "is not a task"},
		{head + board + "do: land O-Oi", 4, "O-O-O or O-O"},
		{head + board + "do: move O-O", 4, "would cross d1"},
		{head + board + "do: move Rh8#", 4, "not checkmate"},
		{head + board + "do: move Rh2/Rh3 Kd7", 4, "only the last move"},
		{head + board + "do: prepare O-O-O", 4, "legal already"},
		{head + board + "do: culprit O-O-O", 4, "nothing forbids"},
		{head + board + "do: point j1", 4, "not a square of this board"},
		{head + board + "play: 1. Rh2 Rh2\ndo: which", 4, "Rh2 is illegal"},
		{head + board + "do: may O-O\nexpect: O-O legal", 5, "not true of O-O"},
		{head + board + "do: may O-O\nexpect: O-O fine", 5, "neither a rule"},
		{head + board + "do: land O-O\nif: g1 -> No.", 5, "not a wrong answer"},
		{head + board + "do: land O-O\nrevise: nothing", 5, "no lesson"},
		{head + board + "do: which\nshow: card", 5, "only a start"},
		{head + board + "ask: Well?\nright: Yes", 5, `at least one "wrong"`},
		{head + board + "do: which\nsay: " + strings.Repeat("word ", 90), 5, "room for 400"},
		{head + board + "ask: Well?\nright: Yes\n" + strings.Repeat("wrong: "+strings.Repeat("no ", 18)+"->"+strings.Repeat("why ", 45)+"\n", 4), 2, "would not fit"},
		{head + "do: fill BRB.KR..\nposition: 518", 4, "its own ranks"},
		{head + "do: fill BRB.KR..", 3, "both bishops are on dark squares"},
		{head + "do: playstart a ?", 3, "no corner"},
		{head + "do: roll bodlaender 6", 3, "rolled again"},
		{head + "position: .K......\ndo: which", 4, "only illustrates"},
		{"title: T\n" + strings.Repeat("step\n", MostSteps+1), MostSteps + 2, "steps at most"},
	} {
		_, err := parse("mine.lesson", test.source)
		if mistake, ok := errors.AsType[Mistake](err); !ok || mistake.line != test.line || !strings.Contains(mistake.text, test.want) {
			t.Errorf("%q: got %v, want line %d and %q", test.source, err, test.line, test.want)
		}
	}
}

func TestTheManualsLessonOpensHoweverItWasSaved(t *testing.T) {
	manual, err := os.ReadFile("../../docs/lessons.md")
	if err != nil {
		t.Fatal(err)
	}
	sample, err := os.ReadFile("testdata/tuesday-v1.lesson")
	if err != nil {
		t.Fatal(err)
	}
	source := strings.ReplaceAll(string(sample), "\r", "")
	if !strings.Contains(strings.ReplaceAll(string(manual), "\r", ""), source) {
		t.Error("the manual no longer shows the sample")
	}
	utf16 := []byte{0xff, 0xfe}
	for _, r := range source {
		utf16 = append(utf16, byte(r), byte(r>>8))
	}
	untidy := strings.NewReplacer("\n", " \r\n", "step", "STEP", "do: ", "Do:\u00a0", "->", "→", "  ", "\t", "Tuesday", "Tues\x1bday")
	for _, saved := range []string{source, "\ufeff" + untidy.Replace(source), string(utf16)} {
		file := filepath.Join(t.TempDir(), "Tuesday.txt")
		if err := os.WriteFile(file, []byte(saved), 0o600); err != nil {
			t.Fatal(err)
		}
		lesson, err := Open(file)
		if err != nil {
			t.Fatal(err)
		}
		reply := Begin(lesson, nil).Answer("E1").Text
		if lesson.ID != "own/tuesday" || lesson.Title != "Tuesday club" || len(lesson.steps) != 3 || !strings.HasPrefix(reply, "Two squares") {
			t.Errorf("read %q, %q, %d steps, reply %q", lesson.ID, lesson.Title, len(lesson.steps), reply)
		}
	}
}

// Any lesson that reads without a mistake can be finished, by its hints' answers.
func FuzzParse(f *testing.F) {
	for _, file := range shippedFiles() {
		source, _ := shipped.ReadFile(file)
		f.Add(string(source))
	}
	f.Fuzz(func(t *testing.T, source string) {
		lesson, err := parse("fuzz", source)
		if err != nil {
			return
		}
		run := Begin(lesson, nil)
		for more := true; more; more = run.Next() {
			for !run.Solved() {
				q := run.question
				for _, typed := range everyAnswer(q) {
					if given, err := q.read(typed); err == nil {
						q.weigh(given)
					}
				}
				if run.Hint(); run.Answer(q.solution).Tone != quiz.Right {
					t.Fatalf("step %d cannot be solved", run.Index()+1)
				}
			}
		}
	})
}
