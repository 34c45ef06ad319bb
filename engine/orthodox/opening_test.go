package orthodox

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/notnil/chess/opening"

	"github.com/backrank/backrank/variants"
)

var update = flag.Bool("update", false, "write openings.tsv afresh")

func TestOpenings(t *testing.T) {
	shuffled, _ := variants.Chess960.Start(294)
	for _, c := range []struct {
		start       variants.Start
		moves, want string
	}{
		{variants.Classical.Default(), "", ""},
		{variants.Classical.Default(), "Nf3 Nc6 e4 e5 Bb5 h5", "C60 Ruy Lopez"},
		{variants.Chess960.Default(), "e4 c5", "B20 Sicilian Defense"},
		{shuffled, "e4 c5", ""},
	} {
		g := newGame(t, c.start, c.moves)
		if got, ok := OpeningOf(g.PositionAt(0), g.Moves()); ok != (c.want != "") || ok && got.String() != c.want {
			t.Errorf("%s %s: got %q", c.start, c.moves, got)
		}
	}
}

func TestTheBookIsTheLibrarys(t *testing.T) {
	var rows []string
	for _, line := range opening.NewBookECO().Possible(nil) {
		// Despite its name, PGN gives coordinates.
		p := newGame(t, variants.Classical.Default(), line.PGN()).Position()
		rows = append(rows, fmt.Sprintf("%s\t%s\t%x\n", line.Code(), line.Title(), p.Key()))
	}
	slices.Sort(rows)
	switch want := strings.Join(rows, ""); {
	case *update:
		if err := os.WriteFile("openings.tsv", []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	case openings != want:
		t.Error("openings.tsv is out of date: run go generate")
	case len(book()) != len(rows):
		t.Errorf("%d openings share %d positions", len(rows), len(book()))
	}
}
