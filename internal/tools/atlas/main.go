package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"github.com/natefinch/atomic"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/variants"
)

const hashMegabytes = 64

// An analysis gives the fields of a start's row, after its number.
type analysis func(*search.Searcher, variants.Start) []string

func main() {
	analyses := map[string]analysis{"lines": bestLines(deepNodes), "traps": traps}
	if len(os.Args) != 3 || analyses[os.Args[1]] == nil {
		fmt.Fprintln(os.Stderr, "usage: atlas lines|traps TABLE")
		os.Exit(2)
	}
	if err := extend(os.Args[2], variants.Chess960.Count(), analyses[os.Args[1]]); err != nil {
		fmt.Fprintln(os.Stderr, "atlas:", err)
		os.Exit(1)
	}
}

// extend adds a row a start to a table, until it has so many.
func extend(path string, rows int, analyse analysis) error {
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	searcher := search.New(search.Options{Hash: hashMegabytes})
	for number := bytes.Count(data, []byte("\n")); number < rows; number++ {
		start, err := variants.Chess960.Start(number)
		if err != nil {
			return err
		}
		searcher.Clear()
		fields := append([]string{strconv.Itoa(number)}, analyse(searcher, start)...)
		data = fmt.Appendln(data, strings.Join(fields, "\t"))
		if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
			return err
		}
	}
	return nil
}

// field writes a line as its score for White, and its moves.
func field(p engine.Position, score search.Score, moves []engine.Move) string {
	parts := []string{strconv.Itoa(int(score))}
	for _, m := range moves {
		parts = append(parts, p.SAN(m))
		p = p.Play(m)
	}
	return strings.Join(parts, " ")
}
