package window

import (
	"os"
	"regexp"
	"slices"
	"time"
)

// unfinished matches input that ends within a control sequence or a string such as terminals answer with, but not a lone Esc, which is a key.
var unfinished = regexp.MustCompile("\x1b(\\[[0-?]*[ -/]*|(P([>01][ -~]*)?|_(G[ -~]*)?|\\](\\d[ -~]*)?)\x1b?)$")

const (
	longestAnswer = 256
	// lostAfter is when the rest of an answer is no longer expected, and what comes is the player's.
	lostAfter = 2 * time.Second
)

// A Keyboard is the input to give to Bubble Tea, which gives up on a sequence after a pause of 50 ms and
// takes the rest for keys. On a slow line, that would type half of a terminal's answer. So the
// start of a sequence is held back here until its end has come.
type Keyboard struct {
	*os.File
	held      []byte
	heldSince time.Time
}

// Read may return nothing, with no error.
func (k *Keyboard) Read(p []byte) (int, error) {
	if len(p) <= longestAnswer {
		return k.File.Read(p)
	}
	n, err := k.File.Read(p[:len(p)-longestAnswer])
	return copy(p, k.whole(p[:n], time.Now())), err
}

// whole returns the input that is ready, given some more.
func (k *Keyboard) whole(more []byte, now time.Time) []byte {
	if len(k.held) == 0 || now.Sub(k.heldSince) > lostAfter {
		k.held, k.heldSince = nil, now
	}
	input := slices.Concat(k.held, more)
	k.held = nil
	if at := unfinished.FindIndex(input); at != nil && at[1]-at[0] <= longestAnswer {
		if at[0] > 0 {
			k.heldSince = now
		}
		input, k.held = input[:at[0]], input[at[0]:]
	}
	return input
}
