package puzzle

import (
	_ "embed"
	"slices"
	"sync"

	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/variants"
)

//go:embed tactics.tsv
var tacticsFile string

// tacticsVariant is the one that the tactics were mined in.
var tacticsVariant = variants.Chess960

// Tactics returns the tactics that ship with the program. The slice is shared, and must not be changed.
var Tactics = sync.OnceValue(func() []Puzzle {
	finds, err := ParseFinds(tacticsFile)
	if err != nil {
		panic("tactics.tsv: " + err.Error()) // a test reads the same file
	}
	tactics := make([]Puzzle, len(finds))
	for i, f := range finds {
		p := Puzzle{Kind: Tactic, Position: f.Position(), Last: Ply{f.Before, f.Last}, Solution: f.Solution, Theme: f.Theme, contrast: f.Contrast}
		p.Prompt, p.Explanation = bestMovePrompt(p.Position), f.explanation()
		p.Topics = []practice.Topic{practice.Tactics.Topic(p.ID()), f.Theme.topic()}
		tactics[i] = p
	}
	return tactics
})

func (t Theme) topic() practice.Topic { return practice.Themes.Topic(string(t)) }

// tactic deals each of the wanted tactics once before any twice. There must be one.
func (s *Source) tactic(wanted func(Puzzle) bool) Puzzle {
	var options []int
	for i, p := range Tactics() {
		if wanted(p) {
			options = append(options, i)
		}
	}
	return Tactics()[inTurn(s, options, func(i int) choice { return choice{kind: Tactic, name: Tactics()[i].Topics[0].Name()} })]
}

func anyTactic(Puzzle) bool { return true }

func about(topic practice.Topic) func(Puzzle) bool {
	return func(p Puzzle) bool { return slices.Contains(p.Topics, topic) }
}
