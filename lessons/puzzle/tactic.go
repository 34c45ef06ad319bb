package puzzle

import (
	"slices"
	"sync"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/internal/tactic"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/quiz"
)

// Tactics returns the tactics that ship with the program.
func Tactics() (all []Puzzle) {
	for _, p := range unexplained() {
		all = append(all, p.explained())
	}
	return all
}

// CountTactics counts them, without putting each into words.
func CountTactics() int { return len(unexplained()) }

func (p Puzzle) explained() Puzzle {
	p.Explanation = p.find.Explanation()
	return p
}

// unexplained leaves the words for when a tactic is dealt, as finding them all would keep the first one waiting.
var unexplained = sync.OnceValue(func() []Puzzle {
	finds, err := tactic.ParseFinds(tactic.Shipped)
	if err != nil {
		panic("tactics.tsv: " + err.Error()) // a test reads the same file
	}
	tactics := make([]Puzzle, len(finds))
	for i, f := range finds {
		p := Puzzle{Kind: Tactic, Position: f.Position(), last: quiz.Motion{Before: f.Before, Move: f.Last}, Solution: f.Solution, Theme: string(f.Theme), find: &f}
		p.Prompt = bestMovePrompt(p.Position)
		p.Topics = []practice.Topic{practice.Tactics.Topic(p.ID()), practice.Themes.Topic(string(f.Theme))}
		tactics[i] = p
	}
	return tactics
})

// tactic deals each of the wanted tactics once before any twice. There must be one.
func (s *Source) tactic(wanted func(Puzzle) bool) Puzzle {
	var options []int
	for i, p := range unexplained() {
		if wanted(p) {
			options = append(options, i)
		}
	}
	return unexplained()[inTurn(s, options, func(i int) choice { return choice{kind: Tactic, name: unexplained()[i].Topics[0].Name()} })].explained()
}

func anyTactic(Puzzle) bool { return true }

func about(topic practice.Topic) func(Puzzle) bool {
	return func(p Puzzle) bool { return slices.Contains(p.Topics, topic) }
}

// bestMovePrompt names the castling rights, which a diagram cannot show, and gives no theme away.
func bestMovePrompt(p engine.Position) string {
	prompt := "Find the best move for " + p.Turn().Title() + "."
	if rooks := p.Setup().Rights; len(rooks) > 0 {
		prompt += " Castling rights: " + judge.List(rooks) + "."
	}
	return prompt
}
