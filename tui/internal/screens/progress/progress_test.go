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

func TestEveryShapeAndRuleIsShownAtEverySize(t *testing.T) {
	host := screentest.Host(t)
	_, err := host.Store.UpdateLearner("Ada", func(l *store.Learner) {
		l.Finish(course.All()[0].ID, course.Result{Done: time.Now()})
		for i := range 3 {
			l.Practice.Note(time.Now().AddDate(0, i-3, 0), true, practice.KingStays)
		}
		l.Practice.Note(time.Now(), false, practice.RookStays)
		l.Practice.Note(time.Now(), true, practice.Swap)
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, size := range [][2]int{{80, 24}, {120, 40}, {200, 60}} {
		d := screentest.Show(school.OpenProgress(host, route.Progress{Learner: "Ada"}), progress.New)
		d.Width, d.Height = size[0], size[1]
		d.Send(tea.KeyPressMsg{Code: tea.KeyDown}) // from the weak spot
		for _, want := range []string{
			`✓ The king stays +mastered`, `✗ The rook stays +missed`, `▸ ?○ King and rook swap`, `Landing in check +not met`,
			`mastered +1 of 13`, `Lessons +1 of`, `the rook stays +✗ 1/1`, `King on f and rook on g swap`,
		} {
			if !regexp.MustCompile(want).MatchString(d.Text()) {
				t.Errorf("at %v, want %q in\n%s", size, want, d.Text())
			}
		}
		for range practice.Castling() {
			if d.Send(tea.KeyPressMsg{Code: tea.KeyDown}); !d.Fits() || strings.Contains(d.Text(), "…") {
				t.Errorf("at %v something is cut in\n%s", size, d.Text())
			}
		}
	}
}
