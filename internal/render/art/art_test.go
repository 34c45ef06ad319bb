package art

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	"testing"

	"github.com/backrank/backrank/engine"
)

func painted(d Drawing, width, height int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	d.Paint(picture)
	return picture
}

func eachPiece(do func(engine.Piece)) {
	for kind := engine.Pawn; kind <= engine.King; kind++ {
		do(engine.PieceOf(engine.White, kind))
		do(engine.PieceOf(engine.Black, kind))
	}
}

func TestEveryPieceStaysInItsSquareAndHasADarkEdge(t *testing.T) {
	eachPiece(func(p engine.Piece) {
		picture := painted(Piece(p).Placed(1, Point{Side, Side}), 3*Side, 3*Side)
		square := image.Rect(Side, Side, 2*Side, 2*Side)
		for y := range 3 * Side {
			for x := range 3 * Side {
				switch c := picture.RGBAAt(x, y); {
				case c.A > 0 && !image.Pt(x, y).In(square):
					t.Fatalf("the %s leaves its square at %d,%d", p, x, y)
				case c.A > 0 && picture.RGBAAt(x-1, y).A == 0 && c.R > 0x30:
					t.Fatalf("the %s has a light edge at %d,%d", p, x, y)
				}
			}
		}
	})
}

func TestSilhouettesDifferAtTheSmallestSize(t *testing.T) {
	const size = 36
	silhouette := func(kind engine.Kind) []byte {
		return painted(Piece(engine.PieceOf(engine.Black, kind)).Placed(size/100.0, Point{}), size, size).Pix
	}
	for a := engine.Pawn; a <= engine.King; a++ {
		for b := engine.Pawn; b < a; b++ {
			one, other, differing := silhouette(a), silhouette(b), 0
			for alpha := 3; alpha < len(one); alpha += 4 {
				if one[alpha] > 0x80 != (other[alpha] > 0x80) {
					differing++
				}
			}
			least := 60
			if b == engine.Knight && (a == engine.Archbishop || a == engine.Chancellor) {
				least = 150
			}
			if differing < least {
				t.Errorf("the %s and the %s differ in %d pixels", a, b, differing)
			}
		}
	}
}

func TestEveryDrawingIsSoundSVG(t *testing.T) {
	tag, _ := Tag("<&\"\x1b王>", edge, white)
	all := []Drawing{tag, Cross.Badge(edge), Glow(edge), Brackets(white), Arrow{To: Point{300, 100}, Ink: edge}.Drawing()}
	eachPiece(func(p engine.Piece) { all = append(all, Piece(p), Visitor(p, true)) })
	for _, d := range all {
		var group struct {
			Paths []struct {
				D string `xml:"d,attr"`
			} `xml:"path"`
		}
		if err := xml.Unmarshal([]byte(d.SVG()), &group); err != nil || len(group.Paths) != len(d) || group.Paths[0].D[0] != 'M' {
			t.Errorf("%v: %s", err, d.SVG())
		}
	}
}

func TestAnArrowIsWidestNearItsTarget(t *testing.T) {
	picture := painted(Arrow{From: Point{300, 0}, Ink: color.NRGBA{A: 0xff}}.Drawing(), 4*Side, Side)
	for at, want := range map[image.Point]bool{{200, 50}: true, {200, 35}: false, {85, 35}: true, {45, 50}: false, {350, 50}: false} {
		if got := picture.RGBAAt(at.X, at.Y).A == 0xff; got != want {
			t.Errorf("at %v: inked is %t", at, got)
		}
	}
}

func TestATagFitsItsSquare(t *testing.T) {
	short, narrow := Tag("4", edge, white)
	long, wide := Tag("O-O-O-O-O", edge, white)
	if narrow >= Side/2 || wide > Side || bytes.Equal(painted(short, Side, Side).Pix, painted(long, Side, Side).Pix) {
		t.Errorf("widths %g and %g", narrow, wide)
	}
}
