package engine

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/backrank/backrank/variants"
)

// FEN returns the position in Shredder-FEN, where each castling right is its rook's file.
func (p Position) FEN() string { return p.fen(false) }

// XFEN returns the position in X-FEN, where K and Q name the outermost rooks. For a classical
// position that is ordinary FEN.
func (p Position) XFEN() string { return p.fen(true) }

// String returns the FEN.
func (p Position) String() string { return p.FEN() }

func (p *Position) fen(wingLetters bool) string {
	var rights, swaps []byte
	for c := range Color(2) {
		for _, side := range []variants.Side{variants.High, variants.Low} {
			rook := p.Right(c, side)
			switch {
			case rook == NoSquare:
			case wingLetters && p.isOutermost(rook, side):
				rights = append(rights, inCaseOf(c, "qk"[side]))
			default:
				rights = append(rights, inCaseOf(c, fileLetter(rook.File())))
			}
		}
		for _, square := range p.Swaps(c) {
			swaps = append(swaps, inCaseOf(c, fileLetter(square.File())))
		}
	}
	fen := fmt.Sprintf("%s %c %s %s %d %d", p.placement(), "wb"[p.Turn()], cmp.Or(string(rights), "-"),
		p.board().EnPassant(), p.HalfMoves(), p.MoveNumber())
	if p.Variant().HasAdjustment() {
		fen += " " + cmp.Or(string(swaps), "-")
	}
	return fen
}

func inCaseOf(c Color, letter byte) byte {
	if c == White {
		return upper(letter)
	}
	return letter
}

func (p *Position) isOutermost(rook Square, side variants.Side) bool {
	for _, other := range p.Find(p.At(rook)) {
		if other != rook && other.Rank() == rook.Rank() && sideOf(rook.File(), other.File()) == side {
			return false
		}
	}
	return true
}

// placement is the first field of the FEN.
func (p *Position) placement() string {
	var text strings.Builder
	b, files := p.board(), p.Variant().Files()
	for rank := Ranks - 1; rank >= 0; rank-- {
		empty := 0
		for file := range files {
			piece := b.At(SquareAt(file, rank))
			if piece == NoPiece {
				empty++
			}
			if empty > 0 && (piece != NoPiece || file == files-1) {
				text.WriteString(strconv.Itoa(empty))
				empty = 0
			}
			if piece != NoPiece {
				text.WriteByte(piece.Letter())
			}
		}
		if rank > 0 {
			text.WriteByte('/')
		}
	}
	return text.String()
}
