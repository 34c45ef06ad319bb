package demo

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/board/mover"
)

// Mark draws feedback: the ways that pieces go, each attack, and what is right and wrong.
func Mark(picture *board.Picture, r quiz.Feedback) {
	for _, way := range r.Moves {
		if picture.Marked(board.LastMove, way.From) && picture.Marked(board.LastMove, way.To) { // the piece has gone its way already
			picture.Arrow(brushFor(picture.At(way.To)), way.From, way.To)
		} else {
			picture.ShowWay(brushFor(picture.At(way.From)), way, picture.At(way.From))
		}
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

// brushFor keeps to the guide's colours.
func brushFor(piece engine.Piece) board.Brush {
	if piece.Kind() == engine.Rook {
		return board.Green
	}
	return board.Blue
}

// Picture draws a scene as its author set it.
func Picture(scene quiz.Scene) board.Picture {
	if !scene.HasPosition() {
		return board.OfRanks(scene.White, scene.Black)
	}
	picture := board.Of(scene.Position)
	if scene.HideRights {
		picture = board.Unmarked(scene.Position)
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
