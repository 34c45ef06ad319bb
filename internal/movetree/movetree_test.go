package movetree_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/test/testkit"
	"github.com/backrank/backrank/variants"
)

func read(t *testing.T, text string) *pgn.Game {
	t.Helper()
	g, err := pgn.NewReader(strings.NewReader(text)).Read()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func written(t *testing.T, g *pgn.Game) string {
	t.Helper()
	var out strings.Builder
	if err := pgn.Write(&out, g); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestAGameComesBackFromItsTreeAsItWas(t *testing.T) {
	for _, text := range []string{
		`[White "Ada"] *`, `[White "Ada"] {Only words} *`,
		"{Hello} 1. e4! $14 {[%clk 0:04:58]} e5 {Solid} ({Or} 1... c5!? {sharp} 2. Nf3 (2. c3 d5 (2... Nf6))) {as played} (1... e5 2. f4) 2. Nf3 -- 1-0",
		`[Variant "Chess960"] [FEN "rk5r/8/8/8/8/8/8/RK5R b HAha - 0 9"] 9... O-O (9... O-O-O 10. Kb2) *`,
	} {
		g := read(t, text)
		if got, want := written(t, movetree.FromPGN(g).End().ToPGN(g)), written(t, g); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

// outline writes all that a tree holds.
func outline(n *movetree.Node) string {
	text := fmt.Sprintf("%s %v %q [", n.Move, n.Glyphs, n.Notes())
	for _, child := range n.Children {
		text += outline(child)
	}
	return text + "]"
}

func TestAnyTreeComesBackFromPGNAsItWas(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 0))
	for range 100 {
		v := variants.All()[random.IntN(len(variants.All()))]
		root := movetree.New(engine.NewPosition(v.Random(random)))
		nodes := []*movetree.Node{root}
		for i := range random.IntN(60) {
			from := nodes[len(nodes)-1-random.IntN(min(len(nodes), 4))]
			if moves := from.Position.Moves(); len(moves) > 0 {
				n := from.Add(moves[random.IntN(len(moves))])
				if random.IntN(3) == 0 {
					n.Comment, n.Glyphs = pgn.Comment(fmt.Sprint("note ", i)), []pgn.Glyph{pgn.Glyph(1 + random.IntN(20))}
				}
				if n.Variation() == n && random.IntN(2) == 0 {
					n.Before, n.After = "before", "after"
				}
				nodes = append(nodes, n)
			}
		}
		text := written(t, root.ToPGN(&pgn.Game{Variant: v, Result: pgn.Unfinished}))
		if got, want := outline(movetree.FromPGN(read(t, text))), outline(root); got != want {
			t.Fatalf("got\n%s\nwant\n%s\nfrom\n%s", got, want, text)
		}
	}
}

func TestTheWholeCorpusComesBackFromItsTrees(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(testkit.Corpus(t, "pgn"), "*", "*.pgn"))
	games := 0
	for _, name := range files {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for reader := pgn.NewReader(bytes.NewReader(data)); !errors.Is(err, io.EOF); {
			var g *pgn.Game
			g, err = reader.Read()
			if refusal, refused := errors.AsType[*pgn.Error](err); refused {
				g = refusal.Partial
			}
			if g == nil || g.Start.Variant() == nil {
				continue
			}
			games++
			// An alternative to a variation's first move comes back beside that variation, so brackets may move.
			words := strings.NewReplacer("(", "", ")", "", "\n", " ")
			if back := read(t, written(t, movetree.FromPGN(g).ToPGN(g))); words.Replace(written(t, back)) != words.Replace(written(t, g)) ||
				outline(movetree.FromPGN(back)) != outline(movetree.FromPGN(g)) {
				t.Fatalf("%s: got\n%s\nwant\n%s", name, written(t, back), written(t, g))
			}
		}
	}
	if games < 500 {
		t.Errorf("only %d games were read", games)
	}
}
