package eval

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
)

// MaxWeights is room for every weight.
const MaxWeights = 512

// A Weight is what a feature is worth, in hundredths of a pawn.
type Weight struct{ Middle, End int }

// A pair holds both halves of a Weight in one number, so that one addition sums both.
type pair int64

func (w Weight) pair() pair { return pair(w.End)<<32 + pair(w.Middle) }

func (p pair) weight() Weight { return Weight{Middle: int(int32(p)), End: int((p + 1<<31) >> 32)} }

// A term is a named run of weights.
type term struct {
	name        string
	first, size int
}

var (
	//go:embed weights.txt
	weightsFile string

	terms   []term
	defined int
	weights [MaxWeights]pair
)

// define sets aside a run of weights and returns the index of the first.
func define(name string, size int) int {
	terms = append(terms, term{name, defined, size})
	defined += size
	return defined - size
}

// A term that the file lacks weighs nothing, so a new one can be added and then fitted.
func init() {
	rows := map[string][]string{}
	for line := range strings.Lines(weightsFile) {
		if fields := strings.Fields(line); len(fields) > 0 {
			rows[fields[0]] = fields[1:]
		}
	}
	for _, t := range terms {
		for i, field := range rows[t.name][:min(t.size, len(rows[t.name]))] {
			middle, end, _ := strings.Cut(field, ",")
			var w Weight
			w.Middle, _ = strconv.Atoi(middle)
			w.End, _ = strconv.Atoi(end)
			weights[t.first+i] = w.pair()
		}
	}
}

// Weights returns the weights in use.
func Weights() []Weight {
	list := make([]Weight, defined)
	for i := range list {
		list[i] = weights[i].weight()
	}
	return list
}

// Format writes weights as weights.txt holds them: a line a term, each weight as "middle,end".
func Format(list []Weight) string {
	var text strings.Builder
	for _, t := range terms {
		text.WriteString(t.name)
		for _, w := range list[t.first:][:t.size] {
			fmt.Fprintf(&text, " %d,%d", w.Middle, w.End)
		}
		text.WriteByte('\n')
	}
	return text.String()
}
