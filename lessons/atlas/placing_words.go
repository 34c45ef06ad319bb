package atlas

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// String says where a placement leads: "b leads to #294 QNBRKBRN, +0.31".
func (p Placement) String() string {
	return fmt.Sprintf("%s leads to %s, %s", p.Letter(), p.Start, p.Score)
}

// Letter names the file.
func (p Placement) Letter() string { return string(rune('a' + p.File)) }

// good returns the placements, best first, that are within the noise of the best.
func good(p variants.PlayStart, all []Placement) []Placement {
	return slices.DeleteFunc(slices.Clone(all), func(other Placement) bool { return forPlacer(p, all[0].Score-other.Score) >= Noise })
}

func fileNames(placements []Placement) (names []string) {
	for _, placement := range placements {
		names = append(names, placement.Letter())
	}
	return names
}

// Advice says in a sentence which files are best for the next piece.
func Advice(v *variants.Variant, p variants.PlayStart) string {
	all := Placements(v, p)
	switch best := good(p, all); {
	case len(all) == 0:
		return ""
	case len(all) == 1:
		return "Only " + all[0].Letter() + " is left."
	case all[0].Score == all[len(all)-1].Score:
		return "It makes no difference."
	case len(best) == len(all):
		best = slices.DeleteFunc(best, func(other Placement) bool { return other.Score != all[0].Score })
		return fmt.Sprintf("There is little in it, but %s comes out best.", words.Or(fileNames(best)))
	default:
		return fmt.Sprintf("Place the %s on %s.", pieceToPlace(p), words.Or(fileNames(best)))
	}
}

func pieceToPlace(p variants.PlayStart) engine.Kind { return engine.KindOf(p.Order()[len(p.Files())]) }

// A Judgement weighs one turn of a Play&Start.
type Judgement struct {
	Color        engine.Color
	Piece        engine.Kind
	Played, Best Placement
	// Cost is how much worse for its player the turn was than the best.
	Cost search.Score
}

// Judge weighs each turn so far. It returns nil for a variant that the atlas does not cover.
func Judge(v *variants.Variant, built variants.PlayStart) (turns []Judgement) {
	if !Covers(v) {
		return nil
	}
	p := sound(v.PlayStart())
	for turn, file := range built.Files() {
		all := Placements(v, p)
		played := all[slices.IndexFunc(all, func(placement Placement) bool { return placement.File == file })]
		turns = append(turns, Judgement{engine.Color(turn % 2), pieceToPlace(p), played, all[0], forPlacer(p, all[0].Score-played.Score)})
		p = sound(p.Place(file))
	}
	return turns
}

// Slip reports whether the turn cost more than the noise.
func (j Judgement) Slip() bool { return j.Cost >= Noise }

// String gives the verdict in a sentence.
func (j Judgement) String() string {
	turn := fmt.Sprintf("%s's %s on %s", j.Color.Title(), j.Piece, j.Played.Letter())
	switch cost := strings.TrimPrefix(j.Cost.String(), "+"); {
	case j.Slip():
		return fmt.Sprintf("%s gives up %s of a pawn: %s.", turn, cost, j.Best)
	case j.Cost > 0:
		return fmt.Sprintf("%s is within %s of the best, %s, and that is noise.", turn, cost, j.Best.Letter())
	}
	return turn + " is as good as any."
}

// Summary tells the slips among some turns, or that there were none.
func Summary(turns []Judgement) string {
	slips := slices.DeleteFunc(slices.Clone(turns), func(j Judgement) bool { return !j.Slip() })
	if len(slips) == 0 && len(turns) > 0 {
		return "Neither player gave anything away in the placing."
	}
	return strings.Join(words.Names(slips), " ")
}
