package pgn

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"strings"
	"sync"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// otherNames holds the names that other programs write in the Variant tag, as squash leaves them.
// Those that give nil stand for ordinary chess, but are also put on Chess960 games.
var otherNames = map[string]*variants.Variant{
	"": nil, "standard": nil, "fromposition": nil, "normal": nil, "chess": nil, "orthodox": nil,
	"960": variants.Chess960, "frc": variants.Chess960, "wildfr": variants.Chess960,
	"fischerandom": variants.Chess960, "fischerrandom": variants.Chess960, "fischerrandomchess": variants.Chess960,
	"freestyle": variants.Chess960, "freestylechess": variants.Chess960,
	"caparandom": variants.CRC,
}

// writtenNames holds the Variant tags that are not our own names, so that other programs read those games.
var writtenNames = map[*variants.Variant]string{
	variants.Classical: "", variants.Chess960: "Chess960", variants.DFRC: "Chess960",
}

// squash drops the letter case, spaces and punctuation of a name.
func squash(name string) string {
	return strings.Map(func(r rune) rune {
		if r <= '~' && !isLetter(byte(r)) && !isDigit(byte(r)) {
			return -1
		}
		return r
	}, strings.ToLower(name))
}

// allNames adds our own names and titles to otherNames.
var allNames = sync.OnceValue(func() map[string]*variants.Variant {
	names := maps.Clone(otherNames)
	for _, v := range variants.All() {
		names[squash(v.Name())], names[squash(v.Title())] = v, v
	}
	return names
})

// namedVariant returns the variant that a tag names, which is nil if the FEN has to decide.
func namedVariant(name string) (v *variants.Variant, known bool) {
	v, known = allNames()[squash(name)]
	return v, known
}

// variantTags returns the values of the Variant and BackrankVariant tags for a variant.
func variantTags(v *variants.Variant) (common, own string) {
	common, renamed := writtenNames[v]
	if !renamed {
		return v.Name(), ""
	}
	if readBack, _ := namedVariant(common); readBack != nil && readBack != v {
		own = v.Name()
	}
	return common, own
}

// setUp gives a game the variant and the start that its tags describe.
func (r *Reader) setUp(g *Game) {
	for _, tag := range []string{"Variant", "BackrankVariant"} {
		name := r.tags.Get(tag)
		v, known := namedVariant(name)
		if !known {
			r.refuse(r.lineOf(tag), fmt.Errorf("the variant %s is not one that Backrank plays", excerpt(name)))
			return
		}
		if v != nil {
			g.Variant = v
		}
	}
	fen := r.tags.Get("FEN")
	if fen != "" {
		g.Start = r.readFEN(g.Variant, fen)
	}
	g.Variant = cmp.Or(g.Start.Variant(), g.Variant, variants.Classical)
	if r.tags.index("Placements") >= 0 && r.fault == nil {
		r.readPlacements(g)
	}
	if fen == "" && g.PlayStart == nil {
		g.Start = engine.NewPosition(g.Variant.Default())
	}
}

// A startKey is a FEN and the variant that the tags name, which may be nil.
type startKey struct {
	variant *variants.Variant
	fen     string
}

// maxKnownStarts has room for the 960, spelt in two ways.
const maxKnownStarts = 2048

// readFEN remembers the good FENs that it has read, since a file repeats a few starts many times.
func (r *Reader) readFEN(named *variants.Variant, fen string) engine.Position {
	if start, ok := r.knownStarts[startKey{named, fen}]; ok {
		return *start
	}
	start, dropped, err := engine.RepairFEN(cmp.Or(named, variants.Classical), fen)
	// Only if Chess960 can hold all of the rights do they call for it. Otherwise an editor left them standing.
	if named == nil && len(dropped) > 0 {
		if shuffled, err := engine.ParseFEN(variants.Chess960, fen); err == nil {
			start, dropped = shuffled, nil
		}
	}
	if err != nil {
		r.refuse(r.lineOf("FEN"), err)
	}
	for _, reason := range dropped {
		r.warn(r.lineOf("FEN"), fmt.Errorf("%w, so the right is dropped", reason))
	}
	if err == nil && len(dropped) == 0 && len(r.knownStarts) < maxKnownStarts {
		r.knownStarts[startKey{named, strings.Clone(fen)}] = new(start)
	}
	return start
}

// readPlacements follows the Placements tag. Where it cannot be squared with a FEN, the FEN wins.
func (r *Reader) readPlacements(g *Game) {
	line, hasFEN := r.lineOf("Placements"), g.Start.Variant() != nil
	built, err := g.Variant.PlayStart()
	if err == nil {
		built, err = built.Follow(r.tags.Get("Placements"))
	}
	var position engine.Position
	if err == nil && built.Done() {
		start, _ := built.Start()
		position = engine.NewPosition(start)
	}
	switch {
	case hasFEN && position != g.Start:
		r.warn(line, errors.New("the Placements tag does not build the position in the FEN tag, so it is dropped"))
	case err != nil:
		r.refuse(line, fmt.Errorf("the Placements tag cannot be followed: %w", err))
	default:
		g.PlayStart, g.Start, r.stillPlacing = &built, position, !built.Done()
	}
}

func (r *Reader) lineOf(tag string) int {
	if i := r.tags.index(tag); i >= 0 {
		return r.tagLines[i]
	}
	return r.firstLine
}
