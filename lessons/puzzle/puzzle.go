package puzzle

import (
	"fmt"
	"hash/fnv"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/internal/tactic"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/quiz"
)

// A Puzzle is a position and a question for the side to move.
type Puzzle struct {
	Kind     Kind
	Position engine.Position
	// last is the move that led to the position, if it is known.
	last quiz.Motion
	// Castling is the one that a Landing, Legal or prepare puzzle asks about. It holds the answer to
	// the first two.
	Castling engine.Castling
	// Rook is where that castling's rook stands, which it does not say of a rook that has lost its right.
	Rook engine.Square
	// Trip holds the last moves of a Legal puzzle in which a piece has just been away and come back.
	Trip []quiz.Motion
	// Solution holds the solver's moves alone in prepare, and both sides' in the other kinds that have one.
	Solution []engine.Move
	Prompt   string
	// Explanation gives the answer and the reason for it.
	Explanation string
	// Topics is what an answer shows the learner to know, or not.
	Topics []practice.Topic

	// Theme and find are a Tactic's.
	Theme string
	find  *tactic.Find
	// Rating, Themes, id and nudge are a Combination's. The rating is an estimate.
	Rating    int
	Themes    []string
	id, nudge string
	// good and played are an Own puzzle's right moves, and the move of the game.
	good   []engine.Move
	played engine.Move
}

// ID names the puzzle. The same question always has the same name.
func (p Puzzle) ID() string {
	if p.id != "" {
		return p.id
	}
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
