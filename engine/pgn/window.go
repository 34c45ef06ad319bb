package pgn

import (
	"io"
	"strings"
)

// A window is the part of a stream that is about to be scanned. It is a string, so that tokens can
// be cut from it without copying and stay valid when it moves on.
type window struct {
	source io.Reader
	buffer []byte
	text   string
	// line is the line on which text begins, and atLineStart whether text is all of that line.
	line        int
	atLineStart bool
	// passed counts the bytes before text. No line break stands between there and unbroken.
	passed, unbroken int64
	// err is why there is no more to read: io.EOF, or a failure.
	err error
	// since gathers all that is read while keeping is set, so that the window can be moved back.
	keeping bool
	since   []string
}

// Reads begin small for the sake of folders of short files, and double up to the largest.
const (
	firstRead   = 4 << 10
	largestRead = 64 << 10
)

// peek returns at least n bytes, or all that is left.
func (w *window) peek(n int) string {
	for len(w.text) < n && w.err == nil {
		w.extend()
	}
	return w.text
}

func (w *window) extend() {
	if len(w.buffer) < largestRead {
		w.buffer = make([]byte, max(firstRead, 2*len(w.buffer)))
	}
	n := 0
	for n < len(w.buffer) && w.err == nil {
		var more int
		more, w.err = w.source.Read(w.buffer[n:])
		n += more
	}
	more := string(w.buffer[:n])
	if w.text += more; w.keeping {
		w.since = append(w.since, more)
	}
}

// moveBack returns to where the window was when it began keeping.
func (w *window) moveBack(to window) {
	to.text += strings.Join(w.since, "")
	to.buffer, to.err, to.since = w.buffer, w.err, w.since
	*w = to
}

// index returns the place of the first c after the bytes already searched and within limit, or -1.
func (w *window) index(c byte, searched, limit int) int {
	for ; ; w.extend() {
		end := min(len(w.text), limit)
		if i := strings.IndexByte(w.text[searched:end], c); i >= 0 {
			return searched + i
		}
		if searched = end; end == limit || w.err != nil {
			return -1
		}
	}
}

// restOfLine returns the text before the next line break, or its first limit bytes.
func (w *window) restOfLine(limit int) string {
	end := w.index('\n', min(int(max(w.unbroken-w.passed, 0)), limit), limit)
	if end < 0 {
		end = min(limit, len(w.text))
	}
	w.unbroken = max(w.unbroken, w.passed+int64(end))
	return w.text[:end]
}

// take passes n bytes and returns them.
func (w *window) take(n int) string {
	taken := w.takeInLine(n)
	w.line += strings.Count(taken, "\n")
	w.atLineStart = strings.HasSuffix(taken, "\n")
	return taken
}

// takeInLine is take for bytes that hold no line break.
func (w *window) takeInLine(n int) string {
	taken := w.text[:n]
	w.text, w.passed, w.atLineStart = w.text[n:], w.passed+int64(n), false
	return taken
}

// skipTo passes everything before the next c, however much that is.
func (w *window) skipTo(c byte) {
	for w.peek(1) != "" {
		if i := strings.IndexByte(w.text, c); i >= 0 {
			w.take(i)
			return
		}
		w.take(len(w.text))
	}
}

// skipSpace passes spaces, stray control characters and escaped lines, which begin with %.
func (w *window) skipSpace() {
	for w.text != "" || w.peek(1) != "" {
		switch c := w.text[0]; {
		case c == '\n':
			w.takeInLine(1)
			w.line, w.atLineStart = w.line+1, true
		case c <= ' ':
			w.text, w.passed = w.text[1:], w.passed+1
		case c == '%' && w.atLineStart:
			w.skipTo('\n')
		default:
			return
		}
	}
}
