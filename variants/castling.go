package variants

// A Side is one of a king's two castlings, named for where the rook starts.
type Side uint8

// The two sides, as White sees the board.
const (
	Low  Side = iota // the rook is toward the a-file
	High             // the rook is away from it
)

// String returns "low" or "high".
func (s Side) String() string {
	if s == Low {
		return "low"
	}
	return "high"
}

// Other returns the opposite side.
func (s Side) Other() Side { return s ^ 1 }

func sideOf(king, rook int) Side {
	if rook < king {
		return Low
	}
	return High
}

// A landing gives the files on which a king and rook end their castling.
type landing func(king, rook int) (kingTo, rookTo int)

// A castlingRule is all that differs about castling between variants.
type castlingRule struct {
	names [2]string
	lands landing
	// classicalHomes keeps the right for a king on the e-file with a rook in a corner.
	classicalHomes bool
}

var (
	longAndShort = [2]string{"O-O-O", "O-O"}

	fischerCastling   = castlingRule{names: longAndShort, lands: onFiles("cd", "gf")}
	classicalCastling = castlingRule{names: longAndShort, lands: onFiles("cd", "gf"), classicalHomes: true}
)

// onFiles lands the king and rook on the two files named for their side, wherever they started.
func onFiles(low, high string) landing {
	return func(king, rook int) (int, int) {
		files := [...]string{low, high}[sideOf(king, rook)]
		return int(files[0] - 'a'), int(files[1] - 'a')
	}
}

// CastlingName is how a castling is written, such as "O-O" or "O-Ob".
func (v *Variant) CastlingName(s Side) string { return v.castling.names[s] }

// CanHoldRight reports whether a king and a rook on these files of their home rank may have a
// castling right.
func (v *Variant) CanHoldRight(king, rook int) bool {
	if v.castling.classicalHomes {
		return king == 'e'-'a' && (rook == 0 || rook == v.Files()-1)
	}
	return king != rook
}

// Landing gives the files on which a king and rook that castle from these files land.
// It reports false when the king would leave the board.
func (v *Variant) Landing(king, rook int) (kingTo, rookTo int, ok bool) {
	kingTo, rookTo = v.castling.lands(king, rook)
	return kingTo, rookTo, kingTo >= 0 && kingTo < v.Files()
}

// FixedLanding gives the files on which every castling to one side lands. It reports false in a
// variant where they depend on the king's file.
func (v *Variant) FixedLanding(s Side) (kingTo, rookTo int, ok bool) {
	corner := int(s) * (v.Files() - 1)
	kingTo, rookTo = v.castling.lands(3, corner)
	other, _ := v.castling.lands(4, corner)
	return kingTo, rookTo, kingTo == other
}
