package eval

import "github.com/backrank/backrank/engine/internal/board"

// Hunt reports whether one side can force mate against a lone king. If so, its score for the side to
// move takes the place of Evaluate's.
func Hunt(b *board.Board) (score int, ok bool) {
	us, them := b.Turn(), b.Turn().Other()
	switch {
	case !b.Side(them).Rest().Any() && forcesMate(b, b.Pieces(us)):
		return progress(b, us), true
	case !b.Side(us).Rest().Any() && forcesMate(b, b.Pieces(them)):
		return -progress(b, them), true
	}
	return 0, false
}

// won keeps every hunt above what the network gives for a position that is still being won.
const won = 4000

// progress scores the chase of a lone king, for the hunter. The network calls all such positions won
// and little more, so this says what to aim for: the king in a corner, and the short-stepping men near it.
func progress(b *board.Board, hunter board.Color) int {
	king, prey, own := b.King(hunter), b.King(hunter.Other()), b.Pieces(hunter)
	score := won + b.Material(hunter)/2 - 10*(abs(king.File()-prey.File())+abs(king.Rank()-prey.Rank()))
	for leapers := b.Leapers(); leapers.Any(); leapers = leapers.Rest() {
		score -= 5 * distance(leapers.First(), prey)
	}

	file, rank, last := prey.File(), prey.Rank(), lastFile(b)
	if bishop := own.And(b.OfKind(board.Bishop)); own.Count() == 2 && bishop.Count() == 1 && own.Meets(b.OfKind(board.Knight)) {
		// Bishop and knight can force mate only in a corner of the bishop's colour.
		if !bishop.Meets(board.DarkSquares) {
			file = last - file
		}
		return score - 100*min(file+rank, last-file+board.Ranks-1-rank)
	}
	return score - 30*(min(file, last-file)+min(rank, board.Ranks-1-rank))
}
