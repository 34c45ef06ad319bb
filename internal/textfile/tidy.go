package textfile

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/transform"
)

// dropped stands for a character that leaves no trace.
const dropped = -1

// endOfFileMark is the Ctrl-Z with which DOS programs end a file.
const endOfFileMark = 0x1A

// A tidier transforms UTF-8 and Windows-1252, in any mixture, to clean UTF-8.
type tidier struct {
	afterReturn bool
}

func (t *tidier) Reset() { t.afterReturn = false }

func (t *tidier) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		if len(dst)-written < utf8.UTFMax {
			return written, read, transform.ErrShortDst
		}
		if n := copy(dst[written:], src[read:read+plainPrefix(src[read:])]); n > 0 {
			written, read, t.afterReturn = written+n, read+n, false
			continue
		}
		if !atEOF && !utf8.FullRune(src[read:]) {
			return written, read, transform.ErrShortSrc
		}
		r, size := utf8.DecodeRune(src[read:])
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(src[read])
		}
		if tidied := tidy(r); tidied != dropped && (r != '\n' || !t.afterReturn) {
			written += utf8.EncodeRune(dst[written:], tidied)
		}
		read, t.afterReturn = read+size, r == '\r'
	}
	return written, read, nil
}

// plainPrefix counts the printable ASCII bytes with which text begins.
func plainPrefix(text []byte) int {
	for i, b := range text {
		if b < ' ' || b >= utf8.RuneSelf {
			return i
		}
	}
	return len(text)
}

func tidy(r rune) rune {
	switch r {
	case '\n', '\r', '\u0085', '\u2028', '\u2029':
		return '\n'
	case '\uFEFF', '\u200B', '\u200E', '\u200F', '\u2060', '\u00AD', endOfFileMark:
		return dropped
	}
	if unicode.Is(unicode.Zs, r) {
		return ' '
	}
	return r
}
