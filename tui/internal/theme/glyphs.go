package theme

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/settings"
)

// Glyphs are the signs that screens share. Each is one cell wide.
type Glyphs struct {
	Yes, No, Pointer, Arrow, Dot, Bar, Line, Ellipsis string
	// Full and Empty draw bars.
	Full, Empty string
	// Eighths fill a cell from the bottom by 0 to 8 eighths.
	Eighths [9]string
}

var (
	unicodeGlyphs = Glyphs{
		Yes: "✓", No: "✗", Pointer: "▸", Arrow: "→", Dot: "·", Bar: "│", Line: "─", Ellipsis: "…",
		Full: "▆", Empty: "▁",
		Eighths: [9]string{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"},
	}
	asciiGlyphs = Glyphs{
		Yes: "+", No: "x", Pointer: ">", Arrow: ">", Dot: "-", Bar: "|", Line: "-", Ellipsis: "~",
		Full: "#", Empty: ".",
		Eighths: [9]string{" ", "_", "_", "_", "=", "=", "=", "#", "#"},
	}
)

// TextStyle follows the solid pawn, which many terminals otherwise draw as a wide emoji.
const TextStyle = "\ufe0e"

var (
	solid  = [...]string{engine.Pawn: "♟" + TextStyle, engine.Knight: "♞", engine.Bishop: "♝", engine.Rook: "♜", engine.Queen: "♛", engine.King: "♚"}
	hollow = [...]string{engine.Pawn: "♙", engine.Knight: "♘", engine.Bishop: "♗", engine.Rook: "♖", engine.Queen: "♕", engine.King: "♔"}
)

// Letters reports whether pieces are written as letters. Without colour that is the default,
// since a letter's case tells the sides apart more surely than a small glyph's fill.
func (t Theme) Letters() bool {
	pieces := t.Settings.Pieces
	return !t.Terminal.UTF8 || pieces == settings.PiecesLetters || !t.Coloured && pieces != settings.PiecesGlyph
}

// Piece returns a piece for use in a line of text, one cell wide and unstyled.
// On a dark terminal the solid glyphs look white, so there they are White's.
func (t Theme) Piece(p engine.Piece) string {
	if (p.Color() == engine.White) == t.Dark {
		return t.glyph(p, solid[p.Kind()])
	}
	return t.glyph(p, hollow[p.Kind()])
}

// SolidPiece returns a piece to be drawn in its side's own colour, one cell wide and unstyled.
func (t Theme) SolidPiece(p engine.Piece) string { return t.glyph(p, solid[p.Kind()]) }

// HollowPiece is SolidPiece in outline, for a piece that is not there yet.
func (t Theme) HollowPiece(p engine.Piece) string { return t.glyph(p, hollow[p.Kind()]) }

func (t Theme) glyph(p engine.Piece, glyph string) string {
	if glyph == "" || t.Letters() {
		return string(rune(p.Letter()))
	}
	return glyph
}
