package pgn

import (
	"regexp"
	"strings"
	"sync"
)

// resultPattern has a group for each of the standard results, and allows any dash and spaces around it.
var resultPattern = sync.OnceValue(func() *regexp.Regexp {
	const dash, half = ` ?[-–—‑−:] ?`, `(?:1/2|½|0[.,]5)`
	return regexp.MustCompile(`^(?:(1` + dash + `0)|(0` + dash + `1)|(` + half + `(?:` + dash + half + `)?))`)
})

var standardResults = []string{"1-0", "0-1", "1/2-1/2", Unfinished}

// leadingResult reads the result with which text begins. Its length is 0 if there is none.
func leadingResult(text string) (result string, length int) {
	for _, result := range standardResults {
		if strings.HasPrefix(text, result) {
			return result, len(result)
		}
	}
	if strings.HasPrefix(text, "0-0") {
		return "", 0
	}
	const longest = len("1/2 — 1/2")
	match := resultPattern().FindStringSubmatch(text[:min(len(text), longest)])
	for group := 1; group < len(match); group++ {
		if match[group] != "" {
			return standardResults[group-1], len(match[group])
		}
	}
	return "", 0
}
