package dice

import (
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

const faces = 6

// Rolls is the story of a start being rolled: which face put which piece where, and which faces pick
// which squares next. It always waits for a roll, or is done. Values are immutable.
type Rolls struct {
	variants.Dice
	// Landings holds every piece that stands, and Latest those that the last roll brought.
	Landings, Latest []Landing
	// Face is the last one rolled, or 0.
	Face int
	// Wasted holds the faces that have picked nothing for the next piece.
	Wasted string

	before *Rolls
}

// A Landing is one piece set down.
type Landing struct {
	Piece  engine.Piece
	Square engine.Square
	// Faces holds what was rolled for it, and is empty if it had only one square.
	Faces string
	Rule  string
}

// A Choice is a square and the faces that pick it, such as "1-3".
type Choice struct {
	Square engine.Square
	Faces  string
}

// Faces lists what has been rolled.
func (r Rolls) Faces() string { return r.Rolls() }

// Next is the piece that the next roll is for.
func (r Rolls) Next() engine.Piece {
	if r.ForBlack() {
		return engine.PieceOf(engine.Black, engine.KindOf(r.Step().Piece))
	}
	return engine.PieceOf(engine.White, engine.KindOf(r.Step().Piece))
}

func (r Rolls) square(file int) engine.Square {
	return engine.SquareAt(file, r.Next().Color().HomeRank())
}

// Choices lists the squares that the next roll may pick, and the faces that must be rolled again.
// A run of faces is written with to between its ends.
func (r Rolls) Choices(to string) (choices []Choice, again string) {
	if r.Done() {
		return nil, ""
	}
	const none = -1
	facesFor := map[int][]int{}
	for face := 1; face <= faces; face++ {
		file, ok := r.Picks(face)
		if !ok {
			file = none
		}
		facesFor[file] = append(facesFor[file], face)
	}
	for _, file := range r.Step().Files {
		choices = append(choices, Choice{r.square(file), span(facesFor[file], to)})
	}
	return choices, span(facesFor[none], to)
}

func span(run []int, to string) string {
	switch len(run) {
	case 0:
		return ""
	case 1:
		return fmt.Sprint(run[0])
	}
	return fmt.Sprintf("%d%s%d", run[0], to, run[len(run)-1])
}

// Roll uses a face, and sets down every piece that then needs no roll.
func (r Rolls) Roll(face int) (Rolls, error) {
	rolled, err := r.Dice.Roll(face)
	if err != nil {
		return r, err
	}
	next := Rolls{Dice: rolled, Landings: r.Landings, Face: face, Wasted: r.Wasted + fmt.Sprint(face), before: &r}
	if file, ok := r.Picks(face); ok {
		next.Latest, next.Wasted = []Landing{r.landing(file, next.Wasted)}, ""
	}
	for step := next.Step(); len(step.Files) == 1; step = next.Step() {
		next.Latest = append(next.Latest, next.landing(step.Files[0], ""))
		next.Dice, _ = next.Advance()
	}
	next.Landings = slices.Concat(r.Landings, next.Latest)
	return next, nil
}

func (r Rolls) landing(file int, rolled string) Landing {
	return Landing{Piece: r.Next(), Square: r.square(file), Faces: rolled, Rule: r.Step().Rule}
}

// Undo takes back the last roll, if there is one.
func (r Rolls) Undo() Rolls {
	if r.before == nil {
		return r
	}
	return *r.before
}

// Result says what the last roll did. There must have been one.
func (r Rolls) Result() string {
	if len(r.Latest) == 0 {
		return fmt.Sprintf("A %d picks no square. Roll again.", r.Face)
	}
	return fmt.Sprintf("A %d puts the %s on %s.", r.Face, r.Latest[0].Piece.Kind(), r.Latest[0].Square)
}

// Unrolled gives the rules by which pieces followed the last roll without one of their own, each
// with the squares that it filled.
func (r Rolls) Unrolled() (rules []string) {
	var squares []string
	for i := 1; i < len(r.Latest); i++ {
		squares = append(squares, r.Latest[i].Square.String())
		if rule := r.Latest[i].Rule; i+1 == len(r.Latest) || r.Latest[i+1].Rule != rule {
			rules, squares = append(rules, rule+" That is "+words.And(squares)+"."), nil
		}
	}
	return rules
}
