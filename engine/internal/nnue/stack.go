package nnue

import (
	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/variants"
)

// Plies is how many positions a Stack holds.
const Plies = 128

// A Stack keeps the accumulators of a line of positions. It brings one up to date only when a score
// is asked for, from the difference between two boards, so it need not know what kinds of move there are.
type Stack struct {
	// The rows come first, to lie on cache lines' boundaries.
	sums [Plies][2]Row
	// lastSums and lastBoards hold what each view last saw. A king that changes its view starts from
	// there, which is nearer than an empty board.
	lastSums   [2][2 * maxBuckets]Row
	lastBoards [2][2 * maxBuckets]board.Board

	network *Network
	boards  [Plies]*board.Board
	fresh   [Plies]bool
	// added and removed are room for the rows of one update.
	added, removed [2][maxInputs]uint16
}

// Reset readies the stack for positions that a network judges.
func (s *Stack) Reset(n *Network) {
	s.network = n
	for c := range s.lastSums {
		for view := range s.lastSums[c] {
			s.lastSums[c][view], s.lastBoards[c][view] = n.Rows[n.BiasRow()], board.Empty()
		}
	}
}

// Set puts a board at a ply. It must stay as it is for as long as that ply or a later one is scored.
func (s *Stack) Set(ply int, b *board.Board) { s.boards[ply], s.fresh[ply] = b, false }

// Board returns the board that was set at a ply.
func (s *Stack) Board(ply int) *board.Board { return s.boards[ply] }

// Score returns the worth of the position at a ply to the side to move, in hundredths of a pawn.
func (s *Stack) Score(ply int) int {
	s.update(ply)
	b, sums := s.boards[ply], &s.sums[ply]
	return s.network.Score(&sums[b.Turn()], &sums[b.Turn().Other()], b.Occupied().Count())
}

func (s *Stack) update(ply int) {
	if s.fresh[ply] {
		return
	}
	s.fresh[ply] = true
	b, n := s.boards[ply], s.network
	var added, removed int
	if ply > 0 {
		s.update(ply - 1)
		added, removed = s.list(s.boards[ply-1], b)
	}
	var lost [2]bool
	for c := range board.Color(2) {
		if lost[c] = ply == 0 || n.View(c, b.King(c)) != n.View(c, s.boards[ply-1].King(c)); !lost[c] {
			Sum(&s.sums[ply][c], &s.sums[ply-1][c], n.Rows, s.added[c][:added], s.removed[c][:removed])
		}
	}
	for c := range board.Color(2) {
		if lost[c] {
			view := n.viewOf[c][b.King(c)]
			sum, last := &s.lastSums[c][view], &s.lastBoards[c][view]
			added, removed = s.list(last, b)
			Sum(sum, sum, n.Rows, s.added[c][:added], s.removed[c][:removed])
			s.sums[ply][c], *last = *sum, *b
		}
	}
}

// list finds the rows that take one board to another, in both players' views of the second.
func (s *Stack) list(from, to *board.Board) (added, removed int) {
	white, black := s.network.View(board.White, to.King(board.White)), s.network.View(board.Black, to.King(board.Black))
	changed := from.Differences(to)
	for left := changed.And(from.Occupied()); left.Any(); left = left.Rest() {
		square := left.First()
		piece := from.At(square)
		s.removed[board.White][removed], s.removed[board.Black][removed] = white.Man(piece, square), black.Man(piece, square)
		removed++
	}
	for come := changed.And(to.Occupied()); come.Any(); come = come.Rest() {
		square := come.First()
		piece := to.At(square)
		s.added[board.White][added], s.added[board.Black][added] = white.Man(piece, square), black.Man(piece, square)
		added++
	}
	if from.Rights() == to.Rights() {
		return added, removed
	}
	for c := range board.Color(2) {
		for side := range variants.Side(2) {
			switch had, has := from.Right(c, side) != board.NoSquare, to.Right(c, side) != board.NoSquare; {
			case had && !has:
				s.removed[board.White][removed], s.removed[board.Black][removed] = white.Right(c, side), black.Right(c, side)
				removed++
			case has && !had:
				s.added[board.White][added], s.added[board.Black][added] = white.Right(c, side), black.Right(c, side)
				added++
			}
		}
	}
	return added, removed
}
