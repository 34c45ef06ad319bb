package pgn

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// splitMarks parts a word into its move and the marks after it. Either may be empty.
func splitMarks(word string) (move, marks string) {
	switch word {
	case "e.p.", "e.p", "ep", "ch", "mate":
		return "", ""
	case "N", "TN", "D", "RR":
		return "", word
	}
	if isDigit(word[len(word)-1]) {
		return word, ""
	}
	if move = strings.TrimRight(word, "!?"); isNullMove(move) {
		return move, word[len(move):]
	}
	end := strings.LastIndexFunc(word, func(r rune) bool {
		return unicode.IsLetter(r) && r != 'Δ' || unicode.IsDigit(r) || r >= '♔' && r <= '♟' || r == '\ufe0e' || r == '\ufe0f' || r == ')'
	})
	if end >= 0 {
		_, size := utf8.DecodeRuneInString(word[end:])
		end += size - 1
	}
	return word[:end+1], word[end+1:]
}

var plainDashes = strings.NewReplacer("–", "-", "−", "-", "—", "-", "†", "+", "‡", "#")

// readMarks reads what may follow a move: signs of check, a verdict on the move, one on the position,
// and punctuation.
func readMarks(marks string) (glyphs []Glyph, ok bool) {
	marks = strings.Trim(plainDashes.Replace(marks), ".,\u200c\u200d")
	for marks != "" {
		n := min(len(marks), len("↑↑"))
		for n > 0 && glyphsBySymbol[marks[:n]] == 0 {
			n--
		}
		switch {
		case n > 0:
			glyphs, marks = append(glyphs, glyphsBySymbol[marks[:n]]), marks[n:]
		case marks[0] == '+' || marks[0] == '#':
			marks = marks[1:]
		default:
			return nil, false
		}
	}
	return glyphs, true
}

func (r *Reader) readGlyph(line *Line) {
	number, err := strconv.ParseUint(r.token.text, 10, 8)
	if err != nil {
		r.keepUnknownSign("$" + r.token.text)
		return
	}
	r.addGlyphs(line, Glyph(number))
}

func (r *Reader) keepUnknownSign(sign string) {
	r.warn(r.token.line, fmt.Errorf("the sign %s is not a known one, and is kept as a comment", excerpt(sign)))
	r.gather(sign)
}

// addGlyphs annotates a line's last move. Before the first, or after a move's number, they wait for the next.
func (r *Reader) addGlyphs(line *Line, glyphs ...Glyph) {
	if len(line.Plies) == 0 || r.previous == numberToken {
		r.glyphs = withGlyphs(r.glyphs, glyphs...)
	} else {
		last := &line.Plies[len(line.Plies)-1]
		last.Glyphs = withGlyphs(last.Glyphs, glyphs...)
	}
}

func withGlyphs(to []Glyph, glyphs ...Glyph) []Glyph {
	for _, glyph := range glyphs {
		if !slices.Contains(to, glyph) {
			to = append(to, glyph)
		}
	}
	return to
}
