package diagram

import (
	"fmt"
	"html"
	"image/color"
	"maps"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/render/art"
	"github.com/backrank/backrank/internal/words"
)

// margin is the room beside a board for its coordinates and the sign of whose move it is.
const margin = 44

var (
	black, white        = color.NRGBA{0, 0, 0, 0xff}, color.NRGBA{0xff, 0xff, 0xff, 0xff}
	solid, hollow, grey = ink{black, white}, ink{white, black}, ink{color.NRGBA{0x80, 0x80, 0x80, 0xff}, black}
)

// A Press draws the figures of one page in black and white. They share their pieces and boards, so the
// page must hold its Definitions too.
type Press struct{ defined map[string]string }

// Definitions returns all that the figures so far refer to, as an SVG element that takes no room.
func (p *Press) Definitions() string {
	var out strings.Builder
	for _, name := range slices.Sorted(maps.Keys(p.defined)) {
		fmt.Fprintf(&out, "<g id=%q>%s</g>\n", name, p.defined[name])
	}
	return `<svg width="0" height="0" style="position:absolute" aria-hidden="true"><defs>` + "\n" + out.String() + "</defs></svg>"
}

func (p *Press) use(name string, define func() string, at art.Point) string {
	if p.defined == nil {
		p.defined = map[string]string{}
	}
	if p.defined[name] == "" {
		p.defined[name] = define()
	}
	return fmt.Sprintf(`<use href="#%s" x="%g" y="%g"/>`, name, at.X, at.Y)
}

func (p *Press) stamp(name string, d art.Drawing, at art.Point) string { return p.use(name, d.SVG, at) }

func (p *Press) piece(piece engine.Piece, at art.Point) string {
	return p.use(nameOf(piece), func() string { return art.Piece(piece).SVG() }, at)
}

// Piece returns one piece as an SVG element.
func (p *Press) Piece(piece engine.Piece) string {
	return fmt.Sprintf(`<svg class="piece" viewBox="0 0 %d %[1]d" role="img" aria-label="%s">%s</svg>`, art.Side, piece, p.piece(piece, art.Point{}))
}

// Figure returns a figure as an SVG element, which takes the size that the page gives it.
func (p *Press) Figure(f Figure) string {
	var drawn strings.Builder
	var described []string
	drawn.WriteString(p.use(fmt.Sprintf("board-%d-%s-%t", f.Files, f.Bottom, f.Strip), f.board, art.Point{}))
	for _, s := range f.squares() {
		if piece := f.Pieces[s]; piece != engine.NoPiece {
			drawn.WriteString(p.piece(piece, f.corner(s)))
			described = append(described, fmt.Sprint(piece, " ", s))
		}
	}
	return fmt.Sprintf(`<svg class="board files-%d" viewBox="%d %g %d %g" role="img" aria-label="%s">%s%s%s</svg>`,
		f.Files, -margin, f.top()-4, f.Files*art.Side+2*margin, engine.Ranks*art.Side-f.top()+4+margin,
		strings.Join(described, ", "), drawn.String(), p.marks(f), f.turn())
}

// board draws the squares in a grey that a photocopier keeps apart from both armies.
func (f Figure) board() string {
	var squares, coordinates strings.Builder
	for _, s := range f.squares() {
		at := f.corner(s)
		if s.IsDark() {
			fmt.Fprintf(&squares, "M%g %gh%dv%[3]dh-%[3]dz", at.X, at.Y, art.Side)
		}
		if at.X == 0 {
			fmt.Fprintf(&coordinates, `<text x="-24" y="%g">%d</text>`, at.Y+62, s.Rank()+1)
		}
		if at.Y == (engine.Ranks-1)*art.Side {
			fmt.Fprintf(&coordinates, `<text x="%g" y="%g">%c</text>`, at.X+50, at.Y+135, 'a'+s.File())
		}
	}
	return fmt.Sprintf(`<path d="%s" fill="#c9c9c9"/><path d="M0 %gH%dV%dH0z" fill="none" stroke="#000" stroke-width="4"/>`+
		`<g font-family="sans-serif" font-size="32" text-anchor="middle">%s</g>`,
		squares.String(), f.top(), f.Files*art.Side, engine.Ranks*art.Side, coordinates.String())
}

func (p *Press) marks(f Figure) string {
	var out strings.Builder
	for _, s := range f.Rings {
		out.WriteString(f.way(engine.Path{From: s, To: s}, 0, solid))
	}
	for _, c := range f.Castlings {
		out.WriteString(f.castling(c, pen{king: solid, rook: hollow, fault: grey, label: "class", stamp: p.stamp}))
	}
	for _, path := range f.Attacks {
		out.WriteString(f.way(path, 0, grey))
	}
	for _, path := range f.Moves {
		out.WriteString(f.way(path, 0, solid))
	}
	for _, s := range f.Crosses {
		out.WriteString(p.stamp("cross", art.Cross.Badge(black).Placed(0.44, art.Point{X: 55, Y: 55}), f.corner(s)))
	}
	for _, s := range slices.Sorted(maps.Keys(f.Labels)) {
		fmt.Fprintf(&out, `<text x="%g" y="%g" font-family="sans-serif" font-size="38" font-weight="bold" stroke="#fff" stroke-width="9" paint-order="stroke">%s</text>`,
			f.corner(s).X+5, f.corner(s).Y+36, html.EscapeString(words.Clean(f.Labels[s])))
	}
	return out.String()
}

// turn is a disc of the colour to move, at that player's end, as chess books have it.
func (f Figure) turn() string {
	if f.Turn == nil {
		return ""
	}
	y := f.top() + 18
	if *f.Turn == f.Bottom {
		y = engine.Ranks*art.Side - 18
	}
	return fmt.Sprintf(`<circle cx="%d" cy="%g" r="15" fill="%s" stroke="#000" stroke-width="3"><title>%s to move</title></circle>`,
		f.Files*art.Side+26, y, *f.Turn, f.Turn.Title())
}
