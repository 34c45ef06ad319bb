package trf

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/club/clubtest"
	"github.com/backrank/backrank/internal/textfile"
)

func sample(tb testing.TB) string {
	data, err := os.ReadFile("testdata/spring.trf")
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func TestTheSampleIsWrittenAsItWasRead(t *testing.T) {
	e := mustRead(t, sample(t))
	if got := Write(e); got != sample(t) {
		t.Errorf("got\n%s", got)
	}
	if p := e.Players; p[0].Person != (club.Person{Name: "Polgár, Judit", Rating: 2675, Title: "GM"}) || p[2].Byes[2] != club.HalfBye || !p[3].Withdrawn || e.Planned != 3 {
		t.Errorf("%+v", e)
	}
}

func TestColumnsAreFoundHoweverAnAccentWasCounted(t *testing.T) {
	for _, name := range []string{"Polga\u0301r, Judit ", "Polga\u0301r, Judit", "Polgár, Judit"} {
		if e := mustRead(t, strings.Replace(sample(t), "Polgár, Judit ", name, 1)); Write(e) != sample(t) {
			t.Errorf("%q reads as %+v", name, e.Players[0])
		}
	}
}

func TestAnyEventSurvivesARoundTrip(t *testing.T) {
	for seed := range uint64(400) {
		e := clubtest.Random(t, seed, func(*club.Event) {})
		e.Clock, e.Place, e.Federation, e.Arbiter, e.Date = "40/90+30,30+30", "Leeds", "ENG", "Kim Park", "2026-03-06"
		text := Write(e)
		again := mustRead(t, text)
		if e.System != club.Swiss {
			again.Planned = e.Planned // which only a Swiss has
		}
		if len(e.Rounds) > 0 && again.Rules != e.Rules {
			t.Fatalf("seed %d: %+v comes back as %+v", seed, e.Rules, again.Rules)
		}
		for n, r := range e.Rounds {
			before, _ := e.ByTheRules(t.Context(), n+1)
			after, _ := again.ByTheRules(t.Context(), n+1)
			if got := again.Rounds[n].Lacks(after.Pairs); !slices.Equal(got, r.Lacks(before.Pairs)) {
				t.Fatalf("seed %d: a check finds that round %d lacks %v in\n%s", seed, n+1, got, text)
			}
		}
		if len(e.Rounds) > 0 && (!reflect.DeepEqual(again.Cards(), e.Cards()) || !reflect.DeepEqual(again.Standings(), e.Standings()) || again.Length() != e.Length()) {
			t.Fatalf("seed %d:\n%s\ncomes back as\n%s", seed, text, Write(again))
		}
		want, refused := e.Propose(t.Context())
		if got, err := again.Propose(t.Context()); len(e.Rounds) > 0 && refused == nil && fmt.Sprint(got.Pairs) != fmt.Sprint(want.Pairs) {
			t.Fatalf("seed %d: the next round would be %v (%v), not %v, after\n%s", seed, got.Pairs, err, want.Pairs, text)
		}
	}
}

func TestTheRecordsOfTRF26(t *testing.T) {
	text := strings.NewReplacer("XXR 3", "142 4\n152 W\n162  W 3.0    D 1.0\n192 FIDE_DUTCH_2026\n240 H 003    1    2\n### a comment\n250 1.0", "XXC black1\r\n", "").Replace(sample(t))
	e, notes, err := Read(textfile.Decode([]byte(text)))
	if err != nil {
		t.Fatal(err)
	}
	if e.Planned != 4 || e.Initial.Title() != "White" || e.Scoring != (club.Scoring{Win: 3, Draw: 1, Bye: 3}) || e.Players[1].Byes[3] != club.HalfBye {
		t.Errorf("%+v", e)
	}
	if got := fmt.Sprint(notes); !strings.Contains(got, "line 17: Backrank does not follow accelerated pairing") || !strings.Contains(got, "add up to 3") {
		t.Error(got)
	}
}

func TestWhatIsNotFollowedBringsANote(t *testing.T) {
	for _, line := range []string{"XXZ 2", "XXS WW=3", "BBW  3.0"} {
		if _, notes, err := Read(textfile.Decode([]byte(sample(t) + line))); len(notes) != 1 || !strings.Contains(notes[0].Error(), line[:3]) {
			t.Errorf("%s: %v, %v", line, notes, err)
		}
	}
}

func TestARefusalNamesTheLine(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"3 b 0", "3 b 1", "line 13: round 1: the result"},
		{"3 b 0", "3 w 0", "line 13: round 1: the colour"},
		{"3 b 0", "9 b 0", "line 13: round 1: player 9 cannot be the opponent"},
		{"4 w 0", "5 w 0", "line 14: round 1: the opponent is player 5"},
		{"1610", "16l0", "line 15: columns 49 to 52 should hold a rating"},
		{"Bo Chen", "Bo  Chen", "line 16: column 53 should be blank"},
		{"001    5", "001    7", "line 17: the pairing numbers must run from 1"},
		{"XXR 3", "XXR 999", "line 11: the number of rounds"},
		{"XXR 3", "310   1 Leeds", "line 11: this is a team event"},
		{"XXR 3", "013 Leeds                              1    2", "line 11: this is a team event"},
	} {
		if _, _, err := Read(textfile.Decode([]byte(strings.Replace(sample(t), c.old, c.new, 1)))); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q: %v", c.new, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample(f))
	f.Add("162  W 3.0    D 1.0\n240 H 001 1\n092 robin\n001    1      Ada\n001    2      Bo\n")
	for seed := range uint64(12) {
		f.Add(Write(clubtest.Random(f, seed, func(*club.Event) {})))
	}
	f.Fuzz(func(t *testing.T, text string) {
		e, _, err := Read(textfile.Decode([]byte(text)))
		if err != nil {
			return
		}
		for round := range e.Rounds {
			if _, err := e.ByTheRules(t.Context(), round+1); err != nil {
				t.Fatal(err)
			}
		}
		again, _, err := Read(textfile.Decode([]byte(Write(e))))
		if err != nil || len(again.Players) != len(e.Players) {
			t.Fatalf("%v in\n%s", err, Write(e))
		}
	})
}
