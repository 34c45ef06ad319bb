package words

import "testing"

func TestLineLeavesOnlyText(t *testing.T) {
	for text, want := range map[string]string{
		"Zoë 王":                 "Zoë 王",
		"a\x1b[31mb\x07":        "a[31mb",
		"a\tb\nc\u00a0d":        "a b c d",
		"\u009b2J\u202eevil":    "2Jevil",
		"bad \x9b byte":         "bad \ufffd byte",
		"\ufeffname\x00\x7fend": "nameend",
	} {
		if got := Clean(text); got != want {
			t.Errorf("Clean(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestBlockKeepsLineFeeds(t *testing.T) {
	if got := CleanLines("a\r\nb\x1b\rc"); got != "a\nb c" {
		t.Errorf("got %q", got)
	}
}

func TestSentence(t *testing.T) {
	for clause, want := range map[string]string{
		"":                 "",
		"the game is over": "The game is over.",
		"e5 is illegal":    "e5 is illegal.",
		"o-o is illegal":   "o-o is illegal.",
		"Is that so?":      "Is that so?",
	} {
		if got := Sentence(clause); got != want {
			t.Errorf("Sentence(%q) = %q, want %q", clause, got, want)
		}
	}
}
