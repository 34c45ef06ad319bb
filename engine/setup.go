package engine

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/variants"
)

// A Setup is a position that has not been checked, as a FEN or an editor gives it.
type Setup struct {
	Variant *variants.Variant
	Pieces  map[Square]Piece
	Turn    Color
	// Rights holds the squares of the rooks that may castle.
	Rights []Square
	// Swaps holds the unmoved pieces that may take part in a Bishop Adjustment.
	Swaps []Square
	// EnPassant is the square that a pawn has just crossed. It is dropped unless a capture is legal.
	EnPassant             Square
	HalfMoves, MoveNumber int
}

// maxCounter bounds the move counters far above any game, and far below an overflow.
const maxCounter = 1_000_000

// Setup returns the position in a form that can be changed.
func (p Position) Setup() Setup {
	b := p.board()
	s := Setup{
		Variant: p.Variant(), Pieces: map[Square]Piece{}, Turn: p.Turn(), Swaps: b.Swaps().List(),
		EnPassant: b.EnPassant(), HalfMoves: p.HalfMoves(), MoveNumber: p.MoveNumber(),
	}
	for _, square := range b.Occupied().List() {
		s.Pieces[square] = b.At(square)
		if c := b.At(square).Color(); b.Right(c, variants.Low) == square || b.Right(c, variants.High) == square {
			s.Rights = append(s.Rights, square)
		}
	}
	return s
}

// Position checks the setup, and says what is wrong with one that cannot be played. It allows much
// that no game could reach, since teachers compose positions.
func (s Setup) Position() (Position, error) {
	switch {
	case s.Variant == nil:
		return Position{}, errors.New("the setup names no variant")
	case s.HalfMoves < 0 || s.MoveNumber < 0 || max(s.HalfMoves, s.MoveNumber) > maxCounter:
		return Position{}, fmt.Errorf("the move counters must be from 0 to %d", maxCounter)
	}
	layout := board.Layout{
		Variant: s.Variant, Turn: s.Turn & 1, Rights: board.NoRights, EnPassant: s.EnPassant,
		HalfMoves: s.HalfMoves, FullMoves: max(s.MoveNumber, 1),
	}
	if err := s.checkPieces(); err != nil {
		return Position{}, err
	}
	for square, piece := range s.Pieces {
		layout.Squares[square%board.Squares] = piece
	}
	for _, rook := range s.Rights {
		if err := s.grantRight(&layout.Rights, rook); err != nil {
			return Position{}, err
		}
	}
	for _, square := range s.Swaps {
		layout.Swaps = layout.Swaps.Or(board.SetOf(square))
	}

	p := Position(board.New(&layout))
	waiting := p.Turn().Other()
	if checkers := p.Attackers(p.King(waiting), p.Turn()); len(checkers) > 0 {
		return Position{}, fmt.Errorf("%s is in check from %s, but it is %s's move",
			waiting.Title(), p.describeAll(checkers), p.Turn().Title())
	}
	return p, nil
}

func (s *Setup) checkPieces() error {
	var pieces, kings [2]int
	squares := slices.AppendSeq(make([]Square, 0, len(s.Pieces)), maps.Keys(s.Pieces))
	slices.Sort(squares)
	for _, square := range squares {
		piece := s.Pieces[square]
		switch kind := piece.Kind(); {
		case square.File() >= s.Variant.Files() || square.Rank() >= Ranks:
			return fmt.Errorf("a piece stands off the board, which has %d files", s.Variant.Files())
		case piece == NoPiece:
			continue
		case kind == NoKind || kind > King:
			return fmt.Errorf("%s holds something that is not a piece", square)
		case kind == King:
			kings[piece.Color()]++
		case kind == Pawn && (square.Rank() == White.HomeRank() || square.Rank() == Black.HomeRank()):
			return fmt.Errorf("there is a pawn on %s, and no pawn can stand on an end rank", square)
		case !hasKind(s.Variant, kind):
			return fmt.Errorf("there is %s on %s, and %s has none", article(kind), square, s.Variant)
		}
		pieces[piece.Color()]++
	}
	for c := range Color(2) {
		switch most := 2 * s.Variant.Files(); {
		case kings[c] == 0:
			return fmt.Errorf("%s has no king", c.Title())
		case kings[c] > 1:
			return fmt.Errorf("%s has %d kings", c.Title(), kings[c])
		case pieces[c] > most:
			return fmt.Errorf("%s has %d pieces, and two ranks hold only %d", c.Title(), pieces[c], most)
		}
	}
	return nil
}

func hasKind(v *variants.Variant, k Kind) bool {
	return k == Pawn || k == King || strings.IndexByte(v.Promotions(), k.Letter()) >= 0
}

// homeKing finds a player's king on its home rank.
func (s *Setup) homeKing(c Color) (file int, ok bool) {
	for file := range s.Variant.Files() {
		if s.Pieces[SquareAt(file, c.HomeRank())] == PieceOf(c, King) {
			return file, true
		}
	}
	return 0, false
}

// checkRight says why a rook's square cannot hold a castling right.
func (s *Setup) checkRight(rook Square) error {
	c := Color(rook.Rank() / (Ranks - 1) & 1)
	king, atHome := s.homeKing(c)
	switch {
	case rook.Rank() != c.HomeRank():
		return fmt.Errorf("a castling right needs a rook on its home rank, and %s is not on one", rook)
	case s.Pieces[rook] != PieceOf(c, Rook):
		return fmt.Errorf("%s has a castling right for %s, but no rook there", c.Title(), rook)
	case !atHome:
		return fmt.Errorf("%s has a castling right, but the king is not on its home rank", c.Title())
	case !s.Variant.CanHoldRight(king, rook.File()):
		return fmt.Errorf("%s cannot have a castling right with the king on %s and the rook on %s: "+
			"%s needs the king on the e-file and the rook in a corner",
			c.Title(), SquareAt(king, rook.Rank()), rook, s.Variant)
	}
	return nil
}

func (s *Setup) grantRight(rights *[2][2]Square, rook Square) error {
	if err := s.checkRight(rook); err != nil {
		return err
	}
	c := s.Pieces[rook].Color()
	king, _ := s.homeKing(c)
	right := &rights[c][sideOf(king, rook.File())]
	if *right != NoSquare && *right != rook {
		return fmt.Errorf("%s has two castling rights on one side of the king, for %s and %s", c.Title(), *right, rook)
	}
	*right = rook
	return nil
}
