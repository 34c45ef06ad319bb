package report

import (
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/club/clubtest"
)

func wantAll(t *testing.T, got string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(strings.Join(strings.Fields(got), " "), phrase) {
			t.Errorf("%q is not in\n%s", phrase, got)
		}
	}
}

// secondRound has Ada, Di and Eve, who had the bye, on a point.
func secondRound(t *testing.T) (clubtest.Evening, Report) {
	e := clubtest.New(t, 5, nil)
	e.Play(club.WhiteWins)
	e.Pair()
	return e, Of(e.Event)
}

func TestWhyGivesTheReasons(t *testing.T) {
	_, r := secondRound(t)
	for _, c := range []struct{ who, not, want string }{
		{"Ada", "", "Ada has Black against Eve in round 2."},
		{"Ada", "", "which gives Di. But fewer players would get the colour that they are due (rule C12)."},
		{"Ada", "", "Ada has had White, and is due Black"},
		{"Ada", "Cy", "Not Cy, because they have met already (rule C1)."},
		{"Bo", "", "The bye goes to as low a score as it can"},
	} {
		said, err := r.Why(t.Context(), c.who, c.not)
		if wantAll(t, strings.Join(said, " "), c.want); err != nil {
			t.Error(err)
		}
	}
}

func TestEveryoneInAnyEventIsToldWhy(t *testing.T) {
	for seed := range uint64(40) {
		r := Of(clubtest.Random(t, seed, func(*club.Event) {}))
		for ; r.Round > 0; r.Round-- {
			for number := 1; number <= len(r.Players); number++ {
				said, err := r.Why(t.Context(), r.Name(number), "")
				text := strings.Join(said, "\n")
				if err != nil || r.Rounds[r.Round-1].Has(number) == (len(said) == 1) || strings.Contains(text, "rules give") || strings.Contains(text, "C0") {
					t.Fatalf("seed %d, round %d, %s: %v\n%s", seed, r.Round, r.Name(number), err, text)
				}
			}
		}
	}
}

func TestOverrulingNamesTheRuleAndChangesNothing(t *testing.T) {
	_, r := secondRound(t)
	for pair, want := range map[[2]string]string{
		{"Cy", "Ada"}:  "Cy and Ada meet a second time (rule C1)",
		{"Eve", "bye"}: "Eve has the bye after a bye or a win by forfeit (rule C2)",
		{"Ada", "Eve"}: "Eve is due White against Ada (Article 5.2)",
		{"Ada", "Di"}:  "it is legal, but",
	} {
		_, warning, err := r.Overruling(t.Context(), pair[0], pair[1])
		if wantAll(t, warning, want); err != nil || r.Rounds[1].Overruled {
			t.Error(err)
		}
	}
}

func TestTheTables(t *testing.T) {
	e, r := secondRound(t)
	e.Must(e.Enter(e.Slots(2)[0].Fixture, club.Draw))
	wantAll(t, Text(r.Pairings()), "1 Eve (1) ½–½ Ada (1)", "Bo (0) 1 bye", "The start is still hidden.")
	wantAll(t, Text(r.ByName()), "Ada 1 Black Eve Bo bye Cy 2 White Di")
	wantAll(t, Text(r.Crosstable()), "1 Eve 1 2w½ 1½ 1½ 2½ 1¾", "2 Ada 5w1 1b½ 1½")
	data, _, _ := r.Export("pairings", nil)
	wantAll(t, string(data), "1,Eve,1,0.5,Ada,1,0.5,")
}
