package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/club/clubtest"
	"github.com/backrank/backrank/variants"
)

// pairedEvent has Ada v Cy and Di v Bo waiting for their results.
func pairedEvent(t *testing.T) (*Store, Event) {
	s, evening := At(t.TempDir()), clubtest.New(t, 4, nil)
	evening.Pair()
	e, err := s.NewEvent(evening.Event)
	if err != nil {
		t.Fatal(err)
	}
	return s, e
}

func mustLoad(t *testing.T, f EventFile) Event {
	t.Helper()
	e, err := f.Load()
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestTheFirstFormatsOfTheClubOpen(t *testing.T) {
	s := At(t.TempDir())
	for from, to := range map[string]string{"event-v1.json": "events/spring-open.json", "club-players-v1.json": "club-players.json"} {
		data, _ := os.ReadFile(filepath.Join("testdata", from))
		if err := WriteFile(filepath.Join(s.dataDir, to), data); err != nil {
			t.Fatal(err)
		}
	}
	f, err := s.FindEvent("Spring")
	if err != nil {
		t.Fatal(err)
	}
	e := mustLoad(t, f)
	if start, _ := e.Start(2); start.White != "RNKRQBBN" || e.Name(e.Standings()[0].Number) != "Cy Young" || !e.Players[3].Withdrawn || len(e.Rounds[1].Basis) != 1 {
		t.Errorf("%+v", e.Event)
	}
	if e, did, err := e.Undo(); err != nil || did != "Undone: Withdrew Bo Chen." || e.Players[3].Withdrawn {
		t.Errorf("%s %v", did, err)
	}
	if people, err := s.Regulars(); len(people) != 5 || people[3].Title != "GM" {
		t.Errorf("%v %v", people, err)
	}
}

func TestAnEventThatCannotBeTrustedIsLeftAsItIs(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`"version":1`, `"version":2`, "newer Backrank"},
		{`"white":1`, `"white":9`, "player 9 is not in the event"},
		{`"Ada"`, `"A\u001b[2J"`, "cannot be shown"},
		{`"study"`, `"sturdy"`, "unknown field"},
		{`}}`, ``, "damaged"},
	} {
		s, e := pairedEvent(t)
		data := strings.Replace(string(e.data), c.old, c.new, 1)
		if err := WriteFile(e.File.Path, []byte(data)); err != nil {
			t.Fatal(err)
		}
		_, _, err := e.File.Change(func(e *club.Event) (string, error) { return e.Withdraw("Bo") })
		if after, _ := os.ReadFile(e.File.Path); err == nil || !strings.Contains(err.Error(), c.want) || string(after) != data || s.Events()[0].Err == nil {
			t.Errorf("with %s: %v", c.new, err)
		}
	}
}

func TestARefusedStepChangesNothing(t *testing.T) {
	s, e := pairedEvent(t)
	_, _, err := e.File.Add([]club.Person{{Name: "Eve"}, {Name: "Fay", Rating: -1}})
	if regulars, _ := s.Regulars(); err == nil || mustLoad(t, e.File).Stale() || string(mustLoad(t, e.File).data) != string(e.data) || regulars != nil {
		t.Errorf("%v, %v", err, regulars)
	}
}

func TestManyWindowsLoseNoStep(t *testing.T) {
	s, e := pairedEvent(t)
	var windows sync.WaitGroup
	for window := range 4 {
		windows.Go(func() {
			for i := range 5 {
				if _, _, err := e.File.Add([]club.Person{{Name: fmt.Sprint("Guest ", window, "/", i)}}); err != nil {
					t.Error(err)
				}
			}
		})
	}
	windows.Wait()
	if regulars, _ := s.Regulars(); !e.Stale() || len(mustLoad(t, e.File).Players) != 24 || len(regulars) != 20 {
		t.Errorf("%d players, %d regulars", len(mustLoad(t, e.File).Players), len(regulars))
	}
}

func TestTheClubRemembersARating(t *testing.T) {
	s, e := pairedEvent(t)
	_, _, _ = e.File.Add([]club.Person{{Name: "Zoë", Rating: 1620}})
	next, _ := s.NewEvent(&club.Event{Rules: club.Usual("Next week")})
	if next, _, err := next.File.Add([]club.Person{{Name: "zoe\u0308 "}}); err != nil || next.Players[0].Person != (club.Person{Name: "Zoë", Rating: 1620}) {
		t.Errorf("%v %v", next.Players, err)
	}
}

func TestAGamesResultEntersItselfOnceAndACorrectionStands(t *testing.T) {
	s, e := pairedEvent(t)
	fixture := e.Slots(1)[0].Fixture
	_, path, err := e.File.Begin(fixture, game.Record{Variant: variants.Chess960, Start: engine.NewPosition(variants.Chess960.Default())})
	if err != nil {
		t.Fatal(err)
	}
	e = mustLoad(t, e.File)
	file, saved, _ := s.Resume(path)
	m, _ := saved.Record.Start.ParseMove("e4")
	saved.Record.Moves, saved.Record.Outcome = []game.Ply{{Move: m}}, game.Outcome{Result: "1-0", Reason: game.Resignation}
	if err := file.Save(saved); err != nil || !e.Stale() {
		t.Fatal(err, e.Stale())
	}
	if e = mustLoad(t, e.File); e.Slots(1)[0].Result != club.WhiteWins || e.Last != "Round 1, board 1: Ada 1–0 Cy." {
		t.Errorf("%q", e.Last)
	}
	_, _, _ = e.File.Change(func(e *club.Event) (string, error) { return e.Enter(fixture, club.Draw) })
	data, _, err := s.EventGames(mustLoad(t, e.File).Event)
	for _, want := range []string{`[Event "Friday"]`, `[White "Ada"]`, `[BlackElo "2498"]`, "1. e4 1/2-1/2"} {
		if !strings.Contains(string(data), want) {
			t.Errorf("%s is not in %s (%v)", want, data, err)
		}
	}
}

func TestAnEditKeepsEachRegularTheirOwn(t *testing.T) {
	ann, bo := club.Person{Name: "Ann", Rating: 2000, ID: "1"}, club.Person{Name: "Bo Li", Rating: 1500, ID: "2"}
	for _, c := range []struct {
		to, entered club.Person
		regulars    []club.Person
	}{
		{club.Person{Name: "Ann", ID: "2"}, ann, []club.Person{ann, bo}},
		{club.Person{Name: "Zed", Rating: 1200, ID: "2"}, club.Person{Name: "Zed", Rating: 1200}, []club.Person{ann, bo, {Name: "Zed", Rating: 1200}}},
		{club.Person{Name: "Bob Li", ID: "2"}, club.Person{Name: "Bob Li", ID: "2"}, []club.Person{ann, {Name: "Bob Li", ID: "2"}}},
	} {
		s, e := pairedEvent(t)
		_ = s.changeRegulars("", ann)
		_, _, _ = e.File.Add([]club.Person{bo})
		e, _, err := e.File.Edit(bo, c.to)
		if regulars, _ := s.Regulars(); err != nil || e.Players[4].Person != c.entered || !slices.Equal(regulars, c.regulars) {
			t.Errorf("to %v: %v, %v", c.to, regulars, err)
		}
	}
}

func TestUndoingANewNameKeepsTheGame(t *testing.T) {
	_, e := pairedEvent(t)
	e, _, _ = e.File.Edit(e.Players[0].Person, club.Person{Name: "Adah"})
	e, path, _ := e.File.Begin(e.Slots(1)[0].Fixture, game.Record{Variant: variants.Chess960, Start: engine.NewPosition(variants.Chess960.Default())})
	if e, _, err := e.Undo(); err != nil || e.Name(1) != "Ada" || e.Slots(1)[0].Record.File != filepath.Base(path) {
		t.Errorf("%+v, %v", e.Event, err)
	}
}

func TestAnEventSavedAsUTF16Opens(t *testing.T) {
	_, e := pairedEvent(t)
	wide := []byte{0xff, 0xfe}
	for _, b := range e.data {
		wide = append(wide, b, 0)
	}
	if err := WriteFile(e.File.Path, wide); err != nil || mustLoad(t, e.File).Title != "Friday" {
		t.Error(err)
	}
}

func TestNoFileIsNamedAfterADevice(t *testing.T) {
	if got := FileName("CON") + " " + eventID("Lpt1!") + " " + eventID("a b c d e f g h"); got != "con-file lpt1-file a-b-c-d-e-f-g-h" {
		t.Error(got)
	}
}

func TestARegularIsKnownWithoutTheirAccents(t *testing.T) {
	s, e := pairedEvent(t)
	regular := club.Person{Name: "Łukasz Wiśniewski", Rating: 1620}
	_, _, _ = e.File.Add([]club.Person{regular})
	next, _ := s.NewEvent(&club.Event{Rules: club.Usual("Next week")})
	if next, _, err := next.File.Add([]club.Person{{Name: "lukasz wisniewski"}}); err != nil || next.Players[0].Person != regular {
		t.Errorf("%v %v", next.Players, err)
	}
}
