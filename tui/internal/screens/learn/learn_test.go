package learn

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
)

var enter = tea.KeyPressMsg{Code: tea.KeyEnter}

func smallest(t *testing.T) *screen.Env {
	chosen := settings.Default()
	chosen.LessMotion = true
	return &screen.Env{
		Theme: theme.New(chosen, theme.Terminal{UTF8: true}), Store: store.At(t.TempDir()), Now: time.Now,
		Width: screen.MinWidth, Height: screen.MinHeight,
	}
}

func begin(env *screen.Env, id string) *lessonScreen {
	lesson, _ := course.Named(id)
	s := newLessonScreen(env, lesson, "Ada", nil)
	s.Init()
	return s
}

func enterLine(s screen.Screen, line string) {
	s.Update(tea.PasteMsg{Content: line})
	s.Update(enter)
}

func words(lines ...string) string {
	return strings.Join(strings.Fields(ansi.Strip(strings.Join(lines, " "))), " ")
}

func answersTo(q *course.Question) []string {
	var answers []string
	switch q.Wants {
	case course.Choice:
		for i := range q.Choices {
			answers = append(answers, fmt.Sprint(i+1))
		}
	case course.Square:
		for i := range engine.Ranks * q.Scene.Variant.Files() {
			answers = append(answers, engine.SquareAt(i/engine.Ranks, i%engine.Ranks).String())
		}
	case course.Move:
		for _, m := range q.Scene.Position.Moves() {
			answers = append(answers, m.String())
		}
		answers = append(answers, "O-O", "O-O-O")
	}
	return answers
}

func TestEveryStepFitsTheSmallestWindow(t *testing.T) {
	for _, lesson := range course.All() {
		t.Run(lesson.ID, func(t *testing.T) {
			s := begin(smallest(t), lesson.ID)
			for !s.run.Finished() {
				if s.run.Solved() {
					s.Update(enter)
				}
				wantWhole(t, s, s.run.Step().Text)
				q, before := s.run.Question(), *s.run
				seen := map[int]bool{}
				for _, answer := range answersTo(q) {
					// Replies of one length differ only in the squares that they name.
					if length := len(s.run.Answer(answer).Text); !seen[length] {
						seen[length] = true
						wantWhole(t, s, "")
					}
					*s.run = before
				}
				for range 5 {
					s.run.Hint()
					wantWhole(t, s, "")
				}
				if enterLine(s, q.Solution()); s.run.Question() == q {
					t.Fatalf("%s did not answer %q", q.Solution(), q.Text)
				}
			}
			s.Update(enter)
			stage := s.stage()
			if panel := s.ending.panel(s.env.Theme, s.run, stage); len(panel) > stage.PanelHeight || !strings.Contains(words(panel...), lesson.Recap) {
				t.Errorf("the ending does not fit:\n%s", ansi.Strip(s.View()))
			}
		})
	}
}

// wantWhole checks that the question, the reply and the caption are all in sight, and the step's
// words too until there is a reply.
func wantWhole(t *testing.T, s *lessonScreen, text string) {
	t.Helper()
	stage := s.stage()
	panel := s.panel(stage)
	wanted := []string{s.run.Feedback().Text, s.run.Afterword()}
	if s.run.Feedback().Tone == course.Silent {
		wanted = append(wanted, text)
		if s.run.Scene().Card != nil {
			wanted = append(wanted, s.run.Scene().Card.String())
		}
	}
	if q := s.run.Question(); q != nil {
		wanted = append(append(wanted, q.Text), q.Choices...)
	}
	fits := len(panel) <= stage.PanelHeight && screen.Widest(panel) <= stage.PanelWidth && ansi.StringWidth(s.run.Step().Caption) <= stage.Board.Width()
	for _, phrase := range wanted {
		fits = fits && strings.Contains(words(panel...), phrase)
	}
	if !fits {
		t.Fatalf("%q do not all fit:\n%s", wanted, ansi.Strip(s.View()))
	}
}

func TestTheListShowsEachLessonWhole(t *testing.T) {
	c := newContents(smallest(t), "")
	for _, lesson := range course.All() {
		if preview := c.preview(c.page().Width-listWidth-3, c.page().Height); !strings.Contains(words(preview...), lesson.About) {
			t.Errorf("%s is cut short:\n%s", lesson.ID, ansi.Strip(c.View()))
		}
		c.Update(tea.KeyPressMsg{Code: tea.KeyDown})
	}
}

func TestASpareEnterAnswersNothing(t *testing.T) {
	for _, id := range []string{"real-board", "king-away"} {
		s := begin(smallest(t), id)
		if s.Update(enter); s.run.Feedback().Tone != course.Silent {
			t.Errorf("%s: enter was taken for an answer", id)
		}
	}
}

func TestALessonThatCannotBeRecordedSaysSoAndTriesAgain(t *testing.T) {
	env := smallest(t)
	if err := os.WriteFile(env.Store.ProgressPath(), []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	s := begin(env, "swap")
	for !s.run.Finished() {
		if s.run.Solved() {
			s.Update(enter)
		}
		enterLine(s, "answer")
	}
	if !strings.Contains(words(s.View()), "not recorded") {
		t.Errorf("no warning in\n%s", ansi.Strip(s.View()))
	}
	if err := os.Remove(env.Store.ProgressPath()); err != nil {
		t.Fatal(err)
	}
	s.Close()
	if ada, _ := env.Store.Learner("Ada"); !ada.Done("swap") || ada.Lessons["swap"].Right != 0 {
		t.Errorf("closing recorded %+v, want the lesson done with no marks", ada.Lessons)
	}
}

func TestNoInputPanics(t *testing.T) {
	env := smallest(t)
	keys := []rune{tea.KeyEnter, tea.KeyEnter, tea.KeyTab, tea.KeyEscape, tea.KeyUp, tea.KeyDown, tea.KeyLeft, tea.KeyEnd}
	rapid.Check(t, func(t *rapid.T) {
		env.Theme.Settings.LessMotion = rapid.Bool().Draw(t, "less motion")
		env.Width, env.Height = rapid.IntRange(80, 130).Draw(t, "width"), rapid.IntRange(24, 44).Draw(t, "height")
		s, list := begin(env, rapid.SampledFrom(course.All()).Draw(t, "lesson").ID), newContents(env, "Ada")
		for range 40 {
			mouse := tea.Mouse{X: rapid.IntRange(0, env.Width).Draw(t, "x"), Y: rapid.IntRange(0, env.Height).Draw(t, "y"), Button: tea.MouseLeft}
			messages := []tea.Msg{
				tea.KeyPressMsg{Code: rapid.SampledFrom(keys).Draw(t, "key")}, tea.MouseClickMsg(mouse), tea.MouseReleaseMsg(mouse),
				tea.PasteMsg{Content: rapid.SampledFrom([]string{"hint", "again", "flip", "O-O", "2", "e"}).Draw(t, "text")},
			}
			msg := rapid.SampledFrom(messages).Draw(t, "message")
			list.Update(msg)
			if s.Update(msg); !s.run.Solved() && rapid.Bool().Draw(t, "solve") {
				s.mover.Reset()
				s.answer(s.run.Question().Solution())
			}
		}
		for _, view := range []string{s.View(), list.View()} {
			if lines := strings.Split(view, "\n"); len(lines) > env.Height || screen.Widest(lines) > env.Width {
				t.Fatalf("the view overflows:\n%s", view)
			}
		}
	})
}
