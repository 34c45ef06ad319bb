package combination

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/lessons/internal/referee"
)

var depth = flag.Int("depth", 6, "the depth at which Stockfish first checks what the combinations say")

func shipped(t *testing.T) (all []Combination) {
	entries, err := List(Shipped)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		c, err := entry.Open()
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, c)
	}
	return all
}

func TestCombinationsAreManyAndVaried(t *testing.T) {
	all, ids, themes := shipped(t), map[string]bool{}, map[explain.Theme]int{}
	var long, easy, hard int
	for _, c := range all {
		idea := c.Point.Idea(c.Position())
		if !strings.Contains(Shipped, c.String()+"\n") || !slices.Equal(c.Themes, idea.Themes()) || idea.String() == "" ||
			len(c.Solution)%2 == 0 || !slices.Equal(c.Solution, idea.Line[:len(c.Solution)]) {
			t.Fatal(c)
		}
		for _, theme := range c.Themes {
			themes[theme]++
		}
		ids[c.ID()] = true
		long, easy, hard = long+min(len(c.Solution)/2, 1), easy+min(1199/c.Rating, 1), hard+min(c.Rating/1801, 1)
	}
	common := slices.DeleteFunc(explain.Themes(), func(theme explain.Theme) bool { return themes[theme] < 20 })
	t.Logf("%d in %d bytes, %d of several moves, %d under 1200, %d over 1800: %v", len(all), len(Shipped), long, easy, hard, themes)
	if len(ids) != len(all) || len(all) < 2000 || 10*long < 7*len(all) || len(common) < 10 || min(easy, hard) < 200 || len(Shipped) > 700_000 {
		t.Error("want 2,000 that differ, 70% of several moves, ten themes of 20, and 200 at either end")
	}
}

func TestStockfishBearsOutEveryStatement(t *testing.T) {
	r := referee.New(t, *depth)
	for _, c := range shipped(t) {
		for ply := 0; ply < len(c.Solution); ply += 2 {
			r.Only(explain.After(c.Position(), c.Solution[:ply]), c.Solution[ply], false)
		}
		r.Gains(c.Point.Idea(c.Position()))
	}
}
