package orthodox

import (
	"io"
	"strings"

	"github.com/notnil/chess"
	"github.com/notnil/chess/image"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// SVG draws the pieces of any 8×8 position, 45 units to a square, with one player's side at the bottom.
func SVG(w io.Writer, p engine.Position, bottom engine.Color) error {
	if p.Variant() == nil || p.Variant().Files() != variants.Classical.Files() {
		return ErrNotOrthodox
	}
	var board chess.Board
	pieces, _, _ := strings.Cut(p.FEN(), " ")
	if err := board.UnmarshalText([]byte(pieces)); err != nil {
		return err
	}
	// The library does not report a failed write.
	var drawing strings.Builder
	perspective := [...]chess.Color{engine.White: chess.White, engine.Black: chess.Black}[bottom]
	if err := image.SVG(&drawing, &board, image.Perspective(perspective)); err != nil {
		return err
	}
	_, err := io.WriteString(w, drawing.String())
	return err
}
