package search

import "github.com/backrank/backrank/engine/internal/board"

const (
	historyLimit = 16384
	// pieceTos counts the pairs of a piece and the square that it moves to.
	pieceTos = 2 * int(board.King) * board.Ranks * board.MaxFiles
)

// A stat rises when a move does well and falls when it does not, within ±historyLimit.
type stat int16

// update moves a stat less the nearer it already is to that limit.
func (s *stat) update(bonus int) { *s += stat(bonus - int(*s)*max(bonus, -bonus)/historyLimit) }

type pieceToHistory [pieceTos]stat

// A history is what a worker has learnt about moves, apart from any one position.
type history struct {
	// butterfly rates a quiet move by its squares, and by whether each is under attack.
	butterfly [2][board.Squares][board.Squares][2][2]stat
	captures  [pieceTos][board.Kinds]stat
	// continuations rates a quiet move as the sequel to an earlier one.
	continuations [pieceTos]pieceToHistory
	afterNothing  pieceToHistory
}

func pieceToOf(b *board.Board, m board.Move) int {
	piece := int(b.At(m.From()) - board.PieceOf(board.White, board.Pawn))
	return (piece*board.Ranks+m.To().Rank())*board.MaxFiles + m.To().File()
}

func (h *history) ofCapture(b *board.Board, m board.Move) *stat {
	return &h.captures[pieceToOf(b, m)][b.Captured(m).Kind()]
}

func (h *history) ofQuiet(f *frame, m board.Move) *stat {
	attacked := f.threats.All
	return &h.butterfly[f.board.Turn()][m.From()][m.To()][oneIf(attacked.Has(m.From()))][oneIf(attacked.Has(m.To()))]
}

func (w *worker) quietHistory(ply int, m board.Move) int {
	f := w.at(ply)
	pieceTo := pieceToOf(&f.board, m)
	return int(*w.history.ofQuiet(f, m)) + int(w.at(ply - 1).continuation[pieceTo]) + int(w.at(ply - 2).continuation[pieceTo])
}

func (w *worker) updateMove(ply int, m board.Move, bonus int) {
	f := w.at(ply)
	if f.board.IsNoisy(m) {
		w.history.ofCapture(&f.board, m).update(bonus)
		return
	}
	w.history.ofQuiet(f, m).update(bonus)
	pieceTo := pieceToOf(&f.board, m)
	w.at(ply - 1).continuation[pieceTo].update(bonus)
	w.at(ply - 2).continuation[pieceTo].update(bonus)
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

func historyBonus(depth int) int { return min(280*depth-120, 2200) }

// updateHistories credits the move that refuted a position, at the cost of those tried before it.
func (w *worker) updateHistories(n *node, best board.Move, failed *tried) {
	bonus, quiet := historyBonus(n.depth), !n.board.IsNoisy(best)
	if quiet {
		n.killer = best
	}
	w.updateMove(n.ply, best, bonus)
	for _, m := range failed.moves[:failed.count] {
		if quiet || n.board.IsNoisy(m) {
			w.updateMove(n.ply, m, -bonus)
		}
	}
}

// creditLastMove rewards a quiet move to which, against expectation, no answer was found.
func (w *worker) creditLastMove(n *node) {
	if last := w.at(n.ply - 1); last.quiet && n.excluded == 0 && (n.pv || n.cut) {
		w.updateMove(n.ply-1, last.move, historyBonus(n.depth)/2)
	}
}

// rateLastMove lets the evaluation order moves too, by what a quiet one has just gained.
func (w *worker) rateLastMove(n *node) {
	if last := w.at(n.ply - 1); last.quiet && last.eval != noScore {
		const tempo = 20
		w.history.ofQuiet(last, last.move).update(min(max(20*(tempo-n.eval-last.eval), -1200), 1200))
	}
}
