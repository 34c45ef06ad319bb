package quizzing

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/screen/screentest"
)

var enter = tea.KeyPressMsg{Code: tea.KeyEnter}

func flowed(lines ...string) string {
	return strings.Join(strings.Fields(ansi.Strip(strings.Join(lines, " "))), " ")
}

// solution is a right answer to the question in hand, which costs the step its mark.
func solution(run course.Run) string { return run.Reveal().Given }

func answersTo(q *quiz.Question, scene quiz.Scene) []string {
	var answers []string
	switch q.Wants {
	case quiz.Choice:
		for i := range q.Choices {
			answers = append(answers, fmt.Sprint(i+1))
		}
	case quiz.Square:
		for i := range engine.Ranks * scene.Variant.Files() {
			answers = append(answers, engine.SquareAt(i/engine.Ranks, i%engine.Ranks).String())
		}
	case quiz.Move:
		for _, m := range scene.Position.Moves() {
			answers = append(answers, m.String())
		}
		answers = append(answers, "O-O", "O-O-O")
	}
	return answers
}

func begin(host session.Host, id string) (screentest.Driver, *model, *course.Run) {
	lesson, _ := course.Named(id)
	s := school.OpenLesson(host, route.Lesson{Lesson: lesson, Learner: "Ada"})
	d, m := show(s)
	return d, m, s.Run()
}

func TestEveryStepFitsTheSmallestWindow(t *testing.T) {
	for _, lesson := range course.All() {
		t.Run(lesson.ID, func(t *testing.T) {
			d, m, run := begin(screentest.Host(t), lesson.ID)
			for !run.Finished() {
				if run.Solved() {
					d.Send(enter)
				}
				wantWhole(t, m, run)
				q, before := run.State().Question, *run
				seen := map[int]bool{}
				for _, answer := range answersTo(q, run.Scene()) {
					// Replies of one length differ only in the squares that they name.
					if length := len(run.Answer(answer).Text); !seen[length] {
						seen[length] = true
						wantWhole(t, m, run)
					}
					*run = before
				}
				for range 5 {
					run.Hint()
					wantWhole(t, m, run)
				}
				if d.Send(tea.PasteMsg{Content: solution(before)}, enter); run.State().Feedback.Tone != quiz.Right {
					t.Fatalf("%s did not answer %q", solution(before), q.Text)
				}
			}
			d.Send(enter)
			if panel := m.ending(m.stage()); len(panel) > m.stage().PanelHeight || !strings.Contains(flowed(panel...), run.Ending()[2]) {
				t.Errorf("the ending does not fit:\n%s", d.Text())
			}
		})
	}
}

// wantWhole checks that the question, the reply and the caption are all in sight, and the step's
// words too until there is a reply.
func wantWhole(t *testing.T, m *model, run *course.Run) {
	t.Helper()
	m.sheet = m.s.Sheet()
	stage, state := m.stage(), run.State()
	panel := m.panel(stage)
	wanted := []string{state.Feedback.Text, state.Afterword}
	if state.Feedback.Tone == quiz.Silent {
		wanted = append(wanted, state.Prompt)
		if state.Scene.Card != nil {
			wanted = append(wanted, state.Scene.Card.String())
		}
	}
	if q := state.Question; q != nil {
		wanted = append(append(wanted, q.Text), q.Choices...)
	}
	fits := len(panel) <= stage.PanelHeight && screen.Widest(panel) <= stage.PanelWidth && ansi.StringWidth(state.Caption) <= stage.Board.Width()
	for _, phrase := range wanted {
		fits = fits && strings.Contains(flowed(panel...), phrase)
	}
	if !fits {
		t.Fatalf("%q do not all fit:\n%s", wanted, ansi.Strip(m.View()))
	}
}

func TestASpareEnterAnswersNothing(t *testing.T) {
	for _, id := range []string{"real-board", "king-away"} {
		d, _, run := begin(screentest.Host(t), id)
		if d.Send(enter); run.State().Feedback.Tone != quiz.Silent {
			t.Errorf("%s: enter was taken for an answer", id)
		}
	}
}

func TestALessonThatCannotBeRecordedSaysSoAndTriesAgain(t *testing.T) {
	host := screentest.Host(t)
	d, _, run := begin(host, "swap")
	if err := os.WriteFile(host.Store.ProgressPath(), []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	for !run.Finished() {
		if run.Solved() {
			d.Send(enter)
		}
		d.Type("answer\n")
	}
	wantShown(t, d, "not being recorded")
	if err := os.Remove(host.Store.ProgressPath()); err != nil {
		t.Fatal(err)
	}
	d.Session.Close()
	host.Progress.Wait()
	if ada, _ := host.Store.Learner("Ada"); !ada.Lessons["swap"].Seen {
		t.Errorf("closing recorded %+v, want the lesson seen", ada.Lessons)
	}
}

func TestNoInputPanics(t *testing.T) {
	t.Chdir(t.TempDir()) // a key may print a page
	host := screentest.Host(t)
	keys := []rune{tea.KeyEnter, tea.KeyEnter, tea.KeyTab, tea.KeyEscape, tea.KeyUp, tea.KeyDown, tea.KeyLeft, tea.KeyEnd, tea.KeyF2}
	written := slices.DeleteFunc(slices.Clone(course.All()), func(l *course.Lesson) bool { return l.ID == course.Exam }) // it is slow to draw
	rapid.Check(t, func(t *rapid.T) {
		host.Settings.LessMotion = rapid.Bool().Draw(t, "less motion")
		d, m, _ := begin(host, rapid.SampledFrom(written).Draw(t, "lesson").ID)
		d.Width, d.Height = rapid.IntRange(80, 130).Draw(t, "width"), rapid.IntRange(24, 44).Draw(t, "height")
		for range 40 {
			mouse := tea.Mouse{X: rapid.IntRange(0, d.Width).Draw(t, "x"), Y: rapid.IntRange(0, d.Height).Draw(t, "y"), Button: tea.MouseLeft}
			d.Send(rapid.SampledFrom([]tea.Msg{
				tea.KeyPressMsg{Code: rapid.SampledFrom(keys).Draw(t, "key")}, tea.MouseClickMsg(mouse), tea.MouseReleaseMsg(mouse),
				tea.PasteMsg{Content: rapid.SampledFrom([]string{"hint", "again", "flip", "O-O", "2", "e"}).Draw(t, "text")},
			}).Draw(t, "message"))
			if run := m.s.(*school.Lesson).Run(); !run.Solved() && rapid.Bool().Draw(t, "solve") {
				m.mover.Reset()
				m.answer(solution(*run))
			}
		}
		if !d.Fits() {
			t.Fatalf("the view overflows:\n%s", d.Text())
		}
	})
}

func TestACommandThatLapsedWhileTheMenuStoodOpenIsRefused(t *testing.T) {
	d, m, run := begin(screentest.Host(t), "king-stays")
	d.OpenMenu("answer")
	for !run.Solved() {
		m.answer(solution(*run))
	}
	d.Send(enter)
	wantShown(t, d, "Nothing is being asked now.")
}
