package desk

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/homework"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/lessons/quiz"
)

func newHost(t testing.TB) session.Host {
	return session.NewHost(store.At(t.TempDir()), rand.New(rand.NewPCG(1, 2)))
}

func TestAStudyBecomesALesson(t *testing.T) {
	host := newHost(t)
	lesson, notes, err := Import(t.Context(), host, "testdata/study.pgn")
	if err != nil || lesson.Title != "Tuesday forks" || lesson.Steps() != 3 {
		t.Fatalf("%v: %+v", err, lesson)
	}
	if len(notes) != 1 || !strings.HasPrefix(notes[0], "step 3: the engine prefers") {
		t.Errorf("f3 alone is doubtful, but the notes are %q", notes)
	}
	run := course.Begin(lesson, nil)
	if state := run.State(); state.Prompt != "The rook on b2 looks safe." || len(state.Scene.Arrows) != 1 || len(state.Scene.Marked) != 1 {
		t.Errorf("%+v", state)
	}
	if reply := run.Answer("Rd1"); reply.Tone != quiz.Wrong || reply.Text != "The king just steps away." {
		t.Errorf("%+v", reply)
	}
	if got := run.Solution(); got != "O-O-O+ Ke7 Kxb2" {
		t.Error(got)
	}
	if _, _, err := Import(t.Context(), host, "testdata/study.pgn"); err != nil {
		t.Fatal(err)
	}
	if own, problems := host.Store.OwnLessons(); len(own) != 1 || len(problems) > 0 {
		t.Errorf("importing twice gives %d lessons: %v", len(own), problems)
	}
}

func TestAFileOfPositionsAsksForItsOwnMovesOrTheEngines(t *testing.T) {
	const position = "6k1/5ppp/8/8/8/8/5PPP/4R1K1 w - -"
	path := filepath.Join(t.TempDir(), "a.epd")
	if err := os.WriteFile(path, []byte(position+" 0 1\n"+position+" bm Re7 Re6;\n"+position+" bm Qe8;\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	lesson, notes, err := Import(t.Context(), newHost(t), path)
	if err != nil || lesson.Questions() != 2 || len(notes) != 3 || !strings.HasSuffix(notes[0], "the engine's Re8#") ||
		!strings.HasPrefix(notes[1], "chapter 3 is left out") || !strings.Contains(notes[2], "finds Re7 bad") {
		t.Fatalf("%v, %q", err, notes)
	}
	if reply := course.Begin(lesson, nil).Singly()[1].Answer("Re6"); reply.Tone != quiz.Right {
		t.Errorf("the second of its best moves gets %q", reply.Text)
	}
}

func TestWordsThatNameTheAnswerBringAWarning(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.pgn")
	if err := os.WriteFile(path, []byte(`[FEN "6k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1"] {Now play Re8.} 1. Re8# *`), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, notes, err := Import(t.Context(), newHost(t), path); err != nil || len(notes) != 1 || !strings.Contains(notes[0], "name the answer") {
		t.Errorf("%v, %q", err, notes)
	}
}

func TestWhatAChapterAsks(t *testing.T) {
	const long = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5%s 5. Nxf7 Qxg2 6. Rf1 Qxe4+ 7. Be2 Nf3# *"
	for chapter, want := range map[string]string{
		"1. e4 e5 2. Nf3 *":                                        "e4 e5 Nf3",
		`[Orientation "black"] 1. f3 e5 2. g4 Qh4# *`:              "e5 g4 Qh4#",
		"1. f3 e5 2. g4 Qh4# *":                                    "e5 g4 Qh4#",
		"1. e4 e5 2. Qh5 Nf6 3. Bc4 Nxh5 *":                        "e5 Qh5 Nf6 Bc4 Nxh5",
		fmt.Sprintf(long, "!"):                                     "Qg5",
		fmt.Sprintf(long, ""):                                      "Go on",
		"{step\ndo: move a3\n\ncheck} 1. e4 *":                     "e4",
		`[Event "Long"] {` + strings.Repeat("Слово. ", 99) + "} *": "Go on",
	} {
		path := filepath.Join(t.TempDir(), "a.pgn")
		if err := os.WriteFile(path, []byte(chapter), 0o600); err != nil {
			t.Fatal(err)
		}
		lesson, _, err := ofStudy(t.Context(), newHost(t).Files(), path)
		if err != nil {
			t.Errorf("%.40q: %v", chapter, err)
		} else if got := course.Begin(lesson, nil).Solution(); got != want || lesson.Steps() != 1 {
			t.Errorf("%.40q asks for %s in %d steps, want %s", chapter, got, lesson.Steps(), want)
		}
	}
}

// BenchmarkMarkBook has 300 pupils, who have each answered the ten questions of 50 assignments.
func BenchmarkMarkBook(b *testing.B) {
	const pupils, assignments = 300, 50
	host, stick := newHost(b), b.TempDir()
	check := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	check(host.Store.UpdateProgress(func(class *store.Progress) error {
		for i := range pupils {
			check(class.Choose(fmt.Sprint("Pupil ", i)))
		}
		return nil
	}))
	for week := range assignments {
		draft := homework.Assignment{Title: fmt.Sprint("Week ", week), Due: "2027-01-08", Parts: []homework.Part{homework.OfWish(puzzle.Wish{Count: 10, Kind: puzzle.Legal})}}
		a, _, err := Set(b.Context(), host, draft)
		check(err)
		tasks, err := a.Tasks("")
		check(err)
		home := store.At(b.TempDir())
		work, err := home.WorkOf(a, "Pupil")
		check(err)
		sitting := homework.Sit(tasks, work)
		for more := true; more; more = sitting.Next() {
			sitting.Reveal()
			sitting.Note(host.Now())
		}
		check(home.SaveWork(a, sitting.Work()))
		path, err := home.HandIn(a, "Pupil", b.TempDir())
		check(err)
		text, err := os.ReadFile(path)
		check(err)
		for i := range pupils {
			own := strings.NewReplacer(work.Key, homework.NewID(), `"Pupil"`, fmt.Sprintf(`"Pupil %d"`, i)).Replace(string(text))
			check(os.WriteFile(filepath.Join(stick, fmt.Sprint(i, ".answers")), []byte(own), 0o600))
		}
		if g := host.Store.Gather(stick); g.New != pupils {
			b.Fatalf("%+v", g)
		}
	}
	for b.Loop() {
		if l := (&Marks{classroom: Open(host).classroom}).Listing(); len(l.Rows) != pupils || len(l.Head) != 1+assignments {
			b.Fatalf("%d rows", len(l.Rows))
		}
	}
}
