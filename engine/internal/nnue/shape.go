package nnue

import (
	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/variants"
)

const (
	// Heads is how many sets of output weights there are. The number of men chooses one.
	Heads = 8
	// maxInputs is how many inputs a player can see at once: the men and four castling rights.
	maxInputs = 4*board.MaxFiles + 4

	maxBuckets = 3
	// rightRows tells apart whose right it is, its side and whether the board is mirrored, since the
	// two castlings are not each other's mirror image.
	rightRows = 8
)

// A Shape says which row of a network stands for what, on a board of one width. The rows are a
// bucket of men for each region that the king can be in, then the rights, the accumulators' bias,
// two rows for each head, and one that holds the heads' biases.
type Shape struct {
	Files, Buckets int
	Kinds          []board.Kind

	views  [2][2 * maxBuckets]View
	viewOf [2][board.Squares]uint8
}

// A View is the board as one player sees it while their king stays in one region.
type View struct {
	pieces  [board.Pieces]uint16
	squares [board.Squares]uint8
	rights  [2][2]uint16
}

// Man returns the row of a piece on a square.
func (v *View) Man(p board.Piece, s board.Square) uint16 {
	return v.pieces[p%board.Pieces] + uint16(v.squares[s%board.Squares])
}

// Right returns the row of a castling right.
func (v *View) Right(c board.Color, side variants.Side) uint16 { return v.rights[c&1][side&1] }

// NewShape returns the shape for eight files or for ten. Ten have one bucket, as there are too few
// games to fill more.
func NewShape(files int) *Shape {
	s := &Shape{Files: files, Buckets: 1}
	wide := files == board.MaxFiles
	if !wide {
		s.Buckets = maxBuckets
	}
	for kind := board.Pawn; kind <= board.King; kind++ {
		if wide || kind != board.Archbishop && kind != board.Chancellor {
			s.Kinds = append(s.Kinds, kind)
		}
	}
	for c := range board.Color(2) {
		for bucket := range s.Buckets {
			s.views[c][2*bucket], s.views[c][2*bucket+1] = s.newView(c, bucket, 0), s.newView(c, bucket, 1)
		}
		for rank := range board.Ranks {
			for file := range files {
				bucket := min(bucketOf(min(file, files-1-file), rank^c.HomeRank()), s.Buckets-1)
				s.viewOf[c][board.SquareAt(file, rank)] = uint8(2*bucket + 2*file/files)
			}
		}
	}
	return s
}

// bucketOf sorts kings into those in a corner, those at home in the centre, and those abroad.
func bucketOf(fromEdge, rank int) int {
	if rank >= 2 {
		return 2
	}
	return min(fromEdge/2, 1)
}

func (s *Shape) newView(c board.Color, bucket, mirrored int) View {
	var v View
	for owner := range board.Color(2) {
		for i, kind := range s.Kinds {
			v.pieces[board.PieceOf(owner, kind)] = uint16(bucket*s.BucketRows() + (2*i+int(owner^c))*s.PieceRows())
		}
		for side := range v.rights[owner] {
			v.rights[owner][side] = uint16(s.MenRows() + 4*mirrored + 2*int(owner^c) + side)
		}
	}
	for rank := range board.Ranks {
		for file := range s.Files {
			seen := file + mirrored*(s.Files-1-2*file)
			v.squares[board.SquareAt(file, rank)] = uint8((rank^c.HomeRank())*s.Files + seen)
		}
	}
	return v
}

// View returns how a player sees the board with their king on that square.
func (s *Shape) View(c board.Color, king board.Square) *View {
	return &s.views[c&1][s.viewOf[c&1][king%board.Squares]]
}

// Head returns the head that judges a position with so many men.
func (s *Shape) Head(men int) int { return (men - 1) * Heads / (4 * s.Files) }

// PieceRows counts the rows of one piece in one bucket.
func (s *Shape) PieceRows() int { return s.Files * board.Ranks }

// BucketRows counts the rows of one bucket.
func (s *Shape) BucketRows() int { return 2 * len(s.Kinds) * s.PieceRows() }

// MenRows counts the rows of all the buckets.
func (s *Shape) MenRows() int { return s.Buckets * s.BucketRows() }

// BiasRow is the row that every accumulator holds. It is the last of those that are summed.
func (s *Shape) BiasRow() int { return s.MenRows() + rightRows }

// HeadRow is a head's weights for the mover's accumulator. Those for the opponent's follow it.
func (s *Shape) HeadRow(head int) int { return s.BiasRow() + 1 + 2*head }

// HeadBiasRow is the last row. It begins with each head's bias, in hundredths of a pawn.
func (s *Shape) HeadBiasRow() int { return s.HeadRow(Heads) }
