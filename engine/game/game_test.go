package game_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/variants"
)

const classical = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

// A table is a game with a clock that moves only when a test says so.
type table struct {
	*game.Game
	t   *testing.T
	now time.Time
}

func controls(t *testing.T, spec string) [2]game.TimeControl {
	t.Helper()
	control, err := game.ParseTimeControl(spec)
	if err != nil {
		t.Fatal(err)
	}
	return [2]game.TimeControl{control, control}
}

func sit(t *testing.T, fen, clock string) *table {
	t.Helper()
	p, err := engine.ParseFEN(variants.Chess960, fen)
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{Game: game.New(p, controls(t, clock)), t: t}
	tb.Run(tb.now)
	return tb
}

func sitToPlace(t *testing.T, clock string) *table {
	t.Helper()
	g, err := game.NewPlayStart(variants.Chess960, controls(t, clock))
	if err != nil {
		t.Fatal(err)
	}
	g.Run(time.Time{})
	return &table{Game: g, t: t}
}

func (tb *table) wait(seconds float64) {
	tb.now = tb.now.Add(time.Duration(seconds * float64(time.Second)))
}

// play takes each turn after so many seconds of thought. A lone letter is a placement.
func (tb *table) play(seconds float64, turns string) {
	tb.t.Helper()
	for _, turn := range strings.Fields(turns) {
		tb.wait(seconds)
		var err error
		if len(turn) == 1 {
			err = tb.Place(int(turn[0]-'a'), tb.now)
		} else if m, parseErr := tb.Position().ParseMove(turn); parseErr != nil {
			err = parseErr
		} else {
			err = tb.Play(m, tb.now)
		}
		if err != nil {
			tb.t.Fatalf("%s: %v", turn, err)
		}
	}
}

func (tb *table) wantClocks(white, black float64) {
	tb.t.Helper()
	w, b := tb.Clock(engine.White, tb.now).Left.Seconds(), tb.Clock(engine.Black, tb.now).Left.Seconds()
	if w != white || b != black {
		tb.t.Errorf("the clocks read %v and %v, want %v and %v", w, b, white, black)
	}
}

func (tb *table) wantOutcome(result game.Result, reason game.Reason) {
	tb.t.Helper()
	if got, want := tb.Outcome(), (game.Outcome{Result: result, Reason: reason}); got != want {
		tb.t.Errorf("outcome %#v, want %#v", got, want)
	}
}

const shuffle = "Nf3 Nf6 Ng1 Ng8 "

func TestEndingsOnTheBoard(t *testing.T) {
	for _, c := range []struct {
		fen, moves string
		result     game.Result
		reason     game.Reason
	}{
		{classical, "f3 e5 g4 Qh4", game.BlackWins, game.Checkmate},
		{"7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7", game.Draw, game.Stalemate},
		{"7k/8/8/8/8/2r5/8/KN6 w - - 0 1", "Nxc3", game.Draw, game.InsufficientMaterial},
		{classical, strings.Repeat(shuffle, 4), game.Draw, game.FivefoldRepetition},
		{"7k/8/8/8/8/8/8/KR6 w - - 149 90", "Rb2", game.Draw, game.SeventyFiveMoves},
		{"7k/8/6K1/8/8/8/8/1R6 w - - 149 90", "Rb8", game.WhiteWins, game.Checkmate},
		{"7k/5K2/8/8/8/8/8/1nB5 w - - 0 1", "Bh6 Nc3", "", ""},
	} {
		tb := sit(t, c.fen, "none")
		tb.play(0, c.moves)
		tb.wantOutcome(c.result, c.reason)
	}
}

func TestClaims(t *testing.T) {
	tb := sit(t, classical, "none")
	tb.play(0, shuffle)
	if err := tb.Claim(tb.now); err == nil || !strings.Contains(err.Error(), "2 of 3 times") {
		t.Errorf("an early claim: %v", err)
	}
	tb.play(0, shuffle)
	if err := tb.Claim(tb.now); err != nil {
		t.Fatal(err)
	}
	tb.wantOutcome(game.Draw, game.ThreefoldRepetition)

	tb = sit(t, "7k/8/8/8/8/8/8/KR6 w - - 99 60", "none")
	if tb.play(0, "Rb2"); !slices.Equal(tb.Claims(), []game.Reason{game.FiftyMoves}) {
		t.Errorf("claims: %v", tb.Claims())
	}
}

func TestALostRightMakesANewPosition(t *testing.T) {
	tb := sit(t, "4k3/8/8/8/8/8/8/1K4R1 w G - 0 1", "none")
	if tb.play(0, strings.Repeat("Rg2 Kd8 Rg1 Ke8 ", 2)); len(tb.Claims()) != 0 {
		t.Errorf("claims: %v", tb.Claims())
	}
}

func TestResignationAndAgreement(t *testing.T) {
	const loneKing = "7k/8/8/8/8/8/8/KR6 w - - 0 1"
	for _, c := range []struct {
		end  func(*table) error
		want game.Outcome
	}{
		{func(tb *table) error { return tb.Resign(engine.Black, tb.now) }, game.Outcome{Result: game.WhiteWins, Reason: game.Resignation}},
		{func(tb *table) error { return tb.Resign(engine.White, tb.now) }, game.Outcome{Result: game.Draw, Reason: game.Resignation}},
		{func(tb *table) error { return tb.Agree(tb.now) }, game.Outcome{Result: game.Draw, Reason: game.Agreement}},
	} {
		tb := sit(t, loneKing, "1")
		if err := c.end(tb); err != nil {
			t.Fatal(err)
		}
		tb.wantOutcome(c.want.Result, c.want.Reason)
		if tb.wait(5); !errors.Is(c.end(tb), game.ErrOver) {
			t.Error("the game ended twice")
		}
		tb.wantClocks(60, 60)
	}
}

func TestPlayStartRunsIntoTheGame(t *testing.T) {
	tb := sitToPlace(t, "1+2")
	if err := tb.Place(0, tb.now); err == nil {
		t.Error("the king went in a corner")
	}
	tb.play(3, "e a h c f d b g")
	if tb.Placing() || tb.Position().XFEN() != classical || !tb.Running() {
		t.Fatalf("placing %v, at %s", tb.Placing(), tb.Position())
	}
	tb.wantClocks(56, 56)
	tb.play(5, "e4")
	tb.wantClocks(53, 56)

	for range 2 {
		if err := tb.Undo(tb.now); err != nil {
			t.Fatal(err)
		}
	}
	if !tb.Placing() || tb.Turn() != engine.Black {
		t.Errorf("placing %v, %s to play", tb.Placing(), tb.Turn())
	}
	tb.wantClocks(56, 57)
}

func TestIllegalTurnsChangeNothing(t *testing.T) {
	tb := sit(t, classical, "1+5")
	e5 := tb.Position().Play(engine.NullMove).Moves()[0]
	before := tb.Record()
	for _, err := range []error{tb.Play(e5, tb.now), tb.Play(0, tb.now), tb.Play(engine.NullMove, tb.now), tb.Place(1, tb.now), tb.Undo(tb.now)} {
		if err == nil {
			t.Error("an illegal turn was taken")
		}
	}
	if !reflect.DeepEqual(tb.Record(), before) {
		t.Errorf("the record became %+v", tb.Record())
	}
}

func TestARecordRestoresTheGame(t *testing.T) {
	for _, turns := range []string{"e a h", "e a h c f d b g e4 e5 Nf3"} {
		tb := sitToPlace(t, "2/1+1,1")
		tb.play(1.5, turns)
		tb.wait(4)
		tb.Stop(tb.now)
		restored, err := game.Restore(tb.Record())
		if err != nil || !reflect.DeepEqual(restored.Record(), tb.Record()) {
			t.Fatalf("%v: %+v", err, restored)
		}
		nextWeek := tb.now.Add(7 * 24 * time.Hour)
		if got, want := restored.Clock(engine.Black, nextWeek), tb.Clock(engine.Black, tb.now); got != want {
			t.Errorf("clock %+v, want %+v", got, want)
		}
	}
}

func TestRestoreRefusesAFalseRecord(t *testing.T) {
	tb := sitToPlace(t, "none")
	tb.play(0, "e a h c f d b g e4")
	for name, spoil := range map[string]func(*game.Record){
		"illegal":     func(r *game.Record) { r.Moves = append(r.Moves, r.Moves[0]) },
		"placement 2": func(r *game.Record) { r.Placements[1].File = 4 },
		"before":      func(r *game.Record) { r.Placements = r.Placements[:7] },
		"do not give": func(r *game.Record) { r.Start = tb.Position() },
		"neither":     func(r *game.Record) { *r = game.Record{} },
	} {
		record := tb.Record()
		spoil(&record)
		if _, err := game.Restore(record); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("want %q, got %v", name, err)
		}
	}
}
