package cli

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// takeSwapLesson finishes a lesson, with one of its two tests missed.
func takeSwapLesson(t *testing.T, learner string) {
	t.Helper()
	r := runWith("O-O\nc1\nd1\ng1\nf1\nO-O\nh8\ng8\nf8\n", "learn", "swap", "--plain", "--learner="+learner)
	if r.status != exitDone || !strings.Contains(r.stdout, "Lesson done") {
		t.Fatalf("%+v", r)
	}
}

func savedAs(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestLearnListsWhatIsDone(t *testing.T) {
	t.Setenv("BACKRANK_HOME", t.TempDir())
	takeSwapLesson(t, "Ada")
	const done = `{"id":"swap","title":"King and rook swap","steps":5,"done":true,"standing":"learnt"}`
	if list := mustRun(t, "learn", "--list", "--json"); !strings.Contains(list, done) || strings.Count(list, "true") != 1 {
		t.Errorf("Ada's list is\n%s", list)
	}
	if list := mustRun(t, "learn", "--list", "--learner", "Bo"); !strings.Contains(list, "Bo has done 0 of") {
		t.Errorf("Bo's list is\n%s", list)
	}
	mustRefuse(t, exitRefused, "no lesson or file", "learn", "swop")
	mustRefuse(t, exitRefused, "needs a name", "learn", "--learner", " ")
}

func TestATeachersOwnLesson(t *testing.T) {
	t.Setenv("BACKRANK_HOME", t.TempDir())
	faulty := savedAs(t, "club.lesson", "title: Club\nstep\nposition: 518\ndo: move e5\nstep\ndo: judge RNB\n")
	r := runWith("", "learn", faulty)
	if r.status != exitRefused || strings.Count(r.stderr, "\n") != 2 || !strings.Contains(r.stderr, "line 4") || !strings.Contains(r.stderr, "line 6") {
		t.Errorf("two mistakes gave %+v", r)
	}
	sound := savedAs(t, "club.lesson", "title: Club\nstep\nposition: 518\ndo: move e4\n")
	if report := mustRun(t, "learn", "--check", sound); !strings.Contains(report, "no mistakes") {
		t.Error(report)
	}
	if r := runWith(strings.Repeat("# long\n", 50_000), "learn", "--check", "-"); !strings.Contains(r.stderr, "too large") {
		t.Errorf("a huge lesson gave %+v", r)
	}
	runWith("e4\n", "learn", sound, "--plain")
	if class := mustRun(t, "class"); !strings.Contains(class, "own lessons: club") {
		t.Error(class)
	}
}

func TestAClassIsGatheredFromTwoMachines(t *testing.T) {
	t.Setenv("BACKRANK_HOME", t.TempDir())
	takeSwapLesson(t, "Ada")
	takeSwapLesson(t, "Bo")
	export := savedAs(t, "desk.json", mustRun(t, "class", "export", "ada"))

	t.Setenv("BACKRANK_HOME", t.TempDir())
	takeSwapLesson(t, "Cy")
	alone := mustRun(t, "class", "export")
	mustRefuse(t, exitRefused, "nothing was merged", "class", "merge", export, savedAs(t, "other.json", "{}"))
	if mustRun(t, "class", "export") != alone {
		t.Error("a refused merge changed something")
	}
	mustRun(t, "class", "merge", export)
	once := mustRun(t, "class", "export")
	if r := runWith(once, "class", "merge", export, "-"); r.status != exitDone || mustRun(t, "class", "export") != once {
		t.Errorf("merging again changed something: %+v", r)
	}
	mustRefuse(t, exitRefused, "already a learner", "class", "rename", "Cy", "ADA")
	mustRun(t, "class", "rename", "Ada", "Ada L")
	mustRun(t, "class", "remove", "cy")
	mustRefuse(t, exitRefused, "no learner", "class", "remove", "Bo")
	class := mustRun(t, "class")
	if !strings.Contains(class, "Ada L") || !strings.Contains(class, "weak spots: king and rook swap") || strings.Contains(class, "Cy") {
		t.Error(class)
	}
}

func TestNoNameBecomesAFormula(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", "\t\u200b=1": "'=1", "＝1": "'＝1",
		"Bo;=1": "Bo;'=1", `Zoë "Z", Li`: `Zoë "Z", Li`,
	} {
		t.Setenv("BACKRANK_HOME", t.TempDir())
		takeSwapLesson(t, name)
		rows, err := csv.NewReader(strings.NewReader(mustRun(t, "class", "--csv"))).ReadAll()
		if err != nil || len(rows) != 2 || rows[1][0] != want || !strings.Contains(strings.Join(rows[1], ","), ",50,") {
			t.Errorf("%q gives %q, %v", name, rows, err)
		}
	}
}
