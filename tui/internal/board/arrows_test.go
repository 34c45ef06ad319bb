package board

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

func TestACopyOfAPictureKeepsItsOwnArrows(t *testing.T) {
	a1, b2, c3 := engine.SquareAt(0, 0), engine.SquareAt(1, 1), engine.SquareAt(2, 2)
	p := Empty(8)
	p.Arrow(BrushOf('G'), a1, b2)
	p.Arrow(BrushOf('X'), a1, c3)
	p.Arrow(Blue, a1, engine.NoSquare)
	changed := p
	changed.Arrow(BrushOf('R'), a1, b2)
	path := engine.Path{From: a1, To: b2}
	if !slices.Equal(p.arrows, []arrow{{path, Green}}) || !slices.Equal(changed.arrows, []arrow{{path, Red}}) {
		t.Errorf("the original has %v, and the copy %v", p.arrows, changed.arrows)
	}
}

func positionOf(t *testing.T, fen string) engine.Position {
	t.Helper()
	p, err := engine.ParseFEN(variants.Chess960, fen)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// lastRanks draws a picture without colour, and returns the rows of its first two ranks.
func lastRanks(p Picture) string {
	lines := strings.Split(strings.ReplaceAll(ansi.Strip(Fit(colourless, 8, 45, 18).Render(p)), "░", " "), "\n")[12:16]
	for i, line := range lines {
		lines[i] = strings.TrimRight(line[rankLabelWidth:], " ")
	}
	return "\n" + strings.Join(lines, "\n")
}

func TestACastlingReadsWithoutColour(t *testing.T) {
	for fen, want := range map[string]string{
		"1k1r4/8/8/8/8/8/8/1K2R3 w E - 0 1": `
                 ║
                 ▼
       K─────────✗────R───‹R›─▶‹K›
                       ━━━━▶`,
		"k7/8/8/8/8/8/8/5KR1 w G - 0 1": `


                           K─R─▶R K
                           ◀━━━━`,
		"k7/8/8/8/8/8/8/6KR w H - 0 1": `


                          ‹R›◀━(K)━━━R
`,
		"k7/8/8/8/8/8/8/6KR w - - 0 1": `


                                K    R
`,
	} {
		position := positionOf(t, fen)
		p := Of(position)
		p.ShowCastling(position.Castling(engine.White, variants.High))
		if got := lastRanks(p); got != want {
			t.Errorf("%s:%s\nwant%s", fen, got, want)
		}
	}
}

func randomArrow(r *rand.Rand, p *Picture) {
	for len(p.arrows) == 0 {
		*p = OfRanks("RNABQKBCNR", "RNCBKQBANR")
		p.Arrow(Green+Brush(r.IntN(4)), engine.SquareAt(r.IntN(10), r.IntN(8)), engine.SquareAt(r.IntN(10), r.IntN(8)))
	}
}

func TestAnArrowInCellsShowsAndHidesNoPiece(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 60))
	for _, look := range append(walnut.Ways(), colourless) {
		for _, room := range []size{{45, 18}, {62, 25}, {83, 34}} {
			l := Fit(look, 10, room.width, room.height)
			bare := l.draw(OfRanks("RNABQKBCNR", "RNCBKQBANR"))
			for range 40 {
				var p Picture
				randomArrow(r, &p)
				added, hidden := 0, 0
				for i, c := range l.draw(p).cells {
					if was := bare.cells[i]; c.glyph != was.glyph && was.taken {
						hidden++
					} else if c.glyph != was.glyph {
						added++
					}
				}
				// Only where two pieces touch may the head take the edge of one.
				if a := p.arrows[0]; added+hidden == 0 || hidden > 1 || hidden == 1 && (l.sprites == nil || p.At(a.To) == engine.NoPiece) {
					t.Fatalf("%s in %v, %v: %d cells added and %d hidden\n%s", look.Pieces, room, a, added, hidden, l.Render(p))
				}
			}
		}
	}
}

func TestAPicturedArrowIsOnEverySquareThatItTouches(t *testing.T) {
	r, small := rand.New(rand.NewPCG(9, 60)), size{2, 1}
	for range 60 {
		var p Picture
		randomArrow(r, &p)
		whole := Fit(kitty, 10, 45, 18).flights(&p)[0]
		for i := range 80 {
			f, place := whole, image.Pt(i%10, i/10)
			if f.from, f.to = f.from.Sub(place), f.to.Sub(place); f.crossesOrigin() {
				continue
			}
			if slices.Max((tile{size: small, flights: [8]flight{f}}).Paint(image.Pt(10, 20)).Pix) > 0 {
				t.Fatalf("%v is left off %v", whole, place)
			}
		}
	}
}
