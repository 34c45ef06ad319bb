package puzzles

import (
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
	"github.com/backrank/backrank/variants"
)

// newEnv is the smallest window, with no movement and a clock that only the test moves.
func newEnv(t *testing.T) (*screen.Env, *time.Time) {
	chosen, now := settings.Default(), time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	chosen.LessMotion = true
	return &screen.Env{
		Theme: theme.New(chosen, theme.Terminal{UTF8: true}), Store: store.At(t.TempDir()), Random: rand.New(rand.NewPCG(1, 0)),
		Now: func() time.Time { return now }, Width: screen.MinWidth, Height: screen.MinHeight,
	}, &now
}

// run carries out a command, and gives the screen what comes of it.
func run(s screen.Screen, cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	switch msg := cmd().(type) {
	case tea.BatchMsg:
		for _, cmd := range msg {
			run(s, cmd)
		}
	default:
		run(s, s.Update(msg))
	}
}

func enter(s screen.Screen, lines ...string) {
	for _, line := range lines {
		for _, r := range line {
			run(s, s.Update(tea.KeyPressMsg{Code: r, Text: string(r)}))
		}
		run(s, s.Update(tea.KeyPressMsg{Code: tea.KeyEnter}))
	}
}

// solve answers a Landing or a Legal.
func solve(s screen.Screen, a *puzzle.Attempt) {
	if c := a.Puzzle.Castling; a.Puzzle.Kind == puzzle.Landing {
		enter(s, c.King.To.String(), c.Rook.To.String())
	} else {
		enter(s, strconv.Itoa(1+slices.Index(a.Choices(), append(a.Puzzle.Rules(), "")[0])))
	}
}

func wantShown(t *testing.T, s screen.Screen, phrase string) {
	t.Helper()
	if view := ansi.Strip(s.View()); !strings.Contains(view, phrase) {
		t.Fatalf("want %q in\n%s", phrase, view)
	}
}

func TestEveryReplyFitsTheSmallestWindow(t *testing.T) {
	env, _ := newEnv(t)
	puzzles := slices.Clone(puzzle.Tactics())
	for _, v := range []*variants.Variant{variants.Chess480, variants.MCRC} {
		source := puzzle.NewSource(v, env.Random)
		for range 30 {
			puzzles = append(puzzles, source.Deal(puzzle.Mixed))
		}
	}
	d := newDesk(env, variants.Chess960)
	for _, p := range puzzles {
		for _, lines := range [][]string{{}, {"hint"}, {"hint", "hint"}, {"answer"}, {"3"}, {"5"}, {"d1"}, {p.Position.Moves()[0].String()}} {
			d.lay(dealtMsg{puzzle: p})
			for _, line := range lines {
				d.typed(line)
			}
			if panel := d.panel(); len(panel) > d.stage().PanelHeight || screen.Widest(panel) > d.stage().PanelWidth {
				t.Errorf("%s after %v does not fit:\n%s", p.ID(), lines, strings.Join(panel, "\n"))
			}
		}
	}
}

func TestAnswersThatCouldNotBeWrittenAreKept(t *testing.T) {
	env, _ := newEnv(t)
	d := newDrill(env, openLedger(env.Store, "Ada"), variants.Chess960, puzzle.Legal)
	run(d, d.Init())
	if err := os.Mkdir(env.Store.ProgressPath(), 0o755); err != nil {
		t.Fatal(err)
	}
	solve(d, d.attempt)
	wantShown(t, d, "not being recorded")

	if err := os.Remove(env.Store.ProgressPath()); err != nil {
		t.Fatal(err)
	}
	enter(d, "")
	solve(d, d.attempt)
	wantShown(t, d, "2 of 2")
	if stored, err := env.Store.Learner("Ada"); err != nil || stored.Practice.Solved != 2 || d.ledger.notice().Text != "" {
		t.Errorf("stored %+v, %v", stored, err)
	}
}

func TestASprintKeepsItsBestScore(t *testing.T) {
	env, now := newEnv(t)
	s := newSprint(env, openLedger(env.Store, ""))
	run(s, s.next())
	for range 3 {
		solve(s, s.attempt)
	}
	enter(s, "skip")
	*now = now.Add(puzzle.SprintTime)
	solve(s, s.attempt) // too late
	wantShown(t, s, "You solved 3.")
	wantShown(t, s, "best yet")
	if stored, _ := env.Store.Learner(""); stored.Practice.BestSprint != 3 || s.race.Misses != 1 {
		t.Errorf("best %d, misses %d", stored.Practice.BestSprint, s.race.Misses)
	}
}

func TestNoInputBreaksAScreen(t *testing.T) {
	env, _ := newEnv(t)
	keys := []rune{tea.KeyEnter, tea.KeyEnter, tea.KeyTab, tea.KeyEscape, tea.KeyUp, tea.KeyDown, tea.KeyLeft, tea.KeyRight}
	words := []string{"hint", "answer", "skip", "flip", "2", "g1", "O-O", "j9", "\x1b[2J"}
	l, r := openLedger(env.Store, ""), env.Random
	drill, sprint := newDrill(env, l, variants.MCRC, puzzle.Mixed), newSprint(env, l)
	tactics := newDrill(env, l, variants.Chess960, puzzle.Tactic)
	for s, first := range map[screen.Screen]tea.Cmd{
		drill: drill.Init(), tactics: tactics.Init(), sprint: sprint.next(), &chooser{env: env, ledger: l, variant: variants.CRC}: nil,
	} {
		s.Update(tea.KeyPressMsg{Code: tea.KeyEnter})
		s.View()
		run(s, first)
		for range 150 {
			env.Width, env.Height = screen.MinWidth+r.IntN(60), screen.MinHeight+r.IntN(20)
			run(s, s.Update([]tea.Msg{
				tea.KeyPressMsg{Code: keys[r.IntN(len(keys))]}, tea.KeyPressMsg{Code: tea.KeyEnter}, tea.PasteMsg{Content: words[r.IntN(len(words))]},
				tea.MouseClickMsg{X: r.IntN(env.Width), Y: r.IntN(env.Height), Button: tea.MouseLeft},
			}[r.IntN(4)]))
			if lines := strings.Split(s.View(), "\n"); len(lines) > env.Height || screen.Widest(lines) > env.Width {
				t.Fatalf("%T overflows %d×%d:\n%s", s, env.Width, env.Height, s.View())
			}
		}
	}
}
