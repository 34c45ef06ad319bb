package teacher

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"os"

	"github.com/backrank/backrank/engine/internal/memory"
	"github.com/backrank/backrank/engine/internal/nnue"
)

// The sizes of Stockfish 15.1's network.
const (
	// An input is a man and its square, for each of 32 squares of the king. Both kings are one kind of man.
	inputsPerKing = 11 * 64
	inputs        = 32 * inputsPerKing
	width         = 1024
	// An accumulator is kept as several of our rows, which our vector code can add.
	parts = width / nnue.Width

	heads        = 8
	firstWidth   = 16
	secondWidth  = 32
	fileVersion  = 0x7af32f20
	architecture = 0x1c102ef2
)

// weights is the whole of the file.
type weights struct {
	bias [parts]nnue.Row
	rows [parts][]nnue.Row
	// linear is each input's direct share of each head's score.
	linear [inputs][heads]int32
	heads  [heads][3]layer
}

type layer struct {
	biases  []int32
	weights [][]int8
}

// A decoder reads little-endian values until the first failure.
type decoder struct {
	*bufio.Reader
	err error
}

func decode[T int8 | int16 | int32 | uint32](d *decoder, into []T) []T {
	if d.err == nil {
		d.err = binary.Read(d, binary.LittleEndian, into)
	}
	return into
}

// skipHash passes the number that begins each section, which the file's own hash sums up.
func (d *decoder) skipHash() { decode(d, make([]uint32, 1)) }

func (d *decoder) layer(from, to int) layer {
	l := layer{biases: decode(d, make([]int32, to))}
	for range to {
		l.weights = append(l.weights, decode(d, make([]int8, from)))
	}
	return l
}

func readWeights(path string) (*weights, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	d := &decoder{Reader: bufio.NewReader(file)}
	header := decode(d, make([]uint32, 3))
	if header[0] != fileVersion || header[1] != architecture {
		return nil, fmt.Errorf("%s is not the network of Stockfish 15.1", path)
	}
	_, d.err = io.CopyN(io.Discard, d, int64(header[2]))

	w := new(weights)
	d.skipHash()
	for part := range parts {
		decode(d, w.bias[part][:])
		w.rows[part] = memory.Huge[nnue.Row](inputs)
	}
	for input := range inputs {
		for part := range parts {
			decode(d, w.rows[part][input][:])
		}
	}
	for input := range inputs {
		decode(d, w.linear[input][:])
	}
	for head := range heads {
		d.skipHash()
		w.heads[head] = [...]layer{d.layer(width, firstWidth), d.layer(secondWidth, secondWidth), d.layer(secondWidth, 1)}
	}
	if d.err != nil {
		return nil, fmt.Errorf("%s is cut short: %w", path, d.err)
	}
	return w, nil
}
