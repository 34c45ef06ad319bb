package engine

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// maxFENLength is several times the longest FEN, however it is spaced.
const maxFENLength = 1000

// ParseFEN reads Shredder-FEN, X-FEN or a mix of the two. The move counters may be missing.
// A variant with the Bishop Adjustment has a seventh field for the swaps still open. The FEN may
// come as people paste it: as a line of EPD, in a PGN tag, after a label or in a site's address.
func ParseFEN(v *variants.Variant, fen string) (Position, error) {
	p, dropped, err := RepairFEN(v, fen)
	if err == nil && len(dropped) > 0 {
		return Position{}, dropped[0]
	}
	return p, err
}

// RepairFEN is ParseFEN for files whose editors leave "KQkq" standing. It drops a castling right
// that has no king and rook to hold it, and returns the reason for each.
func RepairFEN(v *variants.Variant, fen string) (p Position, dropped []error, err error) {
	if len(fen) > maxFENLength {
		return p, nil, fmt.Errorf("the FEN is longer than %d characters", maxFENLength)
	}
	r, fields, err := readFEN(v, fen)
	if err != nil {
		if fen, err = unwrapFEN(fen); err != nil {
			return p, nil, err
		}
		if r, fields, err = readFEN(v, fen); err != nil {
			return p, nil, err
		}
	}
	if p, err = r.Position(); err != nil {
		return p, nil, err
	}
	if v.HasAdjustment() && len(fields) < 7 && p.Turn() == White && p.MoveNumber() == 1 {
		if start, untouched := p.startWithSamePieces(); untouched {
			r.Swaps = NewPosition(start).Setup().Swaps
			p, err = r.Position()
		}
	}
	return p, r.dropped, err
}

func readFEN(v *variants.Variant, fen string) (fenReader, []string, error) {
	fields := strings.FieldsFunc(fen, separatesFields)
	r := fenReader{Setup: Setup{Variant: v, Pieces: make(map[Square]Piece, 4*v.Files()), EnPassant: NoSquare}}
	err := r.read(fields)
	return r, fields, err
}

// separatesFields allows for the quotes and unseen marks that come with a pasted FEN.
func separatesFields(r rune) bool {
	return dropUnseen(r) < 0 || strings.ContainsRune("\"'“”‘’`", r)
}

type fenReader struct {
	Setup
	dropped []error
}

func (r *fenReader) read(fields []string) error {
	readers := []func(string) error{
		r.readPieces, r.readTurn, r.readRights, r.readEnPassant,
		counterInto(&r.HalfMoves, "count of half-moves"), counterInto(&r.MoveNumber, "move number"),
	}
	if r.Variant.HasAdjustment() {
		readers = append(readers, r.readSwaps)
	}
	for i, field := range fields {
		if i == len(readers) {
			return fmt.Errorf("the FEN has %d fields, and one for %s has at most %d", len(fields), r.Variant, i)
		}
		if err := readers[i](field); err != nil {
			return err
		}
	}
	if needed := []string{"pieces", "side to move", "castling rights"}; len(fields) < len(needed) {
		return fmt.Errorf("the FEN lacks its %s; a whole one ends like \"w KQkq - 0 1\"", needed[len(fields)])
	}
	return nil
}

func (r *fenReader) readPieces(field string) error {
	rows := strings.Split(strings.TrimSuffix(field, "/"), "/")
	if len(rows) != Ranks {
		return fmt.Errorf("the FEN needs %d ranks with / between them, and has %d", Ranks, len(rows))
	}
	var widths [Ranks]int
	for i, row := range rows {
		rank := Ranks - 1 - i
		pieces, err := readRank(row)
		if err != nil {
			return err
		}
		widths[rank] = len(pieces)
		for file, piece := range pieces[:min(len(pieces), r.Variant.Files())] {
			if piece != NoPiece {
				r.Pieces[SquareAt(file, rank)] = piece
			}
		}
	}
	return r.checkWidths(widths)
}

func readRank(row string) ([]Piece, error) {
	pieces := make([]Piece, 0, board.MaxFiles)
	for _, c := range strings.ReplaceAll(row, "10", "55") {
		switch kind := KindOf(byte(c)); {
		case c >= '1' && c <= '9':
			pieces = append(pieces, make([]Piece, c-'0')...)
		case c > 'z' || kind == NoKind:
			return nil, fmt.Errorf("%q in the FEN is neither a piece nor a count of empty squares", c)
		default:
			pieces = append(pieces, PieceOf(colorOfLetter(byte(c)), kind))
		}
	}
	return pieces, nil
}

func (r *fenReader) checkWidths(widths [Ranks]int) error {
	var fitting []string
	for _, v := range variants.All() {
		if w := v.Files(); w != r.Variant.Files() && widths == [Ranks]int{w, w, w, w, w, w, w, w} {
			fitting = append(fitting, v.Name())
		}
	}
	if len(fitting) > 0 {
		return fmt.Errorf("the FEN is %d files wide and %s has %d; try the variant %s",
			widths[0], r.Variant, r.Variant.Files(), words.Or(fitting[:min(2, len(fitting))]))
	}
	for rank, width := range widths {
		if width != r.Variant.Files() {
			return fmt.Errorf("rank %d of the FEN has %d squares and needs %d", rank+1, width, r.Variant.Files())
		}
	}
	return nil
}

func colorOfLetter(letter byte) Color {
	if isUpper(letter) {
		return White
	}
	return Black
}

func (r *fenReader) readTurn(field string) error {
	switch strings.ToLower(field) {
	case "w":
		r.Turn = White
	case "b":
		r.Turn = Black
	default:
		return fmt.Errorf("the side to move in the FEN must be w or b, not %s", quoted(field))
	}
	return nil
}

// isNone allows for the dashes that word processors make of a hyphen.
func isNone(field string) bool { return strings.Trim(field, "-–—−") == "" }

func (r *fenReader) readRights(field string) error {
	for _, letter := range []byte(strings.Trim(field, "-–—−")) {
		rook, err := r.homeSquare(letter)
		if wing := lower(letter); wing == 'k' || wing == 'q' {
			rook, err = r.outermostRook(letter)
		} else if err != nil {
			return fmt.Errorf("the castling rights %s in the FEN must be K, Q, files or -", quoted(field))
		}
		if err == nil {
			err = r.checkRight(rook)
		}
		if err != nil {
			r.dropped = append(r.dropped, err)
			continue
		}
		r.Rights = append(r.Rights, rook)
	}
	return nil
}

// homeSquare reads a file letter whose case tells whose home rank is meant.
func (r *fenReader) homeSquare(letter byte) (Square, error) {
	file := int(lower(letter)) - 'a'
	if file < 0 || file >= r.Variant.Files() {
		return NoSquare, errors.New("not a file")
	}
	return SquareAt(file, colorOfLetter(letter).HomeRank()), nil
}

func (r *fenReader) outermostRook(letter byte) (Square, error) {
	c := colorOfLetter(letter)
	king, atHome := r.homeKing(c)
	if !atHome {
		return NoSquare, fmt.Errorf("%s has the castling right %c, but the king is not on its home rank", c.Title(), letter)
	}
	corner, inward := 0, 1
	if lower(letter) == 'k' {
		corner, inward = r.Variant.Files()-1, -1
	}
	for file := corner; file != king; file += inward {
		if square := SquareAt(file, c.HomeRank()); r.Pieces[square] == PieceOf(c, Rook) {
			return square, nil
		}
	}
	return NoSquare, fmt.Errorf("%s has the castling right %c, but no rook on the %c-side of the king",
		c.Title(), letter, fileLetter(corner))
}

func (r *fenReader) readEnPassant(field string) error {
	if isNone(field) {
		return nil
	}
	square, err := ParseSquare(field)
	if err != nil || square.File() >= r.Variant.Files() {
		return fmt.Errorf("the en passant field of the FEN must be a square or -, not %s", quoted(field))
	}
	r.EnPassant = square
	return nil
}

func counterInto(counter *int, name string) func(string) error {
	return func(field string) error {
		n, err := strconv.Atoi(field)
		if err != nil || n < 0 || n > maxCounter {
			return fmt.Errorf("the %s in the FEN must be from 0 to %d, not %s", name, maxCounter, quoted(field))
		}
		*counter = n
		return nil
	}
}

func (r *fenReader) readSwaps(field string) error {
	if isNone(field) {
		return nil
	}
	for _, letter := range []byte(field) {
		square, err := r.homeSquare(letter)
		if err != nil {
			return fmt.Errorf("the open swaps %s in the FEN must be files or -", quoted(field))
		}
		r.Swaps = append(r.Swaps, square)
	}
	return nil
}
