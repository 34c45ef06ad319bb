package words

import (
	"errors"
	"strings"
	"unicode"
)

// Clean returns the text on one line, without control characters or the marks that reorder text.
// Tabs, line ends and unusual spaces become plain spaces.
func Clean(text string) string { return strings.Map(printable, text) }

// CleanLines is Clean for text of several lines: it keeps each line feed.
func CleanLines(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' {
			return r
		}
		return printable(r)
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

// printable also gets U+FFFD for each byte that is not UTF-8, so that no stray byte survives.
func printable(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), unicode.Is(unicode.Noncharacter_Code_Point, r), r == '\ufeff':
		return -1
	}
	return r
}

// Sentence turns an error's clause into a sentence for the screen: a capital first and a full stop
// last. A clause that begins with a move or a square, such as "e5 is illegal", keeps its case.
func Sentence(clause string) string {
	text := strings.TrimSpace(Clean(clause))
	if text == "" {
		return ""
	}
	first, _, _ := strings.Cut(text, " ")
	if isWord := strings.Trim(first, "abcdefghijklmnopqrstuvwxyz,:'") == ""; isWord && !notCapitalised[first] {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	if !strings.ContainsAny(text[len(text)-1:], ".!?") {
		text += "."
	}
	return text
}

// notCapitalised holds typed forms that look like words.
var notCapitalised = map[string]bool{"oo": true, "ooo": true, "mcrc": true, "crc": true, "dfrc": true}

// Problems takes apart an error that [errors.Join] made, so that each part can have its own line.
func Problems(err error) []error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		return joined.Unwrap()
	}
	return []error{err}
}

// RootCause returns the innermost error, without what others have added to it, such as a file's path.
func RootCause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}
