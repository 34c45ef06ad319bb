package trf

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/test/testkit"
	"github.com/backrank/backrank/internal/textfile"
)

func corpus(t *testing.T) map[string]*club.Event {
	paths, _ := filepath.Glob(filepath.Join(testkit.Corpus(t, "swiss"), "*.trf"))
	events := map[string]*club.Event{}
	for _, path := range paths {
		text, err := textfile.Read(path, 1<<20)
		if err != nil {
			t.Fatal(err)
		}
		events[filepath.Base(path)] = mustRead(t, text)
	}
	return events
}

func mustRead(t testing.TB, text string) *club.Event {
	t.Helper()
	e, notes, err := Read(textfile.Decode([]byte(text)))
	if err != nil || notes != nil {
		t.Fatalf("%v %v in\n%s", err, notes, text)
	}
	return e
}

func TestEveryRoundOfTheCorpusIsReproduced(t *testing.T) {
	events, rounds := corpus(t), 0
	for name, e := range events {
		for n, r := range e.Rounds {
			rounds++
			if p, err := e.ByTheRules(t.Context(), n+1); err != nil || p.Breaches != nil || !slices.Equal(p.Pairs, r.Pairs()) {
				t.Errorf("%s, round %d: %v %v, and it lacks %v of\n%v", name, n+1, err, p.Breaches, r.Lacks(p.Pairs), r.Pairs())
			}
		}
		if again := mustRead(t, Write(e)); !reflect.DeepEqual(again, e) {
			t.Errorf("%s changed in a round trip", name)
		}
	}
	t.Logf("%d rounds of %d tournaments", rounds, len(events))
}

func TestTheStandingsOfTheCorpus(t *testing.T) {
	got := map[string]string{}
	for name, e := range corpus(t) {
		for _, s := range e.Standings() {
			got[fmt.Sprint(name, " ", s.Number)] = fmt.Sprintf("%d %.1f %.1f %.1f %.2f", s.Rank, s.Points, s.BuchholzCut1, s.Buchholz, s.SonnebornBerger)
		}
	}
	for _, line := range testkit.CorpusLines(t, "swiss/standings.tsv")[1:] {
		fields := strings.Fields(line)
		if who, want := strings.Join(fields[:2], " "), strings.Join(fields[2:], " "); got[who] != want {
			t.Errorf("%s: got %s, want %s", who, got[who], want)
		}
	}
}
