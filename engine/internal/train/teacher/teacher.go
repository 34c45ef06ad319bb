package teacher

import (
	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/engine/internal/nnue"
	"github.com/backrank/backrank/engine/internal/train/vector"
)

// A Teacher scores positions, for one goroutine. It is quickest when each is like the last.
type Teacher struct {
	*weights
	// last holds the latest accumulator of each player, for each square of their king.
	last [2][board.Squares]accumulator

	added, removed []uint16
	products       [width]uint8
	first, second  [secondWidth]uint8
}

type accumulator struct {
	sums   [parts]nnue.Row
	linear [heads]int32
	board  board.Board
}

// Open reads the file that Stockfish's export_net command writes.
func Open(path string) (*Teacher, error) {
	w, err := readWeights(path)
	if err != nil {
		return nil, err
	}
	t := &Teacher{weights: w}
	for c := range t.last {
		for king := range t.last[c] {
			t.last[c][king].sums = w.bias
		}
	}
	return t, nil
}

// pawn is what Stockfish 15.1 reports as +1.00, in its own units.
const pawn = 361

// pieceWorths are Stockfish's, by which it scales a score up while there is much to play with.
var pieceWorths = [board.Kinds]int{board.Knight: 781, board.Bishop: 825, board.Rook: 1276, board.Queen: 2538}

// Score returns a position's worth to the side to move, in the hundredths of a pawn that Stockfish reports.
// Its searches give an eighth more than its static scores, and the review's curve is for those.
func (t *Teacher) Score(b *board.Board) int {
	material := 0
	for kind, worth := range pieceWorths {
		material += worth * b.OfKind(board.Kind(kind)).Count()
	}
	return t.output(b) * (1064 + material*106/5120) / 1024 * 100 * 9 / (8 * pawn)
}

// output is the network's own, in Stockfish's units.
func (t *Teacher) output(b *board.Board) int {
	head := (b.Occupied().Count() - 1) / 4
	own, theirs := t.update(b, b.Turn()), t.update(b, b.Turn().Other())
	for side, a := range [...]*accumulator{own, theirs} {
		for part := range parts / 2 {
			vector.Multiply((*[nnue.Width]uint8)(t.products[side*width/2+part*nnue.Width:]), &a.sums[part], &a.sums[part+parts/2])
		}
	}

	// The first layer's last output goes straight to the score. The others go on both squared and as they are.
	const hidden = firstWidth - 1
	layers := &t.heads[head]
	for i := range hidden {
		value := layers[0].output(i, t.products[:])
		t.first[i], t.first[hidden+i] = uint8(min(int64(value)*int64(value)>>19, 127)), clip(value)
	}
	for i := range t.second {
		t.second[i] = clip(layers[1].output(i, t.first[:]))
	}
	direct := int(layers[0].output(hidden, t.products[:])) * 600 * 16 / (127 << 6)
	return (int(own.linear[head]-theirs.linear[head])/2 + int(layers[2].output(0, t.second[:])) + direct) / 16
}

func clip(output int32) uint8 { return uint8(min(max(output>>6, 0), 127)) }

func (l *layer) output(i int, from []uint8) int32 {
	return l.biases[i] + vector.Dot(from, l.weights[i])
}

func (t *Teacher) update(b *board.Board, c board.Color) *accumulator {
	a := &t.last[c][b.King(c)]
	changed := a.board.Differences(b)
	t.added, t.removed = appendInputs(t.added[:0], b, changed, c), appendInputs(t.removed[:0], &a.board, changed, c)
	for part := range a.sums {
		nnue.Sum(&a.sums[part], &a.sums[part], t.rows[part], t.added, t.removed)
	}
	for _, input := range t.added {
		for head, share := range &t.linear[input] {
			a.linear[head] += share
		}
	}
	for _, input := range t.removed {
		for head, share := range &t.linear[input] {
			a.linear[head] -= share
		}
	}
	a.board = *b
	return a
}

var kindOrder = [board.Kinds]int{board.Knight: 1, board.Bishop: 2, board.Rook: 3, board.Queen: 4, board.King: 5}

// appendInputs numbers the men on some squares as a player sees them, with their king on the right.
func appendInputs(list []uint16, b *board.Board, squares board.Set, c board.Color) []uint16 {
	king, mirror := b.King(c), 0
	if king.File() < 4 {
		mirror = 7
	}
	first := (4*(7-(king.Rank()^c.HomeRank())) + 7 - (king.File() ^ mirror)) * inputsPerKing
	for squares = squares.And(b.Occupied()); squares.Any(); squares = squares.Rest() {
		s := squares.First()
		man := min(2*kindOrder[b.At(s).Kind()]+int(b.At(s).Color()^c), 10)
		list = append(list, uint16(first+64*man+8*(s.Rank()^c.HomeRank())+(s.File()^mirror)))
	}
	return list
}
