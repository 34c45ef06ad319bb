package editor_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/app/editor"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
)

// typed carries out lines with "|" between them, from the classical start. Only the last may be refused.
func typed(t *testing.T, lines string) (d editor.Draft, err error) {
	t.Helper()
	s := editor.Open(session.Host{}, route.Editor{})
	for line := range strings.SplitSeq(lines, "|") {
		if err != nil {
			t.Fatalf("%s: %v", lines, err)
		}
		err = session.Do(s, line).Err
	}
	return s.Draft, err
}

func TestEdits(t *testing.T) {
	for lines, want := range map[string]string{
		"clear|Kb1 Ra1, rd8|right a1":         "3rk3/8/8/8/8/8/8/RK6 w A - 0 1",
		"clear|White rook on H1|BLACK":        "4k3/8/8/8/8/8/8/4K2R b - - 0 1",
		"clear|bb1 Bb2|b1-c2":                 "4k3/8/8/8/8/8/1Bb5/4K3 w - - 0 1",
		"clear|Rf1 Rh1|right h1|right f1":     "4k3/8/8/8/8/8/8/4KR1R w F - 0 1",
		"clear|Rh1|right h1|h1g1|e1b1":        "4k3/8/8/8/8/8/8/1K4R1 w G - 0 1",
		"clear|Rh1|right h1|right h1":         "4k3/8/8/8/8/8/8/4K2R w - - 0 1",
		"clear|Rh1|right h1|Ke2|Ke1":          "4k3/8/8/8/8/8/8/4K2R w - - 0 1",
		"clear|Rg1|right g1|variant shuffle":  "4k3/8/8/8/8/8/8/4K1R1 w - - 0 1",
		"clear|Pe5 pd5|ep d6":                 "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1",
		"xa1 Nh8":                             "rnbqkbnN/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Ha - 0 1",
		"start 294":                           "qnbrkbrn/pppppppp/8/8/8/8/PPPPPPPP/QNBRKBRN w GDgd - 0 1",
		"variant dfrc|start 518/294":          "qnbrkbrn/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAgd - 0 1",
		"k7/8/8/8/8/8/8/RK6 b Q - 3 9":        "k7/8/8/8/8/8/8/RK6 b A - 3 9",
		"variant mcrc|clear|Bg1 Ch1|adjust":   "4k5/10/10/10/10/10/10/5KBC2 w - - 0 1 FGH",
		"variant mcrc|clear|Bg1|adjust|Qg1":   "4k5/10/10/10/10/10/10/5KQ3 w - - 0 1 -",
		"variant mcrc|clear|bd8|adjust black": "3bk5/10/10/10/10/10/10/5K4 w - - 0 1 de",
	} {
		d, refusal := typed(t, lines)
		if p, err := d.Position(); refusal != nil || err != nil {
			t.Errorf("%s: %v, %v", lines, refusal, err)
		} else if p.FEN() != want {
			t.Errorf("%s: got %s, want %s", lines, p, want)
		}
	}
}

func TestRefusedEditsChangeNothing(t *testing.T) {
	for lines, cause := range map[string]string{
		"clear|Qd4 Pe8":                        "no pawn can stand on an end rank",
		"clear|Ad4":                            "chess960 has no archbishop",
		"clear|Qj4":                            "the board has no square j4",
		"clear|d4d5":                           "there is no piece on d4",
		"clear|e4":                             `"e4" is not an edit`,
		"clear|white dragon e4":                "name a piece and a square",
		"clear|right x":                        "name the rook's square",
		"clear|right a1":                       "a1 holds none",
		"clear|ep d6":                          "can take en passant on d6",
		"clear|adjust":                         "chess960 has no Bishop Adjustment",
		"clear|start RNBQKNBR":                 "both bishops are on dark squares",
		"clear|variant atomic":                 "there is no variant",
		"clear|k9/10/10/10/10/10/10/K9 w - -":  "try the variant mcrc or crc",
		"clear|Ke2 Rh1|right h1":               "must be on its home rank",
		"variant classical|clear|Rg1|right g1": "only with a rook in a corner",
		"variant mcrc|clear|adjust white":      "no bishop beside another piece",
	} {
		before, _ := typed(t, lines[:strings.LastIndex(lines, "|")])
		if after, err := typed(t, lines); err == nil || !strings.Contains(err.Error(), cause) || len(after.Pieces) != len(before.Pieces) {
			t.Errorf("%s: got %v, want %q", lines, err, cause)
		}
	}
}

func TestAFinishedGameIsNotPlayable(t *testing.T) {
	for lines, cause := range map[string]string{
		"xe8":                     "Black has no king",
		"clear|ka8 Qc7|black":     "Black is stalemated",
		"clear|Ke6 Ra8|black":     "Black is checkmated",
		"clear|Re4|white to move": "Black is in check",
	} {
		s := editor.Open(session.Host{}, route.Editor{})
		s.Draft, _ = typed(t, lines)
		if err := session.Do(s, "play").Err; err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", lines, err, cause)
		}
	}
}

func TestNoRunOfEditsLeavesAnUnsoundRight(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 6))
	square := func() string { return string([]byte{"abcdefgh"[r.IntN(8)], "1188822"[r.IntN(7)]}) }
	s, played := editor.Open(session.Host{}, route.Editor{}), 0
	for i := range 20_000 {
		lines := []string{"right " + square(), "right " + square(), square() + square(), string("KkRrRrx"[r.IntN(7)]) + square()}
		if session.Do(s, lines[r.IntN(len(lines))]); i%40 == 0 {
			session.Do(s, "variant "+[]string{"chess960", "shuffle", "chess480"}[r.IntN(3)])
		} else if i%40 == 20 {
			session.Do(s, "start")
		}
		if _, err := s.Draft.Position(); err == nil {
			played++
		} else if strings.Contains(err.Error(), "right") {
			t.Fatal(err)
		}
	}
	if played < 2000 {
		t.Errorf("only %d drafts were positions", played)
	}
}
