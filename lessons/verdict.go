package lessons

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
)

// verdict speaks of a castling that still has its right and its room.
func verdict(p engine.Position, c engine.Castling) string {
	switch {
	case c.Legal() && p.Turn() == c.Color:
		return c.Color.Title() + " can castle now."
	case c.Legal():
		return c.Color.Title() + " could castle, were it " + c.Color.Title() + "'s move."
	}
	var conditions []string
	blocked := squaresAt(c, engine.Blocked)
	if len(blocked) > 0 {
		conditions = append(conditions, squaresAre(blocked, "clear"))
	}
	if c.Breaks(engine.InCheck) {
		conditions = append(conditions, "the check is over")
	}
	unsafe := slices.Concat(squaresAt(c, engine.Attacked), squaresAt(c, engine.EndsInCheck))
	if c.Breaks(engine.InCheck) {
		unsafe = slices.DeleteFunc(unsafe, func(s engine.Square) bool { return s == c.King.From })
	}
	if len(unsafe) > 0 {
		conditions = append(conditions, squaresAre(unsafe, "safe"))
	}
	text := "Only for now: castle when " + strings.Join(conditions, " and ") + "."
	switch other := p.Right(c.Color, c.Side.Other()); {
	case c.Breaks(engine.InCheck):
		text += " A king move would lose the right."
	case slices.Contains(blocked, other):
		text += fmt.Sprintf(" Moving the %s rook gives up %s.", other, p.Variant().CastlingName(c.Side.Other()))
	}
	return text
}

func squaresAre(squares []engine.Square, state string) string {
	if len(squares) == 1 {
		return squares[0].String() + " is " + state
	}
	return words.And(words.Names(squares)) + " are " + state
}
