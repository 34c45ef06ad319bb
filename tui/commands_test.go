package tui

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/desk"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/app/study"
	"github.com/backrank/backrank/internal/club/clubtest"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/homework"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/plain"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/variants"
)

// A scenario brings a session into a state in which some of its commands can be used.
type scenario struct {
	to func(*testing.T, *store.Store) route.Route
	// lines are done first, and then ready is waited for on the screen. Spoken, if set, takes the place
	// of lines in the dialogue, which goes on by itself where a screen waits.
	lines, spoken []string
	ready         string
	// busy is set if the session is left with work that the dialogue would long wait for.
	busy bool
}

func at(to route.Route) func(*testing.T, *store.Store) route.Route {
	return func(*testing.T, *store.Store) route.Route { return to }
}

func withGames(to route.Route) func(*testing.T, *store.Store) route.Route {
	return func(t *testing.T, s *store.Store) route.Route {
		if err := store.WriteFile(filepath.Join(s.GamesDir(), "a.pgn"), []byte(`[White "Ada"] 1. a3 *`)); err != nil {
			t.Fatal(err)
		}
		return to
	}
}

func withEvent(to route.Route) func(*testing.T, *store.Store) route.Route {
	return func(t *testing.T, s *store.Store) route.Route {
		e := clubtest.New(t, 5, nil)
		e.Pair()
		if _, err := s.NewEvent(e.Event); err != nil {
			t.Fatal(err)
		}
		return to
	}
}

func rated(t *testing.T, s *store.Store) route.Route {
	source := puzzle.NewSource(variants.Chess960, rand.New(rand.NewPCG(1, 2)))
	source.Theme = "fork"
	if _, err := s.UpdateLearner("", func(l *store.Learner) {
		for range 5 {
			p := source.Deal(puzzle.Combination)
			l.Practice.Rate(time.Now(), p.ID(), p.Rating, true)
		}
	}); err != nil {
		t.Fatal(err)
	}
	return route.Rating{}
}

func graduated(t *testing.T, s *store.Store) route.Route {
	if _, err := s.UpdateLearner("", func(l *store.Learner) { l.Finish(course.Exam, course.Result{Right: 20, Asked: 20}) }); err != nil {
		t.Fatal(err)
	}
	return route.Learn{}
}

var sampleHomework, _ = filepath.Abs("../internal/store/testdata/homework-1") // before a test changes folder

// withHomework has Ada's answers on the teacher's machine, and a lesson of the teacher's.
func withHomework(to route.Route) func(*testing.T, *store.Store) route.Route {
	return func(t *testing.T, s *store.Store) route.Route {
		_, badHomework := s.TakeAssignment(filepath.Join(sampleHomework, "week-1.homework"))
		_, _, badPractice := desk.Set(t.Context(), session.NewHost(s, rand.New(rand.NewPCG(1, 2))), homework.Assignment{Title: "Week 0", Due: "2026-01-01", Parts: []homework.Part{homework.OfWish(puzzle.Wish{Count: 1})}})
		_, badLesson := s.AddSteps("Mine", "step\nposition: 518\ndo: look\n")
		if err := errors.Join(append(s.Gather(sampleHomework).Refused, badHomework, badPractice, badLesson)...); err != nil {
			t.Fatal(err)
		}
		return to
	}
}

func computerResigned(t *testing.T, s *store.Store) route.Route {
	path := filepath.Join(s.GamesDir(), "a.pgn")
	if err := store.WriteFile(path, []byte(`[BackrankBlack "computer:1"] [BackrankReason "resignation"] 1. a3 1-0`)); err != nil {
		t.Fatal(err)
	}
	return route.Resume{File: path}
}

func studyOfAFile(t *testing.T, _ *store.Store) route.Route {
	file := pgnfile.File{Name: filepath.Join(t.TempDir(), "a.pgn")}
	if err := store.WriteFile(file.Name, []byte("1. a3 *")); err != nil {
		t.Fatal(err)
	}
	return route.Study{File: file}
}

// watching passes each command on, after changing any file that a study is about to be saved in.
func watching(t *testing.T, observe func(session.Session, session.Command)) func(session.Session, session.Command) {
	return func(by session.Session, c session.Command) {
		if s, ok := by.(*study.Session); ok && c.Name == "save" && s.Home.File != "" {
			if err := store.WriteFile(s.Home.File, []byte("1. a3 *\n1. b3 *")); err != nil {
				t.Error(err)
			}
		}
		if observe != nil {
			observe(by, c)
		}
	}
}

func studyOf(games string, number int, review bool) func(*testing.T, *store.Store) route.Route {
	return at(route.Study{File: pgnfile.File{Name: "games", Text: []byte(games)}, Game: number, Review: review})
}

func scenarios(t *testing.T) []scenario {
	const (
		position    = `[FEN "3k4/7p/8/8/8/8/1r5P/R3K3 w Q - 0 2"] `
		blunder     = `[BackrankReview "1"] [BackrankAnalyst "Oracle"] ` + position + "{[%review 3 600 e1a1]} 2. Kf1 {[%review 3 100 b2h2]} (2. h3) *\n"
		oneQuestion = "title: One\n\ncheck\nposition: 6kr/8/8/8/8/8/8/6KR w Hh - 0 1\ndo: move O-O\nrevise: rights\n"
	)
	lesson, err := course.Read("one.lesson", strings.NewReader(oneQuestion))
	if err != nil {
		t.Fatal(err)
	}
	game, long := at(timedGame(t, [2]string{})), position+strings.Repeat("Ra3 Rb3 Ra1 Rb2 ", 200)+"*"
	thinking := timedGame(t, [2]string{}).(route.Play)
	thinking.Setup.Players[engine.White].Who = computer.Strongest
	return []scenario{
		{to: withGames(route.Menu{}), ready: "Resume"},
		{to: at(route.Menu{}), lines: []string{"more"}},
		{to: at(route.NewGame{})},
		{to: game},
		{to: game, lines: []string{"e4", "resign", "yes"}},
		{to: at(thinking), lines: []string{"a6"}, busy: true},
		{to: computerResigned},
		{to: withGames(route.Library{}), ready: "Ada v"},
		{to: withGames(route.Library{}), lines: []string{"find ada"}, ready: "Ada v"},
		{to: studyOf(blunder+blunder, 0, false), lines: []string{"find 2"}, ready: "1 of 2 games"},
		{to: studyOf(blunder+blunder, 0, false), ready: " 2 games"},
		{to: studyOf(blunder+blunder, 2, false)},
		{to: studyOf(blunder, 1, false), lines: []string{"line 2"}},
		{to: at(route.Study{})},
		{to: at(route.Study{}), lines: []string{"e4 e5 Ke3 d6", "comment Hm", "undo"}},
		{to: at(route.Study{}), lines: []string{"analysis"}, ready: "depth"},
		{to: studyOfAFile, lines: []string{"a4", "save"}, ready: "changed meanwhile"},
		{to: studyOf(blunder, 1, true), lines: []string{"end"}, ready: "reviewed by"},
		{to: studyOf(blunder, 1, true), lines: []string{"end", "best"}, ready: "reviewed by"},
		{to: studyOf(blunder, 1, true), lines: []string{"story"}, ready: "The castling story"},
		{to: studyOf(long, 1, true), ready: "esc stop", busy: true},
		{to: studyOf(long, 1, true), lines: []string{"stop"}, ready: "stopped at"},
		{to: studyOf(blunder, 1, true), lines: []string{"wait for reviewed by", "try"}, spoken: []string{"try"}},
		{to: studyOf(blunder, 1, true), lines: []string{"wait for reviewed by", "try", "answer"}, spoken: []string{"try", "answer"}},
		{to: at(route.Learn{})},
		{to: graduated},
		{to: at(route.Lesson{Lesson: lesson})},
		{to: at(route.Lesson{Lesson: lesson}), lines: []string{"hint"}},
		{to: at(route.Lesson{Lesson: lesson}), lines: []string{"answer"}},
		{to: at(route.Lesson{Lesson: lesson}), lines: []string{"answer", "next"}, spoken: []string{"answer"}},
		{to: at(route.Puzzles{}), spoken: []string{"back"}},
		{to: at(route.Puzzles{Kind: "landing"})},
		{to: at(route.Puzzles{Kind: "landing"}), lines: []string{"answer"}},
		{to: at(route.Sprint{})},
		{to: at(route.Sprint{}), lines: []string{"answer"}},
		{to: at(route.Sprint{}), lines: []string{"skip", "skip", "skip"}},
		{to: at(route.Progress{})},
		{to: rated},
		{to: at(route.Learners{Current: "Ada"})},
		{to: at(route.Learners{Current: "Ada"}), lines: []string{"remove", "yes"}},
		{to: withHomework(route.Learn{})},
		{to: withHomework(route.Homework{})},
		{to: withHomework(route.Homework{}), lines: []string{"begin", "Ben"}},
		{to: withHomework(route.Homework{}), lines: []string{"1", "Ben", "answer"}},
		{to: withHomework(route.Homework{}), lines: []string{"1", "Ben", "answer", "next"}, spoken: []string{"1", "Ben", "answer"}},
		{to: withHomework(route.Homework{}), lines: []string{"begin", "Ben", "hint", "back"}},
		{to: withHomework(route.Desk{})},
		{to: withHomework(route.Desk{}), lines: []string{"new"}},
		{to: withHomework(route.Desk{}), lines: []string{"results"}},
		{to: withHomework(route.Desk{}), lines: []string{"results", "big board"}},
		{to: withHomework(route.Desk{}), lines: []string{"results", "big board", "answer", "answer"}},
		{to: withHomework(route.Desk{}), lines: []string{"marks"}},
		{to: withHomework(route.Desk{}), lines: []string{"marks", "lessons"}},
		{to: withHomework(route.Desk{}), lines: []string{"marks", "previous"}},
		{to: withHomework(route.Desk{}), lines: []string{"marks", "rename Bea"}},
		{to: withHomework(route.Desk{}), lines: []string{"marks", "remove", "yes"}},
		{to: at(route.Clock{PlayStart: true})},
		{to: at(route.Clock{}), lines: []string{"start"}},
		{to: at(route.Clock{}), lines: []string{"start", "press", "pause"}},
		{to: withEvent(route.Club{})},
		{to: withEvent(route.Club{Event: "friday"}), lines: []string{"1/2"}},
		{to: withEvent(route.Club{Event: "friday"}), lines: []string{"reveal", "rules"}},
		{to: withEvent(route.Club{Event: "friday"}), lines: []string{"players"}},
		{to: withEvent(route.Club{Event: "friday"}), lines: []string{"add Zed", "regulars"}},
		{to: withEvent(route.Club{Event: "friday"}), lines: []string{"reveal", "play 1"}},
		{to: withEvent(route.Club{Event: "friday"}), lines: []string{"dice", "all"}},
		{to: withEvent(route.Projector{})},
		{to: at(route.Editor{})},
		{to: at(route.Editor{}), lines: []string{"clear"}},
		{to: at(route.Dice{})},
		{to: at(route.Dice{}), lines: []string{"all"}},
		{to: at(route.Odds{})},
		{to: at(route.Starts{})},
		{to: at(route.Starts{Filter: "castles"})},
		{to: at(route.Settings{})},
	}
}

func (s scenario) onScreen(t *testing.T, observe func(session.Session, session.Command)) *driver {
	host := hostIn(t.TempDir())
	host.Observe, host.Settings.LessMotion = watching(t, observe), true
	d := driveHost(t, host, richTerminal, s.to(t, host.Store))
	d.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	for _, line := range s.lines {
		if phrase, waits := strings.CutPrefix(line, "wait for "); waits {
			d.waitFor(phrase)
			continue
		}
		d.top().Do(line)
		d.run(d.settle())
		d.send(nil)
	}
	d.waitFor(s.ready)
	return d
}

func nameOf(s session.Session, c session.Command) string { return fmt.Sprintf("%T: %s", s, c.Name) }

// keyPress is the key that Bubble Tea calls by a name.
func keyPress(t *testing.T, name string) tea.KeyPressMsg {
	codes := []rune{tea.KeyEnter, tea.KeyEscape, tea.KeyTab, tea.KeySpace, tea.KeyUp, tea.KeyDown, tea.KeyLeft, tea.KeyRight, tea.KeyPgUp, tea.KeyPgDown, tea.KeyHome, tea.KeyEnd, tea.KeyDelete}
	for _, code := range append(codes, rune(name[len(name)-1])) {
		for _, mod := range []tea.KeyMod{0, tea.ModCtrl, tea.ModShift} {
			if press := (tea.KeyPressMsg{Code: code, Mod: mod}); press.String() == name {
				if len(name) == 1 {
					press.Text = name
				}
				return press
			}
		}
	}
	t.Fatalf("no key is called %q", name)
	return tea.KeyPressMsg{}
}

// A way is how one front end is asked for a command. It reports false if the command does not claim to have it.
type way func(t *testing.T, s scenario, c session.Command, observe func(session.Session, session.Command)) bool

var ways = map[string]way{
	"the screen's menu": func(t *testing.T, s scenario, c session.Command, observe func(session.Session, session.Command)) bool {
		if c.Rank == session.Minor && len(c.Keys) > 0 {
			return false
		}
		d := s.onScreen(t, observe)
		d.send(keyPress(t, "ctrl+p"))
		for range 60 {
			if strings.Contains(ansi.Strip(d.View().Content), "│ ▸ "+c.Name+" ") {
				d.send(keyPress(t, "enter"))
				break
			}
			d.send(keyPress(t, "down"))
		}
		return true
	},
	"its key": func(t *testing.T, s scenario, c session.Command, observe func(session.Session, session.Command)) bool {
		if len(c.Keys) == 0 {
			return false
		}
		d := s.onScreen(t, observe)
		if len(c.Keys[0]) == 1 && d.top().AllKeys().Line {
			d.send(keyPress(t, "ctrl+p"))
		}
		d.send(keyPress(t, c.Keys[0]))
		return true
	},
	"the dialogue": func(t *testing.T, s scenario, c session.Command, observe func(session.Session, session.Command)) bool {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		host, lines := hostIn(t.TempDir()), s.lines
		if s.spoken != nil {
			lines = s.spoken
		}
		host.Observe = func(by session.Session, run session.Command) {
			if watching(t, observe)(by, run); run.Name == c.Name && !slices.Contains(lines, c.Name) {
				stop() // whatever it has begun need not be waited for
			}
		}
		if s.busy && !c.Interrupts {
			return true // another scenario must reach it
		}
		if c.Name == "quit" {
			c.Name = c.Synonyms[0] // the dialogue takes that word itself, and ends
		}
		input := strings.NewReader(strings.Join(append(slices.Clone(lines), c.Name), "\n"))
		if err := plain.Run(ctx, host, s.to(t, host.Store), input, io.Discard); err != nil {
			t.Error(err)
		}
		return true
	},
}

func TestEveryCommandCanBeReachedFromBothFrontEnds(t *testing.T) {
	if testing.Short() {
		t.Skip("it opens hundreds of sessions")
	}
	t.Chdir(t.TempDir())
	known, usable, shown := map[string]bool{}, map[string]bool{}, map[int]bool{}
	// reached holds, for each way, every command that claims it, and whether it has been run so.
	reached := map[string]map[string]bool{}
	for _, s := range scenarios(t) {
		d := s.onScreen(t, nil)
		top := d.top().Session
		shown[slices.IndexFunc(screens, func(show func(*screen.Env, session.Session) *screen.Shell) bool { return show(d.env, top) != nil })] = true
		table := top.Commands()
		d.stop()
		for _, c := range table {
			name := nameOf(top, c)
			if known[name] = true; !c.Usable() {
				continue
			}
			usable[name] = true
			for how, ask := range ways {
				if reached[how] == nil {
					reached[how] = map[string]bool{}
				}
				if reached[how][name] {
					continue
				}
				t.Run(name+" by "+how, func(t *testing.T) {
					run := false
					if ask(t, s, c, func(by session.Session, c session.Command) { run = run || nameOf(by, c) == name }) {
						reached[how][name] = run
					}
				})
			}
		}
	}
	for name := range known {
		if !usable[name] {
			t.Errorf("%s can be used in no scenario", name)
		}
		for how := range ways {
			if run, claimed := reached[how][name]; claimed && !run {
				t.Errorf("%s cannot be reached by %s", name, how)
			}
		}
	}
	if len(shown) != len(screens) {
		t.Errorf("the scenarios show only screens %v of %d", shown, len(screens))
	}
	t.Logf("%d commands", len(known))
}

func TestTheHelpOfEverySessionFitsTheSmallestWindow(t *testing.T) {
	for _, s := range scenarios(t) {
		d := s.onScreen(t, nil)
		d.send(keyPress(t, "?"))
		frame, keys := ansi.Strip(d.View().Content), d.top().AllKeys()
		for _, word := range keys.Words {
			if !strings.Contains(frame, word.Help().Desc) || !strings.Contains(frame, "Any key closes") {
				t.Errorf("%q is cut short:\n%s", word.Help().Desc, frame)
				break
			}
		}
		d.stop()
	}
}
