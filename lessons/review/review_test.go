package review

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/variants"
)

const (
	scholarsMate = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#"
	// Castling long checks on the d-file, and the king lands beside a rook on b2.
	castlingTrap = "1r1k4/7p/8/8/8/8/1P5P/R3K3 b Q - 0 1"
)

func kindsOf(m Move) (kinds []string) {
	for _, reason := range m.Reasons {
		kinds = append(kinds, reason.Kind)
	}
	return kinds
}

func TestPlantedErrors(t *testing.T) {
	for _, c := range []struct {
		variant, fen, move string
		least              Verdict
		kind               string
		text               string
	}{
		{"classical", "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3", "Nf6", Blunder, "mate-allowed", "It allows mate at once: Qxf7#."},
		{"classical", "3r2k1/5ppp/8/8/8/8/Q4PPP/4R1K1 w - - 0 1", "Re7", Blunder, "mate-allowed", "After Rd1+ Re1, Rxe1# mates on the back rank"},
		{"classical", "6k1/5ppp/8/8/8/1r6/5PPP/R5K1 w - - 0 1", "h3", Blunder, "mate-missed", "After Ra8+ Rb8, Rxb8# mates"},
		{"classical", "7k/8/6K1/8/8/8/8/1Q6 w - - 0 1", "Qb7", OK, "", ""}, // it still mates
		{"classical", "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7", Blunder, "stalemate", "It is stalemate: Black has no move and is not in check."},
		{"classical", "rnbqkbnr/ppp2ppp/3p4/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3", "Ng5", Blunder, "hanging",
			"It leaves a knight hanging: Qxg5 takes the knight on g5, and nothing can take back."},
		{"classical", "rnbqkbnr/ppp2ppp/3p4/4p1N1/4P3/8/PPPP1PPP/RNBQKB1R b KQkq - 1 3", "a6", Blunder, "capture-missed",
			"It misses a capture: Qxg5 takes the knight on g5, and nothing can take back."},
		{"classical", "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 b - - 0 1", "h6", Blunder, "fork", "It allows a fork: Nc7+ attacks the king and the rook on a8 at once."},
		{"classical", "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w - - 0 1", "h3", Blunder, "fork-missed", "It misses a fork: Nc7+ attacks the king and the rook on a8 at once."},
		{"classical", castlingTrap, "Rxb2", Blunder, "castling-overlooked", "The answer is to castle: O-O-O+, with the king on c1 and the rook on d1."},
		{"classical", castlingTrap, "Rxb2", Blunder, "fork", "It allows a fork: O-O-O+ attacks the king and the rook on b2 at once."},
		{"chess960", "3k4/7p/8/8/8/8/1r5P/R4K2 w A - 0 2", "h3", Blunder, "castling-missed", "Castling was best: O-O-O+, with the king on c1 and the rook on d1."},
		{"crc", "k8c/pp8/10/10/10/10/PP8/K7C1 w - - 0 1", "Cj1", Blunder, "mate-allowed", "It allows mate at once: Cxj1#."},
	} {
		t.Run(c.move+" "+c.kind, func(t *testing.T) {
			m := analysed(t, blankReview(t, gameFrom(t, c.variant, c.fen, c.move))).Moves[0]
			if m.Verdict < c.least || c.least == OK && m.Verdict != OK {
				t.Errorf("%s, with a drop of %.2f", m.Verdict, m.Drop)
			}
			if c.kind != "" && !slices.Contains(kindsOf(m), c.kind) || !strings.Contains(explain.Paragraph(m.Reasons), c.text) {
				t.Errorf("%v: %q", kindsOf(m), explain.Paragraph(m.Reasons))
			}
		})
	}
}

func TestVerdictThresholds(t *testing.T) {
	// From level, the curve falls by 0.1 at -54.5 centipawns, by 0.2 at -110.1 and by 0.3 at -168.1.
	for lost, want := range map[computer.Score]Verdict{-80: OK, 54: OK, 55: Inaccuracy, 110: Inaccuracy, 111: Mistake, 168: Mistake, 169: Blunder} {
		if got := scored(t, "1. a3", 0, -lost).Moves[0].Verdict; got != want {
			t.Errorf("losing %d: %s, want %s", lost, got, want)
		}
	}
	if got := scored(t, "1. a3", 1200, 900).Moves[0].Verdict; got != OK {
		t.Errorf("three pawns of twelve: %s", got)
	}
}

func TestAccuracy(t *testing.T) {
	r := scored(t, "1. a3 a6 2. b3 b6", 0, 0, 0, -300, -300)
	// White's moves rate 100 and 32.4, with weights 0.5 and 12: the means are 35.1 and 48.9.
	for c, want := range []float64{42, 100} {
		if got, _ := r.Accuracy(engine.Color(c)); math.Abs(got-want) > 0.1 {
			t.Errorf("%s: %.2f, want %.1f", engine.Color(c), got, want)
		}
	}
	if _, known := scored(t, "1. a3", 0, 0).Accuracy(engine.Black); known {
		t.Error("Black has an accuracy without a move")
	}
}

func TestEveryVariantIsReviewed(t *testing.T) {
	for _, v := range variants.All() {
		p := engine.NewPosition(v.Default())
		r := analysed(t, blankReview(t, gameFrom(t, v.Name(), p.FEN(), p.SAN(p.Moves()[0]))))
		if m := r.Moves[0]; !m.Judged || !p.IsLegal(m.Best[0]) {
			t.Errorf("%s: %+v", v, m)
		}
	}
}

func TestResultsDoNotDependOnTheCores(t *testing.T) {
	blank, alone, many := blankReview(t, gameFrom(t, "classical", "", scholarsMate)), hasty, hasty
	alone.copies, many.copies = 1, 4
	first, _ := blank.Analyse(t.Context(), alone, nil)
	second, _ := blank.Analyse(t.Context(), many, nil)
	if !first.Done() || !reflect.DeepEqual(first.findings, second.findings) {
		t.Errorf("%v\n%v", first.findings, second.findings)
	}
}

func TestGamesThatCannotBeReviewed(t *testing.T) {
	if _, err := New(gameFrom(t, "chess960", "", "")); !errors.Is(err, errNoMoves) {
		t.Errorf("no moves: %v", err)
	}
	if _, err := New(gameFrom(t, "classical", "", strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", maxPlies/4)+"e4")); err == nil {
		t.Error("a game over the limit was taken")
	}
}

func TestNullMovesAreNotJudgedOrSent(t *testing.T) {
	r := analysed(t, blankReview(t, gameFrom(t, "classical", "", "1. Nf3 -- 2. Nc3")))
	if r.Moves[1].Verdict != OK || len(r.request(3).Moves) != 1 || r.request(3).Position() != r.Position(3) {
		t.Errorf("%s, %+v", r.Moves[1].Verdict, r.request(3))
	}
}

// mortal is an engine that fails after so many searches.
type mortal struct {
	computer.Engine
	left int
}

var errDied = errors.New("the engine died")

func (m *mortal) Search(ctx context.Context, r computer.Request, progress func(computer.Report)) (computer.Report, error) {
	if m.left--; m.left < 0 {
		return computer.Report{}, errDied
	}
	return m.Engine.Search(ctx, r, progress)
}

func TestAFailedOrStoppedReviewIsPartialAndGoesOn(t *testing.T) {
	blank, dying := blankReview(t, gameFrom(t, "classical", "", scholarsMate)), wrapped(func(e computer.Engine) computer.Engine {
		return &mortal{e, 3}
	})
	partial, err := blank.Analyse(t.Context(), dying, nil)
	if !errors.Is(err, errDied) || partial.Judged() != 3 || partial.Done() || blank.Judged() != 0 {
		t.Fatalf("%d judged: %v", partial.Judged(), err)
	}

	ctx, stop := context.WithCancel(t.Context())
	stopped, err := partial.Analyse(ctx, hasty, func(*Review) { stop() })
	if !errors.Is(err, context.Canceled) || stopped.Judged() != 4 || stopped.Progress() <= partial.Progress() {
		t.Fatalf("%d judged: %v", stopped.Judged(), err)
	}
	if r := analysed(t, stopped); r.Moves[5].Verdict != Blunder || r.Progress() != 1 {
		t.Errorf("%+v", r.Moves[5])
	}
}

// BenchmarkFortyMoves reviews the first 40 moves of real games. Run it with -cpu 2.
func BenchmarkFortyMoves(b *testing.B) {
	var games []*Review
	for _, g := range humanGames(b, 0, 10) {
		if len(g.Main.Plies) >= 80 {
			g.Main.Plies = g.Main.Plies[:80]
			games = append(games, blankReview(b, g.Game))
		}
	}
	for i := 0; b.Loop(); i++ {
		analysedBy(b, AnalystOf(computer.Strongest), games[i%len(games)])
	}
}
