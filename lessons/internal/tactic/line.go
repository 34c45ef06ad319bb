package tactic

import (
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/material"
)

// MateInOne finds a move that mates, or returns none.
func MateInOne(p engine.Position) engine.Move {
	for _, m := range p.Moves() {
		if IsMate(p.Play(m)) {
			return m
		}
	}
	return 0
}

// IsMate reports whether the side to move is checkmated.
func IsMate(p engine.Position) bool { return p.InCheck() && !p.HasMoves() }

// After returns the position at the end of a line of legal moves.
func After(p engine.Position, line []engine.Move) engine.Position {
	for _, m := range line {
		p = p.Play(m)
	}
	return p
}

// sanLine writes both sides' moves.
func sanLine(p engine.Position, line []engine.Move) string {
	names := make([]string, len(line))
	for i, m := range line {
		names[i], p = p.SAN(m), p.Play(m)
	}
	return strings.Join(names, " ")
}

// Outcome writes a line and what comes of it for the player who begins it: "O-O+ Ke8 Rxf2 wins a rook".
func Outcome(p engine.Position, line []engine.Move) string {
	end, trade := After(p, line), material.TradeIn(p, line)
	first, rest := p.SAN(line[0]), sanLine(p.Play(line[0]), line[1:])
	won, lost := trade.Won(), trade.Lost()
	if trade.Promotes {
		won, lost = "material", "material"
	}
	switch {
	case IsMate(end) && end.Turn() == p.Turn():
		return first + " walks into " + rest
	case IsMate(end):
		return sanLine(p, line) + " is mate"
	case trade.Gain < 0:
		return first + " loses " + lost + " to " + rest
	}
	return sanLine(p, line) + " wins " + won
}
