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
var (
	kingInk, rookInk = color.NRGBA{0x0b, 0x4f, 0x9e, 0xff}, color.NRGBA{0x0a, 0x63, 0x38, 0xff}
	faultInk, rim    = color.NRGBA{0xb0, 0x1e, 0x1e, 0xff}, color.NRGBA{0xff, 0xff, 0xff, 0xff}
)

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
	width, height := d.files()*side, engine.Ranks*side
	var caption string
	if d.Caption != "" {
		caption = fmt.Sprintf(`<rect y="%d" width="%d" height="%d" fill="#fff"/>`+"\n", height, width, captionHeight) +
			fmt.Sprintf(`<text x="%d" y="%d" font-size="13" text-anchor="middle">%s</text>`+"\n", width/2, height+18, html.EscapeString(words.Clean(d.Caption)))
		height += captionHeight
	}
	var out strings.Builder
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="sans-serif">`+"\n", width, height)
	fmt.Fprintf(&out, "<title>%s</title>\n<g transform=\"scale(%g)\">\n", d.Position.XFEN(), float64(side)/art.Side)
	for rank := range engine.Ranks {
		for file := range d.files() {
			out.WriteString(d.square(engine.SquareAt(file, rank)))
		}
	}
	if d.Castling != nil {
		out.WriteString(d.castling(*d.Castling))
	}
	return out.String() + "</g>\n" + caption + "</svg>\n"
}

func (d Diagram) files() int { return d.Position.Variant().Files() }

// corner returns the top left of a square.
func (d Diagram) corner(s engine.Square) art.Point {
	column, row := s.File(), engine.Ranks-1-s.Rank()
	if d.Bottom == engine.Black {
		column, row = d.files()-1-column, s.Rank()
	}
	return art.Point{X: float64(column * art.Side), Y: float64(row * art.Side)}
}

func (d Diagram) square(s engine.Square) string {
	at, fill, ink := d.corner(s), lightSquare, darkSquare
	if s.IsDark() {
		fill, ink = ink, fill
	}
	var out strings.Builder
	fmt.Fprintf(&out, `<g transform="translate(%g %g)"><rect width="%d" height="%[3]d" fill="%s"/>`, at.X, at.Y, art.Side, fill)
	if piece := d.Position.At(s); piece != engine.NoPiece {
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

// castling draws both pieces' ways, and an arrow from each attacker that forbids them.
func (d Diagram) castling(c engine.Castling) string {
	king, rook := engine.PieceOf(c.Color, engine.King), engine.PieceOf(c.Color, engine.Rook)
	drawn := d.landing(c.Rook, rook) + d.landing(c.King, king) + d.way(c.Rook, 1, rookInk) + d.way(c.King, -1, kingInk)
	for _, fault := range c.Faults {
		for _, by := range fault.By {
			if by != fault.Square {
				drawn += d.way(engine.Path{From: by, To: fault.Square}, 0, faultInk)
			}
		}
	}
	return drawn
}

// landing draws a faint piece where one would land, or a small one in the corner of a square that is taken.
func (d Diagram) landing(path engine.Path, piece engine.Piece) string {
	var ghost art.Drawing
	opacity := 1.0
	switch at := d.corner(path.To); {
	case path.From == path.To:
	case d.Position.At(path.To) == engine.NoPiece:
		ghost, opacity = art.Piece(piece).Placed(1, at), art.GhostOpacity
	default:
		ghost = art.Visitor(piece, d.corner(path.From).X > at.X).Placed(1, at)
	}
	return fmt.Sprintf(`<g id="%s-lands-%s" opacity="%g">%s</g>`+"\n", piece.Kind(), path.To, opacity, ghost.SVG())
}

// way draws an arrow, or a ring round a piece that stays.
func (d Diagram) way(path engine.Path, lane int, ink color.NRGBA) string {
	if path.From == path.To {
		return art.Ring(ink).Placed(1, d.corner(path.To)).SVG() + "\n"
	}
	return art.Arrow{From: d.corner(path.From), To: d.corner(path.To), Lane: lane, Ink: ink, Rim: rim}.Drawing().SVG() + "\n"
}
