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
