package atlas

import (
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/variants"
)

// A Note is one thing that a coach would say of a start.
type Note struct {
	Text string
	// Squares holds the men that it is about.
	Squares []engine.Square
	// Moves show it, from the start. A player who only stands still has null moves.
	Moves []engine.Move
	// Mistake is the number of a trap's bad move among those, counted from 1, and otherwise 0.
	Mistake int
}

// Notes returns the notes on a start: loose pawns, traps, castlings and cornered pieces, in that order.
// Those that speak of the best lines take them from the argument, which may be nil.
func Notes(start variants.Start, lines []search.Line) []Note {
	var loose, castlings, corners []Note
	card := lessons.NewCard(start)
	for _, own := range card.Armies {
		a := army{Army: own, start: engine.NewPosition(start), lines: lines, mirrored: len(card.Armies) == 1}
		loose = append(loose, a.looseNotes()...)
		castlings = append(castlings, a.castlingNotes()...)
		corners = append(corners, a.cornerNotes()...)
	}
	return slices.Concat(loose, trapNotes(start), castlings, corners)
}

// An army is one player's side of a start.
type army struct {
	lessons.Army
	start engine.Position
	lines []search.Line
	// mirrored is set if what is said of this army holds for the other too.
	mirrored bool
}

// toMove is the start with a player to move, and the pass that it takes to get there, if any.
func (a army) toMove(c engine.Color) (engine.Position, []engine.Move) {
	if c == engine.White {
		return a.start, nil
	}
	return a.start.Play(engine.NullMove), []engine.Move{engine.NullMove}
}

// alone makes a line of a player's moves, between which the opponent stands still.
func (a army) alone(c engine.Color, moves []engine.Move) (line []engine.Move, written []string) {
	p, line := a.toMove(c)
	for i, m := range moves {
		if i > 0 {
			line = append(line, engine.NullMove)
		}
		line, written, p = append(line, m), append(written, p.SAN(m)), playAndPass(p, m)
	}
	return line, written
}

// whose begins the name of something that the army has.
func (a army) whose() string {
	if a.mirrored {
		return "The"
	}
	return a.Color.Title() + "'s"
}

func playAndPass(p engine.Position, m engine.Move) engine.Position {
	return p.Play(m).Play(engine.NullMove)
}

func namesOf(p engine.Position, moves []engine.Move) (names []string) {
	for _, m := range moves {
		names = append(names, p.SAN(m))
	}
	return names
}

func keep(moves []engine.Move, wanted func(engine.Move) bool) []engine.Move {
	return slices.DeleteFunc(moves, func(m engine.Move) bool { return !wanted(m) })
}

// pawnFirst sorts moves as a player would think of them: pawns to the centre, and then pieces to it.
func pawnFirst(p engine.Position, moves []engine.Move) []engine.Move {
	files := p.Variant().Files()
	liking := func(m engine.Move) int {
		liking := 2*min(m.To().File(), files-1-m.To().File()) + 3*min(m.To().Rank(), engine.Ranks-1-m.To().Rank())
		if p.At(m.From()).Kind() == engine.Pawn {
			liking += 100
		}
		return liking
	}
	slices.SortStableFunc(moves, func(a, b engine.Move) int { return liking(b) - liking(a) })
	return moves
}
