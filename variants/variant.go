package variants

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/internal/words"
)

// A Variant is one set of rules. Compare variants as pointers.
type Variant struct {
	name    string
	title   string
	summary string

	// army is one side's home rank in the start used when none is asked for.
	army       string
	promotions string
	castling   castlingRule
	starts     numbering

	// reversed gives Black the rank that White has, turned end for end.
	reversed bool
	// adjustment opens the Bishop Adjustment in starts whose bishops share a colour.
	adjustment bool
	// playStart is the order in which Play&Start places the pieces, if the variant has it.
	playStart string
	// diceRanks is how many Chess960 ranks the dice must roll to make a start.
	diceRanks int
}

// All returns every variant, the default first.
func All() []*Variant {
	return []*Variant{Chess960, Classical, DFRC, Chess480, Chess480Lewis, Shuffle, Chess256, MCRC, CRC}
}

// Named returns the variant with that name, in any letter case.
func Named(name string) (*Variant, error) {
	var names []string
	for _, v := range All() {
		if strings.EqualFold(without(name, ""), v.name) {
			return v, nil
		}
		names = append(names, v.name)
	}
	return nil, fmt.Errorf("there is no variant %q; choose one of %s", name, strings.Join(names, ", "))
}

// Name is the variant's name on the command line and in JSON, such as "mcrc".
func (v *Variant) Name() string { return v.name }

// String returns the name.
func (v *Variant) String() string { return v.name }

// Title is the variant's name for people, such as "Modern Capablanca Random".
func (v *Variant) Title() string { return v.title }

// Summary gives the variant's rules in a few sentences.
func (v *Variant) Summary() string { return v.summary }

// Files is the width of the board: 8 or 10. Every board has eight ranks.
func (v *Variant) Files() int { return len(v.army) }

// Promotions holds the letters of the pieces that a pawn may become, strongest first.
func (v *Variant) Promotions() string { return v.promotions }

// HasAdjustment reports whether the variant has the Bishop Adjustment.
func (v *Variant) HasAdjustment() bool { return v.adjustment }

// HasPlayStart reports whether the players can build the start by Play&Start.
func (v *Variant) HasPlayStart() bool { return v.playStart != "" }

// HasDice reports whether the dice methods give a start of this variant.
func (v *Variant) HasDice() bool { return v.diceRanks > 0 }

// answer is Black's rank when White has the given one.
func (v *Variant) answer(white string) string {
	if v.reversed {
		return reverse(white)
	}
	return white
}

// namesWhere lists the variants that pass the test, for a refusal to suggest.
func namesWhere(test func(*Variant) bool) string {
	var names []string
	for _, v := range All() {
		if test(v) {
			names = append(names, v.name)
		}
	}
	return words.And(names)
}
