package progress_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/tui/internal/screen/screentest"
	"github.com/backrank/backrank/tui/internal/screens/progress"
)

func TestTheMapShowsEachPairAtEverySize(t *testing.T) {
	host := screentest.Host(t)
	_, err := host.Store.UpdateLearner("Ada", func(l *store.Learner) {
		l.Finish(course.All()[0].ID, store.Result{Done: time.Now()})
		for range 3 {
			l.Practice.Note(time.Now(), true, practice.Pair(2, 0))
		}
		l.Practice.Note(time.Now(), false, practice.Pair(2, 1))
		l.Practice.Note(time.Now(), true, practice.Pair(2, 3))
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, size := range [][2]int{{80, 24}, {120, 40}, {200, 60}} {
		d := screentest.Show(school.OpenProgress(host, route.Progress{Learner: "Ada"}), progress.New)
		d.Width, d.Height = size[0], size[1]
		d.Send(tea.KeyPressMsg{Code: tea.KeyRight}) // from the weak spot, over the king's own file
		view := d.Text()
		for _, want := range []string{`king c +✓ +✗ +\[○\] +·`, `mastered +1 of 42`, `Lessons +1 of`, `king c, rook b +✗ 1/1`, `goes from c1 to g1`} {
			if !regexp.MustCompile(want).MatchString(view) || strings.Contains(view, "…") {
				t.Errorf("at %v, want %q and nothing cut in\n%s", size, want, view)
			}
		}
	}
}
