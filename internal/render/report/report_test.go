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
		{"Ada", "Eve", "So the two do meet."},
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
	wantAll(t, r.pairings().String(), "1 Eve (1) ½–½ Ada (1)", "Bo (0) 1 bye", "The start is still hidden.")
	wantAll(t, r.byName().String(), "Ada 1 Black Eve Bo bye Cy 2 White Di")
	wantAll(t, r.crosstable().String(), "1 Eve 1 2w½ 1½ 1½ 2½ 1¾", "2 Ada 5w1 1b½ 1½")
	data, _, _ := r.Export("pairings", nil)
	wantAll(t, string(data), "1,Eve,1,0.5,Ada,1,0.5,")
}

// Ada, Bo, Gus and Hal win, and Ida has the bye. In order, Ada meets Gus, Bo meets Hal, and Ida floats again.
func TestWhyNamesWhatRulesOutThePairingInOrder(t *testing.T) {
	e := clubtest.New(t, 9, nil)
	e.Play(club.WhiteWins, club.BlackWins, club.BlackWins, club.WhiteWins)
	e.Pair()
	const reason = "with the whole group paired in order, Ida would be moved down again, since their bye in round 1 counts as a move down (rule C14)."
	for _, c := range [][3]string{{"Ida", "", "in place 5 of the 5 players on 1 point. They cannot all have a game"}, {"Bo", "", "which gives Hal. But"}, {"Bo", "Hal", "Not Hal, because"}} {
		said, _ := Of(e.Event).Why(t.Context(), c[0], c[1])
		wantAll(t, strings.Join(said, " "), c[2], reason)
	}
	said, _ := Of(e.Event).Why(t.Context(), "Fay", "")
	wantAll(t, strings.Join(said, " "), "Of the 4 players on 0 points, 1 must meet someone who moved down.", "of the other 3.")
}

func TestOverrulingLooksAtLaterRounds(t *testing.T) {
	_, r := secondRound(t)
	r.Round = 1
	_, warning, _ := r.Overruling(t.Context(), "Ada", "Eve")
	wantAll(t, warning, "in round 2 Eve and Ada meet a second time (rule C1)")
}

func TestAnEventWithNobodyToBeatHasItsVerdict(t *testing.T) {
	for players, want := range []string{"", "Ada wins, with 1 point."} {
		e := clubtest.New(t, players, func(r *club.Rules) { r.Planned = 1 })
		e.Rounds = []club.Round{{Bye: players}}
		if got := Of(e.Event).Winners(); got != want {
			t.Error(got)
		}
	}
}

func TestOnlyARequestedByeShowsItsZero(t *testing.T) {
	e := clubtest.New(t, 4, nil)
	e.Must(e.Excuse("Cy", 1, club.ZeroBye))
	e.Must(e.Withdraw("Di"))
	e.Play(club.WhiteWins)
	wantAll(t, Of(e.Event).crosstable().CSV(), "Place,Name,R1,", ",Cy,0,0,", ",Di,,0,")
}
