package play

import (
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/app/setup"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/course"
)

// A table is a session with a clock that moves only when a test says so.
type table struct {
	*Session
	t   *testing.T
	dir string
	now time.Time
}

const anyStart = "294"

func choices(method, start, clock string, who ...string) store.Choices {
	who = append(who, "human", "human")
	return store.Choices{Variant: "chess960", Method: method, Start: start, Who: [2]string(who), Clocks: [2]string{clock}}
}

func sit(t *testing.T, c store.Choices) *table {
	t.Helper()
	tb := &table{t: t, dir: t.TempDir(), now: time.Date(2026, 5, 1, 12, 0, 0, 0, time.UTC)}
	chosen, err := setup.Of(c)
	if err == nil {
		tb.Session, err = Begin(tb.newHost(), route.Play{Setup: chosen, AtOnce: true})
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(tb.leave)
	return tb
}

func (tb *table) wait(seconds int) { tb.now = tb.now.Add(time.Duration(seconds) * time.Second) }

// do types words that must all be taken, and returns the last reply.
func (tb *table) do(lines string) (reply session.Reply) {
	tb.t.Helper()
	for _, line := range strings.Fields(lines) {
		if reply = tb.Do(line); reply.Err != nil {
			tb.t.Fatalf("%s: %v", line, reply.Err)
		}
	}
	return reply
}

func (tb *table) refused(line, cause string) {
	tb.t.Helper()
	if err := tb.Do(line).Err; err == nil || !strings.Contains(err.Error(), cause) {
		tb.t.Errorf("%s: want %q, got %v", line, cause, err)
	}
}

func (tb *table) answer(question string, yes bool) {
	tb.t.Helper()
	if q := tb.Question(); q == nil || q.Text != question {
		tb.t.Fatalf("want the question %q, got %+v", question, q)
	}
	tb.Answer(yes)
}

// work runs one round of tasks and returns the last thing that they had to say.
func (tb *table) work() (last session.Reply) {
	for _, task := range tb.Tasks() {
		if reply, fresh := task()(); fresh && reply != (session.Reply{}) {
			last = reply
		}
	}
	return last
}

func (tb *table) left(c engine.Color) float64 { return tb.Game().Clock(c, tb.now).Left.Seconds() }

func (tb *table) reopen() {
	tb.t.Helper()
	tb.leave()
	tb.wait(86400)
	var err error
	if tb.Session, err = Resume(tb.newHost(), route.Resume{}); err != nil {
		tb.t.Fatal(err)
	}
}

func TestPlacementsInEverySpelling(t *testing.T) {
	tb := sit(t, choices(setup.PlayStart, "", "none"))
	tb.refused("a", "no corner")
	tb.refused("z", "run from a to h")
	tb.refused("e4", "White places on rank 1")
	tb.refused("Nf3", "where the king goes")
	if reply := tb.do("E a8 Rh1 c1 bf Qd b g"); reply.Text != "The start is #518 RNBQKBNR. White to move." {
		t.Errorf("got %+v", reply)
	}
}

func TestBlackNamesItsOwnFileWhereRanksAreReversed(t *testing.T) {
	c := choices(setup.PlayStart, "", "none")
	c.Variant = "mcrc"
	if reply := sit(t, c).do("c b"); reply.Aloud != "Black: rook on b8, copied to i1." {
		t.Errorf("got %+v", reply)
	}
}

func TestNoWordIsAlsoAMove(t *testing.T) {
	tb := sit(t, choices(setup.ByNumber, anyStart, "none"))
	p := tb.Game().Position()
	for _, word := range tb.Commands() {
		for _, name := range append(word.Synonyms, word.Name) {
			if _, err := p.ParseMove(name); !strings.Contains(err.Error(), "is not a move") {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestUndoOnTheClockNeedsAYesAndRestoresTheClocks(t *testing.T) {
	tb := sit(t, choices(setup.ByNumber, anyStart, "1+2"))
	tb.refused("undo", "nothing to take back")
	tb.wait(10)
	tb.do("1.e4")
	tb.wait(7)
	tb.do("undo")
	if tb.answer("May White take back 1. e4, Black?", false); tb.Game().Plies() != 1 {
		t.Fatal("the move went without a yes")
	}
	tb.do("undo")
	if tb.Answer(true); tb.Game().Plies() != 0 || tb.left(engine.White) != 60 || tb.left(engine.Black) != 60 {
		t.Errorf("%d plies, with %v and %v", tb.Game().Plies(), tb.left(engine.White), tb.left(engine.Black))
	}
}

func TestResigningAndDrawingAskAndNameTheSide(t *testing.T) {
	tb := sit(t, choices(setup.ByNumber, anyStart, "none"))
	tb.refused("rematch", "until the game is over")
	tb.refused("claim", "no draw to claim")
	tb.do("e4 e6 d4 draw")
	tb.answer("Black offers a draw. Does White accept?", false)
	tb.Do("resign white")
	tb.answer("Does White resign?", true)
	if got := tb.Game().Outcome(); got.Result != game.BlackWins {
		t.Errorf("got %v", got)
	}
	tb.refused("e5", "game is over")
	tb.refused("undo", "not decided by a move")
}

func TestARematchSwapsColoursAndKeepsTheScore(t *testing.T) {
	c := choices(setup.ByNumber, anyStart, "5")
	c.Names[engine.White], c.Clocks[engine.Black] = "Ada", "1"
	tb := sit(t, c)
	start := tb.Game().Position()
	tb.do("e4 resign")
	tb.Answer(true)
	tb.do("rematch")
	if tb.Game().Position() != start || tb.Hold() != Ready || tb.left(engine.White) != 60 || tb.MatchScore() != "Player 2 0, Ada 1" {
		t.Fatalf("%s at %s with %v", tb.MatchScore(), tb.Game().Position(), tb.left(engine.White))
	}
	tb.do("e4 e5 draw")
	tb.Answer(true)
	if tb.do("new"); tb.MatchScore() != "Ada 1½, Player 2 ½" || tb.Game().Position() == start {
		t.Errorf("%s at %s", tb.MatchScore(), tb.Game().Position())
	}
	if games, err := store.At(tb.dir).Games(); err != nil || len(games) != 2 {
		t.Errorf("%d games are saved: %v", len(games), err)
	}
}

func TestTimeAwayIsChargedToNobody(t *testing.T) {
	tb := sit(t, choices(setup.PlayStart, "", "1"))
	tb.wait(3)
	tb.do("b")
	tb.wait(5)
	tb.do("pause")
	tb.wait(500)
	tb.Wake()
	tb.wait(1)
	tb.reopen()
	if tb.wait(500); tb.Hold() != Resumed || tb.left(engine.White) != 57 || tb.left(engine.Black) != 54 {
		t.Errorf("%v and %v", tb.left(engine.White), tb.left(engine.Black))
	}
	if tb.do("a"); tb.Hold() != NotHeld || len(tb.Game().PlayStart().Files()) != 2 {
		t.Error("the first line was swallowed")
	}
}

func TestAFlagFallsWhileAQuestionIsOpen(t *testing.T) {
	tb := sit(t, choices(setup.ByNumber, anyStart, "1"))
	tb.do("e4 e5 draw")
	tb.wait(61)
	tb.Answer(true)
	games, _ := store.At(tb.dir).Games()
	if want := (game.Outcome{Result: game.BlackWins, Reason: game.TimeForfeit}); len(games) != 1 || games[0].Outcome != want {
		t.Errorf("got %v, saved as %+v", tb.Game().Outcome(), games)
	}
}

func TestPlayGoesOnWhileSavingFails(t *testing.T) {
	tb := sit(t, choices(setup.ByNumber, anyStart, "none"))
	obstacle := filepath.Join(tb.dir, "games")
	if err := os.WriteFile(obstacle, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if tb.do("e4 e5"); tb.SaveError() == nil {
		t.Fatal("no warning")
	}
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	tb.wait(5)
	tb.Tick()
	if tb.work(); tb.SaveError() != nil {
		t.Fatal(tb.SaveError())
	}
	if tb.reopen(); tb.Game().Plies() != 2 {
		t.Errorf("%d plies were kept", tb.Game().Plies())
	}
}

func TestARefusedCastlingOffersItsLessonOffTheClock(t *testing.T) {
	for clock, want := range map[string]string{"none": course.ForRule(engine.NoRight), "5": ""} {
		tb := sit(t, choices(setup.ByFEN, "4k3/8/8/8/8/8/8/1K4R1 w G - 0 7", clock))
		tb.do("Rg2 Kd8 Rg1 Ke8")
		if tb.refused("O-O", "O-O is illegal: the rook left g1 on move 7"); tb.Lesson() != want {
			t.Errorf("clock %s: lesson %q", clock, tb.Lesson())
		}
	}
}

func TestTheOpeningIsNamedAndSaved(t *testing.T) {
	tb := sit(t, choices(setup.ByNumber, "518", "none"))
	tb.do("e4 c5")
	tb.work()
	tb.Games.Wait()
	if saved, _ := os.ReadFile(tb.Path()); tb.Opening() != "B20 Sicilian Defense" || !strings.Contains(string(saved), `[ECO "B20"]`) {
		t.Errorf("%q, saved as %s", tb.Opening(), saved)
	}
}

func TestTheComputerPlacesAndMoves(t *testing.T) {
	tb := sit(t, choices(setup.PlayStart, "", "5", "computer:2", "computer:1"))
	for range 8 + 4 {
		if reply := tb.work(); reply.Aloud == "" {
			t.Fatalf("no turn: %+v", reply)
		}
	}
	if tb.Game().Plies() != 4 {
		t.Errorf("%d plies", tb.Game().Plies())
	}
	tb.refused("resign", "both sides are the computer's")
}

func TestUndoAndResignInterruptTheComputer(t *testing.T) {
	tb := sit(t, choices(setup.ByNumber, anyStart, "none", "human", "computer:1"))
	tb.do("e4")
	tb.refused("hint", "computer is thinking")
	late := tb.Tasks()[0]()
	tb.do("undo d4")
	if _, fresh := late(); fresh {
		t.Error("the reply to e4 was played after d4")
	}
	tb.work()
	if tb.do("undo"); tb.Game().Plies() != 0 {
		t.Errorf("%d plies after taking back both", tb.Game().Plies())
	}
	tb.do("c4 resign")
	thinking := tb.Tasks()[0]
	tb.answer("Does White resign?", true)
	if _, fresh := thinking()(); fresh || tb.Game().Plies() != 1 {
		t.Error("the computer moved after the end")
	}
}

func TestTheComputerAnswersADrawOffer(t *testing.T) {
	for fen, accepts := range map[string]bool{"4k3/8/8/8/8/8/4P3/Q3K3 w - - 0 40": true, "q3k3/8/8/8/8/8/4P3/4K3 w - - 0 40": false} {
		tb := sit(t, choices(setup.ByFEN, fen, "none", "human", "computer:1"))
		tb.do("draw")
		tb.answer("Does White offer a draw?", true)
		if reply := tb.work(); tb.Game().Outcome().Over() != accepts || strings.Contains(reply.Text, "declines") == accepts {
			t.Errorf("%s: %+v", fen, reply)
		}
	}
}

func TestTheComputerClaimsADrawOnlyWhenItWantsOne(t *testing.T) {
	for fen, want := range map[string]game.Reason{"4k3/8/8/8/8/8/8/Q3K3 w - - 99 80": game.FiftyMoves, "4k2q/7p/8/8/8/8/8/N3K3 w - - 99 80": ""} {
		tb := sit(t, choices(setup.ByFEN, fen, "none", "human", "computer:1"))
		tb.do("Ke2 no")
		if tb.work(); tb.Game().Outcome().Reason != want {
			t.Errorf("%s: %v", fen, tb.Game().Outcome())
		}
	}
}

func TestAHintGivesThePieceAndThenTheMove(t *testing.T) {
	tb := sit(t, choices(setup.ByFEN, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "none"))
	tb.do("hint")
	if reply := tb.work(); !strings.Contains(reply.Text, "the rook on a1") || len(tb.Hinted()) != 1 {
		t.Errorf("got %+v", reply)
	}
	if reply := tb.do("hint"); !strings.HasPrefix(reply.Text, "Hint: Ra8# mates on the back rank") || len(tb.Hinted()) != 2 {
		t.Errorf("got %+v", reply)
	}
}

func TestAnalysisIsOffUntilAskedAndFollowsTheBoard(t *testing.T) {
	tb := sit(t, choices(setup.ByFEN, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "none"))
	if len(tb.Tasks()) != 0 {
		t.Fatal("something is running unasked")
	}
	tb.do("Ra2 analysis")
	tb.do("start")
	tb.work()
	if lines, on := tb.Analysis(); !on || len(lines) != session.AnalysisLines || lines[0].Score.String() != "#1" {
		t.Errorf("got %+v", lines)
	}
}

func TestAFailedEngineLeavesTheGameAndOffersOurs(t *testing.T) {
	tb := sit(t, choices(setup.ByNumber, anyStart, "0.1", "human", "uci:"+filepath.Join(t.TempDir(), "gone")))
	tb.do("e4")
	if reply := tb.work(); reply.Err == nil || !strings.Contains(reply.Err.Error(), "the game is kept") {
		t.Fatalf("got %+v", reply)
	}
	tb.wait(600)
	tb.answer("Go on with the built-in engine as Black?", true)
	if tb.work(); tb.Game().Plies() != 2 || tb.Player(engine.Black).Who != computer.Strongest {
		t.Errorf("%d plies, by %v", tb.Game().Plies(), tb.Player(engine.Black))
	}
}

func (tb *table) newHost() session.Host {
	host := session.NewHost(store.At(tb.dir), rand.New(rand.NewPCG(1, 2)))
	host.Now = func() time.Time { return tb.now }
	return host
}

func (tb *table) Do(line string) session.Reply { return session.Do(tb.Session, line) }

func (tb *table) Answer(yes bool) { tb.Do(map[bool]string{true: "yes", false: "no"}[yes]) }

// leave returns once the game is put away.
func (tb *table) leave() {
	tb.Close()
	if err := tb.Finish(io.Discard); err != nil {
		tb.t.Error(err)
	}
}
