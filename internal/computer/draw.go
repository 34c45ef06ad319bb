package computer

import (
	"context"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
)

const (
	// drawNodes is the search behind an answer: about a tenth of a second's worth.
	drawNodes = 50_000
	// A player is worse below -worse, and level within it of zero, in hundredths of a pawn.
	worse = 60
	// A level game is played on until this move, or until so few pieces and pawns are left.
	playOnUntil = 30
	fewPieces   = 10
)

// AnswerDraw says whether a computer that plays one colour accepts a draw in a request's position,
// and why, as a clause. It accepts when it stands worse, cannot win, or the game is level and well
// on. The built-in engine judges, at full strength, whichever computer is playing.
func AnswerDraw(ctx context.Context, r Request, own engine.Color) (accepts bool, reason string) {
	if r.Start.Variant() == nil {
		return false, "the game has not begun"
	}
	p := r.Position()
	if !p.CanMate(own) {
		return true, "it has too little left to mate with"
	}
	r = Request{Start: r.Start, Moves: r.Moves, Limits: Limits{Nodes: drawNodes}}
	var score Score
	if report := search.New(search.Options{Hash: 1}).Search(ctx, r, nil); len(report.Lines) > 0 {
		score = report.Lines[0].Score
	}
	if p.Turn() != own {
		score = -score
	}
	switch {
	case score >= worse:
		return false, "it likes its position"
	case score < -2*worse, score < -worse && p.MoveNumber() >= playOnUntil/2:
		return true, "it stands worse"
	case p.MoveNumber() >= playOnUntil || countPieces(p) <= fewPieces:
		return true, "the position is level"
	}
	return false, "there is plenty of play left"
}

func countPieces(p engine.Position) (count int) {
	for kind := engine.Pawn; kind <= engine.King; kind++ {
		count += len(p.Find(engine.PieceOf(engine.White, kind))) + len(p.Find(engine.PieceOf(engine.Black, kind)))
	}
	return count
}
