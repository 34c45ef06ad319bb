package puzzle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/internal/tactic"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/variants"
)

// A Kind is what a puzzle asks.
type Kind string

// The kinds of puzzle.
const (
	Mixed       Kind = ""            // any kind, in a request
	Landing     Kind = "landing"     // where do king and rook land?
	Legal       Kind = "legal"       // may you castle, and if not, why?
	prepare     Kind = "prepare"     // castle in the fewest moves while the opponent stands still
	Tactic      Kind = "tactic"      // find the best move, where castling decides
	Combination Kind = "combination" // find the best move, in any position
	Own         Kind = "own"         // improve on a move from the learner's own game
)

// A design is all that a kind has of its own, unless it takes another answer than a move.
type design struct {
	kind         Kind
	title, about string
	// idea is the first hint, if that is always the same.
	idea string
	// deal is nil for a kind that cannot be asked for.
	deal func(*Source) Puzzle
	// only is set if one variant alone has the kind, and topic if it exercises one topic alone.
	only  *variants.Variant
	topic practice.Topic
}

const lookEverywhere = "Look at every check, capture and threat, for both sides."

var designs = []design{
	{kind: Mixed, title: "Practice", about: "Every kind in turn. What you miss comes back soon, and what you know comes back later and later."},
	{kind: Landing, title: "Where do they land?", about: "Only one castling is legal. Find it. Where do the king and the rook land?",
		idea: "First find which castling is legal: look along the rank on each side of the king.",
		deal: func(s *Source) Puzzle { return s.landing(anyPlan) }},
	{kind: Legal, title: "May you castle?", about: "Say whether a castling is legal and, if it is not, which rule forbids it.",
		idea: "Ask in turn: has either piece moved? Are both paths clear? Is the king safe where it stands, on its way and where it lands?",
		deal: func(s *Source) Puzzle { return s.legal(s.anyRule()) }},
	{kind: prepare, title: "Clear the way", about: "Castle in the fewest moves, while your opponent stands still.",
		deal: (*Source).prepare, topic: practice.Preparing},
	{kind: Tactic, title: "Tactics", about: "Find the best move. Castling may mate, win or save the game, or be the very thing to avoid.",
		deal: func(s *Source) Puzzle { return s.tactic(anyTactic) }, only: tactic.Variant},
	{kind: Combination, title: "Combinations", about: "Find the winning moves in a position from a Chess960 game. They follow your rating.",
		deal: (*Source).combination, only: tactic.Variant},
	{kind: Own, title: "From your game", idea: lookEverywhere},
}

func (k Kind) design() design {
	if i := slices.IndexFunc(designs, func(d design) bool { return d.kind == k }); i >= 0 {
		return designs[i]
	}
	return design{}
}

func (k Kind) String() string { return string(k) }

// Title names the kind for people.
func (k Kind) Title() string { return k.design().title }

// About says in a sentence or two what the kind asks.
func (k Kind) About() string { return k.design().about }

// Kinds lists the kinds that a variant has puzzles of.
func Kinds(v *variants.Variant) (kinds []Kind) {
	for _, d := range designs {
		if d.deal != nil && (d.only == nil || d.only == v) {
			kinds = append(kinds, d.kind)
		}
	}
	return kinds
}

// ParseKind reads the name of a kind that a variant has puzzles of. An empty name is Mixed.
func ParseKind(name string, v *variants.Variant) (Kind, error) {
	kind, others := Kind(strings.ToLower(strings.TrimSpace(name))), words.Or(words.Names(Kinds(v)))
	switch d := kind.design(); {
	case kind == Mixed || slices.Contains(Kinds(v), kind):
		return kind, nil
	case d.only != nil:
		return "", fmt.Errorf("the %s are all from %s; for %s choose %s", strings.ToLower(d.title), d.only, v, others)
	}
	return "", fmt.Errorf("there is no puzzle kind %q; choose %s", name, others)
}
