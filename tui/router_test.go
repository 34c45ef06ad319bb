package tui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/app/menu"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/app/setup"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/tui/internal/theme"
)

var richTerminal = theme.Terminal{Dark: true, Profile: colorprofile.TrueColor, UTF8: true}

func driveAt80x24(tb testing.TB, dir string, first route.Route) *driver {
	tb.Helper()
	d := drive(tb, dir, richTerminal, time.Now, first)
	d.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	return d
}

func (d *driver) enter(lines ...string) {
	for _, line := range lines {
		for _, msg := range typed(line) {
			d.send(msg)
		}
	}
}

func (d *driver) wantOnScreen(t *testing.T, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if frame := ansi.Strip(d.View().Content); !strings.Contains(frame, phrase) {
			t.Fatalf("no %q on the screen:\n%s", phrase, frame)
		}
	}
}

func timedGame(tb testing.TB, names [2]string) route.Route {
	tb.Helper()
	chosen, err := setup.Of(store.Choices{
		Variant: "chess960", Method: setup.ByNumber, Start: "0", Who: [2]string{"human", "human"}, Names: names, Clocks: [2]string{"90"},
	})
	if err != nil {
		tb.Fatal(err)
	}
	return route.Play{Setup: chosen}
}

func TestEveryMenuItemOpensItsScreen(t *testing.T) {
	for more, before := range map[bool]string{false: "", true: "o"} {
		list := menu.Open(session.Host{})
		list.More = more
		for _, item := range list.Items() {
			if item.Title == "More" || item.Title == "Back" || item.Title == "Quit" {
				continue
			}
			d, keys := driveAt80x24(t, t.TempDir(), nil), before+item.Command.Keys[0]
			for _, key := range typed(keys)[:len(keys)] {
				d.send(key)
			}
			if len(d.stack) != 2 {
				t.Errorf("%s leads nowhere: %v", item.Title, d.top().Notice)
			}
		}
	}
}

func TestLongWideAndAccentedNamesKeepTheLayout(t *testing.T) {
	d := driveAt80x24(t, t.TempDir(), timedGame(t, [2]string{strings.Repeat("王", 40), strings.Repeat("Ay\u1ecd\u0300 ", 8)}))
	d.wantOnScreen(t, "王王", "Ay\u1ecd\u0300", "1:30:00")
	columns := map[int]bool{}
	for line := range strings.Lines(ansi.Strip(d.View().Content)) {
		if before, _, found := strings.Cut(line, "│"); found {
			columns[ansi.StringWidth(before)] = true
		}
	}
	if len(columns) != 1 {
		t.Errorf("the divider stands in columns %v", columns)
	}
}

func TestAQuestionMarkIsHelpUnlessItEndsAMove(t *testing.T) {
	d := driveAt80x24(t, t.TempDir(), timedGame(t, [2]string{}))
	d.enter("e4!?")
	d.wantOnScreen(t, "Black to move")
	d.send(typed("?")[0])
	d.wantOnScreen(t, "step through moves", "give up the game")
}

func TestTheEnterAfterYesDoesNotStartARematch(t *testing.T) {
	for _, yes := range []string{"y", "yes"} {
		now := time.Now()
		d := drive(t, t.TempDir(), richTerminal, func() time.Time { return now }, timedGame(t, [2]string{}))
		d.send(tea.WindowSizeMsg{Width: 80, Height: 24})
		d.enter("resign", yes)
		d.wantOnScreen(t, "Black wins by resignation")
	}
}

func TestAFailedSaveShowsAWarning(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "games"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	d := driveAt80x24(t, dir, timedGame(t, [2]string{}))
	d.enter("e4", "e5")
	d.wantOnScreen(t, "Not saved", "e5")
}

func TestTheLocaleDecidesOnUTF8(t *testing.T) {
	for env, want := range map[[3]string]bool{
		{"", "", "en_GB.UTF-8"}: true, {"", "C.utf8", "C"}: true, {"C", "", "en_GB.UTF-8"}: false, {"", "", "de_DE.ISO-8859-1"}: false,
	} {
		getenv := func(name string) string {
			return map[string]string{"LC_ALL": env[0], "LC_CTYPE": env[1], "LANG": env[2]}[name]
		}
		if speaksUTF8(getenv) != want {
			t.Errorf("%q: want %v", env, want)
		}
	}
}

func BenchmarkGameView(b *testing.B) {
	d := driveAt80x24(b, b.TempDir(), timedGame(b, [2]string{}))
	d.enter("e4", "e5")
	d.send(tea.WindowSizeMsg{Width: 200, Height: 60})
	for b.Loop() {
		d.View()
	}
}

func TestKeysTypedAheadGoToTheScreenThatIsOpening(t *testing.T) {
	d := driveAt80x24(t, t.TempDir(), nil)
	for _, msg := range typed("b909") {
		_, cmd := d.Update(msg)
		d.run(cmd)
	}
	d.send(nil)
	d.wantOnScreen(t, "▸ #909")
}

// The locks are held throughout, so an Update that waited for one would report that it had failed.
func TestAHeldLockHoldsUpNoScreenAndLosesNothing(t *testing.T) {
	dir := t.TempDir()
	disk := store.At(dir)
	var unlocks []func()
	for _, path := range []string{disk.ConfigPath(), disk.ProgressPath()} {
		unlock, err := store.Lock(path)
		if err != nil {
			t.Fatal(err)
		}
		unlocks = append(unlocks, unlock)
	}
	d := driveAt80x24(t, dir, route.Settings{})
	d.send(tea.KeyPressMsg{Code: tea.KeyRight})
	d.send(tea.KeyPressMsg{Code: tea.KeyRight})
	d.wantOnScreen(t, "‹ moss ›")
	d.goTo(route.Puzzles{Learner: "Ada", Kind: "landing"})
	d.enter("e4")
	d.wantOnScreen(t, "0 of 1")
	d.goTo(route.Starts{})
	d.wantOnScreen(t, "#518")

	for _, unlock := range unlocks {
		unlock()
	}
	d.stop()
	chosen, _ := disk.LoadSettings()
	if ada, _ := disk.Learner("Ada"); chosen.Theme != settings.ThemeMoss || len(ada.Practice.Topics) != 1 {
		t.Errorf("saved %s and %+v", chosen.Theme, ada.Practice)
	}
}

func TestAClickFindsWhatIsDrawnUnderIt(t *testing.T) {
	for _, size := range []tea.WindowSizeMsg{{Width: 80, Height: 24}, {Width: 121, Height: 41}, {Width: 200, Height: 60}} {
		d := driveAt80x24(t, t.TempDir(), nil)
		d.send(size)
		for _, step := range [][2]string{
			{"More", "Dice odds"}, {"Dice odds", "Odds of the dice"}, {"Bodlaender", "[Bodlaender"}, {"", "Dice odds"}, {"", ""},
			{"Learn", "Know chess?"}, {"A safe king", "Step 1 of 4"}, {"", ""}, {"", ""},
			{"New game", "Start the game"}, {"Start the game", "Placing 1 of 8"}, {"", "offer a draw"},
			{"resign", "Does White resign?"}, {"yes", "Black wins"}, {"from a new start", "Player 2 (1)"},
		} {
			if step[0] == "" {
				d.send(tea.KeyPressMsg{Code: tea.KeyEscape})
			} else {
				d.clickOn(t, step[0])
			}
			d.wantOnScreen(t, step[1])
		}
	}
}

func (d *driver) clickOn(t *testing.T, text string) {
	t.Helper()
	d.wantOnScreen(t, text)
	for y, row := range strings.Split(ansi.Strip(d.View().Content), "\n") {
		if before, _, found := strings.Cut(row, text); found {
			d.send(tea.MouseClickMsg{X: ansi.StringWidth(before), Y: y, Button: tea.MouseLeft})
			return
		}
	}
}
