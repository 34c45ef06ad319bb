package editor

import (
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
)

// HomeRooks lists a player's rooks on the home rank, from the a-file: the ones that could have a right.
func (d Draft) HomeRooks(c engine.Color) []engine.Square {
	return slices.DeleteFunc(d.homeRank(c), func(s engine.Square) bool { return d.Pieces[s] != engine.PieceOf(c, engine.Rook) })
}

func (d Draft) homeRank(c engine.Color) []engine.Square {
	var squares []engine.Square
	for file := range d.Variant.Files() {
		squares = append(squares, engine.SquareAt(file, c.HomeRank()))
	}
	return squares
}

// withRights gives each of the rooks its right if it can hold one. The last on a side prevails.
func (d Draft) withRights(rooks []engine.Square) Draft {
	d.Rights = nil
	for _, rook := range rooks {
		if next, err := d.granted(rook); err == nil {
			d = next
		}
	}
	return d
}

func (d Draft) toggledRight(rook engine.Square) (Draft, error) {
	if i := slices.Index(d.Rights, rook); i >= 0 {
		d.Rights = slices.Delete(slices.Clone(d.Rights), i, i+1)
		return d, nil
	}
	return d.granted(rook)
}

// granted gives a rook the right, and takes it from any other on the same side of the king.
func (d Draft) granted(rook engine.Square) (Draft, error) {
	c := d.Pieces[rook].Color()
	king := d.king(engine.PieceOf(c, engine.King))
	switch {
	case !slices.Contains(d.HomeRooks(c), rook):
		return d, fmt.Errorf("a right belongs to a rook on its own home rank, and %s holds none", rook)
	case !slices.Contains(d.homeRank(c), king):
		return d, fmt.Errorf("%s's king must be on its home rank to castle", c.Title())
	case !d.Variant.CanHoldRight(king.File(), rook.File()):
		return d, fmt.Errorf("in %s only a king on the e-file castles, and only with a rook in a corner", d.Variant)
	}
	d.Rights = append(slices.DeleteFunc(slices.Clone(d.Rights), func(other engine.Square) bool {
		return other.Rank() == rook.Rank() && (other < king) == (rook < king)
	}), rook)
	return d, nil
}

// CanAdjust reports whether a player has a Bishop Adjustment open.
func (d Draft) CanAdjust(c engine.Color) bool {
	return d.Variant.HasAdjustment() && slices.ContainsFunc(d.Swaps, func(bishop engine.Square) bool {
		return bishop.Rank() == c.HomeRank() && d.Pieces[bishop] == engine.PieceOf(c, engine.Bishop) &&
			slices.ContainsFunc(d.Swaps, func(partner engine.Square) bool {
				return (partner == bishop-1 || partner == bishop+1) && d.Pieces[partner].Kind() != engine.Bishop
			})
	})
}

// toggledAdjustment closes a player's swaps, or counts all their pieces on the home rank as unmoved.
func (d Draft) toggledAdjustment(c engine.Color) (Draft, error) {
	wasOpen := d.CanAdjust(c)
	d.Swaps = slices.DeleteFunc(slices.Clone(d.Swaps), func(s engine.Square) bool { return s.Rank() == c.HomeRank() })
	if wasOpen {
		return d, nil
	}
	for _, s := range d.homeRank(c) {
		if piece := d.Pieces[s]; piece != engine.NoPiece && piece.Color() == c {
			d.Swaps = append(d.Swaps, s)
		}
	}
	switch {
	case !d.Variant.HasAdjustment():
		return d, fmt.Errorf("%s has no Bishop Adjustment", d.Variant)
	case !d.CanAdjust(c):
		return d, fmt.Errorf("%s has no bishop beside another piece on the home rank", c.Title())
	}
	return d, nil
}
