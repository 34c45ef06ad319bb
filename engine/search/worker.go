package search

import (
	"sync/atomic"
	"time"

	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/engine/internal/eval"
	"github.com/backrank/backrank/engine/internal/nnue"
	"github.com/backrank/backrank/variants"
)

const (
	maxDepth = 100
	maxPly   = 126
	// lookBack is how many frames before its own a node reads.
	lookBack = 4
	// pollEvery is how many nodes pass between looks at the time: well under a millisecond's worth.
	pollEvery = 256
	// The lengths of those rules, in plies.
	fiftyMoves, seventyFiveMoves = 100, 150
)

// A worker is one thread of a search, with all the memory that it needs.
type worker struct {
	// line comes first, where its accumulators lie on cache lines' boundaries.
	line  nnue.Stack
	table *table
	*job

	nodes int64
	// published is nodes as other threads may read it.
	published atomic.Int64
	stopped   bool

	roots     []rootMove
	rootDepth int
	// leaning is that of the root move being searched.
	leaning int
	// keys holds the positions of the game up to the root, which is at rootKey, and then those of
	// the line being searched.
	keys    []uint64
	rootKey int
	// drawnAt is the count of reversible plies that ends the game.
	drawnAt int

	frames      [lookBack + maxPly + 2]frame
	options     board.Options
	history     history
	corrections correctionHistory
}

// A frame is the state of one ply of the line being searched.
type frame struct {
	board board.Board
	// eval is the corrected evaluation, or noScore in check.
	eval int
	// threats is filled in before any quiet move is listed or rated.
	threats board.Threats
	// reversible counts the plies back over which a position could repeat.
	reversible int

	// move is the one being searched from here, and continuation the history of what follows it.
	move         board.Move
	quiet        bool
	continuation *pieceToHistory

	killer board.Move
	// excluded is left out while testing whether it is the only good move.
	excluded         board.Move
	doubleExtensions int
	cutoffs          int

	pv       [maxPly + 1]board.Move
	pvLength int

	// The second picker serves the search without the excluded move.
	pickers [2]picker
}

func (w *worker) at(ply int) *frame { return &w.frames[ply+lookBack] }

// forget readies the worker for a variant, with nothing learnt.
func (w *worker) forget(v *variants.Variant) {
	w.history, w.corrections = history{}, correctionHistory{}
	w.line.Reset(nnue.BuiltIn(v.Files()))
}

func (w *worker) begin(j *job) {
	w.job, w.nodes, w.stopped, w.rootDepth, w.leaning = j, 0, false, 0, 0
	w.published.Store(0)
	for ply := -lookBack; ply <= 1; ply++ {
		f := w.at(ply)
		f.eval, f.move, f.quiet, f.killer, f.continuation = noScore, 0, false, 0, &w.history.afterNothing
	}

	root := w.at(0)
	root.board = board.Board(j.request.Start)
	w.keys = append(w.keys[:0], root.board.Key())
	for _, m := range j.request.Moves {
		root.board.Play(m)
		w.keys = append(w.keys, root.board.Key())
		w.at(-1).move = m
	}
	w.line.Set(0, &root.board)
	w.rootKey = len(w.keys) - 1
	w.keys = append(w.keys, make([]uint64, maxPly+1)...)
	root.reversible = min(root.board.HalfMoves(), w.rootKey)
	// Players who have let the claim pass may do so again, so a piece must not be hung on the strength of it.
	if w.drawnAt = fiftyMoves; root.board.HalfMoves() >= fiftyMoves {
		w.drawnAt = seventyFiveMoves
	}
	w.listRoots()
}

// play makes a move from one ply onto the next.
func (w *worker) play(ply int, m board.Move) {
	f, next := w.at(ply), w.at(ply+1)
	w.table.prefetch(f.board.KeyAfter(m))
	next.board = f.board
	next.board.Play(m)
	w.line.Set(ply+1, &next.board)
	w.keys[w.rootKey+ply+1] = next.board.Key()
	f.move = m
	if m == board.NullMove {
		f.quiet, f.continuation, next.reversible = false, &w.history.afterNothing, 0
	} else {
		f.quiet, f.continuation = !f.board.IsNoisy(m), &w.history.continuations[pieceToOf(&f.board, m)]
		next.reversible = min(f.reversible+1, next.board.HalfMoves())
	}

	w.nodes++
	if w.nodes%pollEvery == 0 {
		w.poll()
	}
	// The first depth is exempt, so that even the smallest budget looks at every move.
	if w.nodes >= w.job.nodes && w.rootDepth > 1 {
		w.stopped = true
	}
}

func (w *worker) poll() {
	w.published.Store(w.nodes)
	if w.ctx.Err() != nil || time.Since(w.began) >= w.deadline {
		w.stopped = true
	}
}

// outcome returns the score of a position that needs no search.
func (w *worker) outcome(ply int) (score int, ok bool) {
	if w.stopped || ply >= maxPly || w.isDraw(ply) {
		return 0, true
	}
	b := &w.at(ply).board
	if w.tablebase == nil || b.Side(b.Turn()).Rest().Any() {
		return 0, false
	}
	switch plies, lost := w.tablebase.Probe(b); {
	case !lost:
		return 0, true
	case b.HalfMoves()+plies > w.drawnAt:
		// The best defence draws, but the nearer mate is still the one to try for.
		return plies - fiftyMoves, true
	default:
		return ply + plies - mate, true
	}
}

// isDraw counts a position's first return as a draw when the search itself went round the circle,
// since it could do so again, and otherwise waits for the third occurrence.
func (w *worker) isDraw(ply int) bool {
	f := w.at(ply)
	b := &f.board
	if b.HalfMoves() >= w.drawnAt {
		return !b.Checkers().Any() || b.Perft(1) > 0
	}
	if !b.Pawns().Or(b.Straights()).Any() && !b.CanMate(board.White) && !b.CanMate(board.Black) {
		return true
	}
	seen := false
	for back := 4; back <= f.reversible; back += 2 {
		if w.keys[w.rootKey+ply-back] == b.Key() {
			if back < ply || seen {
				return true
			}
			seen = true
		}
	}
	return false
}

// evaluate returns the raw evaluation, from the table if it is there, and sets the frame's
// corrected one.
func (w *worker) evaluate(ply int, tt entry) (raw int) {
	f := w.at(ply)
	b := &f.board
	if b.Checkers().Any() {
		f.eval = noScore
		return noScore
	}
	if score, ok := eval.Hunt(b); ok {
		// Only progress may change this score, so it is neither corrected nor faded.
		f.eval = score
		return score
	}
	correction := w.corrections.correction(b)
	if raw = tt.eval(); tt == 0 {
		raw = eval.Evaluate(&w.line, ply) + w.handicap.misjudgement(b)
	}
	// An advantage fades as the fifty-move rule draws near.
	faded := raw * (256 - min(b.HalfMoves(), fiftyMoves)) / 256
	f.eval = min(max(faded+correction+w.leaning*(1-ply&1*2), -decisive), decisive)
	return raw
}

// extendPV makes the line from a frame a move followed by the next frame's line.
func (f *frame) extendPV(m board.Move, next *frame) {
	f.pv[0] = m
	f.pvLength = 1 + copy(f.pv[1:], next.pv[:next.pvLength])
}
