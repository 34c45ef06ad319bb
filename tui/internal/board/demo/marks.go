package demo

import (
	"cmp"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/board/mover"
)

// Mark draws feedback: the ways that pieces go, each attack, and what is right and wrong.
func Mark(picture *board.Picture, r quiz.Feedback) {
	for _, way := range r.Moves {
		// A piece that has gone its way already stands at the end of it.
		piece, brush := cmp.Or(picture.At(way.From), picture.At(way.To)), board.Blue
		if piece.Kind() == engine.Rook {
			brush = board.Green // as in the guide
		}
		picture.ShowWay(brush, way, piece)
	}
	for _, attack := range r.Attacks {
		picture.Arrow(board.Red, attack.From, attack.To)
	}
	picture.Mark(board.Good, r.Good...)
	picture.Mark(board.Fault, r.Bad...)
	picture.Mark(board.Selected, r.Named...)
	for square, label := range r.Labels {
		picture.Label(square, label)
	}
}

// unmarked returns a position's pieces alone, without the marks for check and castling rights.
func unmarked(p engine.Position) board.Picture {
	picture := board.Empty(p.Variant().Files())
	for square, piece := range p.Setup().Pieces {
		picture.Put(square, piece)
	}
	return picture
}

// Picture draws a scene as its author set it.
func Picture(scene quiz.Scene) board.Picture {
	if !scene.HasPosition() {
		return board.OfRanks(scene.White, scene.Black)
	}
	picture := board.Of(scene.Position)
	if scene.HideRights {
		picture = unmarked(scene.Position)
	}
	if last := len(scene.Played) - 1; last >= 0 && scene.Played[last] == engine.NullMove {
		scene.Played = scene.Played[:last]
	}
	if before, last := scene.Latest(1); len(last) > 0 {
		mover.MarkMove(&picture, before, last[0])
	}
	picture.Flipped = scene.Flipped
	return picture
}
