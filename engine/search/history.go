package search

import "github.com/backrank/backrank/engine/internal/board"

const (
	historyLimit = 16384
	// A place is a piece and the square that it moves to.
	places         = 2 * int(board.King) * board.Ranks * board.MaxFiles
	correctionBits = 14
)

// A tally rises when a move does well and falls when it does not, within ±historyLimit.
type tally int16

// shift moves a tally less the nearer it already is to that limit.
func (t *tally) shift(by int) { *t += tally(by - int(*t)*max(by, -by)/historyLimit) }

type placeHistory [places]tally

// A history is what a worker has learnt about moves and evaluations, apart from any one position.
type history struct {
	quiets   [2][board.Squares][board.Squares]tally
	captures [places][board.Kinds]tally
	// after rates a move as the sequel to an earlier one.
	after        [places]placeHistory
	afterNothing placeHistory
	// corrections holds the evaluation's usual error, by side to move, for a pawn structure and for
	// the squares of each player's pieces.
	corrections [2][3][1 << correctionBits]tally
}

func placeOf(b *board.Board, m board.Move) int {
	piece := int(b.At(m.From()) - board.PieceOf(board.White, board.Pawn))
	return (piece*board.Ranks+m.To().Rank())*board.MaxFiles + m.To().File()
}

func (h *history) ofCapture(b *board.Board, m board.Move) *tally {
	return &h.captures[placeOf(b, m)][b.Captured(m).Kind()]
}

func (w *worker) quietHistory(ply int, m board.Move) int {
	b := &w.at(ply).board
	place := placeOf(b, m)
	return int(w.history.quiets[b.Turn()][m.From()][m.To()]) +
		int(w.at(ply - 1).replies[place]) + int(w.at(ply - 2).replies[place]) + int(w.at(ply - 4).replies[place])/2
}

func (w *worker) shiftMove(ply int, m board.Move, by int) {
	b := &w.at(ply).board
	if isNoisy(b, m) {
		w.history.ofCapture(b, m).shift(by)
		return
	}
	w.history.quiets[b.Turn()][m.From()][m.To()].shift(by)
	place := placeOf(b, m)
	for _, back := range [...]int{1, 2, 4} {
		w.at(ply - back).replies[place].shift(by)
	}
}

// tried holds the first moves of a node that did not raise its score.
type tried struct {
	moves [32]board.Move
	count int
}

func (t *tried) add(m board.Move) {
	if t.count < len(t.moves) {
		t.moves[t.count] = m
		t.count++
	}
}

func reward(depth int) int { return min(280*depth-120, 2200) }

// learn credits the move that refuted a position, at the cost of those tried before it.
func (w *worker) learn(n *node, best board.Move, failed *tried) {
	by, quiet := reward(n.depth), !isNoisy(&n.board, best)
	if quiet {
		n.killer = best
	}
	w.shiftMove(n.ply, best, by)
	for _, m := range failed.moves[:failed.count] {
		if quiet || isNoisy(&n.board, m) {
			w.shiftMove(n.ply, m, -by)
		}
	}
}

// creditLastMove rewards a quiet move to which, against expectation, no answer was found.
func (w *worker) creditLastMove(n *node) {
	if last := w.at(n.ply - 1); last.quiet && n.excluded == 0 && (n.pv || n.cut) {
		w.shiftMove(n.ply-1, last.move, reward(n.depth)/2)
	}
}

func (h *history) errorsOf(b *board.Board) (pawns, white, black *tally) {
	const drop = 64 - correctionBits
	c := &h.corrections[b.Turn()]
	return &c[0][b.PawnKey()>>drop], &c[1][b.Side(board.White).Without(b.Pawns()).Hash()>>drop],
		&c[2][b.Side(board.Black).Without(b.Pawns()).Hash()>>drop]
}

func (h *history) correction(b *board.Board) int {
	pawns, white, black := h.errorsOf(b)
	return (3*int(*pawns) + 2*int(*white) + 2*int(*black)) / 768
}

func (h *history) correct(b *board.Board, miss, depth int) {
	by := min(max(2*miss*depth, -historyLimit/4), historyLimit/4)
	pawns, white, black := h.errorsOf(b)
	pawns.shift(by)
	white.shift(by)
	black.shift(by)
}
