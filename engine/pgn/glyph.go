package pgn

import (
	"strconv"
	"strings"
)

// A Glyph is a numeric annotation, written $1 to $255: a verdict on a move or on the position.
type Glyph uint8

// The glyphs that judge a move.
const (
	Good        Glyph = 1 + iota // !
	Mistake                      // ?
	Brilliant                    // !!
	Blunder                      // ??
	Interesting                  // !?
	Dubious                      // ?!
)

var glyphSymbols = map[Glyph]string{
	Good: "!", Mistake: "?", Brilliant: "!!", Blunder: "??", Interesting: "!?", Dubious: "?!",
	7: "□", 8: "□", 10: "=", 11: "=", 12: "=", 13: "∞", 14: "+=", 15: "=+", 16: "+/-", 17: "-/+",
	18: "+-", 19: "-+", 20: "+-", 21: "-+", 22: "⊙", 23: "⊙", 32: "⟳", 33: "⟳", 36: "↑", 37: "↑",
	40: "→", 41: "→", 44: "=/∞", 45: "=/∞", 132: "⇆", 133: "⇆", 138: "⊕", 139: "⊕", 140: "∆",
	26: "○", 27: "○", 141: "∇", 142: "⌓", 143: "≤", 145: "RR", 146: "N", 201: "D",
}

// String returns the glyph as books print it, such as "?!" or "+-", or else as "$42".
func (g Glyph) String() string {
	if symbol, ok := glyphSymbols[g]; ok {
		return symbol
	}
	return g.numeric()
}

func (g Glyph) numeric() string { return "$" + strconv.Itoa(int(g)) }

// glyphsBySymbol holds the symbols that people type in place of a glyph's number.
var glyphsBySymbol = map[string]Glyph{
	"!": Good, "?": Mistake, "!!": Brilliant, "‼": Brilliant, "??": Blunder, "⁇": Blunder,
	"!?": Interesting, "⁉": Interesting, "?!": Dubious, "⁈": Dubious, "!!!": Brilliant, "???": Blunder,
	"□": 7, "=": 10, "∞": 13, "~": 13, "+=": 14, "+/=": 14, "⩲": 14, "=+": 15, "=/+": 15, "⩱": 15,
	"+/-": 16, "±": 16, "-/+": 17, "∓": 17, "+-": 18, "+--": 18, "-+": 19, "--+": 19,
	"⊙": 22, "⟳": 32, "↑": 36, "→": 40, "=/∞": 44, "⇆": 132, "⊕": 138, "∆": 140, "N": 146, "TN": 146,
	"◻": 7, "☐": 7, "⨀": 22, "◯": 26, "○": 26, "↑↑": 32, "=∞": 44, "∞=": 44, "∞/=": 44, "=/~": 44, "~=": 44, "©": 44, "⇄": 132, "⨁": 138,
	"Δ": 140, "△": 140, "∇": 141, "⌓": 142, "≥": 142, ">=": 142, "≤": 143, "<=": 143, "RR": 145, "D": 201,
}

// prefixes are the signs that books put before a move, such as that for "better is".
var prefixes = []string{"∆", "Δ", "△", "∇", "⌓", "≥", ">=", "≤", "<="}

// prefixLength measures such a sign at the start of text, if a word goes on after it.
func prefixLength(text string) int {
	for _, sign := range prefixes {
		if rest, ok := strings.CutPrefix(text, sign); ok && rest != "" && !endsWord[rest[0]] {
			return len(sign)
		}
	}
	return 0
}
