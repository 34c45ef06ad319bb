package tactic

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/material"
)

// Outcome writes a line and what comes of it for the player who begins it: "O-O+ Ke8 Rxf2 wins a rook".
func Outcome(p engine.Position, line []engine.Move) string {
	end, trade := explain.After(p, line), material.TradeIn(p, line)
	first, rest := p.SAN(line[0]), explain.Moves(p.Play(line[0]), line[1:])
	won, lost := trade.Won(), trade.Lost()
	if trade.Promotes {
		won, lost = "material", "material"
	}
	switch {
	case explain.IsMate(end) && end.Turn() == p.Turn():
		return first + " walks into " + rest
	case explain.IsMate(end):
		return explain.Moves(p, line) + " is mate"
	case trade.Gain < 0:
		return first + " loses " + lost + " to " + rest
	}
	return explain.Moves(p, line) + " wins " + won
}
