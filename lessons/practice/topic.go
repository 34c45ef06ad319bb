package practice

import (
	"fmt"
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
	pairFamily Family = "pair"    // castling to the usual squares with the king and rook on two given files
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

// Pair is the topic of castling with the king and rook on those files, counted from 0.
func Pair(kingFile, rookFile int) Topic {
	return pairFamily.Topic(fmt.Sprintf("%c%c", 'a'+kingFile, 'a'+rookFile))
}

// Rule is the topic of noticing that fault.
func Rule(rule engine.Rule) Topic { return Rules.Topic(string(rule)) }

// AllPairs lists the 42 pairs of files on which a Chess960 king and rook can start.
func AllPairs() []Topic {
	var pairs []Topic
	for king := 1; king <= 6; king++ {
		for rook := range 8 {
			if rook != king {
				pairs = append(pairs, Pair(king, rook))
			}
		}
	}
	return pairs
}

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

// Files returns the king's and the rook's file, if the topic is one of [AllPairs].
func (t Topic) Files() (king, rook int, ok bool) {
	name := t.Name()
	if t.Family() != pairFamily || len(name) != 2 {
		return 0, 0, false
	}
	king, rook = int(name[0])-'a', int(name[1])-'a'
	return king, rook, king >= 1 && king <= 6 && rook >= 0 && rook <= 7 && king != rook
}

var labels = map[Topic]string{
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

// Label names the topic for a teacher: "king b, rook a". It is empty for a single puzzle, and for a
// topic that this version does not know, so no text from a file passes through it.
func (t Topic) Label() string {
	if king, rook, ok := t.Files(); ok {
		return fmt.Sprintf("king %c, rook %c", 'a'+king, 'a'+rook)
	}
	if v, err := variants.Named(t.Name()); err == nil && t.Family() == Variants {
		return v.Title() + " squares"
	}
	return labels[t]
}
