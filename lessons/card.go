package lessons

import (
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// A Card holds what is worth knowing about a start before move 1.
type Card struct {
	Start variants.Start
	// Armies describes White, and then Black if its rank differs from White's.
	Armies []Army
}

// An Army is one player's part of a [Card].
type Army struct {
	Color engine.Color
	// Castlings is indexed by [variants.Side].
	Castlings [2]Prospect
	// Undefended holds the pawns that no piece or pawn protects, from the a-file.
	Undefended []engine.Square
	// Adjustments names the Bishop Adjustments that are open, such as "B=Q".
	Adjustments []string
}

// A Prospect is a castling as it stands in the start, so Legal means legal on move 1.
type Prospect struct {
	engine.Castling
	// Clear holds the pieces that must leave first, from the a-file.
	Clear []engine.Square
	// Note says in a few words what the castling waits for: "first clear Bf1 Ng1".
	Note string
}

// Possible reports whether the castling can ever be played from this start.
func (p Prospect) Possible() bool { return p.King.To != engine.NoSquare }

// NewCard describes a start.
func NewCard(start variants.Start) Card {
	p := engine.NewPosition(start)
	card := Card{Start: start, Armies: []Army{armyToMove(p)}}
	if start.Black != start.White {
		card.Armies = append(card.Armies, armyToMove(p.Play(engine.NullMove)))
	}
	return card
}

// PawnNote names the undefended pawns in a sentence.
func (a Army) PawnNote() string {
	if len(a.Undefended) == 0 {
		return "Every pawn is defended."
	}
	names := words.Names(a.Undefended)
	if len(names) == 1 {
		return "Undefended pawn: " + names[0] + "."
	}
	return "Undefended pawns: " + strings.Join(names, " ") + "."
}

// AdjustmentNote names the open Bishop Adjustments in a sentence, and is empty when there are none.
func (a Army) AdjustmentNote() string {
	if len(a.Adjustments) == 0 {
		return ""
	}
	return "Adjustments: " + strings.Join(a.Adjustments, " ") + "."
}

func armyToMove(p engine.Position) Army {
	c := p.Turn()
	army := Army{Color: c, Castlings: [2]Prospect{prospectOf(p, variants.Low), prospectOf(p, variants.High)}}
	army.Undefended = slices.DeleteFunc(p.Find(engine.PieceOf(c, engine.Pawn)), func(pawn engine.Square) bool {
		return len(p.Attackers(pawn, c)) > 0
	})
	slices.SortFunc(army.Undefended, func(a, b engine.Square) int { return a.File() - b.File() })
	for _, m := range p.Moves() {
		if m.IsAdjustment() {
			army.Adjustments = append(army.Adjustments, p.SAN(m))
		}
	}
	return army
}

func prospectOf(p engine.Position, side variants.Side) Prospect {
	prospect := Prospect{Castling: p.Castling(p.Turn(), side)}
	var pieces []string
	for _, fault := range prospect.Faults {
		if fault.Rule == engine.Blocked {
			prospect.Clear = append(prospect.Clear, fault.Square)
			pieces = append(pieces, string(p.At(fault.Square).Kind().Letter())+fault.Square.String())
		}
	}
	switch {
	case prospect.Legal():
		prospect.Note = "legal on move 1"
	case prospect.Breaks(engine.NoRight):
		prospect.Note = "never: " + whyBornWithoutRight(p, side)
	case prospect.Breaks(engine.NoRoom):
		prospect.Note = "never: the king has no room"
	default:
		prospect.Note = "first clear " + strings.Join(pieces, " ")
	}
	return prospect
}

// whyBornWithoutRight speaks for the variants that keep castling for the classical squares, as
// only they have starts without both rights.
func whyBornWithoutRight(p engine.Position, side variants.Side) string {
	v, c := p.Variant(), p.Turn()
	corner := engine.SquareAt(int(side)*(v.Files()-1), c.HomeRank())
	if !v.CanHoldRight(p.King(c).File(), corner.File()) {
		return "the king is not on e"
	}
	return "no rook on " + corner.String()
}
