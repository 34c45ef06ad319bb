package engine

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxMoveLength is well above the longest way to write a move, in bytes.
const maxMoveLength = 40

const figurines = "♔♕♖♗♘♙♚♛♜♝♞♟"

// typography turns what books, keyboards and word processors make of a move into plain letters.
var typography = strings.NewReplacer(
	"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♙", "",
	"♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N", "♟", "",
	"–", "-", "—", "-", "‑", "-", "‐", "-", "−", "-", "×", "x", "†", "+", "‡", "#", "О", "O", "о", "o",
)

// dropUnseen maps away spaces of every kind, a pasted BOM and the marks that choose a figurine's style.
func dropUnseen(r rune) rune {
	if unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Variation_Selector) {
		return -1
	}
	return r
}

// bare strips a move of all that does not say which move it is.
func bare(text string) string {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf || text[i] <= ' ' {
			text = typography.Replace(strings.Map(dropUnseen, text))
			break
		}
	}
	text = trimMarks(text)
	if n := len(text); n > 4 && (text[n-1] == '.' || lower(text[n-1]) == 'p') {
		for _, suffix := range []string{"e.p.", "e.p", "ep"} {
			if strings.EqualFold(text[n-len(suffix):], suffix) {
				return trimMarks(text[:n-len(suffix)])
			}
		}
	}
	return text
}

func trimMarks(text string) string {
	for text != "" {
		if c := text[len(text)-1]; c != '+' && c != '#' && c != '!' && c != '?' {
			break
		}
		text = text[:len(text)-1]
	}
	return text
}

// anyLine is a file or rank that a spelling leaves open.
const anyLine = -1

// A pattern is one reading of a written move.
type pattern struct {
	// kind is NoKind for coordinates, which name a square and no piece.
	kind       Kind
	file, rank int
	to         Square
	promotion  Kind
	takes      bool
}

func (pt *pattern) isPawnStep() bool {
	return pt.kind == Pawn && pt.file == anyLine && pt.rank == anyLine && !pt.takes
}

func (pt *pattern) from() Square { return SquareAt(pt.file, pt.rank) }

func (pt *pattern) admits(from Square) bool {
	return (pt.file == anyLine || pt.file == from.File()) && (pt.rank == anyLine || pt.rank == from.Rank())
}

// A spelling is a written move taken apart. Its head, the part before the destination, can be read
// in two ways when it begins with a letter that is both a piece and a file.
type spelling struct {
	asPiece, asFile pattern
	piece, file     bool
	capital         bool
	// shouted is set when the destination is in capitals, so that a capital elsewhere means nothing.
	shouted bool
}

func (s *spelling) looksLikeCoordinates() bool {
	return s.file && s.asFile.kind == NoKind && (!s.capital || s.shouted)
}

func spell(text string, l Letters) (s spelling, ok bool) {
	base := pattern{file: anyLine, rank: anyLine}
	text = strings.TrimSuffix(text, ")")
	if n := len(text); n > 2 && !isRank(text[n-1]) {
		if base.promotion = l.kind(text[n-1]); base.promotion == NoKind {
			return s, false
		}
		text = strings.TrimRight(text[:n-1], "=(/")
	}
	n := len(text)
	if n < 2 || !isFile(lower(text[n-2])) || !isRank(text[n-1]) {
		return s, false
	}
	base.to, s.shouted = SquareAt(int(lower(text[n-2])-'a'), int(text[n-1]-'1')), isUpper(text[n-2])

	head := text[:n-2]
	if last := len(head) - 1; last >= 0 && (lower(head[last]) == 'x' || head[last] == ':' || head[last] == '-') {
		head, base.takes = head[:last], head[last] != '-'
	}
	if head != "" && l.kind(head[0]) != NoKind {
		s.capital = isUpper(head[0])
		s.asPiece, s.piece = base.withOrigin(head[1:])
		s.asPiece.kind = l.kind(head[0])
	}
	s.asFile, s.file = base.withOrigin(head)
	if s.asFile.rank == anyLine {
		// A pawn names its file only to capture on another.
		s.asFile.kind, s.file = Pawn, s.file && s.asFile.file != base.to.File()
	} else if s.asFile.file == anyLine {
		s.file = false
	}
	return s, s.piece || s.file
}

func (pt *pattern) withOrigin(origin string) (pattern, bool) {
	read := *pt
	if origin != "" && isFile(lower(origin[0])) {
		read.file, origin = int(lower(origin[0])-'a'), origin[1:]
	}
	if origin != "" && isRank(origin[0]) {
		read.rank, origin = int(origin[0]-'1'), origin[1:]
	}
	return read, origin == ""
}
