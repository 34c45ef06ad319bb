package review

import (
	"testing"

	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/computer"
)

// Here the test plays the engine, so that what is said can be seen to rest on the rules.
func TestOnlyWhatIsProvedIsStated(t *testing.T) {
	for name, c := range map[string]struct {
		fen, played, best, reply string
		after                    computer.Score
		want                     string
	}{
		"a mate that is none": {"6k1/5ppp/8/8/8/1r6/5PPP/R5K1 w - - 0 1", "h3", "g3", "Rb1+", search.MateIn(2),
			"The engine now finds mate in 2 for Black."},
		"an even trade":           {"4k3/8/5n2/8/8/2N2P2/8/4K3 w - - 0 1", "Ne4", "Kd2", "Nxe4 fxe4", 500, ""},
		"taking back":             {"4k3/8/4p3/3n4/8/2N5/8/4K3 w - - 0 1", "Nxd5", "Kd2", "exd5", 500, ""},
		"a piece lost either way": {"4k3/8/8/8/8/8/1b5P/N3K3 w - - 0 1", "h3", "h4 Bxa1", "Bxa1", 500, ""},
		"a pinned defender": {"k4r2/1b6/8/8/8/2N2P2/8/5K2 w - - 0 1", "Ne4", "Kf2", "Bxe4", 500,
			"It leaves the knight on e4 hanging: Bxe4 takes it, and nothing can take back."},
		"a lesser attacker": {"4k3/8/8/4p3/8/2P5/8/3QK3 w - - 0 1", "Qd4", "Qd5", "exd4 cxd4", 500,
			"It leaves the queen on d4 hanging: exd4 takes it with a lesser piece."},
		"en passant": {"4k3/8/8/8/3p4/8/4P3/K7 w - - 0 1", "e4", "Kb2", "dxe3", 500,
			"It leaves the pawn on e4 hanging: dxe3 takes it, and nothing can take back."},
		"a forking piece that can be taken": {"r3k3/8/1b6/3N4/8/8/7P/7K b - - 0 1", "Ra6", "Ra1+", "Nc7+ Kd7 Nxa6", 500,
			"In the engine's line Black loses a rook."},
	} {
		m := blankReview(t, gameFrom(t, "classical", c.fen, c.played)).Moves[0]
		m = judged(m.Before, m.Played, finding{0, parseLine(t, m.Before, c.best), 1}, finding{c.after, parseLine(t, m.After(), c.reply), 1})
		if m.Verdict != Blunder || paragraph(m.Reasons) != c.want {
			t.Errorf("%s: %s, %q", name, m.Verdict, paragraph(m.Reasons))
		}
	}
}

func TestLettingAShortMateGoIsAnErrorEvenWhenFarAhead(t *testing.T) {
	m := blankReview(t, gameFrom(t, "classical", "6k1/5ppp/8/8/8/8/1Q3PPP/R5K1 w - - 0 1", "h3")).Moves[0]
	m = judged(m.Before, m.Played, finding{search.MateIn(1), parseLine(t, m.Before, "Ra8"), 1}, finding{-1500, parseLine(t, m.After(), "h6"), 1})
	if want := "h3 is an inaccuracy. It misses mate at once: Ra8#."; m.Comment() != want {
		t.Errorf("%q", m.Comment())
	}
}
