package atlas

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/variants"
)

// Each table has a row a start, in order, with tabs between its fields. The first is the start's number.
// A line is a field: White's score, and then the moves in SAN.
var (
	// linesTable gives the depth, and then the best lines.
	//
	//go:embed lines.tsv
	linesTable string
	// trapsTable gives lines whose first or second move is a mistake, each after the count of moves before that.
	//
	//go:embed traps.tsv
	trapsTable string

	lineRows = sync.OnceValue(func() []string { return strings.Split(linesTable, "\n") })
	trapRows = sync.OnceValue(func() []string { return strings.Split(trapsTable, "\n") })
)

const (
	// Noise is the difference between two evaluations that a second search could as well reverse.
	Noise search.Score = 10
	// Lopsided is the evaluation from which a start is left out of a balanced draw.
	Lopsided search.Score = 50
)

// Covers reports whether the atlas holds analysis of a variant's starts.
func Covers(v *variants.Variant) bool { return v == variants.Chess960 }

// Check returns nil for a variant that the atlas covers, and otherwise says that it does not.
func Check(v *variants.Variant) error {
	if Covers(v) {
		return nil
	}
	return fmt.Errorf("the atlas has evaluations only for %s, not for %s", variants.Chess960.Title(), v.Title())
}

// Evaluation returns a start's score for White, and false if the atlas does not cover it.
func Evaluation(start variants.Start) (search.Score, bool) {
	if !Covers(start.Variant) {
		return 0, false
	}
	score, _, _ := strings.Cut(fields(lineRows(), start)[1], " ")
	return search.Score(number(score)), true
}

// IsLopsided reports whether a start is known to favour White much more than is usual.
func IsLopsided(start variants.Start) bool {
	score, _ := Evaluation(start)
	return score >= Lopsided
}

// Balanced draws any start that is not lopsided.
func Balanced(v *variants.Variant, r *rand.Rand) variants.Start {
	for {
		if start := v.Random(r); !IsLopsided(start) {
			return start
		}
	}
}

// Lines returns a start's best lines, best first, or nil if the atlas does not cover it.
func Lines(start variants.Start) (lines []search.Line) {
	if !Covers(start.Variant) {
		return nil
	}
	row := fields(lineRows(), start)
	for _, field := range row[1:] {
		line := readLine(start, field)
		line.Depth = number(row[0])
		lines = append(lines, line)
	}
	return lines
}

// A trap is a line whose move at one index is a mistake, and whose rest refutes it.
type trap struct {
	search.Line
	mistake int
}

func trapsOf(start variants.Start) (traps []trap) {
	if !Covers(start.Variant) {
		return nil
	}
	for _, field := range fields(trapRows(), start) {
		mistake, line, _ := strings.Cut(field, " ")
		traps = append(traps, trap{readLine(start, line), number(mistake)})
	}
	return traps
}

func fields(rows []string, start variants.Start) []string {
	return strings.Split(rows[start.Number], "\t")[1:]
}

func readLine(start variants.Start, field string) search.Line {
	words, p := strings.Fields(field), engine.NewPosition(start)
	line := search.Line{Score: search.Score(number(words[0]))}
	for _, san := range words[1:] {
		m := sound(p.ParseMove(san))
		line.Moves, p = append(line.Moves, m), p.Play(m)
	}
	return line
}

func number(text string) int { return sound(strconv.Atoi(text)) }

// sound passes on a value that only a damaged table could spoil. A test reads all of both.
func sound[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Errorf("the atlas is damaged: %w", err))
	}
	return value
}
