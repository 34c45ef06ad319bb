package board

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

const maxFiles = 10

// A Mark points out a square. Each can be told without colour, and several can share a square.
type Mark uint16

// The marks.
const (
	Cursor   Mark = 1 << iota
	Selected      // the piece in hand
	Target        // where it may go; drawn as a capture when a piece is there
	LastMove
	Check
	Fault // where a rule is broken, or the piece at fault
	Good
	Hint   // a blue ring
	Barred // a square that may not be chosen
	Right  // a rook that may still castle
)

// A Picture is pieces, marks and labels on a board. It need not be a legal position.
// It is a plain value, so a copy can be marked without changing the original.
// Its methods ignore squares that are off the board, NoSquare among them.
type Picture struct {
	// Flipped puts Black at the bottom.
	Flipped bool
	// Hidden draws the squares alone, for a pause.
	Hidden bool

	files   int
	squares [engine.Ranks][maxFiles]square
	// arrows is copied before it is changed, since copies of a picture share it.
	arrows []arrow
	// trips are the pieces that a Slide has between squares.
	trips []trip
}

type square struct {
	piece, ghost engine.Piece
	marks        Mark
	ring         Brush
	label        string
}

func (s square) has(m Mark) bool { return s.marks&m != 0 }

func (s square) occupied() bool { return s.piece != engine.NoPiece || s.ghost != engine.NoPiece }

// Empty returns a board of that width with nothing on it.
func Empty(files int) Picture { return Picture{files: min(files, maxFiles)} }

// Unmarked returns a position's pieces alone.
func Unmarked(position engine.Position) Picture {
	p := Empty(position.Variant().Files())
	for rank := range engine.Ranks {
		for file := range p.files {
			p.squares[rank][file].piece = position.At(engine.SquareAt(file, rank))
		}
	}
	return p
}

// Of returns a position's picture, with Check and Right marked.
func Of(position engine.Position) Picture {
	p := Unmarked(position)
	for _, c := range [...]engine.Color{engine.White, engine.Black} {
		p.Mark(Right, position.Right(c, variants.Low), position.Right(c, variants.High))
	}
	if position.InCheck() {
		p.Mark(Check, position.King(position.Turn()))
	}
	return p
}

// OfRanks returns two home ranks behind their pawns. Each is written from the a-file, with '.' for an empty square.
func OfRanks(white, black string) Picture {
	p := Empty(len(white))
	p.putRank(engine.White, white, 1)
	p.putRank(engine.Black, black, engine.Ranks-2)
	return p
}

func (p *Picture) putRank(c engine.Color, letters string, pawnRank int) {
	for file := range min(p.files, len(letters)) {
		if kind := engine.KindOf(letters[file]); kind != engine.NoKind {
			p.Put(engine.SquareAt(file, c.HomeRank()), engine.PieceOf(c, kind))
		}
		p.Put(engine.SquareAt(file, pawnRank), engine.PieceOf(c, engine.Pawn))
	}
}

// Files is the board's width in squares.
func (p Picture) Files() int { return p.files }

// At returns a square's piece.
func (p Picture) At(s engine.Square) engine.Piece { return p.at(s).piece }

// Marked reports whether a square has a mark.
func (p Picture) Marked(m Mark, s engine.Square) bool { return p.at(s).has(m) }

// Put sets a square's piece. NoPiece clears it.
func (p *Picture) Put(s engine.Square, piece engine.Piece) { p.at(s).piece = piece }

// Ghost shows a faint piece where one would land. If the square is taken, it is a small one beside.
func (p *Picture) Ghost(s engine.Square, piece engine.Piece) { p.at(s).ghost = piece }

// Label writes a few cells of text on a square.
func (p *Picture) Label(s engine.Square, text string) { p.at(s).label = text }

// Mark adds a mark to squares.
func (p *Picture) Mark(m Mark, squares ...engine.Square) {
	for _, s := range squares {
		p.at(s).marks |= m
	}
}

// ShowCastling draws the king's way and the rook's, and each fault with an arrow from whatever attacks.
func (p *Picture) ShowCastling(c engine.Castling) {
	p.at(c.Rook.From).marks &^= Right // its arrow says so
	p.ShowWay(Blue, c.King, engine.PieceOf(c.Color, engine.King))
	p.ShowWay(Green, c.Rook, engine.PieceOf(c.Color, engine.Rook))
	for _, fault := range c.Faults {
		p.Mark(Fault, fault.Square)
		for _, by := range fault.By {
			if by != fault.Square {
				p.Arrow(Red, by, fault.Square)
			}
		}
	}
}

// ShowWay draws an arrow with a ghost at its end, or a ring round a piece that stays.
func (p *Picture) ShowWay(b Brush, way engine.Path, piece engine.Piece) {
	p.Arrow(b, way.From, way.To)
	if way.From != way.To {
		p.Ghost(way.To, piece)
	}
}

func (p *Picture) holds(s engine.Square) bool { return s.File() < p.files && s.Rank() < engine.Ranks }

func (p *Picture) at(s engine.Square) *square {
	if !p.holds(s) {
		return new(square)
	}
	return &p.squares[s.Rank()][s.File()]
}
