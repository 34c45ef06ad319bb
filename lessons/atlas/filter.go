package atlas

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/variants"
)

// FilterHelp gives examples of the words that find starts.
const FilterHelp = "king b, castles, loose, loose g, solid, level, balanced, lopsided, or a rank such as R??????R"

// A filter reports whether a start is wanted.
type filter func(variants.Start) bool

var rankPattern = words.Pattern(`^[kqrbnac?.*]*[?.*][kqrbnac?.*]*$`)

// parseFilter reads words such as those of FilterHelp. A start must fit them all, on White's side.
func parseFilter(v *variants.Variant, text string) (filter, error) {
	var all []filter
	terms := strings.Fields(strings.ToLower(strings.ReplaceAll(text, ",", " ")))
	for len(terms) > 0 {
		term, file := terms[0], -1
		if terms = terms[1:]; len(terms) > 0 && len(terms[0]) == 1 && terms[0][0] >= 'a' && int(terms[0][0]-'a') < v.Files() {
			file, terms = int(terms[0][0]-'a'), terms[1:]
		}
		fits, err := filterFor(v, term, file)
		if err != nil {
			return nil, err
		}
		all = append(all, fits)
	}
	return func(start variants.Start) bool {
		return !slices.ContainsFunc(all, func(fits filter) bool { return !fits(start) })
	}, nil
}

// filterFor reads one word, and the file that follows it or else -1.
func filterFor(v *variants.Variant, term string, file int) (filter, error) {
	white := func(start variants.Start) lessons.Army { return lessons.NewCard(start).Armies[0] }
	for _, letter := range []byte(v.Default().White) {
		if term != engine.KindOf(letter).String() {
			continue
		} else if file < 0 {
			return nil, fmt.Errorf("%s needs a file from a to %c, as in %s b", term, 'a'+v.Files()-1, term)
		}
		return func(start variants.Start) bool { return start.White[file] == letter }, nil
	}
	switch {
	case term == "loose":
		return func(start variants.Start) bool {
			return slices.ContainsFunc(white(start).Undefended, func(pawn engine.Square) bool { return file < 0 || pawn.File() == file })
		}, nil
	case file >= 0:
	case term == "solid":
		return func(start variants.Start) bool { return len(white(start).Undefended) == 0 }, nil
	case term == "castles", term == "castling":
		return func(start variants.Start) bool {
			return slices.ContainsFunc(engine.NewPosition(start).Moves(), engine.Move.IsCastling)
		}, nil
	case term == "balanced", term == "lopsided":
		return func(start variants.Start) bool { return IsLopsided(start) == (term == "lopsided") }, Check(v)
	case term == "level":
		return func(start variants.Start) bool {
			score, _ := Evaluation(start)
			return score <= 2*Noise
		}, Check(v)
	case rankPattern().MatchString(term):
		pattern := strings.ToUpper(strings.ReplaceAll(term, ".", "?"))
		return func(start variants.Start) bool {
			fits, _ := path.Match(pattern, start.White) // it has no brackets to be malformed
			return fits
		}, nil
	}
	return nil, fmt.Errorf("%.30q is no way to find starts; try %s", words.Clean(term), FilterHelp)
}
