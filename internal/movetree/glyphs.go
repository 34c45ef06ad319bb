package movetree

import (
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine/pgn"
)

// A Sign is a glyph with its meaning.
type Sign struct {
	Glyph pgn.Glyph
	Means string
	// also holds the ways to type it besides the glyph's own.
	also []string
}

// Signs lists the glyphs that annotators use. Each comes before any whose symbol begins with its own.
var Signs = []Sign{
	{pgn.Good, "good move", nil}, {pgn.Mistake, "mistake", nil}, {pgn.Brilliant, "brilliant", []string{"‼"}},
	{pgn.Blunder, "blunder", []string{"⁇"}}, {pgn.Interesting, "interesting", []string{"⁉"}}, {pgn.Dubious, "dubious", []string{"⁈"}},
	{7, "only move", nil},
	{10, "equal", nil}, {13, "unclear", []string{"~"}},
	{14, "White is slightly better", []string{"⩲", "+/="}}, {15, "Black is slightly better", []string{"⩱", "=/+"}},
	{16, "White is better", []string{"±"}}, {17, "Black is better", []string{"∓"}},
	{18, "White is winning", nil}, {19, "Black is winning", nil},
	{22, "zugzwang", []string{"⨀"}}, {146, "novelty", nil}, {32, "development", []string{"↑↑"}}, {36, "initiative", nil},
	{40, "attack", nil}, {132, "counterplay", []string{"⇄"}}, {138, "time trouble", nil},
	{44, "compensation", []string{"=∞"}}, {140, "with the idea", []string{"Δ"}},
}

// ParseGlyph reads a glyph's symbol, such as "!?" or "±", or its number, such as "$14".
func ParseGlyph(text string) (pgn.Glyph, bool) {
	if digits, numeric := strings.CutPrefix(text, "$"); numeric {
		number, err := strconv.ParseUint(digits, 10, 8)
		return pgn.Glyph(number), err == nil && number > 0
	}
	text = plainDashes.Replace(text)
	for _, sign := range Signs {
		if sign.Glyph.String() == text || slices.Contains(sign.also, text) {
			return sign.Glyph, true
		}
	}
	return 0, false
}

var plainDashes = strings.NewReplacer("–", "-", "−", "-", "—", "-", "‑", "-")

// rivals reports whether two glyphs give the same kind of verdict: both on the move, or both on the position.
func rivals(a, b pgn.Glyph) bool {
	both := func(first, last pgn.Glyph) bool { return min(a, b) >= first && max(a, b) <= last }
	return a == b || both(pgn.Good, pgn.Dubious) || both(10, 21)
}

// ToggleGlyph gives the move a glyph in place of any of its kind, or takes it away if the move has it.
func (n *Node) ToggleGlyph(glyph pgn.Glyph) {
	had := slices.Contains(n.Glyphs, glyph)
	n.Glyphs = slices.DeleteFunc(slices.Clone(n.Glyphs), func(other pgn.Glyph) bool { return other == glyph || !had && rivals(glyph, other) })
	if !had {
		n.Glyphs = append(n.Glyphs, glyph)
		slices.Sort(n.Glyphs)
	}
}
