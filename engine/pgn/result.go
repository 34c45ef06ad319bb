package pgn

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/backrank/backrank/internal/words"
)

var standardResults = []string{"1-0", "0-1", "1/2-1/2", Unfinished}

// points has a group for each player's, and allows any dash and spaces around it. A half may stand alone.
var points = sync.OnceValue(func() *regexp.Regexp {
	const dash, half = ` ?[-–—‑−:] ?`, `1/2|½|0[.,]5`
	return regexp.MustCompile(`^(?:(` + half + `|[01])` + dash + `(` + half + `|[01])|` + half + `)`)
})

// leadingResult reads the points with which text begins. They come back in standard form if they add
// up to one, and otherwise as written. The length is 0 if there are none.
func leadingResult(text string) (result string, length int) {
	for _, result := range standardResults {
		if rest, ok := strings.CutPrefix(text, result); ok && (rest == "" || rest[0] <= ' ' || result == Unfinished) {
			return result, len(result)
		}
	}
	if strings.HasPrefix(text, "0-0 ") || strings.HasPrefix(text, "0-0-") {
		return "", 0
	}
	const longest = len("1/2 — 1/2")
	match := points().FindStringSubmatch(text[:min(len(text), longest)])
	if match == nil {
		return "", 0
	}
	switch result = match[1] + "-" + match[2]; {
	case result == "0-0":
		return "", 0
	case len(match[1]) != 1 && len(match[2]) != 1:
		result = "1/2-1/2"
	case !slices.Contains(standardResults, result):
		result = match[0]
	}
	return result, len(match[0])
}

// forfeits are the results that look like a castling, a null move or a glyph.
var forfeits = []string{"0-0", "0:0", "+/-", "-/+", "-/-", "+-", "-+", "--", "+:-", "-:+", "-:-", "+--", "--+"}

func isForfeit(text string) bool { return slices.Contains(forfeits, plainDashes.Replace(text)) }

// isResult reports whether text is a standard result, or an arbiter's.
func isResult(text string) bool {
	result, _ := leadingResult(text)
	return result == text && text != "" || isForfeit(text)
}

// gameOver matches what can follow the last word of a game.
var gameOver = words.Pattern(`^(?:\s|\{[^}]*\})*(?:\[\w|$)`)

// spotForfeit takes the next token for the result if it repeats the Result tag's forfeit and is the game's last.
func (r *Reader) spotForfeit() {
	const lookAhead = 4096
	t := &r.token
	if t.kind == wordToken && r.previous != numberToken && plainDashes.Replace(t.text) == plainDashes.Replace(r.forfeit) &&
		gameOver().MatchString(r.peek(lookAhead)) {
		t.kind, t.text = resultToken, r.forfeit
	}
}

// result settles between the Result tag and the token that ends the moves.
func (r *Reader) result() string {
	written, closing := r.tags.Get("Result"), Unfinished
	if r.token.kind == resultToken {
		closing = r.token.text
	}
	tag, _ := leadingResult(written)
	switch {
	case r.forfeit != "":
		return r.forfeit
	case tag == "":
		if strings.Trim(written, "?-") != "" {
			r.warn(r.lineOf("Result"), fmt.Errorf("the Result tag says %s, which is not a result", excerpt(written)))
		}
		return closing
	case r.token.kind == resultToken && closing != tag && slices.Contains(standardResults, tag):
		r.warn(r.token.line, fmt.Errorf("the moves end with %s, but the Result tag says %s and is kept", closing, tag))
	}
	return tag
}
