package variants

import "errors"

// shades names the colours of a home rank's squares, from the a-file's.
type shades [2]string

var onWhitesRank, onBlacksRank = shades{"dark", "light"}, shades{"light", "dark"}

// of names the colour of a file that is dark, or light, on White's rank.
func (s shades) of(darkForWhite bool) string {
	if darkForWhite {
		return s[0]
	}
	return s[1]
}

var (
	errKingOutside     = errors.New("the king is not between the rooks")
	errBishopsTogether = errors.New("the bishops are side by side")
	errLikeGothic      = errors.New("it must differ from " + gothicRank + " on at least three squares")
	errNotClassical    = errors.New("its only rank is " + classicalRank)
)

type pawnError struct{ file int }

func (e pawnError) Error() string { return "nothing protects the pawn on " + fileName(e.file) + "2" }

type queenError struct{ dark bool }

func (e queenError) Error() string {
	return "the queen and the archbishop are both on " + onWhitesRank.of(e.dark) + " squares"
}

// A bishopsError is two bishops on one colour. Which colour that is depends on whose rank it is.
type bishopsError struct {
	darkForWhite bool
	rank         shades
}

func (e bishopsError) Error() string {
	return "both bishops are on " + e.rank.of(e.darkForWhite) + " squares"
}

func fileName(file int) string { return string(rune('a' + file)) }
