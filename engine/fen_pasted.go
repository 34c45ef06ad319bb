package engine

import (
	"cmp"
	"errors"
	"net/url"
	"strings"

	"github.com/backrank/backrank/internal/words"
)

var (
	fenTag   = words.Pattern(`(?i)\[\s*FEN\s*["“]([^"”]*)`)
	fenLabel = words.Pattern(`(?i)^\W*(?:position\s+)?(?:x-?)?(?:fen|epd)\b\s*[:=]?`)
	// fenLink has the FEN in a query, as most sites do, or as the end of the path, as Lichess does.
	fenLink = words.Pattern(`^\W*(?:https?://|www\.|lichess\.org/)(?:.*[?&]fen=([^&#]*)|.*?/((?:\w+/){7}[^/?#]*)(?:[?#]|$))`)
	anyLink = words.Pattern(`^\W*(?:https?://|www\.|lichess\.org/)`)
	// otherRules matches an address of one of Lichess's variants that Backrank does not play.
	otherRules = words.Pattern(`(?i)/(antichess|atomic|crazyhouse|horde|kingOfTheHill|racingKings|threeCheck)/`)
	// epdLine has four fields or six, and then operations: each a word and what it is about.
	epdLine    = words.Pattern(`^((?:\S+\s+){3}[^\s;]+(?:\s+\d+\s+\d+)?)(\s*;.*|\s+[a-z]\w+\s+\S.*)$`)
	epdCounter = words.Pattern(`(?:^|;)\s*(hmvc|fmvn)\s+(\d+)`)
)

// unwrapFEN takes a FEN out of what it is pasted in: a PGN tag, a label, the address of an analysis
// board, or a line of EPD.
func unwrapFEN(text string) (string, error) {
	text = strings.TrimSpace(text)
	if tag := fenTag().FindStringSubmatch(text); tag != nil {
		text = tag[1]
	} else if rules := otherRules().FindStringSubmatch(text); rules != nil {
		return "", errors.New("that address is of " + rules[1] + ", which Backrank does not play")
	} else if link := fenLink().FindStringSubmatch(text); link != nil {
		unescaped, _ := url.QueryUnescape(link[1] + link[2])
		text = strings.ReplaceAll(unescaped, "_", " ")
	} else if anyLink().MatchString(text) {
		return "", errors.New("that address holds no position; copy the FEN or the PGN from its page")
	}
	return withoutOperations(strings.TrimSpace(fenLabel().ReplaceAllString(text, ""))), nil
}

// withoutOperations makes a FEN of a line of EPD.
func withoutOperations(text string) string {
	epd := epdLine().FindStringSubmatch(text)
	if epd == nil {
		return strings.TrimSuffix(text, ";")
	}
	if len(strings.Fields(epd[1])) > 4 {
		return epd[1]
	}
	counters := map[string]string{}
	for _, counter := range epdCounter().FindAllStringSubmatch(epd[2], -1) {
		counters[counter[1]] = counter[2]
	}
	return epd[1] + " " + cmp.Or(counters["hmvc"], "0") + " " + cmp.Or(counters["fmvn"], "1")
}
