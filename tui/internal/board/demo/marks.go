package demo

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/reply"
	"github.com/backrank/backrank/tui/internal/board"
)

// Mark draws a reply: the ways that pieces go, each attack along its line, and what is right and wrong.
func Mark(picture *board.Picture, r reply.Reply) {
	for _, path := range r.Moves {
		picture.Mark(board.Selected, path.From)
		picture.Mark(board.Path, path.Squares()...)
		picture.Mark(board.Landing, path.To)
	}
	for _, attack := range r.Attacks {
		picture.Mark(board.Check, attack.From)
		picture.Mark(board.Target, crossed(attack)...)
	}
	picture.Mark(board.Good, r.Good...)
	picture.Mark(board.Fault, r.Bad...)
}

// crossed lists the squares strictly between the ends of a path.
func crossed(path engine.Path) []engine.Square {
	squares := path.Squares()
	return squares[:max(len(squares)-1, 0)]
}

// Unmarked returns a position's pieces alone, without the marks for check and castling rights.
func Unmarked(p engine.Position) board.Picture {
	picture := board.Empty(p.Variant().Files())
	for square, piece := range p.Setup().Pieces {
		picture.Put(square, piece)
	}
	return picture
}
