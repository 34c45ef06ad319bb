package puzzle

import (
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/reply"
)

// sanLine writes both sides' moves.
func sanLine(p engine.Position, line []engine.Move) string {
	names := make([]string, len(line))
	for i, m := range line {
		names[i], p = p.SAN(m), p.Play(m)
	}
	return strings.Join(names, " ")
}

// result writes a line and what comes of it for the player who begins it: "O-O+ Ke8 Rxf2 wins a rook".
func result(p engine.Position, line []engine.Move) string {
	end, moves := After(p, line), sanLine(p, line)
	first, rest, _ := strings.Cut(moves, " ")
	switch {
	case IsMate(end) && end.Turn() == p.Turn():
		return first + " walks into " + rest
	case IsMate(end):
		return moves + " is mate"
	case Lead(end, p.Turn()) < Lead(p, p.Turn()):
		return first + " loses " + trade(p, line, p.Turn().Other()) + " to " + rest
	}
	return moves + " wins " + trade(p, line, p.Turn())
}

// trade names what a player takes in a line and what they give for it: "a rook for a bishop".
func trade(p engine.Position, line []engine.Move, c engine.Color) string {
	var net [engine.King]int
	for _, m := range line {
		switch taken := p.Captured(m); {
		case m.Promotion() != engine.NoKind:
			return "material"
		case taken.Color() == c:
			net[taken.Kind()]--
		default:
			net[taken.Kind()]++
		}
		p = p.Play(m)
	}
	var won, given []pieces
	for kind := engine.Queen; kind >= engine.Pawn; kind-- {
		if net[kind] > 0 {
			won = append(won, pieces{kind, net[kind]})
		} else if net[kind] < 0 {
			given = append(given, pieces{kind, -net[kind]})
		}
	}
	if len(given) == 0 {
		return reply.List(won)
	}
	return reply.List(won) + " for " + reply.List(given)
}

// pieces is some number of one kind, which no quoted line has more than four of.
type pieces struct {
	kind  engine.Kind
	count int
}

func (p pieces) String() string {
	if p.count == 1 {
		return "a " + p.kind.String()
	}
	return [...]string{2: "two", "three", "four"}[p.count] + " " + p.kind.String() + "s"
}
