package engine_test

import (
	"errors"
	"strings"
	"testing"
	"unicode"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

func checkPrintable(t *testing.T, err error) {
	t.Helper()
	if err.Error() == "" || strings.ContainsFunc(err.Error(), unicode.IsControl) {
		t.Fatalf("the refusal %q cannot be shown to a player", err)
	}
}

func FuzzParseFEN(f *testing.F) {
	for i, v := range variants.All() {
		for p := range randomPositions(v, 3) {
			f.Add(uint8(i), p.XFEN())
		}
	}
	f.Add(uint8(0), "4k3/8/8/8/3pP3/8/8/R3K2R b HA e3")
	f.Add(uint8(7), "5k4/10/10/10/10/10/10/RBKB5R w JA - 0 1 ABCD")
	f.Fuzz(func(t *testing.T, variant uint8, fen string) {
		all := variants.All()
		p, dropped, err := engine.RepairFEN(all[int(variant)%len(all)], fen)
		if err != nil {
			checkPrintable(t, err)
			return
		}
		for _, warning := range dropped {
			checkPrintable(t, warning)
		}
		checkFENs(t, p)
		if m := modelOf(p); len(p.Moves()) != len(m.moves()) {
			t.Fatalf("%s: %v, and the model has %d moves", p, coordinates(p.Moves()), len(m.moves()))
		}
	})
}

func FuzzParseMove(f *testing.F) {
	var positions []engine.Position
	for _, v := range []*variants.Variant{variants.Chess960, variants.Chess480, variants.MCRC} {
		for p := range randomPositions(v, 85) {
			positions = append(positions, p)
		}
	}
	for i, text := range []string{"e4", "Nf3", "bxc3", "O-O", "0-0-0", "O-Ob", "B=Q", "Bc=Nd", "e7e8q", "♘g1–f3+", "exd6 e.p.", "\x1b[2J"} {
		f.Add(uint8(20*i), text)
	}
	f.Fuzz(func(t *testing.T, index uint8, text string) {
		p := positions[int(index)%len(positions)]
		m, err := p.ParseMoveIn(engine.AllLetters()[int(index)%len(engine.AllLetters())], text)
		refusal, refused := errors.AsType[*engine.MoveError](err)
		switch {
		case err == nil && !p.IsLegal(m):
			t.Fatalf("%s: %q reads as the illegal %s", p, text, m)
		case err == nil:
		case !refused || refusal.Reason == "" || refusal.Text != text:
			t.Fatalf("%s: %q gives %#v", p, text, err)
		default:
			checkPrintable(t, err)
		}
	})
}
