package editor

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
)

// PieceNamed reads a piece's letter as FEN writes it, and gives NoPiece for anything else.
func PieceNamed(letter string) engine.Piece {
	if len(letter) != 1 || engine.KindOf(letter[0]) == engine.NoKind {
		return engine.NoPiece
	}
	if letter == strings.ToUpper(letter) {
		return engine.PieceOf(engine.White, engine.KindOf(letter[0]))
	}
	return engine.PieceOf(engine.Black, engine.KindOf(letter[0]))
}

// edited carries out one word that ends in a square: Ke1, xe4 or e2e4.
func (d Draft) edited(word string) (Draft, error) {
	cut := max(len(word)-2, 0)
	head := strings.TrimSuffix(word[:cut], "-")
	if square, err := engine.ParseSquare(word[cut:]); err == nil {
		if from, err := engine.ParseSquare(head); err == nil {
			return d.Move(from, square)
		}
		if piece := PieceNamed(head); piece != engine.NoPiece || strings.EqualFold(head, "x") {
			return d.Put(square, piece)
		}
	}
	return d, fmt.Errorf("%.24q is not an edit: Ke1 places a white king, ke8 a black one, xe4 empties a square and e2e4 moves a piece", word)
}

// forSide gives a side the move, or places a piece that is named in full, as in "white king e1", since
// speech has no capitals.
func (d Draft) forSide(c engine.Color, text string) (Draft, error) {
	if text == "" || strings.EqualFold(text, "to move") {
		d.Turn, d.EnPassant = c, engine.NoSquare
		return d, nil
	}
	words := strings.Fields(strings.ToLower(text))
	square, err := engine.ParseSquare(words[len(words)-1])
	for kind := engine.Pawn; kind <= engine.King && err == nil; kind++ {
		if words[0] == kind.String() {
			return d.Put(square, engine.PieceOf(c, kind))
		}
	}
	return d, fmt.Errorf("name a piece and a square, as in %s knight f3", c)
}

func (d Draft) loaded(fen string) (Draft, error) {
	p, err := engine.ParseFEN(d.Variant, fen)
	return Of(p), err
}

func (d Draft) started(name string) (Draft, error) {
	start, err := d.Variant.Default(), error(nil)
	if name != "" {
		start, err = d.Variant.Parse(name)
	}
	if err != nil {
		return d, err
	}
	return Of(engine.NewPosition(start)), nil
}

func (d Draft) rightOn(square string) (Draft, error) {
	rook, err := engine.ParseSquare(square)
	if err != nil {
		return d, fmt.Errorf("name the rook's square, as in right h1: %w", err)
	}
	return d.toggledRight(rook)
}

// adjusted switches the adjustment of the side that is named, or else of the side to move.
func (d Draft) adjusted(side string) (Draft, error) {
	if strings.EqualFold(side, d.Turn.Other().String()) {
		return d.toggledAdjustment(d.Turn.Other())
	}
	return d.toggledAdjustment(d.Turn)
}
