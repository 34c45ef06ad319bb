package page

import (
	"slices"

	"github.com/backrank/backrank/internal/render/diagram"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/variants"
)

// A Question is a diagram, what is asked about it, and room for the answer.
type Question struct {
	// Figure's Turn is also given in words.
	Figure          diagram.Figure
	Caption, Prompt string
	// Choices have a box each, to tick. Blanks have a short line each; without any there are long lines.
	Choices, Blanks []string
	// Answer is in a few words, for whoever marks it, and Reason follows.
	Answer, Reason string
}

// numbered is some questions, which are counted from First.
type numbered struct {
	First     int
	Questions []Question
}

type (
	questions numbered
	answers   numbered
	nameLine  struct{}
)

func (questions) template() string { return "questions" }
func (answers) template() string   { return "answers" }
func (nameLine) template() string  { return "name-line" }

// Worksheet has six questions to a sheet, and then the answers on a sheet of their own.
func Worksheet(title, note string, all []Question) Page {
	p, first := Page{Title: title, Note: note}, 1
	for six := range slices.Chunk(all, 6) {
		p.Parts = append(p.Parts, nameLine{}, questions{first, six}, NewSheet{})
		first += len(six)
	}
	p.Parts = append(p.Parts, Heading("Answers: "+title), answers{1, all})
	return p
}

// Puzzles is a worksheet of one variant's puzzles.
func Puzzles(v *variants.Variant, puzzles []puzzle.Puzzle) Page {
	var all []Question
	for _, p := range puzzles {
		all = append(all, ofPuzzle(p))
	}
	return Worksheet(v.Title()+" puzzles", "", all)
}

var landingBlanks = []string{"The king lands on", "The rook lands on"}

// ofPuzzle puts a puzzle on paper.
func ofPuzzle(p puzzle.Puzzle) Question {
	scene := puzzle.NewAttempt(p).State().Scene
	q := Question{Figure: figureOf(scene), Caption: movesTo(scene), Prompt: words.Join(" ", p.Prompt, howMany(p.Kind == puzzle.Combination || p.Kind == puzzle.Tactic, (len(p.Solution)+1)/2)), Reason: p.Explanation}
	switch {
	case p.Kind == puzzle.Landing:
		q.Blanks = landingBlanks
		q.Answer = p.Answer() + "."
	case p.Kind == puzzle.Legal:
		q.Choices, q.Answer = []string{"Yes", "No, because"}, map[bool]string{true: "Yes.", false: "No."}[p.Castling.Legal()]
	case !p.HasSide():
		q.Answer = p.Answer() + "."
	}
	return q
}
