package variants

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/backrank/backrank/internal/words"
)

const dieFaces = 6

// A Method is a way to roll a Chess960 rank with one die.
type Method struct {
	name, title, summary string
	// next says what a rank that is not yet full needs.
	next func(rank string, colours shades) Step
	// pick maps a face to one of n squares, or to n and above for another roll.
	pick func(face, n int) int
}

// Methods returns the dice methods.
func Methods() []*Method { return []*Method{Die6tart, Bodlaender} }

// Name is the method's name on the command line and in JSON.
func (m *Method) Name() string { return m.name }

// Title is the method's name for people.
func (m *Method) Title() string { return m.title }

// Summary says in a few sentences how the method goes.
func (m *Method) Summary() string { return m.summary }

// A Step is the placing of one piece by dice.
type Step struct {
	// Piece is the letter of the piece to place, and Rule says where it may go.
	Piece byte
	Rule  string
	// Files are the candidates, from the a-file. A step with only one needs no roll.
	Files []int
}

// Dice is a start being rolled, one step at a time. Values are immutable.
type Dice struct {
	variant *Variant
	method  *Method
	// finished holds White's rank while Black's is rolled, where each side has its own.
	finished string
	rank     string
	rolls    string
}

// Dice begins to roll a start by that method.
func (v *Variant) Dice(m *Method) (Dice, error) {
	if !v.HasDice() {
		return Dice{}, fmt.Errorf("%s gives a Chess960 rank, so it serves %s but not %s",
			m.title, namesWhere((*Variant).HasDice), v)
	}
	return Dice{variant: v, method: m, rank: emptyRank(v.Files())}, nil
}

// Rolls holds every face rolled so far, such as "1131".
func (d Dice) Rolls() string { return d.rolls }

// Done reports whether every piece stands.
func (d Dice) Done() bool { return !strings.ContainsRune(d.rank, vacant) }

// ForBlack reports whether the dice are on to Black's own rank.
func (d Dice) ForBlack() bool { return d.finished != "" }

// Ranks returns both home ranks so far, with '.' for an empty square.
func (d Dice) Ranks() (white, black string) {
	switch {
	case d.ForBlack():
		return d.finished, d.rank
	case d.variant.diceRanks > 1:
		return d.rank, emptyRank(len(d.rank))
	}
	return d.rank, d.rank
}

// Start returns the start that was rolled, and false until every piece stands.
func (d Dice) Start() (Start, bool) {
	letters := d.rank
	if d.ForBlack() {
		letters = d.finished + "/" + d.rank
	}
	start, err := d.variant.ParseRank(letters)
	return start, err == nil
}

// Step returns the next step. It has no files once the dice are done.
func (d Dice) Step() Step {
	if d.Done() {
		return Step{}
	}
	if d.ForBlack() {
		return d.method.next(d.rank, onBlacksRank)
	}
	return d.method.next(d.rank, onWhitesRank)
}

// Picks returns the file that a face picks in the next step, and false if it must be rolled again.
func (d Dice) Picks(face int) (file int, ok bool) {
	files := d.Step().Files
	if len(files) == 0 || face < 1 || face > dieFaces {
		return 0, false
	}
	if index := d.method.pick(face, len(files)); index < len(files) {
		return files[index], true
	}
	return 0, false
}

// Advance takes the next step if it needs no roll, and reports whether it did.
func (d Dice) Advance() (Dice, bool) {
	if files := d.Step().Files; len(files) == 1 {
		return d.placed(files[0]), true
	}
	return d, false
}

// Roll uses a face for the next step that needs one. A face that picks nothing is recorded, and
// the step stays to be rolled again.
func (d Dice) Roll(face int) (Dice, error) {
	if face < 1 || face > dieFaces {
		return d, fmt.Errorf("a die shows 1 to %d, not %d", dieFaces, face)
	}
	if d = d.settled(); d.Done() {
		return d, fmt.Errorf("too many rolls: %s is done after %s", d.method.title, d.rolls)
	}
	d.rolls += string(rune('0' + face))
	if file, ok := d.Picks(face); ok {
		return d.placed(file), nil
	}
	return d, nil
}

// Follow finishes the start with the faces given, such as "1131" or "1 1 3 1".
func (d Dice) Follow(rolls string) (Dice, error) {
	for _, face := range without(rolls, ",-") {
		if face < '0' || face > '9' {
			return d, fmt.Errorf("a die shows 1 to %d, not %q", dieFaces, face)
		}
		var err error
		if d, err = d.Roll(int(face - '0')); err != nil {
			return d, err
		}
	}
	if d = d.settled(); !d.Done() {
		return d, fmt.Errorf("too few rolls: after %s, %s needs another for the %s",
			words.Count(len(d.rolls), "roll"), d.method.title, pieceNames[d.Step().Piece])
	}
	return d, nil
}

// Throw finishes the start with random faces.
func (d Dice) Throw(r *rand.Rand) Dice {
	for d = d.settled(); !d.Done(); d = d.settled() {
		d, _ = d.Roll(1 + r.IntN(dieFaces)) // the face is in range and a roll is due
	}
	return d
}

// settled takes every step up to the next roll.
func (d Dice) settled() Dice {
	for advanced := true; advanced; {
		d, advanced = d.Advance()
	}
	return d
}

func (d Dice) placed(file int) Dice {
	d.rank = put(d.rank, file, d.Step().Piece)
	if d.Done() && d.variant.diceRanks > 1 && !d.ForBlack() {
		d.finished, d.rank = d.rank, emptyRank(len(d.rank))
	}
	return d
}

// leftmost is the step that gives a piece the first empty square.
func leftmost(rank string, piece byte, rule string) Step {
	return Step{piece, rule, slices.Clip(vacancies(rank, anywhere)[:1])}
}
