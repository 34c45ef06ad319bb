package editor

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// A Draft need not be playable, since a position is built a piece at a time. Its castling rights
// are always sound. Values are immutable, so keeping an earlier one is how an edit is undone.
type Draft struct{ engine.Setup }

// Of returns a position's draft. The zero Position gives the classical start in Chess960.
func Of(p engine.Position) Draft {
	if p.Variant() == nil {
		p = engine.NewPosition(variants.Chess960.Default())
	}
	return Draft{p.Setup()}
}

// Kinds lists the variant's pieces, from the king down.
func (d Draft) Kinds() []engine.Kind {
	var kinds []engine.Kind
	for _, letter := range []byte("K" + d.Variant.Promotions() + "P") {
		kinds = append(kinds, engine.KindOf(letter))
	}
	return kinds
}

// playable returns the position if a game can go on from it.
func (d Draft) playable() (engine.Position, error) {
	p, err := d.Position()
	switch {
	case err != nil || p.HasMoves():
		return p, err
	case p.InCheck():
		return p, fmt.Errorf("%s is checkmated, so there is nothing to play", d.Turn.Title())
	}
	return p, fmt.Errorf("%s is stalemated, so there is nothing to play", d.Turn.Title())
}

// Put sets a piece on a square, or clears it for NoPiece. A king leaves its old square.
func (d Draft) Put(square engine.Square, piece engine.Piece) (Draft, error) {
	return d.carry(d.king(piece), square, piece)
}

// Move carries a piece to another square. A rook's right goes with it along the home rank.
func (d Draft) Move(from, to engine.Square) (Draft, error) {
	if d.Pieces[from] == engine.NoPiece {
		return d, fmt.Errorf("there is no piece on %s", from)
	}
	return d.carry(from, to, d.Pieces[from])
}

// carry sets a piece down. From is NoSquare for a new one.
func (d Draft) carry(from, to engine.Square, piece engine.Piece) (Draft, error) {
	switch {
	case to.File() >= d.Variant.Files():
		return d, fmt.Errorf("the board has no square %s", to)
	case piece != engine.NoPiece && !slices.Contains(d.Kinds(), piece.Kind()):
		return d, fmt.Errorf("%s has no %s", d.Variant, piece.Kind())
	case piece.Kind() == engine.Pawn && (to.Rank() == engine.White.HomeRank() || to.Rank() == engine.Black.HomeRank()):
		return d, fmt.Errorf("no pawn can stand on an end rank, as %s is", to)
	}
	rights := slices.Clone(d.Rights)
	if slices.Contains(rights, from) && to.Rank() == from.Rank() {
		rights = append(rights, to)
	}
	d.Pieces = maps.Clone(d.Pieces)
	delete(d.Pieces, from)
	d.Pieces[to] = piece
	if piece == engine.NoPiece {
		delete(d.Pieces, to)
	}
	d.Swaps = slices.DeleteFunc(slices.Clone(d.Swaps), func(s engine.Square) bool { return s == from || s == to })
	d.EnPassant = engine.NoSquare
	return d.withRights(rights), nil
}

// king finds the piece if it is a king that stands on the board.
func (d Draft) king(piece engine.Piece) engine.Square {
	for square, standing := range d.Pieces {
		if standing == piece && piece.Kind() == engine.King {
			return square
		}
	}
	return engine.NoSquare
}

// cleared keeps the kings, so that the castling guide has something to say from the first rook on.
func (d Draft) cleared() Draft {
	pieces := maps.Clone(d.Pieces)
	maps.DeleteFunc(pieces, func(_ engine.Square, piece engine.Piece) bool { return piece.Kind() != engine.King })
	return Draft{engine.Setup{Variant: d.Variant, Pieces: pieces, EnPassant: engine.NoSquare}}
}

// inVariant keeps the pieces if the board is the same, and otherwise sets up the default start.
func (d Draft) inVariant(v *variants.Variant) Draft {
	if v.Files() != d.Variant.Files() {
		return Of(engine.NewPosition(v.Default()))
	}
	d.Variant = v
	return d.withRights(d.Rights)
}

func (d Draft) withEnPassant(text string) (Draft, error) {
	next := d
	next.EnPassant = engine.NoSquare
	if text == "-" || strings.EqualFold(text, "none") {
		return next, nil
	}
	var err error
	if next.EnPassant, err = engine.ParseSquare(text); err != nil {
		return d, err
	}
	p, err := next.Position()
	if err == nil && p.Setup().EnPassant == engine.NoSquare {
		err = fmt.Errorf("no pawn of %s's can take en passant on %s", d.Turn.Title(), next.EnPassant)
	}
	return next, err
}
