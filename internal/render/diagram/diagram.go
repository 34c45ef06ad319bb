package diagram

import (
	"fmt"
	"html"
	"math"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/orthodox"
	"github.com/backrank/backrank/internal/words"
)

// The size and colours of a square are those of orthodox.SVG, so that both widths of board match.
const (
	side        = 45
	lightSquare = "#ebd1a6"
	darkSquare  = "#a57551"

	boardHeight   = engine.Ranks * side
	captionHeight = 26
	kingInk       = "#0b4f9e"
	rookInk       = "#0a6338"
)

// A Diagram is a position to draw.
type Diagram struct {
	Position engine.Position
	// Bottom is the player whose side is nearest.
	Bottom engine.Color
	// Castling, if set, has its landing squares marked. It must have some.
	Castling *engine.Castling
	Caption  string
}

// SVG returns the drawing as a whole document.
func (d Diagram) SVG() (string, error) {
	board, err := d.board()
	if err != nil {
		return "", err
	}
	width, height := d.files()*side, boardHeight
	if d.Caption != "" {
		height += captionHeight
	}
	var out strings.Builder
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="sans-serif">`+"\n", width, height)
	fmt.Fprintf(&out, "<title>%s</title>\n%s", d.Position.XFEN(), board)
	if c := d.Castling; c != nil {
		out.WriteString(d.journey(c.Rook, engine.Rook, rookInk, side/3) + d.journey(c.King, engine.King, kingInk, side*2/3))
	}
	if d.Caption != "" {
		fmt.Fprintf(&out, `<rect y="%d" width="%d" height="%d" fill="#fff"/>`+"\n", boardHeight, width, captionHeight)
		fmt.Fprintf(&out, `<text x="%d" y="%d" font-size="13" text-anchor="middle">%s</text>`+"\n", width/2, height-8, html.EscapeString(words.Clean(d.Caption)))
	}
	return out.String() + "</svg>\n", nil
}

func (d Diagram) files() int { return d.Position.Variant().Files() }

// board returns the squares and pieces, as elements to go inside a document.
func (d Diagram) board() (string, error) {
	if d.files() != engine.Ranks {
		return d.wideBoard(), nil
	}
	var document strings.Builder
	if err := orthodox.SVG(&document, d.Position, d.Bottom); err != nil {
		return "", err
	}
	_, afterProlog, _ := strings.Cut(document.String(), "<svg")
	return "<svg" + afterProlog, nil
}

// corner returns the top left of a square.
func (d Diagram) corner(s engine.Square) (x, y int) {
	if d.Bottom == engine.Black {
		return (d.files() - 1 - s.File()) * side, s.Rank() * side
	}
	return s.File() * side, (engine.Ranks - 1 - s.Rank()) * side
}

// journey frames and letters a piece's landing square, so that it reads in black and white too, and
// arches an arrow to it over the next rank.
func (d Diagram) journey(path engine.Path, piece engine.Kind, ink string, rise float64) string {
	x, y := d.corner(path.To)
	var out strings.Builder
	fmt.Fprintf(&out, `<g id="%s-lands-%s" fill="%s" stroke="%[3]s" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">`+"\n", piece, path.To, ink)
	fmt.Fprintf(&out, `<rect x="%d" y="%d" width="%d" height="%[3]d" fill-opacity="0.2"/>`+"\n", x+2, y+2, side-4)
	fmt.Fprintf(&out, `<rect x="%d" y="%d" width="11" height="11"/>`+"\n", x+side-13, y+2)
	fmt.Fprintf(&out, `<text x="%d" y="%d" font-size="12" font-weight="bold" text-anchor="middle" fill="#fff" stroke="none">%c</text>`+"\n",
		x+side-7, y+12, piece.Letter())
	if path.From != path.To {
		fromX, _ := d.corner(path.From)
		edge := float64(y)
		if rise = -rise; y == 0 {
			edge, rise = side, -rise
		}
		out.WriteString(arch(float64(fromX)+side/2, float64(x)+side/2, edge, rise))
	}
	return out.String() + "</g>\n"
}

// arch draws an arrow between two points on one level, over a white edge that parts it from the pieces.
func arch(from, to, level, rise float64) string {
	head := math.Copysign(7, rise)
	shape := fmt.Sprintf("M%g %g C%[1]g %[3]g %[4]g %[3]g %[4]g %[5]g l-4 0 l4 %[6]g l4 %[7]g l-4 0",
		from, level, level+head+rise*4/3, to, level+head, -head, head)
	return fmt.Sprintf(`<path d="%s" fill="none" stroke="#fff" stroke-width="6"/>`+"\n"+`<path d="%[1]s" fill="none"/>`+"\n", shape)
}
