package pgn

import (
	"strings"
)

type tokenKind uint8

const (
	endToken     tokenKind = iota // of the file or, to the parser, of the game
	tagToken                      // name and text
	commentToken                  // text
	numberToken                   // a move's number
	wordToken                     // a move or a symbol
	glyphToken                    // the digits after $
	prefixToken                   // a sign that touches the move after it
	openToken
	closeToken
	resultToken // text is as leadingResult gives it
	faultToken  // text says what is wrong
)

type token struct {
	kind       tokenKind
	name, text string
	line       int
	offset     int64
}

// maxWord is far longer than any move, result or tag name.
const maxWord = 256

// A scanner cuts a stream into tokens.
type scanner struct{ window }

func (s *scanner) scan(t *token) {
	s.skipSpace()
	t.line, t.offset, t.name = s.line, s.passed, ""
	text := s.peek(maxWord)
	if text == "" {
		t.kind = endToken
		return
	}
	switch c := text[0]; {
	case isLetter(c):
		t.kind, t.text = wordToken, s.takeInLine(wordLength(text))
	case isDigit(c) || c == '*' || strings.HasPrefix(text, "½"):
		t.kind, t.text = s.scanNumeric(text)
	case c == '{':
		t.kind, t.text = s.scanComment()
	case c == ';':
		t.kind, t.text = s.scanLineComment()
	case c == '[':
		t.kind, t.name, t.text = s.scanBracket()
	case strings.HasPrefix(text, drawOffer):
		t.kind, t.text = commentToken, s.takeInLine(len(drawOffer))
	case c == '(':
		t.kind, t.text = openToken, s.takeInLine(1)
	case c == ')':
		t.kind, t.text = closeToken, s.takeInLine(1)
	case c == '$':
		t.kind, t.text = glyphToken, s.takeInLine(1 + digits(text[1:]))[1:]
	case dots(text) > 0:
		t.kind, t.text = numberToken, s.takeInLine(dots(text))
	case prefixLength(text) > 0:
		t.kind, t.text = prefixToken, s.takeInLine(prefixLength(text))
	default:
		t.kind, t.text = wordToken, s.takeInLine(wordLength(text))
	}
}

// drawOffer is how a scoresheet marks one.
const drawOffer = "(=)"

var endsWord = func() (table [256]bool) {
	for c := range table {
		table[c] = c <= ' ' || strings.IndexByte("{}()[];$*", byte(c)) >= 0
	}
	return table
}()

// wordLength measures the word with which text begins. Its first byte always belongs to it.
func wordLength(text string) int {
	text = text[:min(len(text), maxWord)]
	n := 1
	for n < len(text) && !endsWord[text[n]] && (text[n-1] != '#' || !isDigit(text[n])) {
		n++
	}
	if promotion := len("(Q)"); n+promotion <= len(text) && text[n] == '(' && isLetter(text[n+1]) && text[n+2] == ')' {
		return n + promotion
	}
	return n
}

// scanNumeric reads a move's number, a result, or a move written with zeros.
func (s *scanner) scanNumeric(text string) (tokenKind, string) {
	n := digits(text)
	if n > 0 && n < len(text) && text[n] == '.' && text[0] != '0' {
		return numberToken, s.takeInLine(n + dots(text[n:]))
	}
	if result, length := leadingResult(text); length > 0 {
		s.takeInLine(length)
		return resultToken, result
	}
	if n == 0 || text[0] == '0' {
		return wordToken, s.takeInLine(wordLength(text))
	}
	return numberToken, s.takeInLine(n)
}

func (s *scanner) scanComment() (tokenKind, string) {
	end := s.index('}', 0, maxText+len("{}"))
	reach := end
	if end < 0 {
		reach = min(len(s.text), maxText)
	}
	// A comment may quote a game's tags, but a second opening brace after them shows that it ran on.
	if i := nextGame(s.text[:reach]); i >= 0 && (end < 0 || strings.IndexByte(s.text[i:end], '{') >= 0) {
		s.take(i)
		return faultToken, neverClosed
	}
	if end >= 0 {
		return commentToken, s.take(end + 1)[1:end]
	}
	if len(s.text) <= maxText {
		s.take(len(s.text))
		return faultToken, neverClosed
	}
	s.skipTo('}')
	s.take(min(1, len(s.text)))
	return faultToken, commentTooLong
}

const (
	neverClosed    = "the comment that begins here has no closing }"
	commentTooLong = "the comment is longer than the limit of 1 MB"
)

// nextGame finds an Event tag that begins a line, or returns -1.
func nextGame(text string) int {
	return strings.Index(text, "\n[Event \"")
}

func (s *scanner) scanLineComment() (tokenKind, string) {
	comment := s.restOfLine(maxText + 2)[1:]
	s.skipTo('\n')
	if len(comment) > maxText {
		return faultToken, commentTooLong
	}
	return commentToken, comment
}

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func digits(text string) int {
	n := 0
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return n
}

// dots measures the dots and ellipses with which text begins.
func dots(text string) int {
	for n := 0; ; n++ {
		if strings.HasPrefix(text[n:], "…") {
			n += len("…") - 1
		} else if n == len(text) || text[n] != '.' {
			return n
		}
	}
}
