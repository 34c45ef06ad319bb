package quizzing

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/screen/screentest"
	"github.com/backrank/backrank/variants"
)

func show(s school.Sitting) (screentest.Driver, *model) {
	d := screentest.Show(s, New)
	return d, d.Screen().(*model)
}

// solve answers a Landing or a Legal.
func solve(d screentest.Driver, m *model) {
	switch c := m.sheet.Scene.About; {
	case m.sheet.Question.Wants == quiz.Square:
		d.Type(fmt.Sprintf("%s\n%s\n", c.King.To, c.Rook.To))
	case c.Legal():
		d.Type("yes\n")
	default:
		d.Type(string(c.Faults[0].Rule) + "\n")
	}
}

func wantShown(t *testing.T, d screentest.Driver, phrase string) {
	t.Helper()
	if !strings.Contains(d.Text(), phrase) {
		t.Fatalf("want %q in\n%s", phrase, d.Text())
	}
}

func TestEveryReplyFitsTheSmallestWindow(t *testing.T) {
	host, puzzles := screentest.Host(t), slices.Clone(puzzle.Tactics())
	for _, v := range []*variants.Variant{variants.Chess480, variants.MCRC} {
		source := puzzle.NewSource(v, host.Random)
		for range 30 {
			puzzles = append(puzzles, source.Deal(puzzle.Mixed))
		}
	}
	drill := school.OpenDrill(host, route.Drill{Variant: variants.Chess960})
	drill.After = session.Then(session.Reply{}) // so many results would only keep the disk busy
	d, m := show(drill)
	for _, p := range puzzles {
		for _, lines := range [][]string{{}, {"hint"}, {"hint", "hint"}, {"answer"}, {"3"}, {"5"}, {"d1"}, {p.Position.Moves()[0].String()}} {
			drill.Set(puzzle.NewAttempt(p))
			d.Tell(session.Reply{})
			for _, line := range lines {
				d.Do(line)
			}
			if panel := m.panel(m.stage()); len(panel) > m.stage().PanelHeight || screen.Widest(panel) > m.stage().PanelWidth {
				t.Errorf("%s after %v does not fit:\n%s", p.ID(), lines, strings.Join(panel, "\n"))
			}
		}
	}
}

func TestAnswersThatCouldNotBeWrittenAreKept(t *testing.T) {
	host := screentest.Host(t)
	d, m := show(school.OpenDrill(host, route.Drill{Learner: "Ada", Variant: variants.Chess960, Kind: puzzle.Legal}))
	if err := os.Mkdir(host.Store.ProgressPath(), 0o755); err != nil {
		t.Fatal(err)
	}
	solve(d, m)
	wantShown(t, d, "not being recorded")

	if err := os.Remove(host.Store.ProgressPath()); err != nil {
		t.Fatal(err)
	}
	d.Type("\n")
	solve(d, m)
	wantShown(t, d, "2 of 2")
	if stored, err := host.Store.Learner("Ada"); err != nil || stored.Practice.Solved != 2 || m.sheet.Trouble != nil {
		t.Errorf("stored %+v, %v", stored, err)
	}
}

func TestASprintKeepsItsBestScore(t *testing.T) {
	host, now := screentest.Host(t), time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	host.Now = func() time.Time { return now }
	d, m := show(school.OpenSprint(host, route.Sprint{}))
	for range 3 {
		solve(d, m)
	}
	d.Type("skip\n")
	now = now.Add(puzzle.SprintTime)
	solve(d, m) // too late
	wantShown(t, d, "You solved 3.")
	wantShown(t, d, "best yet")
	if stored, _ := host.Store.Learner(""); stored.Practice.BestSprint != 3 || m.sheet.Race.Misses != 1 {
		t.Errorf("best %d, misses %d", stored.Practice.BestSprint, m.sheet.Race.Misses)
	}
}

func TestNoInputBreaksAScreen(t *testing.T) {
	t.Chdir(t.TempDir()) // a key may print a page
	host := screentest.Host(t)
	keys := []rune{tea.KeyEnter, tea.KeyEnter, tea.KeyTab, tea.KeyEscape, tea.KeyUp, tea.KeyDown, tea.KeyLeft, tea.KeyRight}
	lines := []string{"hint", "answer", "skip", "flip", "2", "g1", "O-O", "j9", "\x1b[2J"}
	for _, s := range []school.Sitting{
		school.OpenDrill(host, route.Drill{Variant: variants.MCRC}),
		school.OpenDrill(host, route.Drill{Variant: variants.Chess960, Kind: puzzle.Tactic}),
		school.OpenSprint(host, route.Sprint{}),
	} {
		d, _ := show(s)
		for r, i := host.Random, 0; i < 150; i++ {
			d.Width, d.Height = screen.MinWidth+r.IntN(60), screen.MinHeight+r.IntN(20)
			d.Send([]tea.Msg{
				tea.KeyPressMsg{Code: keys[r.IntN(len(keys))]}, tea.KeyPressMsg{Code: tea.KeyEnter}, tea.PasteMsg{Content: lines[r.IntN(len(lines))]},
				tea.MouseClickMsg{X: r.IntN(d.Width), Y: r.IntN(d.Height), Button: tea.MouseLeft},
			}[r.IntN(4)])
			if !d.Fits() {
				t.Fatalf("%T overflows %d×%d:\n%s", s, d.Width, d.Height, d.Text())
			}
		}
	}
}
