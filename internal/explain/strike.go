package explain

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/material"
	"github.com/backrank/backrank/internal/words"
)

// A strike is one of the attacker's moves, with the rest of its line. A pattern on the board is a tactic
// only if the line goes on to reap it, so each motif looks ahead.
type strike struct {
	before engine.Position
	line   []engine.Move
	// gain and mates are those of the whole line.
	gain  int
	mates bool
}

func strikeIn(p engine.Position, line []engine.Move) strike {
	return strike{p, line, material.TradeIn(p, line).Gain, IsMate(After(p, line))}
}

func (s strike) move() engine.Move      { return s.line[0] }
func (s strike) after() engine.Position { return s.before.Play(s.move()) }
func (s strike) us() engine.Color       { return s.before.Turn() }
func (s strike) them() engine.Color     { return s.us().Other() }
func (s strike) takes() bool            { return s.before.Captured(s.move()) != engine.NoPiece }

// next is the attacker's next move. Its line is empty if there is none.
func (s strike) next() strike {
	played := min(len(s.line), 2)
	s.before, s.line = After(s.before, s.line[:played]), s.line[played:]
	return s
}

// landings returns where the move's pieces stand after it. A castling can attack with both.
func (s strike) landings() []engine.Square {
	if m := s.move(); m.IsCastling() {
		c := s.before.Castling(s.us(), engine.CastlingSide(m))
		return []engine.Square{c.Rook.To, c.King.To}
	}
	return []engine.Square{s.move().To()}
}

// reaps reports whether the attacker takes the piece that is now on a square within so many more moves,
// wherever it goes meanwhile, and that counts for the line's gain.
func (s strike) reaps(target engine.Square, within int) bool {
	worth := material.Value(s.after().At(target).Kind())
	for ; within > 0 && len(s.line) > 2; within-- {
		if s.line[1].From() == target {
			target = s.line[1].To()
		}
		if s = s.next(); s.takes() && material.Victim(s.move()) == target {
			return s.mates || 2*worth >= s.gain
		}
	}
	return false
}

// reapsInPlace is reaps for the next move, and a piece that has not left its square.
func (s strike) reapsInPlace(target engine.Square) bool {
	return s.reaps(target, 1) && s.line[1].From() != target
}

// pays reports whether the move mates, or takes enough to count for the line's gain.
func (s strike) pays() bool {
	return len(s.line) > 0 && (IsMate(s.after()) || !s.mates && s.takes() && 2*material.Gain(s.before, s.move()) >= s.gain)
}

func (s strike) fact(squares []engine.Square, format string, args ...any) Fact {
	return Fact{Text: s.before.SAN(s.move()) + " " + fmt.Sprintf(format, args...), Squares: squares}
}

// enemies lists the pieces of the side to move, the most valuable first.
func enemies(p engine.Position) (squares []engine.Square) {
	for kind := engine.King; kind >= engine.Pawn; kind-- {
		squares = append(squares, p.Find(engine.PieceOf(p.Turn(), kind))...)
	}
	return squares
}

func attacks(p engine.Position, from, target engine.Square) bool {
	return p.At(from) != engine.NoPiece && slices.Contains(p.Attackers(target, p.At(from).Color()), from)
}

// worth is a piece's value, where a king's is above all.
func worth(p engine.Position, s engine.Square) int {
	if p.At(s).Kind() == engine.King {
		return 100 * material.Pawn
	}
	return material.Value(p.At(s).Kind())
}

// menaces reports whether a piece checks the king on a square, or could take what is there at a profit if
// the side to move passed. In check nobody can pass, and then a piece that is dearer or unguarded will do.
func menaces(p engine.Position, from, target engine.Square) bool {
	switch {
	case !attacks(p, from, target):
		return false
	case p.InCheck():
		return worth(p, target) > worth(p, from) || len(p.Attackers(target, p.Turn())) == 0 ||
			slices.Equal(p.Attackers(target, p.Turn()), []engine.Square{p.King(p.Turn())})
	}
	passed := p.Play(engine.NullMove)
	return slices.ContainsFunc(material.CapturesOn(passed, target), func(m engine.Move) bool {
		return m.From() == from && material.Exchange(passed, m) > 0
	})
}

// behind returns the enemy piece that a bishop, rook or the like would attack if another enemy piece left
// its line, or NoSquare.
func behind(p engine.Position, slider, front engine.Square) engine.Square {
	files, ranks := front.File()-slider.File(), front.Rank()-slider.Rank()
	diagonal := files*files == ranks*ranks
	if !diagonal && files*ranks != 0 || !material.Slides(p.At(slider).Kind(), diagonal) || !attacks(p, slider, front) {
		return engine.NoSquare
	}
	if beyond := material.PiecesAlong(p, front, cmp.Compare(files, 0), cmp.Compare(ranks, 0)); len(beyond) > 0 && p.At(beyond[0]).Color() == p.At(front).Color() {
		return beyond[0]
	}
	return engine.NoSquare
}

// named names pieces by their squares: "the king and the rook on a8".
func named(p engine.Position, squares ...engine.Square) string {
	names := make([]string, len(squares))
	for i, s := range squares {
		if names[i] = "the " + p.At(s).Kind().String(); p.At(s).Kind() != engine.King {
			names[i] += " on " + s.String()
		}
	}
	return words.And(names)
}

func squares(all ...engine.Square) []engine.Square { return all }
