package play

import (
	"strings"
	"testing"

	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/app/setup"
)

const (
	queenAndRookUp = "6k1/5ppp/8/8/8/8/PPPPPP2/QR2K3 w - - 0 30"
	rookUp         = "6k1/5ppp/8/8/8/8/PPPP4/R3K3 w - - 0 30"
)

// dawdle makes some moves that threaten nothing, and returns the last thing that the computer said.
func (tb *table) dawdle(moves string) (said string) {
	tb.t.Helper()
	for _, move := range strings.Fields(moves) {
		tb.do(move)
		said = tb.work().Text
	}
	return said
}

func TestTheComputerResignsAndCanBeMadeToPlayOn(t *testing.T) {
	tb := sit(t, choices(setup.ByFEN, rookUp, "none", "human", "computer:5"))
	tb.refused("continue", "until the game is over")
	if said := tb.dawdle("a3 b3 c3"); tb.Game().Outcome() != (game.Outcome{Result: game.WhiteWins, Reason: game.Resignation}) || !strings.Contains(said, "continue") {
		t.Fatalf("%v: %s", tb.Game().Outcome(), said)
	}
	tb.do("continue")
	tb.work()
	tb.dawdle("d3")
	if tb.reopen(); tb.Game().Plies() != 8 {
		t.Errorf("%d plies, %v", tb.Game().Plies(), tb.Game().Outcome())
	}
}

func TestTheComputerPlaysOnWhileThereIsHopeOrAWishToMate(t *testing.T) {
	for _, c := range []struct {
		fen, clock, who     string
		playToMate, resigns bool
	}{
		{rookUp, "none", "computer:3", false, false},
		{queenAndRookUp, "none", "computer:3", false, true},
		{rookUp, "0.4", "computer:5", false, false},
		{rookUp, "none", "computer:5", true, false},
	} {
		tb := sit(t, choices(setup.ByFEN, c.fen, c.clock, "human", c.who))
		tb.Settings.PlayToMate = c.playToMate
		if tb.dawdle("a3 c3 d3"); tb.Game().Outcome().Over() != c.resigns {
			t.Errorf("%+v: %v", c, tb.Game().Outcome())
		}
	}
}
