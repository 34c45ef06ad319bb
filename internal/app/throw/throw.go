// Package throw keeps the story of a start being rolled, for the dice screen and its line-by-line
// form: which face put which piece where, and which faces pick which squares next.
package throw

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/variants"
)

const faces = 6

// A Throw is dice that always wait for a roll, or are done. Values are immutable.
type Throw struct {
	variants.Dice
	// Landings holds every piece that stands, and Latest those that the last roll brought.
	Landings, Latest []Landing
	// Face is the last one rolled, or 0.
	Face int
	// Wasted holds the faces that have picked nothing for the next piece.
	Wasted string

	before *Throw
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

// New begins the throw that a route asks for. What it leaves out is Chess960 and Die6tart.
func New(r route.Dice) (Throw, route.Dice, error) {
	if r.Variant == nil {
		r.Variant = variants.Chess960
	}
	if r.Method == nil {
		r.Method = variants.Die6tart
	}
	if r.Then == nil {
		r.Then = func(start variants.Start) route.Route { return route.NewGame{Position: engine.NewPosition(start)} }
	}
	dice, err := r.Variant.Dice(r.Method)
	return Throw{Dice: dice}, r, err
}

// RandomFace rolls the die.
func RandomFace(r *rand.Rand) int { return 1 + r.IntN(faces) }

// Next is the piece that the next roll is for.
func (t Throw) Next() engine.Piece {
	if t.ForBlack() {
		return engine.PieceOf(engine.Black, engine.KindOf(t.Step().Piece))
	}
	return engine.PieceOf(engine.White, engine.KindOf(t.Step().Piece))
}

func (t Throw) square(file int) engine.Square {
	return engine.SquareAt(file, t.Next().Color().HomeRank())
}

// Choices lists the squares that the next roll may pick, and the faces that must be rolled again.
func (t Throw) Choices() (choices []Choice, again string) {
	if t.Done() {
		return nil, ""
	}
	const none = -1
	facesFor := map[int][]int{}
	for face := 1; face <= faces; face++ {
		file, ok := t.Picks(face)
		if !ok {
			file = none
		}
		facesFor[file] = append(facesFor[file], face)
	}
	for _, file := range t.Step().Files {
		choices = append(choices, Choice{t.square(file), span(facesFor[file])})
	}
	return choices, span(facesFor[none])
}

func span(run []int) string {
	switch len(run) {
	case 0:
		return ""
	case 1:
		return fmt.Sprint(run[0])
	}
	return fmt.Sprintf("%d-%d", run[0], run[len(run)-1])
}

// Roll uses a face, and sets down every piece that then needs no roll.
func (t Throw) Roll(face int) (Throw, error) {
	dice, err := t.Dice.Roll(face)
	if err != nil {
		return t, err
	}
	next := Throw{Dice: dice, Landings: t.Landings, Face: face, Wasted: t.Wasted + fmt.Sprint(face), before: &t}
	if file, ok := t.Picks(face); ok {
		next.Latest, next.Wasted = []Landing{t.landing(file, next.Wasted)}, ""
	}
	for step := next.Step(); len(step.Files) == 1; step = next.Step() {
		next.Latest = append(next.Latest, next.landing(step.Files[0], ""))
		next.Dice, _ = next.Advance()
	}
	next.Landings = slices.Concat(t.Landings, next.Latest)
	return next, nil
}

func (t Throw) landing(file int, rolled string) Landing {
	return Landing{Piece: t.Next(), Square: t.square(file), Faces: rolled, Rule: t.Step().Rule}
}

// Undo takes back the last roll, if there is one.
func (t Throw) Undo() Throw {
	if t.before == nil {
		return t
	}
	return *t.before
}

// Result says what the last roll did. There must have been one.
func (t Throw) Result() string {
	if len(t.Latest) == 0 {
		return fmt.Sprintf("A %d picks no square. Roll again.", t.Face)
	}
	return fmt.Sprintf("A %d puts the %s on %s.", t.Face, t.Latest[0].Piece.Kind(), t.Latest[0].Square)
}

// Unrolled gives the rules by which pieces followed the last roll without one of their own, each
// with the squares that it filled.
func (t Throw) Unrolled() []string {
	var rules []string
	for i := 1; i < len(t.Latest); i++ {
		landing, before := t.Latest[i], t.Latest[i-1]
		if i > 1 && landing.Rule == before.Rule {
			rules[len(rules)-1] = strings.TrimSuffix(rules[len(rules)-1], ".") + ", " + landing.Square.String() + "."
		} else {
			rules = append(rules, strings.TrimSuffix(landing.Rule, ".")+": "+landing.Square.String()+".")
		}
	}
	return rules
}
