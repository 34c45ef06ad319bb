package tablebase

import (
	"sync"

	"github.com/backrank/backrank/engine/internal/board"
)

// A Table holds the distance to mate of every position in which the lone king is to move. The
// bishop is on a dark square; a position with a light one is looked up in the mirror.
type Table struct {
	files int
	start sync.Once
	// solved is closed once moves is filled in.
	solved chan struct{}
	// moves is indexed by the hunters and then the lone king. It holds one more than the moves to mate, or 0 for a draw.
	moves []uint8
}

var tables = map[int]*Table{8: {files: 8, solved: make(chan struct{})}, 10: {files: 10, solved: make(chan struct{})}}

// For returns the table that covers a position, or nil. The first call for a board starts to solve it.
func For(b *board.Board) *Table {
	if !isCovered(b, board.White) && !isCovered(b, board.Black) {
		return nil
	}
	t, all := tables[b.Variant().Files()], b.All()
	t.start.Do(func() { go t.solve(all) })
	return t
}

func isCovered(b *board.Board, hunter board.Color) bool {
	own := b.Pieces(hunter)
	return b.Occupied().Count() == 4 && own.Meets(b.OfKind(board.Bishop)) && own.Meets(b.OfKind(board.Knight))
}

// Solved is closed when the table may be probed.
func (t *Table) Solved() <-chan struct{} { return t.solved }

// Probe reports whether the side to move is a lone king that bishop and knight can mate by force, and in how many plies.
func (t *Table) Probe(b *board.Board) (plies int, lost bool) {
	us, them := b.Turn(), b.Turn().Other()
	if !isCovered(b, them) {
		return 0, false
	}
	men := [...]board.Square{b.King(them), b.Diagonals().First(), b.Leapers().First(), b.King(us)}
	if !men[1].IsDark() {
		for i, s := range men {
			men[i] = board.SquareAt(t.files-1-s.File(), s.Rank())
		}
	}
	moves := int(t.moves[t.index(men[0], men[1], men[2])*t.squares()+t.number(men[3])])
	return 2 * (moves - 1), moves > 0
}

func (t *Table) squares() int { return t.files * board.Ranks }

func (t *Table) number(s board.Square) int { return s.Rank()*t.files + s.File() }

// index numbers the places of the three hunters.
func (t *Table) index(king, bishop, knight board.Square) int {
	return (t.number(king)*t.squares()/2+t.number(bishop)/2)*t.squares() + t.number(knight)
}
