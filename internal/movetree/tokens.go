package movetree

import (
	"slices"
	"strings"

	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/words"
)

var (
	typedToken  = words.Pattern(`\{[^}]*\}?|\(=\)|\d+\)|(?:1/2|½|[01]) [-–] (?:1/2|½|[01])|[()]|\$\d+|[^\s{}(),;$]+(?:\([A-Za-z]\))?`)
	typedNumber = words.Pattern(`^(?:[1-9]\d{0,6}(?:\.+|…|$)|\.+|…)`)
)

// tokens cuts a line into words, with each move's number apart from its move.
func tokens(text string) (all []string) {
	for _, word := range typedToken().FindAllString(text, -1) {
		if digits, closed := strings.CutSuffix(word, ")"); closed && isNumber(digits) {
			word = digits // some scoresheets number their moves as a list
		}
		for number := typedNumber().FindString(word); number != ""; number = typedNumber().FindString(word) {
			if word = word[len(number):]; !isNumber(number) && len(all) > 0 && isNumber(all[len(all)-1]) {
				all[len(all)-1] = strings.TrimRight(all[len(all)-1], ".…") + number // as in "12. ... Nf6"
			} else if isNumber(number) {
				all = append(all, number)
			}
		}
		if !slices.Contains([]string{"", "e.p.", "e.p", "ep", "ch", "mate", "(=)", "+", "#"}, strings.ToLower(word)) {
			all = append(all, word)
		}
	}
	return all
}

// MoveWords returns the words of a typed game, without its numbers and its result.
func MoveWords(text string) []string {
	words := slices.DeleteFunc(tokens(text), isNumber)
	if last := len(words) - 1; last > 0 {
		if _, isResult := ParseResult(words[last]); isResult {
			return words[:last]
		}
	}
	return words
}

func isNumber(word string) bool { return moveNumber().MatchString(word) && word[0] != '0' }

// ParseResult reads a game's result as a scoresheet gives it.
func ParseResult(text string) (string, bool) {
	switch text = plainDashes.Replace(strings.NewReplacer(" ", "", ":", "-", "½", "1/2", "0.5", "1/2", "0,5", "1/2").Replace(text)); text {
	case "1/2", "1/2-1/2":
		return "1/2-1/2", true
	case "1-0", "0-1", pgn.Unfinished:
		return text, true
	}
	return "", false
}
