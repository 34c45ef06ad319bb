package diagram

import (
	"fmt"
	"html"
	"image/color"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/render/art"
	"github.com/backrank/backrank/internal/words"
)

const (
	// side is a square's size in the document, which is that of orthodox.SVG.
	side          = 45
	captionHeight = 26

	lightSquare, darkSquare = "#eed8b4", "#b4865f"
)

// The inks are dark and have a white rim, so that they read in black and white too.
var coloured = pen{
	king: ink{color.NRGBA{0x0b, 0x4f, 0x9e, 0xff}, white}, rook: ink{color.NRGBA{0x0a, 0x63, 0x38, 0xff}, white},
	fault: ink{color.NRGBA{0xb0, 0x1e, 0x1e, 0xff}, white}, label: "id",
	stamp: func(_ string, d art.Drawing, at art.Point) string { return d.Placed(1, at).SVG() },
}

// A Diagram is a position to draw.
type Diagram struct {
	Position engine.Position
	// Bottom is the player whose side is nearest.
	Bottom engine.Color
	// Castling, if set, has its ways drawn. It must have landing squares.
	Castling *engine.Castling
	Caption  string
}

// SVG returns the drawing as a whole document. Nothing in it refers to an id, so a page can hold many.
func (d Diagram) SVG() string {
	f := Of(d.Position)
	f.Bottom = d.Bottom
	width, height := f.Files*side, engine.Ranks*side
	var caption string
	if d.Caption != "" {
		caption = fmt.Sprintf(`<rect y="%d" width="%d" height="%d" fill="#fff"/>`+"\n", height, width, captionHeight) +
			fmt.Sprintf(`<text x="%d" y="%d" font-size="13" text-anchor="middle">%s</text>`+"\n", width/2, height+18, html.EscapeString(words.Clean(d.Caption)))
		height += captionHeight
	}
	var out strings.Builder
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="sans-serif">`+"\n", width, height)
	fmt.Fprintf(&out, "<title>%s</title>\n<g transform=\"scale(%g)\">\n", d.Position.XFEN(), float64(side)/art.Side)
	for _, s := range f.squares() {
		out.WriteString(f.square(s))
	}
	if d.Castling != nil {
		out.WriteString(f.castling(*d.Castling, coloured))
	}
	return out.String() + "</g>\n" + caption + "</svg>\n"
}

func (f Figure) square(s engine.Square) string {
	at, fill, ink := f.corner(s), lightSquare, darkSquare
	if s.IsDark() {
		fill, ink = ink, fill
	}
	var out strings.Builder
	fmt.Fprintf(&out, `<g transform="translate(%g %g)"><rect width="%d" height="%[3]d" fill="%s"/>`, at.X, at.Y, art.Side, fill)
	if piece := f.Pieces[s]; piece != engine.NoPiece {
		fmt.Fprintf(&out, "<title>%s on %s</title>%s", piece, s, art.Piece(piece).SVG())
	}
	if at.X == 0 {
		fmt.Fprintf(&out, `<text x="3" y="20" font-size="21" font-weight="bold" fill="%s">%d</text>`, ink, s.Rank()+1)
	}
	if at.Y == (engine.Ranks-1)*art.Side {
		fmt.Fprintf(&out, `<text x="98" y="95" font-size="21" font-weight="bold" text-anchor="end" fill="%s">%c</text>`, ink, 'a'+s.File())
	}
	return out.String() + "</g>\n"
}
