package pgn

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
)

// findGame passes titles and other text up to a game's first tag or, if it has none, its first move.
func (r *Reader) findGame() bool {
	for ; ; r.advance() {
		t := &r.token
		if len(r.comment) == 0 || r.atTag() {
			r.start = t.offset
		}
		switch {
		case t.kind == endToken:
			return false
		case r.atTag():
			r.comment, r.fault = r.comment[:0], nil // a comment above the tags is a title
			return true
		case t.kind == commentToken:
			r.gather(t.text)
		case t.kind == faultToken:
			r.warn(t.line, errors.New(t.text))
		case r.atFirstMove():
			return true
		default:
			r.skipText()
		}
		r.sawText = true
	}
}

// skipText passes a line that belongs to no game, as far as a tag that may stand on it.
func (r *Reader) skipText() {
	line := r.restOfLine(maxWord)
	if r.games > 1 && len(r.warnings) == 0 && strings.ContainsFunc(r.token.text+line, isWordy) {
		r.warn(r.token.line, fmt.Errorf("text between games was skipped: %s", excerpt(r.token.text+line)))
	}
	r.comment, r.fault = r.comment[:0], nil
	if i := strings.IndexByte(line, '['); i >= 0 {
		r.takeInLine(i)
	} else {
		r.skipTo('\n')
	}
}

func isWordy(r rune) bool { return r > '~' || isLetter(byte(r)) }

// gameOpening matches the first line of a game with no tags: a number and something like a move,
// or two moves, or a move and no further word.
var gameOpening = sync.OnceValue(func() *regexp.Regexp {
	const (
		number = `\d+[.…\s][.…\s]*`
		move   = `(?:[^\s\d]{0,2}\d?[-x:]?[a-jA-J][1-8](?:=?[A-Za-z])?|[Oo0]-[Oo0](?:-[Oo0]|[bi])?|B\w?=\w\w?|--)(?:[+#!?]+|\b|\s|$)`
	)
	return regexp.MustCompile(`^(?:` + number + move + `|` + move + `\s*(?:` + move + `|[{(;$*\d]|$))`)
})

// atFirstMove tells a game with no tags from a title such as "2024 Club Championship" or "e4 openings".
func (r *Reader) atFirstMove() bool {
	t := &r.token
	if t.kind != numberToken && t.kind != wordToken {
		return false
	}
	ahead := r.peek(maxWord)
	if !gameOpening().MatchString(t.text + ahead[:min(len(ahead), maxWord)]) {
		return false
	}
	if number := t.text[:digits(t.text)]; t.kind == numberToken && number != "1" {
		r.refuse(t.line, fmt.Errorf("the moves begin at move %.9s, with no FEN tag to give the position", number))
	}
	return true
}
