package contents

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/tui/internal/screen/screentest"
)

func TestOneKeySkipsWhatIsKnown(t *testing.T) {
	for key, want := range map[string]string{"s": course.ShortPath()[0].ID, "t": course.TestOut} {
		opened, _ := school.OpenCourse(screentest.Host(t), route.Learn{})
		s := opened.(*school.Contents)
		d := screentest.Show(s, New)
		told := strings.Contains(d.Text(), "Press "+key)
		if d.Type(key); !told || s.Lesson().ID != want {
			t.Errorf("%s leads to %s, in\n%s", key, s.Lesson().ID, d.Text())
		}
	}
}

func TestTheListShowsEachLessonWhole(t *testing.T) {
	opened, _ := school.OpenCourse(screentest.Host(t), route.Learn{})
	d := screentest.Show(opened.(*school.Contents), New)
	m := d.Screen().(*model)
	for _, lesson := range course.All() {
		preview := ansi.Strip(strings.Join(m.preview(m.page().Width-listWidth-3, m.page().Height), " "))
		if !strings.Contains(strings.Join(strings.Fields(preview), " "), lesson.About) || !d.Fits() {
			t.Errorf("%s is cut short:\n%s", lesson.ID, d.Text())
		}
		d.Send(tea.KeyPressMsg{Code: tea.KeyDown})
	}
}
