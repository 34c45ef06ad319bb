package pgn

import (
	"slices"
	"strings"
)

// scanBracket reads what begins with [: a tag, or else a remark such as [#] or a command that has
// lost its braces.
func (s *scanner) scanBracket() (kind tokenKind, name, text string) {
	name, start := tagHead(s.text)
	if start == 0 {
		return s.scanUnquoted(name)
	}
	line := s.restOfLine(start + maxText + len(`"]`))
	var value string
	var length int
	if line[start-1] == '"' {
		value, length = strictValue(line[start:])
	}
	if length == 0 {
		value, length = looseValue(line[start:])
	}
	if length > 0 {
		s.takeInLine(start + length)
		return tagToken, name, value
	}
	s.skipTo('\n')
	if len(line)-start > maxText {
		return faultToken, name, "the tag " + name + " is longer than the limit of 1 MB"
	}
	return faultToken, name, "the tag " + name + ` does not end with "] on its line`
}

// scanUnquoted takes [Round 3] for a tag if its name is a well-known one.
func (s *scanner) scanUnquoted(name string) (kind tokenKind, tag, text string) {
	line := s.restOfLine(maxWord)
	end := strings.IndexByte(line, ']')
	if end < 0 {
		return wordToken, "", s.takeInLine(wordLength(line))
	}
	text = s.takeInLine(end + 1)
	if name = wellKnown(name); slices.Contains(leadingTags, name) {
		return tagToken, name, strings.Trim(strings.TrimLeft(text[1:end], " \t")[len(name):], " \t'\"”")
	}
	return commentToken, "", text
}

// tagHead reads `[Name "` and returns the length of it, which is 0 if no quote follows the name.
func tagHead(text string) (name string, length int) {
	text = text[:min(len(text), maxWord)]
	rest := strings.TrimLeft(text[1:], " \t")
	n := 0
	for n < len(rest) && isNameByte(rest[n]) {
		n++
	}
	name, rest = rest[:n], strings.TrimLeft(rest[n:], " \t")
	for _, quote := range []string{`"`, "“", "”", "„"} {
		if name != "" && strings.HasPrefix(rest, quote) {
			return name, len(text) - len(rest) + len(quote)
		}
	}
	return name, 0
}

func isNameByte(c byte) bool {
	return isLetter(c) || isDigit(c) || strings.IndexByte("_+#=:-.", c) >= 0
}

var unescaper = strings.NewReplacer(`\\`, `\`, `\"`, `"`)

// strictValue reads a value as the standard writes it, through the closing bracket.
// Its length is 0 if the value is not written so.
func strictValue(line string) (value string, length int) {
	escaped := false
	for i := 0; i < len(line); i++ {
		switch line[i] {
		case '\\':
			escaped = true
			i++
		case '"':
			if !strings.HasPrefix(line[i:], `"]`) || i+2 < len(line) && !endsWord[line[i+2]] && !isDigit(line[i+2]) {
				return "", 0
			}
			if value = line[:i]; escaped {
				value = unescaper.Replace(value)
			}
			return value, i + len(`"]`)
		}
	}
	return "", 0
}

// looseValue reads a value with unescaped or curly quotes, a last backslash, or no closing quote or bracket.
func looseValue(line string) (value string, length int) {
	for from := 0; ; {
		i := strings.IndexByte(line[from:], ']')
		if i < 0 {
			break
		}
		if from += i + 1; length > 0 && strings.ContainsAny(line[length:from], "[{") {
			break // this bracket closes something later on the line
		}
		if text, quoted := cutClosingQuote(line[:from-1]); quoted {
			value, length = text, from
		} else if length > 0 {
			break
		}
	}
	if length == 0 && len(line) <= maxText {
		if text, quoted := cutClosingQuote(line); quoted {
			value, length = text, len(line)
		} else if text, closed := strings.CutSuffix(strings.TrimRight(line, " \t"), "]"); closed {
			value, length = text, len(line)
		}
	}
	return unescaper.Replace(value), length
}

func cutClosingQuote(text string) (string, bool) {
	text = strings.TrimRight(text, " \t")
	for _, quote := range []string{`"`, "”", "“"} {
		if before, ok := strings.CutSuffix(text, quote); ok {
			return before, true
		}
	}
	return text, false
}

// leadingTags are written first, in this order: the standard's roster of seven, then what sets up the board.
var leadingTags = []string{
	"Event", "Site", "Date", "Round", "White", "Black", "Result",
	"Variant", "BackrankVariant", "SetUp", "FEN", "Placements",
}

// wellKnown mends the letter case of one of the leading tags: to overlook [Fen] would misread the game.
func wellKnown(name string) string {
	for _, known := range leadingTags {
		if len(name) == len(known) && strings.EqualFold(name, known) {
			return known
		}
	}
	return name
}
