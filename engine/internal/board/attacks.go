package board

// The tables here describe the ten-file board. An eight-file board uses the same ones and masks
// the result with [Board.All].
var (
	singles     [Squares]Set
	knightJumps [Squares]Set
	kingSteps   [Squares]Set
	pawnTakes   [2][Squares]Set
	rays        [Squares]lines
	between     [Squares][Squares]Set

	// slidesAcross gives the files that a slider reaches along a rank or diagonal, copied to every
	// rank, by its own file and by which of the files b to i are occupied on that line.
	slidesAcross [rankStride][256]uint64
	// slidesUp gives the squares that a slider on the a-file reaches along it, by its rank and by
	// which of the ranks 2 to 7 are occupied.
	slidesUp [Ranks][64]Set
)

// lines holds the four lines through a square, each without the square itself.
type lines struct{ rank, file, rising, falling Set }

func (l *lines) straight() Set { return l.rank.Or(l.file) }
func (l *lines) diagonal() Set { return l.rising.Or(l.falling) }

// KnightAttacks returns the squares a knight's jump away.
func KnightAttacks(s Square) Set { return knightJumps[s%Squares] }

// KingAttacks returns the squares next to s.
func KingAttacks(s Square) Set { return kingSteps[s%Squares] }

// PawnAttacks returns the squares on which a pawn of that colour captures.
func PawnAttacks(c Color, s Square) Set { return pawnTakes[c&1][s%Squares] }

// Between returns the squares strictly between two on one line, and otherwise none.
func Between(a, b Square) Set { return between[a%Squares][b%Squares] }

// slide works along a line that has one square a file, so that one multiplication gathers its
// occupied files into an index.
func slide(s Square, line, occupied Set) Set {
	blockers := (occupied.lo&line.lo | occupied.hi&line.hi) * everyRank >> (3*rankStride + 1)
	reach := slidesAcross[s%rankStride][uint8(blockers)]
	return Set{reach & line.lo, reach & line.hi}
}

// BishopAttacks returns the squares reached along the diagonals, up to and including a blocker.
func BishopAttacks(s Square, occupied Set) Set {
	l := &rays[s%Squares]
	return slide(s, l.rising, occupied).Or(slide(s, l.falling, occupied))
}

// RookAttacks returns the squares reached along the rank and file, up to and including a blocker.
func RookAttacks(s Square, occupied Set) Set {
	// gatherRanks moves the bits 0, 16, 32 and 48 of a word to 48, 49, 50 and 51.
	const gatherRanks = 1<<48 | 1<<33 | 1<<18 | 1<<3
	file := s % rankStride
	column := occupied.lo>>file&everyRank | occupied.hi>>file&everyRank<<4
	up := slidesUp[s/rankStride%Ranks][column*gatherRanks>>49%64]
	return slide(s, rays[s%Squares].rank, occupied).Or(Set{up.lo << file, up.hi << file})
}

// Attacks returns the squares that a piece on s attacks.
func Attacks(p Piece, s Square, occupied Set) Set {
	var attacks Set
	kind := p.Kind()
	switch {
	case kind == Pawn:
		return PawnAttacks(p.Color(), s)
	case kind == King:
		return KingAttacks(s)
	case kind.moves(leaping):
		attacks = KnightAttacks(s)
	}
	if kind.moves(diagonal) {
		attacks = attacks.Or(BishopAttacks(s, occupied))
	}
	if kind.moves(straight) {
		attacks = attacks.Or(RookAttacks(s, occupied))
	}
	return attacks
}

// lineThrough returns the line from a through b, which must share one, without a itself.
func lineThrough(a, b Square) Set {
	l := &rays[a%Squares]
	switch {
	case l.file.Has(b):
		return l.file
	case l.rank.Has(b):
		return l.rank
	case l.rising.Has(b):
		return l.rising
	}
	return l.falling
}
