package play

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/app/setup"
	"github.com/backrank/backrank/internal/test/testkit"
)

// Any move of White's completes the fifty, and a pawn's move by Black would undo that.
const fortyNineAndAHalf = "7k/7p/8/8/8/2r5/8/K7 w - - 99 120"

func TestADrawIsClaimedWithTheMoveThatEarnsIt(t *testing.T) {
	tb := sit(t, choices(setup.ByFEN, fortyNineAndAHalf, "none", "human", "computer:8"))
	tb.refused("claim", "no draw to claim")
	tb.refused("claim Kc1", "illegal")
	if tb.Do("claim Kb1"); tb.Game().Outcome().Reason != game.FiftyMoves || tb.Game().Plies() != 1 {
		t.Errorf("%v after %d plies", tb.Game().Outcome(), tb.Game().Plies())
	}

	tb = sit(t, choices(setup.ByNumber, "518", "none"))
	tb.do("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")
	tb.refused("claim Nd5", "Nd5 is not played, as after it there is no draw")
	if tb.Do("claim Ng8"); tb.Game().Outcome().Reason != game.ThreefoldRepetition {
		t.Errorf("got %v", tb.Game().Outcome())
	}
}

func TestTheComputerWaitsWhileAClaimIsOffered(t *testing.T) {
	for answer, plies := range map[string]int{"yes": 1, "claim": 1, "no": 2} {
		tb := sit(t, choices(setup.ByFEN, fortyNineAndAHalf, "1", "human", "computer:8"))
		tb.do("Kb1")
		tb.work()
		tb.wait(600)
		tb.do(answer)
		if tb.work(); tb.Game().Plies() != plies || (tb.Game().Outcome().Reason == game.FiftyMoves) != (plies == 1) || tb.left(engine.Black) < 59 || tb.Hold() != NotHeld {
			t.Errorf("%s: %v after %d plies", answer, tb.Game().Outcome(), tb.Game().Plies())
		}
	}
}

func TestNoDrawIsAgreedBeforeEachHasMoved(t *testing.T) {
	sit(t, choices(setup.PlayStart, "", "none")).refused("draw", "each player has made a move")
	tb := sit(t, choices(setup.ByNumber, anyStart, "none"))
	tb.refused("draw", "each player has made a move")
	tb.do("e4")
	tb.refused("draw", "each player has made a move")
}

func TestAPremoveIsPlayedDroppedOrCancelled(t *testing.T) {
	for premove, plies := range map[string]int{"h3": 3, "Qh8": 2, "h3 cancel": 2, "a3 h3": 3} {
		tb := sit(t, choices(setup.ByNumber, anyStart, "1", "human", "computer:1"))
		tb.do("e4")
		tb.refused("hello", "not a move")
		tb.do(premove)
		reply := tb.work()
		if tb.Game().Plies() != plies || strings.Contains(fmt.Sprint(reply.Err), "dropped") != (premove == "Qh8") || tb.Premove().Text != "" {
			t.Errorf("%s: %d plies, %+v", premove, tb.Game().Plies(), reply)
		} else if plies == 3 && tb.Game().Moves()[2].String() != "h2h3" {
			t.Errorf("%s: played %s", premove, tb.Game().Moves()[2])
		}
	}
}

func TestACarriedPremovePromotesToAQueenInAnyLanguage(t *testing.T) {
	for _, code := range []string{"en", "fr", "ru"} {
		tb := sit(t, choices(setup.ByFEN, "8/P7/8/8/7k/8/8/K7 b - - 0 1", "none", "human", "computer:1"))
		tb.Settings.Letters = code
		tb.PremoveAlong(engine.Path{From: engine.SquareAt(0, 6), To: engine.SquareAt(0, 7)})
		if reply := tb.work(); tb.Game().Plies() != 2 || tb.Game().Moves()[1].Promotion() != engine.Queen {
			t.Errorf("%s: %+v", code, reply)
		}
	}
}

func TestHelpOnTheClockNeedsConsentAndIsRecorded(t *testing.T) {
	tb := sit(t, choices(setup.ByNumber, anyStart, "5"))
	tb.do("e4 hint")
	if tb.answer("May Black have a hint, White?", false); tb.analyst.Consulting() {
		t.Error("a hint is sought without consent")
	}
	tb.do("hint yes")
	tb.work()
	if reply := tb.do("hint"); !strings.HasPrefix(reply.Text, "Hint: ") {
		t.Errorf("the second half of the hint: %+v", reply)
	}
	tb.do("e5")
	tb.reopen()
	tb.do("analysis")
	tb.answer("May White have analysis, Black?", true)
	tb.Games.Wait()
	if saved, _ := os.ReadFile(tb.Path()); !strings.Contains(string(saved), `[BackrankHelp "Black had a hint at move 1; White had analysis at move 2"]`) {
		t.Errorf("saved as %s", saved)
	}
}

func TestAMoveTypedAtAnEarlierPositionIsNotPlayedUnasked(t *testing.T) {
	tb := sit(t, choices(setup.ByNumber, anyStart, "none"))
	tb.do("c4 c5 Nc3 Nc6 backward backward Ng3")
	if tb.answer("This is move 2. Play Ng3 at move 3?", false); tb.Game().Plies() != 4 || !tb.LookingBack() {
		t.Fatalf("%d plies", tb.Game().Plies())
	}
	if tb.do("Ng3 yes"); tb.Game().Plies() != 5 {
		t.Errorf("%d plies", tb.Game().Plies())
	}
}

func TestTimeIsAddedForTheOpponentAndKept(t *testing.T) {
	tb := sit(t, choices(setup.ByNumber, anyStart, "1"))
	tb.Do("add time")
	tb.Do("add time white")
	tb.do("e4")
	tb.Do("add time")
	if tb.reopen(); tb.left(engine.White) != 90 || tb.left(engine.Black) != 75 {
		t.Errorf("%v and %v", tb.left(engine.White), tb.left(engine.Black))
	}
	if tb.do("e5 d4"); tb.left(engine.White) != 90 || tb.left(engine.Black) != 75 {
		t.Errorf("a move later, %v and %v", tb.left(engine.White), tb.left(engine.Black))
	}
	sit(t, choices(setup.ByNumber, anyStart, "1", "human", "computer")).refused("add time white", "only for the opponent")
	sit(t, choices(setup.ByNumber, anyStart, "none")).refused("add time", "no clocks")
}

func TestAClockMayBeAllBonus(t *testing.T) {
	for _, clock := range []string{"0+5", "0d5", "0b5"} {
		tb := sit(t, choices(setup.ByNumber, anyStart, clock))
		tb.wait(4)
		tb.do("e4")
		tb.reopen()
		tb.Wake()
		tb.wait(4)
		if tb.Tick(); tb.Game().Outcome().Over() || tb.Alarm() > 2*time.Second || tb.Alarm() == 0 {
			t.Errorf("%s: %v, with an alarm in %v", clock, tb.Game().Outcome(), tb.Alarm())
		}
		tb.wait(1)
		if tb.Tick(); tb.Game().Outcome().Reason != game.TimeForfeit {
			t.Errorf("%s: no flag fell", clock)
		}
	}
}

func TestNoClockRunsWhileAnEngineLoads(t *testing.T) {
	tb := sit(t, choices(setup.ByNumber, anyStart, "0.05", "uci:"+testkit.Peer(t, "stockfish")))
	tb.wait(12)
	if tb.Tick(); tb.Loading() != "stockfish" || tb.left(engine.White) != 3 {
		t.Fatalf("waiting for %q, with %v left", tb.Loading(), tb.left(engine.White))
	}
	if tb.work(); tb.Loading() != "" || !tb.Game().Running() {
		t.Errorf("still waiting for %q", tb.Loading())
	}
}

func TestAGameWhoseFolderHasGoneIsSavedAgain(t *testing.T) {
	tb := sit(t, choices(setup.ByNumber, anyStart, "none"))
	tb.do("e4")
	if err := os.RemoveAll(filepath.Dir(tb.Path())); err != nil {
		t.Fatal(err)
	}
	if tb.reopen(); tb.Game().Plies() != 1 {
		t.Errorf("%d plies", tb.Game().Plies())
	}
}

func TestASavedGameThatSomeoneHasTouchedGoesOnInACopy(t *testing.T) {
	for name, change := range map[string]func(string) string{
		"title": func(s string) string { return "Ada's best\n" + s }, "footer": func(s string) string { return s + "Well played\n" },
		"escape":    func(s string) string { return strings.Replace(s, "\n\n", "\n% check this\n\n", 1) },
		"comment":   func(s string) string { return s + "{to go on}\n" },
		"read-only": func(s string) string { return s },
	} {
		tb := sit(t, choices(setup.ByNumber, anyStart, "none"))
		tb.do("e4")
		path := tb.Path()
		saved, _ := os.ReadFile(path)
		want := change(string(saved))
		if err := os.WriteFile(path, []byte(want), 0o600); err != nil || name == "read-only" && os.Chmod(path, 0o400) != nil {
			t.Fatal(name, err)
		}
		tb.reopen()
		news := tb.Arrive().Text
		tb.do("e5")
		if got, _ := os.ReadFile(path); string(got) != want || tb.Path() == path || tb.SaveError() != nil || !strings.Contains(news, "in a copy") {
			t.Errorf("%s: %q, %v, and the file is now\n%s", name, news, tb.SaveError(), got)
		}
	}
}

func TestResumeNamesADamagedLaterGameAndIgnoresTheFuture(t *testing.T) {
	tb := sit(t, choices(setup.ByNumber, anyStart, "none"))
	tb.do("e4")
	folder := filepath.Dir(tb.Path())
	saved, _ := os.ReadFile(tb.Path())
	for name, c := range map[string]struct {
		text  string
		ahead time.Duration
	}{"cut.pgn": {string(saved[:len(saved)-5]), time.Second}, "future.pgn": {"[Event \"?\"]\n\n1. d4 d5 *\n", 24 * time.Hour}} {
		path := filepath.Join(folder, name)
		if os.WriteFile(path, []byte(c.text), 0o600) != nil || os.Chtimes(path, time.Time{}, time.Now().Add(c.ahead)) != nil {
			t.Fatal("cannot write", path)
		}
	}
	if tb.reopen(); tb.Game().Plies() != 1 || !strings.Contains(tb.Arrive().Text, "cut.pgn is damaged") {
		t.Errorf("%d plies from %s", tb.Game().Plies(), tb.Path())
	}
}
