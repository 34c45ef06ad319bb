package puzzle

import (
	"fmt"
	"hash/fnv"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/internal/tactic"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/variants"
)

// A Kind is what a puzzle asks.
type Kind string

// The kinds of puzzle.
const (
	Mixed   Kind = ""        // any kind, in a request
	Landing Kind = "landing" // where do king and rook land?
	Legal   Kind = "legal"   // may you castle, and if not, why?
	Prepare Kind = "prepare" // castle in the fewest moves while the opponent stands still
	Tactic  Kind = "tactic"  // find the best move, where castling decides
	Own     Kind = "own"     // improve on a move from the learner's own game
)

// ParseKind reads the name of a kind that a variant has puzzles of. An empty name is Mixed.
func ParseKind(name string, v *variants.Variant) (Kind, error) {
	switch kind := Kind(strings.ToLower(strings.TrimSpace(name))); {
	case kind == Tactic && v != tactic.Variant:
		return "", fmt.Errorf("the tactics are all from chess960; for %s choose landing, legal or prepare", v)
	case kind == Mixed || kind == Landing || kind == Legal || kind == Prepare || kind == Tactic:
		return kind, nil
	}
	return "", fmt.Errorf("there is no puzzle kind %q; choose landing, legal, prepare or tactic", name)
}

// About says in a sentence or two what the kind asks.
func (k Kind) About() string {
	return map[Kind]string{
		Mixed:   "Every kind in turn. What you miss comes back soon, and what you know comes back later and later.",
		Landing: "Point to the squares on which the king and the rook land.",
		Legal:   "Say whether a castling is legal and, if it is not, which rule forbids it.",
		Prepare: "Castle in the fewest moves, while your opponent stands still.",
		Tactic:  "Find the best move. Castling may mate, win or save the game, or be the very thing to avoid.",
	}[k]
}

// Title names the kind for people.
func (k Kind) Title() string {
	return map[Kind]string{
		Mixed: "Practice", Landing: "Where do they land?", Legal: "May you castle?",
		Prepare: "Clear the way", Tactic: "Tactics", Own: "From your game",
	}[k]
}

// A Puzzle is a position and a question for the side to move.
type Puzzle struct {
	Kind     Kind
	Position engine.Position
	// Last is the move that led to the position, if it is known.
	Last quiz.Motion
	// Castling is the one that a Landing, Legal or Prepare puzzle asks about. It holds the answer to
	// the first two.
	Castling engine.Castling
	// Rook is where that castling's rook stands, which it does not say of a rook that has lost its right.
	Rook engine.Square
	// Solution holds the solver's moves alone in Prepare, and both sides' in Tactic and Own.
	Solution []engine.Move
	Prompt   string
	// Explanation gives the answer and the reason for it.
	Explanation string
	// Topics is what an answer shows the learner to know, or not.
	Topics []practice.Topic

	// Theme and contrast are a Tactic's, as [Find] describes them.
	Theme    string
	contrast []engine.Move
	// good and played are an Own puzzle's right moves, and the move of the game.
	good   []engine.Move
	played engine.Move
}

// ID names the puzzle. The same question always has the same name.
func (p Puzzle) ID() string {
	hash := fnv.New64a()
	fmt.Fprint(hash, p.Position.Variant(), " ", p.Position.FEN(), " ", p.Castling.Name)
	return fmt.Sprintf("%s-%010x", p.Kind, hash.Sum64()%(1<<40))
}

// HasSide reports whether the puzzle asks about one castling.
func (p Puzzle) HasSide() bool { return p.Castling.Name != "" }

// Rules lists the rules that the castling breaks, each once, in the explainer's order.
func (p Puzzle) Rules() []engine.Rule {
	rules := []engine.Rule{}
	for _, fault := range p.Castling.Faults {
		if len(rules) == 0 || rules[len(rules)-1] != fault.Rule {
			rules = append(rules, fault.Rule)
		}
	}
	return rules
}

// Kinds lists the kinds that a variant has puzzles of.
func Kinds(v *variants.Variant) []Kind {
	if v == tactic.Variant {
		return []Kind{Landing, Legal, Prepare, Tactic}
	}
	return []Kind{Landing, Legal, Prepare}
}
