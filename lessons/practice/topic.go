package practice

import (
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// A Topic is one thing that a learner can know, written "family/name". Topics are stored, so their
// spelling must not change.
type Topic string

// A Family is a sort of topic.
type Family string

// The families.
const (
	pairFamily Family = "pair"    // castling with the king and rook on two given files, in older records
	Shapes     Family = "shape"   // one shape of castling to the usual squares
	Rules      Family = "rule"    // one fault, or Allowed
	Variants   Family = "variant" // the landing squares of a variant that has its own
	Skills     Family = "skill"   // Preparing
	Themes     Family = "theme"   // one theme of the tactics
	Tactics    Family = "tactic"  // one tactic
	Games      Family = "game"    // one position from the learner's own games
)

// Topics that have no constructor.
const (
	Allowed   = Topic(Rules + "/allowed")    // seeing that a castling which looks doubtful is legal
	Preparing = Topic(Skills + "/preparing") // clearing the way in the fewest moves
)

// Topic returns the family's topic with that name.
func (f Family) Topic(name string) Topic { return Topic(string(f) + "/" + name) }

// Rule is the topic of noticing that fault.
func Rule(rule engine.Rule) Topic { return Rules.Topic(string(rule)) }

// Family is the part before the slash.
func (t Topic) Family() Family {
	family, _, _ := strings.Cut(string(t), "/")
	return Family(family)
}

// Name is the part after the slash.
func (t Topic) Name() string {
	_, name, _ := strings.Cut(string(t), "/")
	return name
}

var labels = map[Topic]string{
	TwoSquares:               "the king goes two squares",
	KingStep:                 "the king goes one square",
	LongWalk:                 "the long walk",
	KingStays:                "the king stays",
	RookStays:                "the rook stays",
	Swap:                     "king and rook swap",
	KingAway:                 "the king leaves its rook",
	Rule(engine.NoRight):     "lost rights",
	Rule(engine.NoRoom):      "no room to castle",
	Rule(engine.Blocked):     "blocked paths",
	Rule(engine.InCheck):     "castling out of check",
	Rule(engine.Attacked):    "crossing an attack",
	Rule(engine.EndsInCheck): "landing in check",
	Allowed:                  "seeing that it is legal",
	Preparing:                "clearing the way",
	Themes.Topic("mate"):     "castling that mates",
	Themes.Topic("win"):      "castling that wins material",
	Themes.Topic("defence"):  "castling as a defence",
	Themes.Topic("prevent"):  "stopping a castling",
	Themes.Topic("trap"):     "castling as a trap",
}

// Label names the topic for a teacher: "the long walk". It is empty for a single puzzle, and for a
// topic that this version does not know, so no text from a file passes through it.
func (t Topic) Label() string {
	if v, err := variants.Named(t.Name()); err == nil && t.Family() == Variants {
		return v.Title() + " squares"
	}
	return labels[t]
}
