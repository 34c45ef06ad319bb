package computer

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/engine/uci"
	"github.com/backrank/backrank/internal/test/testkit"
	"github.com/backrank/backrank/variants"
)

func mustOpen(tb testing.TB, spec Spec, v *variants.Variant) Engine {
	tb.Helper()
	e, err := Open(tb.Context(), spec, v, 1)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { e.Close() })
	return e
}

func mustSearch(tb testing.TB, e Engine, r Request) Report {
	tb.Helper()
	report, err := e.Search(tb.Context(), r, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return report
}

func from(t *testing.T, v *variants.Variant, fen string) Request {
	t.Helper()
	p, err := engine.ParseFEN(v, fen)
	if err != nil {
		t.Fatal(err)
	}
	return Request{Start: p}
}

func TestSpecsReadAndPrint(t *testing.T) {
	for text, want := range map[string]string{
		"human": "human", " Human ": "human", "computer": "computer:4", "COMPUTER: 10": "computer:10",
		"computer:club-player": "computer:6", `uci:C:\My Engines\x.exe`: `uci:C:\My Engines\x.exe`,
	} {
		spec, err := ParseSpec(text)
		if again, _ := ParseSpec(spec.String()); err != nil || spec.String() != want || again != spec {
			t.Errorf("%q reads as %s, %v; want %s", text, spec, err, want)
		}
	}
	for _, text := range []string{"", "robot", "human:3", "computer:", "computer:0", "computer:11", "uci", "uci: "} {
		if spec, err := ParseSpec(text); err == nil {
			t.Errorf("%q reads as %s", text, spec)
		}
	}
}

func TestAProgramIsFoundFromAnyFolder(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	program := filepath.Join(home, "My Engines", "sf.exe")
	if err := errors.Join(os.Mkdir(filepath.Dir(program), 0o700), os.WriteFile(program, nil, 0o700)); err != nil {
		t.Fatal(err)
	}
	for command, title := range map[string]string{
		"./My Engines/sf.exe": "sf.exe", "~/My Engines/sf.exe": "sf.exe", `"My Engines/sf.exe" -n 'a b'`: "sf.exe -n a b",
		`"` + program + `" uci`: "sf.exe uci", `~/'My Engines'/sf.exe uci`: "sf.exe uci",
	} {
		t.Chdir(home)
		spec, _ := ParseSpec("uci:" + command)
		t.Chdir(t.TempDir())
		spec, err := ParseSpec(spec.String())
		if _, path, _ := splitCommand(spec.Path); err != nil || path != program || spec.Title() != title {
			t.Errorf("%s: found %s, called %q: %v", command, path, spec.Title(), err)
		}
	}
}

func TestOpenSaysWhatIsWrong(t *testing.T) {
	for spec, want := range map[Spec]string{
		{}: "human is not an engine", {Path: "no-such-engine"}: "there is no program", {Path: t.TempDir()}: "",
	} {
		if _, err := Open(t.Context(), spec, variants.Chess960, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", spec, err, want)
		}
	}
}

func TestCancelledSearchStillHasAMove(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	r := Request{Start: engine.NewPosition(variants.CRC.Default())}
	report, err := mustOpen(t, Strongest, variants.CRC).Search(ctx, r, func(Report) { cancel() })
	if !errors.Is(err, context.Canceled) || !r.Start.IsLegal(report.Best()) {
		t.Errorf("got %v, %v", report, err)
	}
}

func TestPeersPlayJustTheVariantsTheyKnow(t *testing.T) {
	const orthodox = "chess960 classical dfrc shuffle chess256 "
	for name, known := range map[string]string{"stockfish": orthodox, "fairy-stockfish": orthodox + "mcrc crc "} {
		t.Run(name, func(t *testing.T) {
			e := mustOpen(t, Spec{Path: testkit.Peer(t, name)}, variants.Chess960)
			for _, v := range variants.All() {
				r := Request{Start: engine.NewPosition(v.Random(rand.New(rand.NewPCG(1, 2)))), Limits: Limits{Depth: 3}, Lines: 2}
				report, err := e.Search(t.Context(), r, nil)
				if plays := strings.Contains(known, v.Name()+" "); plays && (err != nil || len(report.Lines) != 2) ||
					!plays && !errors.Is(err, uci.ErrUnsupported) {
					t.Errorf("%s: got %v, %v", v, report, err)
				}
			}
		})
	}
}

func TestFairyStockfishIsToldWhereCastlingLands(t *testing.T) {
	e := mustOpen(t, Spec{Path: testkit.Peer(t, "fairy-stockfish")}, variants.MCRC)
	for v, fen := range map[*variants.Variant]string{
		variants.MCRC: "1rkr6/1p1p6/10/10/10/10/P9/R4K4 w A - 0 1",
		variants.CRC:  "2rkr5/2p1p5/10/10/10/10/P9/R4K4 w A - 0 1",
	} {
		r := from(t, v, fen)
		castling, _ := r.Start.CastlingMove(variants.Low)
		r.Only, r.Limits = []engine.Move{castling}, Limits{Depth: 4}
		if report := mustSearch(t, e, r); report.Best() != castling || report.Lines[0].Score != search.MateIn(1) {
			t.Errorf("%s: got %v", v, report)
		}
	}
}

func TestFairyStockfishPlaysOnAroundAnAdjustment(t *testing.T) {
	e := mustOpen(t, Spec{Path: testkit.Peer(t, "fairy-stockfish")}, variants.MCRC)
	start, _ := variants.MCRC.ParseRank("RBQBKNNACR")
	r := Request{Start: engine.NewPosition(start), Limits: Limits{Depth: 3}}
	swap, err := r.Start.ParseMove("b1c1")
	if err != nil {
		t.Fatal(err)
	}
	r.Only = []engine.Move{swap}
	if report := mustSearch(t, e, r); report.Best() != swap || len(report.Lines[0].Moves) < 2 {
		t.Errorf("got %v, want a line that begins with the swap", report)
	}
}

func TestTurnCarriesEachKindOfClock(t *testing.T) {
	for control, want := range map[string]search.Clock{
		"5+3":   {Left: 5 * time.Minute, Increment: 3 * time.Second},
		"5b3":   {Left: 5 * time.Minute, Increment: 3 * time.Second},
		"5d3":   {Left: 5 * time.Minute, Delay: 3 * time.Second},
		"40/90": {Left: 90 * time.Minute, MovesToGo: 40},
		"none":  {},
	} {
		tc, err := game.ParseTimeControl(control)
		if err != nil {
			t.Fatal(err)
		}
		g := game.New(engine.NewPosition(variants.Classical.Default()), [2]game.TimeControl{tc, nil})
		limits := Strongest.Turn(g, time.Now()).Limits
		if limits.Clocks[engine.White] != want || (limits.Nodes > 0) != (want == search.Clock{}) {
			t.Errorf("%s: got %+v", control, limits)
		}
	}
}

func TestDrawOffers(t *testing.T) {
	for _, c := range []struct {
		fen     string
		own     engine.Color
		accepts bool
	}{
		{"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", engine.Black, false},
		{"rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 9", engine.Black, true},
		{"rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 60", engine.White, false},
		{"3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w - - 0 40", engine.Black, true},
		{"6k1/8/8/8/8/8/8/2R3K1 w - - 0 1", engine.Black, true},
	} {
		if accepts, reason := AnswerDraw(t.Context(), from(t, variants.Classical, c.fen), c.own); accepts != c.accepts {
			t.Errorf("%s as %s: accepts is %v, as %s", c.fen, c.own, accepts, reason)
		}
	}
}
