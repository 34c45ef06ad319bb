package game_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
)

func TestEveryKindOfClock(t *testing.T) {
	for _, c := range []struct {
		clock         string
		seconds, want float64
	}{
		{"1", 5, 55},
		{"1+3", 5, 58},
		{"1+3", 1, 62},
		{"1d3", 5, 58},
		{"1d3", 1, 60},
		{"1b3", 5, 58},
		{"1b3", 1, 60},
		{"1/1+2,3", 5, 237},
		{"none", 5, 0},
	} {
		t.Run(c.clock, func(t *testing.T) {
			tb := sit(t, classical, c.clock)
			untouched := tb.Clock(engine.Black, tb.now).Left.Seconds()
			tb.play(c.seconds, "e4")
			tb.wantClocks(c.want, untouched)
		})
	}
}

func TestADelayHoldsTheClockAndBronsteinDoesNot(t *testing.T) {
	delay, bronstein := sit(t, classical, "1d5"), sit(t, classical, "1b5")
	delay.wait(2)
	bronstein.wait(2)
	delay.wantClocks(60, 60)
	bronstein.wantClocks(58, 60)
	if left := delay.Clock(engine.White, delay.now).Delay; left != 3*time.Second {
		t.Errorf("%v of the delay is left", left)
	}
	delay.wait(60)
	bronstein.wait(60)
	if delay.CheckFlag(delay.now) || !bronstein.CheckFlag(bronstein.now) {
		t.Error("after 62 seconds only the Bronstein flag should have fallen")
	}
}

func TestPeriods(t *testing.T) {
	tb := sit(t, classical, "2/1,1/2+10")
	tb.play(5, "e4 e5 Nf3")
	tb.wantClocks(170, 55)
	tb.play(5, "Nc6 Bb5")
	tb.wantClocks(295, 170)
	if toGo := tb.Clock(engine.White, tb.now).MovesToGo; toGo != 1 {
		t.Errorf("%d moves to go in a repeating period of one", toGo)
	}
}

func TestPlacementsAreNotMovesOfAPeriod(t *testing.T) {
	tb := sitToPlace(t, "1/1,5")
	tb.play(1, "e a h c f d b g")
	tb.wantClocks(56, 56)
	tb.play(1, "e4")
	tb.wantClocks(355, 56)
}

func TestTimeOdds(t *testing.T) {
	tb := sit(t, classical, "none")
	tb.Game = game.New(tb.Position(), [2]game.TimeControl{nil, controls(t, "1")[0]})
	tb.Run(tb.now)
	tb.play(1000, "e4")
	tb.play(10, "e5")
	tb.wantClocks(0, 50)
}

func TestStoppedClocksChargeNobody(t *testing.T) {
	tb := sit(t, classical, "1")
	tb.wait(4)
	tb.Stop(tb.now)
	tb.wait(600)
	tb.Run(tb.now)
	tb.play(1, "e4")
	tb.wantClocks(55, 60)
}

func TestAFallenFlag(t *testing.T) {
	tb := sit(t, classical, "1+30")
	tb.wait(60)
	if err := tb.Play(tb.Position().Moves()[0], tb.now); !errors.Is(err, game.ErrOver) {
		t.Errorf("a move after the flag: %v", err)
	}
	tb.wantOutcome(game.BlackWins, game.TimeForfeit)
	tb.wantClocks(0, 60)

	tb = sit(t, "7k/8/8/8/8/8/8/KQ6 w - - 0 1", "1")
	tb.wait(61)
	tb.CheckFlag(tb.now)
	tb.wantOutcome(game.Draw, game.TimeForfeit)

	tb = sitToPlace(t, "1")
	tb.play(1, "e")
	tb.wait(61)
	tb.CheckFlag(tb.now)
	tb.wantOutcome(game.WhiteWins, game.TimeForfeit)
}

func TestTimeControlsReadAsTyped(t *testing.T) {
	for spec, want := range map[string]string{
		"5": "5", ".5": "0.5", " 5 + 3 ": "5+3", "3|2": "3+2", "5D3": "5d3", "5b0.5": "5b0.5", "5+0": "5", "NONE": "none",
		"40/90+30, 30+30": "40/90+30,30+30", "0.02": "0.02",
	} {
		if control, err := game.ParseTimeControl(spec); err != nil || control.String() != want {
			t.Errorf("%q gives %v, %v; want %s", spec, control, err, want)
		}
	}
}

func TestImpossibleTimeControls(t *testing.T) {
	for spec, cause := range map[string]string{
		"": "write minutes", "-5": "write minutes", "5+": "write minutes", "NaN": "write minutes", "1e9": "write minutes",
		"0": "more than 0", "0+0": "more than 0", strings.Repeat("9", 400): "at most 10000", "5+9999": "3600 seconds",
		"90,30": "number of moves", "0/5": "from 1 to", strings.Repeat("1/1,", 20): "10 periods",
	} {
		if _, err := game.ParseTimeControl(spec); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: want %q, got %v", spec, cause, err)
		}
	}
}
