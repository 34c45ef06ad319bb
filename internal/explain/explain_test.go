package explain

import (
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/variants"
)

func position(t *testing.T, fen string) engine.Position {
	t.Helper()
	v := variants.Chess960
	if wide, ok := strings.CutPrefix(fen, "crc "); ok {
		v, fen = variants.CRC, wide
	}
	p, err := engine.ParseFEN(v, fen)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func line(t *testing.T, p engine.Position, text string) (moves []engine.Move) {
	t.Helper()
	for word := range strings.FieldsSeq(text) {
		m, err := p.ParseMove(word)
		if err != nil {
			t.Fatal(err)
		}
		moves, p = append(moves, m), p.Play(m)
	}
	return moves
}

func TestEveryThemeIsFoundByTheEngineAndTold(t *testing.T) {
	x, told := New(), map[Theme]bool{}
	for _, c := range []struct {
		theme     Theme
		fen, want string
	}{
		{Hanging, "4k3/pp6/8/4n3/8/8/PB6/4K3 w - -", "Bxe5 takes the knight on e5, and nothing can take back."},
		{Fork, "r3k3/pp6/8/3N4/8/8/PP4PP/4K2B w - -", "Nc7+ attacks the king and the rook on a8 at once."},
		{Fork, "3k4/7p/8/8/8/8/1r5P/R3K3 w A -", "O-O-O+ attacks the king and the rook on b2 at once."},
		{Fork, "crc 1r3k4/pp7p/10/10/4A5/10/PP7P/K9 w - -", "attacks the king and the rook on b8 at once."},
		{DoubleAttack, "5rk1/5ppp/8/n7/8/3B4/5PPP/3Q2K1 w - -", "Qh5 threatens both Qxh7# and the knight on a5."},
		{Pin, "4k3/pp3p2/4q3/8/8/8/PP1K1P2/R6R w - -", "pins the queen on e6 to the king."},
		{Pin, "4k3/pp3ppp/3p4/4n3/8/8/PP3PPP/4RK2 w - -", "f4 attacks the knight on e5, which is pinned to the king."},
		{Skewer, "4q3/pp6/8/4k3/8/8/PP1K4/7R w - -", "Re1+ skewers the king and the queen on e8 behind it."},
		{Discovered, "r4rk1/pp3ppp/8/8/3q4/3B4/PP3PPP/R2Q1RK1 w - -", "Bxh7+ uncovers the queen on d1 against the queen on d4."},
		{Trapped, "6k1/pp3pp1/7p/8/8/1P6/b1P2PPP/2K3B1 w - -", "Kb2 traps the bishop on a2"},
		{RemovingGuard, "6k1/pp1b1pp1/5n1p/8/7B/8/PP3PPP/3R2K1 w - -", "Bxf6 removes the knight on f6, which guards the bishop on d7."},
		{Overload, "2r3k1/5ppp/5p2/2n5/8/8/5PPP/2R1R1K1 w - -", "Rxc5 overloads the rook on c8, which cannot guard both the knight on c5 and e8."},
		{Deflection, "3qk3/ppp1p1pp/8/8/2B5/7P/PPP2PPK/3Q4 w - -", "Bf7+ lures the king away from guarding the queen on d8."},
		{Decoy, "6k1/5pp1/3q4/6N1/8/8/PP3PP1/1K5R w - -", "Rh8+ draws the king to h8."},
		{InBetween, "2r3k1/p4pp1/3n3p/4n3/5P2/7P/6P1/2R3K1 w - -", "comes first"},
		{BackRank, "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - -", "Ra8# mates on the back rank"},
		{Promotion, "7k/1P6/8/8/8/8/8/K7 w - -", "makes a new queen"},
		{Mate, "r5rk/6pp/7N/8/8/8/8/2K5 w - -", "Nf7# is mate."},
	} {
		p := position(t, c.fen)
		idea := x.Line(t.Context(), p, x.Best(t.Context(), p), 0)
		if told[c.theme] = true; !idea.Has(c.theme) || !strings.Contains(idea.String(), c.want) {
			t.Errorf("%s in %s: got %v, %q, in %s", c.theme, c.fen, idea.Themes(), idea, Moves(p, idea.Line))
		}
	}
	for _, theme := range Themes() {
		if !told[theme] || theme.Phrase() == "" || theme.Nudge() == "" {
			t.Errorf("%s has no example, or no words", theme)
		}
	}
}

func why(t *testing.T, e Error) string {
	return Paragraph(New().Why(t.Context(), e))
}

// Here the test plays the engine, so that what is said can be seen to rest on the rules.
func TestOnlyWhatIsProvedIsStated(t *testing.T) {
	for name, c := range map[string]struct {
		fen, played, best, reply string
		after                    search.Score
		want                     string
	}{
		"a mate that is none":     {"6k1/5ppp/8/8/8/1r6/5PPP/R5K1 w - - 0 1", "h3", "g3", "Rb1+", search.MateIn(2), ""},
		"an even trade":           {"4k3/8/5n2/8/8/2N2P2/8/4K3 w - - 0 1", "Ne4", "Kd2", "Nxe4 fxe4", 500, ""},
		"taking back":             {"4k3/8/4p3/3n4/8/2N5/8/4K3 w - - 0 1", "Nxd5", "Kd2", "exd5", 500, ""},
		"a piece lost either way": {"4k3/8/8/8/8/8/1b5P/N3K3 w - - 0 1", "h3", "h4 Bxa1", "Bxa1", 500, ""},
		"a pinned defender": {"k4r2/1b6/8/8/8/2N2P2/8/5K2 w - - 0 1", "Ne4", "Kf2", "Bxe4", 500,
			"It allows a pin: Bxe4 works because the pawn on f3 is pinned to the king. Bxe4 wins a knight."},
		"a lesser attacker": {"4k3/8/8/4p3/8/2P5/8/3QK3 w - - 0 1", "Qd4", "Qd5", "exd4 cxd4", 500,
			"It leaves a queen hanging: exd4 takes the queen on d4 with a lesser piece. exd4 cxd4 wins a queen for a pawn."},
		"en passant": {"4k3/8/8/8/3p4/8/4P3/7K w - - 0 1", "e4", "Kg2", "dxe3 Kg2", 500,
			"It leaves a pawn hanging: dxe3 takes the pawn on e4, and nothing can take back."},
		"a forking piece that can be taken": {"r3k3/8/1b6/3N4/8/8/7P/7K b - - 0 1", "Ra6", "Ra1+", "Nc7+ Kd7 Nxa6", 500, ""},
		"stalemate":                         {"7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6", "Qg7", "", 0, "It is stalemate: Black has no move and is not in check."},
	} {
		p := position(t, c.fen)
		played := line(t, p, c.played)[0]
		got := why(t, Error{p, played, search.Line{Moves: line(t, p, c.best)}, search.Line{Score: c.after, Moves: line(t, p.Play(played), c.reply)}})
		if got != c.want {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func TestErrorsOfRealGames(t *testing.T) {
	x := New()
	for _, c := range []struct{ fen, played, says, never string }{
		{"1r1k1r2/p1b1p1qp/b2pQ1p1/P2Bn3/1p3P2/3PP2P/R2B1N2/1NK3R1 w - - 4 25", "fxe5", "Bc8 traps the queen on e6", "hanging"},
		{"n1brkbrn/pp1ppppp/2p5/8/4P3/1N6/PPPP1PPq/1QBRKBRN w GDgd - 0 3", "Be2", "", "rook hanging"}, // every move loses that rook
		{"1r1k1r2/p1b1pnqp/b2pQ1p1/P2B4/1p3P2/3PP1RP/R2B1N2/1NK5 w - - 2 24", "Rg1", "", "a rook for a bishop"},
	} {
		p := position(t, c.fen)
		played := line(t, p, c.played)[0]
		got := why(t, x.Complete(t.Context(), Error{p, played, x.Best(t.Context(), p), x.Best(t.Context(), p.Play(played))}))
		if !strings.Contains(got, c.says) || strings.Contains(got, c.never) {
			t.Errorf("%s in %s: %q", c.played, c.fen, got)
		}
	}
}

func TestAThreatIsWhatTheEngineWouldPlay(t *testing.T) {
	for fen, want := range map[string]string{
		"7k/pb6/3pp2B/2p1nq2/P5Np/2PP3P/2B3P1/6KR w H - 4 26":      "Black threatens Nxg4",
		"r5k1/5ppp/8/8/8/8/1P3PPP/6K1 w - -":                       "Black threatens Ra1#",
		"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAha - 0 1": "",
	} {
		if threat, ok := New().Threat(t.Context(), position(t, fen)); ok != (want != "") || ok && !strings.HasPrefix(threat.Threatened(), want) {
			t.Errorf("%s: got %s", fen, threat)
		}
	}
}

func TestAProofTriesEveryDefence(t *testing.T) {
	const fen = "r3k3/8/1b6/3N4/8/8/7P/7K w - -"
	with, without := position(t, fen), position(t, strings.Replace(fen, "1b6", "8", 1))
	if got := []bool{forces(with, line(t, with, "Nc7+ Kd7 Nxa8"), 100), forces(without, line(t, without, "Nc7+ Kd7 Nxa8"), 500)}; !slices.Equal(got, []bool{false, true}) {
		t.Errorf("got %v", got)
	}
}

func TestAMoveIsJudgedWithoutAReview(t *testing.T) {
	for _, c := range []struct{ fen, move, want string }{
		{"r3k3/pp6/8/3N4/8/8/PP4PP/4K2B w - -", "Nc7+", "little wrong with Nc7+. Nc7+ attacks the king and the rook"},
		{"r3k3/pp6/8/3N4/8/8/PP4PP/4K2B w - -", "Nb6", "Nb6 is worse than it need be. It leaves a knight hanging"},
		{"r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b HAha -", "g6", "White threatens Qxf7#, and g6 meets that."},
	} {
		p := position(t, c.fen)
		if got := New().Judge(t.Context(), p, line(t, p, c.move)[0]); !strings.Contains(got, c.want) {
			t.Errorf("%s: %q", c.move, got)
		}
	}
}

func TestCastlingIsNamedAsAReason(t *testing.T) {
	x := New()
	for _, c := range []struct{ fen, played, kind string }{
		{"2kr3r/ppp2pp1/3b4/3p3q/3P4/2NQ4/PPP2PPP/R3K2R w HA -", "O-O", "castled-into-attack"},
		{"r2rq3/2Qp1ppp/kP6/2p1p3/4P3/2P2PP1/7P/1K1R4 w D - 3 29", "Kc2", "castling-lost"},
	} {
		p := position(t, c.fen)
		played := line(t, p, c.played)[0]
		reasons := x.Why(t.Context(), x.Complete(t.Context(), Error{p, played, x.Best(t.Context(), p), x.Best(t.Context(), p.Play(played))}))
		if !slices.ContainsFunc(reasons, func(r Reason) bool { return r.Kind == c.kind }) {
			t.Errorf("%s: %v", c.played, reasons)
		}
	}
}

func TestReasonsShortOfAForcedGain(t *testing.T) {
	x := New()
	for _, c := range []struct{ fen, played, best, reply, says string }{
		{"b1kr3r/pq3pbp/1p2p3/2p1Pn2/B3Np2/3P4/P1PQ1RPP/B1R3K1 w - - 0 21", "Qxf4", "Re1 Rhg8 Qxf4", "Bh6 Qg4 Bxc1 Nd6+ Nxd6 exd6 Rhf8 Qg7 b5",
			"It allows a skewer: Bh6 skewers the queen on f4 and the rook on c1 behind it. The engine's line is Bh6 Qg4 Bxc1."},
		// The pawn that falls on h7 has nothing to do with the move.
		{"1r4k1/ppb3pp/2p2r1q/2Pp1bN1/1P3P2/6Q1/PRNBB3/6K1 b - - 5 22", "Bxc2", "Rbf8 Ne3 Qg6", "Rxc2 Re8 Bd3 Qh5 Bxh7+ Kh8 Bd3 Kg8 Rc1", ""},
	} {
		p := position(t, c.fen)
		played := line(t, p, c.played)[0]
		e := Error{p, played, search.Line{Moves: line(t, p, c.best)}, search.Line{Moves: line(t, p.Play(played), c.reply)}}
		if got := x.lineCosts(t.Context(), e).Text; got != c.says {
			t.Errorf("%s: %q", c.played, got)
		}
	}
	p := position(t, "qrk1r1b1/pppp3p/6p1/2b1P3/4Pnn1/8/PPPN1PP1/QRKR1BBN b DBb - 3 10")
	played := line(t, p, "Nxe5")[0]
	e := Error{p, played, search.Line{Score: 121, Moves: line(t, p, "a5")}, search.Line{Score: 52, Moves: line(t, p.Play(played), "b4")}}
	if got := x.threatIgnored(t.Context(), e).Text; got != "It allows b4, which White was ready to play. Black's answer to that was a5." {
		t.Error(got)
	}
	if e.Best.Moves = line(t, p, "h6"); x.threatIgnored(t.Context(), e).Kind != "" {
		t.Error("h6 is called an answer to b4")
	}
}

func TestTheWrongCaptureAndTheKeyMove(t *testing.T) {
	for _, c := range []struct{ fen, played, best, reply, says string }{
		{"r4kr1/pbb1pp2/1p2pB1q/2p3pp/P1P4P/1P2N1P1/2QPPP2/RB3KR1 b GAga - 0 14", "exf6", "Qxf6", "a5",
			"It takes with the pawn on e7, where the queen on h6 should have: Qxf6."},
		{"7k/p2Q2b1/3B2pp/5r2/8/7P/qn3PP1/1R2R1K1 w - - 0 30", "Bg3", "Ra1", "Rf7",
			"It misses Ra1, which attacks the queen on a2. The engine puts it at least half a pawn above any other move."},
		{"rb3krq/pp3n1p/2p2pp1/3pp3/3PP2P/1PPB1PP1/P6Q/R2N1KR1 b GAga - 0 12", "Nd6", "dxe4", "exd5", "It allows exd5, which takes the pawn on d5."},
		// The better move allows the same reply.
		{"rnbqk2r/pppp1pp1/3bpn1p/1N5P/4P3/8/PPPP1PP1/R1BQKBNR b HAha - 2 5", "Nh7", "Nc6", "Nxd6+", ""},
		// The lever is one good move among several.
		{"rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - 0 2", "h3", "c4", "Nf6", ""},
	} {
		p := position(t, c.fen)
		played := line(t, p, c.played)[0]
		e := Error{p, played, search.Line{Score: 1, Moves: line(t, p, c.best)}, search.Line{Score: 1, Moves: line(t, p.Play(played), c.reply)}}
		if got := Paragraph(found(New().wrongCapture(t.Context(), e), New().keyMove(t.Context(), e))); !strings.HasPrefix(got, c.says) || (got == "") != (c.says == "") {
			t.Errorf("%s: %q", c.played, got)
		}
	}
}

func TestAnExplanationDoesNotDependOnTheOneBefore(t *testing.T) {
	p := position(t, "rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - 0 2")
	x, e := New(), Error{p, line(t, p, "h3")[0], search.Line{Moves: line(t, p, "c4")}, search.Line{Moves: line(t, p, "h3 Nf6")[1:]}}
	if first, again := x.Complete(t.Context(), e), x.Complete(t.Context(), e); !slices.Equal(first.Best.Moves, again.Best.Moves) {
		t.Errorf("%v, and then %v", first.Best.Moves, again.Best.Moves)
	}
}

func TestAnIdeaIsToldOnceAndWhole(t *testing.T) {
	for _, c := range []struct {
		fen, line, accepted string
		gain                Gain
		want                string
	}{
		{"6k1/1pBn2pp/2p5/p4Q2/2P5/PP6/2qPr1PP/5R1K b - -", "Qxf5", "Qxf5 Rxf5 Re1+ Rf1 Rxf1#", All, "Qxf5 wins a queen. If Rxf5, then Re1+ Rf1 Rxf1#."},
		{"4r3/pp1R3p/5r1k/2q1p1p1/2P2p2/P1Q5/P2R1PP1/2K5 w - -", "Qh3+ Kg6 Qxh7#", "", Mates, "Qh3+ forces mate, as in Qh3+ Kg6 Qxh7#."},
	} {
		p := position(t, c.fen)
		if got := Known(p, line(t, p, c.line), line(t, p, c.accepted), c.gain).String(); got != c.want {
			t.Errorf("%q", got)
		}
	}
}
