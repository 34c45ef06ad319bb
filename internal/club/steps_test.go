package club_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/club/clubtest"
	"github.com/backrank/backrank/lessons/atlas"
	"github.com/backrank/backrank/variants"
)

// refusal returns a check that a step was refused for a cause.
func refusal(t *testing.T, cause string) func(string, error) {
	return func(did string, err error) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want a refusal with %q, got %q, %v", cause, did, err)
		}
	}
}

func pairsOf(e clubtest.Evening, round int) string { return fmt.Sprint(e.Rounds[round-1].Pairs()) }

func TestTheBergerTableForSix(t *testing.T) {
	e := clubtest.New(t, 6, func(r *club.Rules) { r.System = club.RoundRobin })
	for n, want := range []string{"[[1 6] [2 5] [3 4]]", "[[6 4] [5 3] [1 2]]", "[[2 6] [3 1] [4 5]]", "[[6 5] [1 4] [2 3]]", "[[3 6] [4 2] [5 1]]"} {
		if e.Play(club.Draw); pairsOf(e, n+1) != want {
			t.Errorf("round %d is %s", n+1, pairsOf(e, n+1))
		}
	}
}

func TestALateEntryTakesItsNumberAndKeepsEveryGame(t *testing.T) {
	e := clubtest.New(t, 5, nil)
	e.Play(club.WhiteWins)
	before := e.Slots(1)[0].Fixture
	if did := e.Must(e.Add(club.Person{Name: "Zed", Rating: 2700})); did != "Added Zed, from round 2." || e.Name(1) != "Zed" {
		t.Errorf("%s %v", did, e.Players)
	}
	if e.Slots(1)[0].Fixture != before || e.Name(e.Rounds[0].Bye) != "Eve" {
		t.Errorf("round 1 is now %s", pairsOf(e, 1))
	}
	e.Must(e.Excuse("zed", 1, club.HalfBye))
	if got := e.Scoring.Total(e.Cards()[0]); got != 0.5 {
		t.Errorf("Zed has %v", got)
	}
}

func TestANameThatEndsInAStopGetsNoSecondOne(t *testing.T) {
	e := clubtest.New(t, 3, nil)
	const name = "Al Ross Jr."
	for _, did := range []string{e.Must(e.Add(club.Person{Name: name})), e.Must(e.Withdraw(name)), e.Must(e.Remove(name))} {
		if !strings.HasSuffix(did, name) {
			t.Error(did)
		}
	}
}

func TestAnOverruleKeepsNamesAsTheyAreWritten(t *testing.T) {
	e := clubtest.New(t, 2, nil)
	e.Must(e.Add(club.Person{Name: "van Dijk"}, club.Person{Name: "Al Ross Jr."}))
	e.Pair()
	if did := e.Must(e.Overrule(1, "van Dijk", "Al Ross Jr.")); !strings.HasPrefix(did+" ", "van Dijk has White against Al Ross Jr. ") {
		t.Error(did)
	}
}

func TestWhoIsAwayIsNotPaired(t *testing.T) {
	e := clubtest.New(t, 6, nil)
	e.Must(e.Withdraw("Ada"))
	e.Must(e.Excuse("Bo", 1, club.HalfBye))
	e.Play(club.Draw)
	e.Must(e.Return("Ada"))
	e.Pair()
	if r := e.Rounds; r[0].Has(1) || r[0].Has(2) || !r[1].Has(1) || !r[1].Has(2) {
		t.Errorf("%s, then %s", pairsOf(e, 1), pairsOf(e, 2))
	}
	refusal(t, "paired in round 2 already")(e.Excuse("Cy", 2, club.HalfBye))
	refusal(t, "withdraw them instead")(e.Remove("Cy"))
	refusal(t, "in the event already")(e.Add(club.Person{Name: " ADA "}))
	_, err := e.Propose(t.Context())
	refusal(t, "round 2 still lacks 3 results")("", err)
}

func TestACorrectionLeavesLaterRoundsAndRemembersTheirBasis(t *testing.T) {
	e := clubtest.New(t, 8, nil)
	e.Play(club.WhiteWins)
	e.Pair()
	before := pairsOf(e, 2)
	if did := e.Must(e.Enter(e.Slots(1)[0].Fixture, club.BlackWins)); !strings.Contains(did, "in place of 1–0. Later rounds stay") {
		t.Error(did)
	}
	then, err := e.AsPaired(2).ByTheRules(t.Context(), 2)
	if err != nil || pairsOf(e, 2) != before || fmt.Sprint(then.Pairs) != before || e.Slots(1)[0].Result != club.BlackWins {
		t.Errorf("%s was paired as %v, and is %s", before, then.Pairs, pairsOf(e, 2))
	}
}

func TestAProposalIsRefusedOnceTheEventHasChanged(t *testing.T) {
	e := clubtest.New(t, 6, nil)
	p, _ := e.Propose(t.Context())
	e.Must(e.Withdraw("Cy"))
	refusal(t, "another window")(e.Accept(p, clubtest.Now))
}

func TestOverruling(t *testing.T) {
	for _, c := range []struct{ white, black, want string }{
		{"Cy", "Ada", "[[3 1] [4 2] [5 0]]"},
		{"Ada", "Bo", "[[1 2] [3 4] [5 0]]"},
		{"Ada", "Eve", "[[1 5] [4 2] [3 0]]"},
		{"Ada", "bye", "[[3 5] [4 2] [1 0]]"},
	} {
		e := clubtest.New(t, 5, nil)
		e.Pair()
		original := e.Clone()
		if e.Must(e.Overrule(1, c.white, c.black)); pairsOf(e, 1) != c.want || reflect.DeepEqual(original.Rounds[0].Boards, e.Rounds[0].Boards) {
			t.Errorf("%s v %s gives %s", c.white, c.black, pairsOf(e, 1))
		}
	}
}

func TestNoStartComesTwiceOrIsSeenEarly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, v := range variants.All() {
		e := clubtest.New(t, 60, func(r *club.Rules) {
			r.System, r.Starts = club.RoundRobin, club.Starts{Variant: v.Name(), Method: club.Random, NoClassical: v.Count() > 1, Balanced: atlas.Check(v) == nil}
		})
		seen := map[string]bool{}
		for round := 1; round <= e.Length(); round++ {
			e.Pair()
			_, early := e.Start(round)
			e.Must(e.Reveal(round, random, clubtest.Now))
			start, _ := e.Start(round)
			if early || seen[start.Letters()] && v.Count() > 1 || e.Starts.Balanced && atlas.IsLopsided(start) {
				t.Fatalf("%s, round %d: %s", v, round, start)
			}
			seen[start.Letters()] = true
		}
	}
}

func TestTheOrganisersOwnStart(t *testing.T) {
	e := clubtest.New(t, 4, func(r *club.Rules) { r.Starts.Method, r.Starts.NoClassical = "bodlaender", true })
	e.Play(club.Draw)
	refusal(t, "have not been rolled")(e.Reveal(1, nil, clubtest.Now))
	refusal(t, "left out")(e.Pick(1, "534"))
	if did := e.Must(e.Roll(1, "11111")); strings.Contains(did, "BBQ") {
		t.Errorf("%q gives it away", did)
	}
	if did := e.Must(e.Reveal(1, nil, clubtest.Now)); !strings.Contains(did, "#0 BBQNNRKR") || e.StudyLeft(1, clubtest.Now.Add(time.Minute)) != 4*time.Minute {
		t.Error(did)
	}
	e.Pair()
	refusal(t, "was the start of round 1")(e.Pick(2, "0"))
}

func TestTheLimits(t *testing.T) {
	refusal(t, "at most 2000 players")(clubtest.New(t, club.MaxPlayers, nil).Add(club.Person{Name: "One more"}))
	refusal(t, "at most 60 rounds")(clubtest.New(t, 60, func(r *club.Rules) { r.System = club.RoundRobin }).Add(club.Person{Name: "One more"}))
	e := clubtest.New(t, 4, nil)
	rules := e.Rules
	rules.Planned = club.MaxRounds + 1
	refusal(t, "from 1 to 60 rounds")(e.Amend(rules))
}

func TestResultsAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]club.Result{
		"1–0": club.WhiteWins, "1 : 0": club.WhiteWins, "½-½": club.Draw, "0,5-0,5": club.Draw, "1/2": club.Draw, "0-1": club.BlackWins,
		"1-0F": club.BlackForfeits, "-/+": club.WhiteForfeits, "0-0f": club.BothForfeit, "none": club.Pending,
	} {
		if got, err := club.ParseResult(typed); got != want || err != nil {
			t.Errorf("%q reads as %q, %v", typed, got, err)
		}
	}
	if _, err := club.ParseResult("2-0"); err == nil {
		t.Error("2-0 is taken")
	}
}

func TestAHiddenStartCannotBeRuledOutAndStay(t *testing.T) {
	e := clubtest.New(t, 4, nil)
	e.Pair()
	e.Must(e.Pick(1, "518"))
	rules := e.Rules
	rules.Starts.NoClassical = true
	refusal(t, "chosen for round 1")(e.Amend(rules))
	e.Must(e.Pick(1, "0"))
	e.Must(e.Amend(rules))
}

func TestAWithdrawalFromARoundRobin(t *testing.T) {
	e := clubtest.New(t, 5, func(r *club.Rules) { r.System = club.RoundRobin })
	e.Play(club.Draw)
	e.Must(e.Withdraw("Ada"))
	e.Must(e.Add(club.Person{Name: "Zed"}))
	if s := e.Slots(1)[2]; s.White != "Ada" || s.Black != "Zed" || s.Result != club.WhiteForfeits {
		t.Errorf("%v %v", s.Fixture, s.Result)
	}
	e.Pair()
	if did := e.Must(e.Return("Ada")); did != "Ada is back, but still forfeits in round 2; clear the result if they are to play." {
		t.Error(did)
	}
}

func TestAStepTellsOfAGameThatItDrops(t *testing.T) {
	for name, step := range map[string]club.Step{
		"unpair":  (*club.Event).Unpair,
		"reseat":  func(e *club.Event) (string, error) { return e.Overrule(1, "Ada", "Bo") },
		"colours": func(e *club.Event) (string, error) { return e.Overrule(1, "Cy", "Ada") },
	} {
		e := clubtest.New(t, 4, nil)
		e.Pair()
		e.Slots(1)[0].Record.File = "a.pgn"
		if did := e.Must(step(e.Event)); !strings.HasSuffix(did, "The game that Ada and Cy began stays saved, but leaves the event.") {
			t.Errorf("%s: %s", name, did)
		}
	}
}

func TestANameIsFoundWithoutItsSigns(t *testing.T) {
	e := clubtest.New(t, 2, nil)
	e.Must(e.Add(club.Person{Name: "=Eddie Equal (jr)"}))
	for _, typed := range []string{"Eddie", "=edd", "jr"} {
		if number, err := e.Find(typed); number != 3 {
			t.Errorf("%s: %d, %v", typed, number, err)
		}
	}
}

func TestARespeltNameIsToldFromAnother(t *testing.T) {
	for name, same := range map[string]bool{"Bo": true, "Müller, Bo": true, "Bo Mullre": true, "Bob Miller": true, "Jo Muller": false, "Zed": false} {
		if (club.Person{Name: "Bo Muller"}).RespeltAs(name) != same {
			t.Error(name)
		}
	}
}

func TestAStepSaysWhichRoundsItBearsOn(t *testing.T) {
	swiss, all := clubtest.New(t, 5, nil), clubtest.New(t, 5, func(r *club.Rules) { r.System = club.RoundRobin })
	swiss.Must(swiss.Withdraw("Ada"))
	swiss.Pair()
	all.Pair()
	second, _ := all.Propose(t.Context())
	for did, want := range map[string]string{
		swiss.Must(swiss.Return("Ada")):             "from round 2.",
		all.Must(all.Accept(second, clubtest.Now)):  "Round 1 still lacks 2 results",
		all.Must(all.Add(club.Person{Name: "Zed"})): "a game to make up",
	} {
		if !strings.Contains(did, want) {
			t.Error(did)
		}
	}
}
