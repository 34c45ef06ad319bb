package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/quiz"
)

// read answers with a typed square (or both of a Landing's), choice or move. Text that is none of these
// gets an error, and does not count as a wrong answer.
func (a *Attempt) read(text string) error {
	switch a.puzzle.Kind {
	case Landing:
		return a.typeSquares(text)
	case Legal:
		return a.typeClaim(text)
	}
	m, err := a.position.ParseMove(text)
	if err == nil {
		heard := a.position.SAN(m)
		a.move(m)
		a.feedback.Heard = heard
	}
	return err
}

func (a *Attempt) typeSquares(text string) error {
	var squares []engine.Square
	for word := range strings.FieldsSeq(strings.ReplaceAll(strings.ToLower(text), ",", " ")) {
		s, err := engine.ParseSquare(strings.TrimLeft(word, "kr"))
		if err != nil || s.File() >= a.position.Variant().Files() {
			return errors.New("answer with a square of this board, such as g1")
		}
		squares = append(squares, s)
	}
	if len(squares) == 0 || len(squares) > 2-a.step {
		return fmt.Errorf("answer with the %s's square, such as g1", a.piece())
	}
	for i, s := range squares {
		a.point(s)
		if a.feedback.Heard = strings.Join(words.Names(squares[:i+1]), ", "); a.feedback.Tone == quiz.Wrong {
			break
		}
	}
	return nil
}

func (a *Attempt) typeClaim(text string) error {
	choices, word := a.choices(), strings.Join(strings.Fields(strings.ToLower(text)), "-")
	index := slices.Index(choices, engine.Rule(word))
	if n, err := strconv.Atoi(word); err == nil {
		index = n - 1
	} else if word == "y" || word == "yes" || word == "legal" {
		index = 0
	}
	if word == "" || index < 0 || index >= len(choices) {
		return fmt.Errorf("answer 1 if it is legal, or give the reason by its number, 2 to %d", len(choices))
	}
	a.claim(choices[index])
	a.feedback.Heard = judge.Label(choices[index])
	return nil
}
