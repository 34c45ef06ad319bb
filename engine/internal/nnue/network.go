package nnue

import (
	_ "embed"
	"encoding/binary"
	"fmt"
	"sync"

	"github.com/backrank/backrank/engine/internal/board"
)

// Width is the length of an accumulator. The assembly is written for this value.
const Width = 256

// A Row is the weights of one input, or a sum of such rows.
type Row [Width]int16

// The whole numbers that stand for 1.
const (
	// InputScale is for the rows that are summed. An accumulator is clipped to between 0 and it.
	InputScale = 255
	// HeadScale is for the heads' weights. Within ±MaxHeadWeight, a weight times a clipped value fits in 16 bits.
	HeadScale     = 64
	MaxHeadWeight = 127
	// ScoreScale is for the network's output, in hundredths of a pawn.
	ScoreScale = 191
)

// A Network is the weights for one board.
type Network struct {
	*Shape
	Rows []Row
}

var (
	//go:embed eight.net
	eightFile []byte
	//go:embed ten.net
	tenFile []byte

	eight = builtIn(8, eightFile)
	ten   = builtIn(board.MaxFiles, tenFile)
)

func builtIn(files int, data []byte) func() *Network {
	return sync.OnceValue(func() *Network {
		n, err := Decode(NewShape(files), data)
		if err != nil {
			panic(err)
		}
		return n
	})
}

// BuiltIn returns the engine's network for a board of that width. It is unpacked on first use.
func BuiltIn(files int) *Network {
	if files == board.MaxFiles {
		return ten()
	}
	return eight()
}

// New returns a network whose weights are all zero.
func New(s *Shape) *Network { return &Network{s, make([]Row, s.HeadBiasRow()+1)} }

// Decode reads what Encode wrote. The copy puts every row on a cache line's boundary.
func Decode(s *Shape, data []byte) (*Network, error) {
	n := New(s)
	if size := 2 * Width * len(n.Rows); len(data) != size {
		return nil, fmt.Errorf("a network for %d files has %d bytes, not %d", s.Files, size, len(data))
	}
	for i := range n.Rows {
		if _, err := binary.Decode(data[2*Width*i:], binary.LittleEndian, n.Rows[i][:]); err != nil {
			return nil, err
		}
	}
	return n, nil
}

// Encode returns the rows in order, as little-endian numbers.
func (n *Network) Encode() []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, n.Rows) // rows have a fixed size
	return data
}

// Score turns the accumulators of the mover and the opponent into hundredths of a pawn for the mover.
func (n *Network) Score(own, theirs *Row, men int) int {
	head := n.Head(men)
	sum := weigh(own, theirs, (*[2]Row)(n.Rows[n.HeadRow(head):]))
	return int(int64(sum)*ScoreScale/(InputScale*InputScale*HeadScale)) + int(n.Rows[n.HeadBiasRow()][head])
}
