package pgn

import (
	"errors"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
)

func TestAGameIsKeptUpToEachFault(t *testing.T) {
	for text, want := range map[string]string{
		"1. e4 {fine} e5 2. Ke3 {lost} Nc6 1-0 {too}":                "1. e4 {fine} 1... e5 1-0",
		"1. e4 (1. d4 Sf6 2. c4 (2. Nf3)) e5 (1... Ke7) 2. Nf3 0-1":  "1. e4 (1. d4) 1... e5 2. Nf3 0-1",
		"1. e4 e5 (1... c5 2. Nf3 (2. Nc3 d4) d6 1-0) 2. f4 exf3 *":  "1. e4 e5 (1... c5 2. Nf3 (2. Nc3) 2... d6) 2. f4 *",
		"1. e4 e5 (1... c5 2. Nf3":                                   "1. e4 e5 (1... c5 2. Nf3) *",
		"[Result \"1-0\"] 1. e4 e5 {the download stopped in a comme": "1. e4 e5 1-0",
	} {
		if all := readAll(t, text); len(all) != 1 || all[0].err == nil || all[0].err.Partial == nil {
			t.Errorf("%q: got %v", text, all)
		} else if got := movetext(t, all[0].err.Partial); got != want {
			t.Errorf("%q:\ngot  %s\nwant %s", text, got, want)
		}
	}
	if err := readAll(t, "1. e4 "+strings.Repeat("(1. d4 ", maxNesting+1))[0].err; err.Partial != nil {
		t.Error("a game past a limit is kept")
	}
}

func TestEachGameIsReadInTheFirstLanguageThatFits(t *testing.T) {
	const ending = `[FEN "7k/8/8/8/8/8/8/R1K5 w - -"] `
	french, _ := engine.ParseLetters("fr")
	long := strings.Repeat("word ", largestRead/2)
	file := "{before} 1. d4 {" + long + "} d5 2. Ff4 *\n[Event \"?\"] {first} 1. Nf3 Nf6 2. Rg1 *\n" + ending + "1. Rb1 *\n[Event \"?\"] 1. Cf3 Cf6 2. Re2 *"
	for last, letters := range map[string][]engine.Letters{"Kb1": {french, {}}, "Rb1": {{}, french}} {
		r := NewReader(strings.NewReader(file))
		r.Letters = letters
		for _, want := range []string{"{before} 1. d4 {" + strings.TrimSpace(long) + "} 1... d5 2. Bf4 *", "{first} 1. Nf3 Nf6 2. Rg1 *", "1. " + last + " *"} {
			if g, err := r.Read(); err != nil || movetext(t, g) != want {
				t.Fatalf("%v: got %v, want %.50s", letters, err, want)
			}
		}
		if _, err := r.Read(); !errors.Is(err, engine.ErrIllegal) || !strings.Contains(err.Error(), "line 4, game 4: at move 2. Re2") {
			t.Errorf("%v: got %v", letters, err)
		}
	}
}

func TestReadingGoesOnFromAnOffset(t *testing.T) {
	const file = "Title\n[Event \"a\"]\n1. e4 * {late}\n\n{early} 1. d4 1-0 [Event \"c\"] 1. c4\n[Event \"d\"]\n1. f4"
	whole := NewReader(strings.NewReader(file))
	for range 4 {
		line, offset := whole.Offset()
		want, _ := whole.Read()
		if got := readAll(t, file[offset:])[0].game; export(t, got) != export(t, want) || line != 1+strings.Count(file[:offset], "\n") {
			t.Errorf("from line %d, byte %d: got\n%s", line, offset, export(t, got))
		}
	}
}
