package engine_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

func letters(t *testing.T, code string) engine.Letters {
	t.Helper()
	l, err := engine.ParseLetters(code)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestMovesInOtherLanguages(t *testing.T) {
	const opening = "RNBQKBNR : e4 e5 d4 d5"
	for _, test := range []struct{ code, position, san, spellings string }{
		{"de", opening, "Nf3", "Sf3|sf3|Sg1-f3|Nf3|♘f3"},
		{"de", opening, "Qd3", "Dd3|dd3|DD3"},
		{"de", opening, "dxe5", "dxe5|de5|d:e5"},
		{"German", aboutToPromote, "b8=Q+", "b8=D|b8D|b7b8d|b7b8q"},
		{"fr", opening, "Nc3", "Cc3|cc3|Cb1c3"},
		{"fr", opening, "Bf4", "Ff4|ff4|c1f4"},
		{"fr", opening, "Ke2", "Re2|♔e2"},
		{"fr", bothCastlings, "Rf1", "Tf1|♖f1"},
		{"fr", aboutToPromote, "b8=N", "b8=C|b8c"},
		{"fr", "mcrc RNBQKABCNR", "B=C", "F=E|Fg=Eh"},
		{"es", opening, "Ba6", "Aa6"},
		{"it", "mcrc RNABQKBCNR", "Ab3", "Hb3"},
		{"nl", opening, "Nf3", "Pf3"},
		{"ru", opening, "Ke2", "Крe2|Кре2|Kpe2|кре2"},
		{"ru", opening, "Ne2", "Кe2|Ke2|Кg1—е2"},
		{"ru", opening, "Bc4", "Сc4|Сс4|Cc4"},
		{"ru", opening, "exd5", "ed5|е:d5|ехd5"},
		{"ru", aboutToPromote, "b8=R+", "b8Л|b8=Л"},
		{"ru", bothCastlings, "O-O", "0—0|О-О"},
	} {
		p := position(t, test.position)
		for spelling := range strings.SplitSeq(test.spellings, "|") {
			if m, err := p.ParseMoveIn(letters(t, test.code), spelling); err != nil || p.SAN(m) != test.san {
				t.Errorf("%s: %q reads as %s, %v; want %s", test.code, spelling, m, err, test.san)
			}
		}
	}
}

func TestAForeignMoveIsRefusedWithItsLanguage(t *testing.T) {
	p := position(t, "RNBQKBNR : e4 e5 d4 d5")
	for text, want := range map[string]string{
		"Cc3": "French, Spanish or Italian, which needs --letters fr", "cc3": "French", "CC3": "French", "Cc4": "Russian",
		"Ff4": "French or Hungarian", "Dd3": "German, French or Spanish", "Dxe5": "German", "Aa6": "Spanish or Italian",
		"Pf3": "Dutch", "Sf3": "German", "Lb5+": "German", "Кf3": "Russian", "C1c3": "French",
	} {
		if _, err := p.ParseMove(text); !errors.Is(err, engine.ErrUnreadable) || !strings.Contains(err.Error(), "looks like "+want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
	if _, err := p.ParseMoveIn(letters(t, "fr"), "Nf3"); err == nil || !strings.Contains(err.Error(), "looks like English, which") {
		t.Errorf("English in French: %v", err)
	}
	if _, err := p.ParseMoveIn(letters(t, "de"), "Sd2?x"); err == nil || !strings.Contains(err.Error(), "Sf3") {
		t.Errorf("the example of a move: %v", err)
	}
}

func TestEveryMoveReadsBackInEveryLanguage(t *testing.T) {
	for _, v := range []*variants.Variant{variants.Chess960, variants.MCRC} {
		for p := range randomPositions(v, sample(30)) {
			for _, m := range p.Moves() {
				for _, l := range engine.AllLetters() {
					if got, err := p.ParseMoveIn(l, l.Show(p.SAN(m))); got != m {
						t.Fatalf("%s: %s in %s reads as %s, %v", p, l.Show(p.SAN(m)), l.Language(), got, err)
					}
				}
			}
		}
	}
}

// Each piece's letter in each language is put before each square that anything can go to. Read in
// that language or in English, it moves that piece or nothing, unless it is just as much English.
func TestASpellingNeverMovesAnotherPieceThanItNames(t *testing.T) {
	english := engine.Letters{}
	for p := range randomPositions(variants.Chess960, sample(12)) {
		for _, m := range p.Moves() {
			for _, l := range engine.AllLetters() {
				for _, kind := range []engine.Kind{engine.Knight, engine.Bishop, engine.Rook, engine.Queen, engine.King} {
					readers := []engine.Letters{l, english}
					if strings.ContainsAny(l.Of(kind), "KQRBN") {
						readers = readers[:1]
					}
					for _, joint := range []string{"", "x", "-", m.From().String()[:1], m.From().String()} {
						text := l.Of(kind) + joint + m.To().String()
						for _, reader := range readers {
							got, err := p.ParseMoveIn(reader, text)
							// P is also English for a pawn, where no knight is about.
							if err == nil && p.At(got.From()).Kind() != kind && text[0] != 'P' {
								t.Fatalf("%s: %s, for the %s in %s, is %s in %s", p, text, kind, l.Language(), p.SAN(got), reader.Language())
							}
						}
					}
				}
			}
		}
	}
}

func TestAPinnedPawnsCaptureIsNotTheBishops(t *testing.T) {
	if m, err := position(t, "1r2k3/8/8/8/8/2p5/1P1B4/1K6 w - -").ParseMove("bxc3"); !errors.Is(err, engine.ErrIllegal) {
		t.Errorf("got %s, %v", m, err)
	}
}

func ExampleLetters_Show() {
	french, _ := engine.ParseLetters("fr")
	fmt.Println(french.Show("After 12. Nbd2 Kxe7, a8=Q wins: see games/Nf3.pgn."))
	// Output: After 12. Cbd2 Rxe7, a8=D wins: see games/Nf3.pgn.
}
