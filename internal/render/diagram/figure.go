package diagram

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/render/art"
)

// A Figure is a board and what is drawn on it. Its pieces need not make a position.
type Figure struct {
	Files  int
	Pieces map[engine.Square]engine.Piece
	// Bottom is the player whose side is nearest.
	Bottom engine.Color
	// Strip leaves out all but the nearest rank, on which a castling has its arrows and no faint pieces.
	Strip bool
	// Turn, if set, is shown beside the board.
	Turn *engine.Color

	// Castlings have their ways drawn, if they have any.
	Castlings []engine.Castling
	// Moves are solid arrows, and Attacks grey ones.
	Moves, Attacks []engine.Path
	Rings, Crosses []engine.Square
	// Labels holds a few characters to write on squares.
	Labels map[engine.Square]string
}

// Of returns a position's figure from White's side, with nothing drawn on it.
func Of(p engine.Position) Figure {
	f := Figure{Files: p.Variant().Files(), Pieces: map[engine.Square]engine.Piece{}, Turn: new(p.Turn())}
	for _, s := range f.squares() {
		if piece := p.At(s); piece != engine.NoPiece {
			f.Pieces[s] = piece
		}
	}
	return f
}

// OfRanks returns the figure of two home ranks behind their pawns, with '.' for an empty square.
func OfRanks(white, black string) Figure {
	f := Figure{Files: len(white), Pieces: map[engine.Square]engine.Piece{}}
	for file := range f.Files {
		f.Pieces[engine.SquareAt(file, 1)] = engine.PieceOf(engine.White, engine.Pawn)
		f.Pieces[engine.SquareAt(file, engine.Ranks-2)] = engine.PieceOf(engine.Black, engine.Pawn)
		for c, rank := range []string{white, black} {
			if kind := engine.KindOf(rank[file]); kind != engine.NoKind {
				f.Pieces[engine.SquareAt(file, engine.Color(c).HomeRank())] = engine.PieceOf(engine.Color(c), kind)
			}
		}
	}
	return f
}

func (f Figure) top() float64 {
	if f.Strip {
		return (engine.Ranks - 1) * art.Side
	}
	return 0
}

func (f Figure) squares() (all []engine.Square) {
	for rank := range engine.Ranks {
		for file := range f.Files {
			all = append(all, engine.SquareAt(file, rank))
		}
	}
	return slices.DeleteFunc(all, func(s engine.Square) bool { return f.corner(s).Y < f.top() })
}

// corner returns the top left of a square.
func (f Figure) corner(s engine.Square) art.Point {
	column, row := s.File(), engine.Ranks-1-s.Rank()
	if f.Bottom == engine.Black {
		column, row = f.Files-1-column, s.Rank()
	}
	return art.Point{X: float64(column * art.Side), Y: float64(row * art.Side)}
}

// An ink is an arrow's colour, and that of the rim which parts it from the board.
type ink struct{ body, rim color.NRGBA }

// A pen is how a castling is drawn: in colour as a document, or in black and white on a page.
type pen struct {
	king, rook, fault ink
	// label is the attribute that names a landing square.
	label string
	// stamp puts a drawing on a square. The same name always comes with the same drawing.
	stamp func(name string, d art.Drawing, at art.Point) string
}

// castling draws both pieces' ways, and an arrow from each attacker that forbids them.
func (f Figure) castling(c engine.Castling, p pen) string {
	if c.King.To == engine.NoSquare {
		return ""
	}
	king, rook := engine.PieceOf(c.Color, engine.King), engine.PieceOf(c.Color, engine.Rook)
	drawn := f.landing(c.Rook, rook, p) + f.landing(c.King, king, p) + f.way(c.Rook, 1, p.rook) + f.way(c.King, -1, p.king)
	for _, fault := range c.Faults {
		for _, by := range fault.By {
			if by != fault.Square {
				drawn += f.way(engine.Path{From: by, To: fault.Square}, 0, p.fault)
			}
		}
	}
	return drawn
}

// landing draws a faint piece where one would land, or a small one in the corner of a square that is taken.
func (f Figure) landing(path engine.Path, piece engine.Piece, p pen) string {
	ghost, opacity := "", 1.0
	switch at := f.corner(path.To); {
	case path.From == path.To, f.Strip:
	case f.Pieces[path.To] == engine.NoPiece:
		ghost, opacity = p.stamp(nameOf(piece), art.Piece(piece), at), art.GhostOpacity
	default:
		fromRight := f.corner(path.From).X > at.X
		ghost = p.stamp(fmt.Sprint(nameOf(piece), "-visits-", fromRight), art.Visitor(piece, fromRight), at)
	}
	return fmt.Sprintf(`<g %s="%s-lands-%s" opacity="%g">%s</g>`+"\n", p.label, piece.Kind(), path.To, opacity, ghost)
}

func nameOf(p engine.Piece) string { return fmt.Sprint(p.Color(), "-", p.Kind()) }

// way draws an arrow, or a ring round a piece that stays.
func (f Figure) way(path engine.Path, lane int, in ink) string {
	if path.From != path.To {
		return art.Arrow{From: f.corner(path.From), To: f.corner(path.To), Lane: lane, Ink: in.body, Rim: in.rim}.Drawing().SVG() + "\n"
	} else if in.body == white {
		in.body = in.rim
	}
	return art.Ring(in.body).Placed(1, f.corner(path.To)).SVG() + "\n"
}
