package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/variants"
)

func TestARunThatWasStoppedWritesTheSameTable(t *testing.T) {
	var tables []string
	for _, runs := range [][]int{{2}, {1, 2}} {
		path := filepath.Join(t.TempDir(), "lines.tsv")
		for _, rows := range runs {
			if err := extend(path, rows, bestLines(60_000)); err != nil {
				t.Fatal(err)
			}
		}
		data, _ := os.ReadFile(path)
		tables = append(tables, string(data))
	}
	if tables[0] != tables[1] || strings.Count(tables[0], "\t") != 8 || !strings.Contains(tables[0], "\n1\t") {
		t.Errorf("got %q", tables)
	}
}

func TestAMateOnMoveTwoIsATrap(t *testing.T) {
	start, _ := variants.Chess960.Start(28)
	found := traps(search.New(search.Options{}), start)
	if !slices.ContainsFunc(found, func(field string) bool { return strings.HasSuffix(field, " d4 g6 Qh6#") }) {
		t.Errorf("got %q", found)
	}
}
