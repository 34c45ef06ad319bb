package variants

import (
	"fmt"
	"strings"
)

// Chess256 has the classical back rank, and each pawn on its second or third rank.
var Chess256 = &Variant{
	name:  "chess256",
	title: "Chess256",
	summary: "The classical back rank, with each pawn on its second or third rank, and Black's mirroring White's. " +
		"A pawn that starts on the third never steps twice. Castling is as in ordinary chess.",
	army:       classicalRank,
	promotions: orthodoxPromotions,
	castling:   classicalCastling,
	starts:     numbering{first: 1, count: 256, start: advancedPawnStart, number: advancedPawnNumber},
}

func advancedPawnStart(number int) Start {
	s := Start{White: classicalRank}
	for file := range len(classicalRank) {
		if (number-1)>>file&1 == 1 {
			s.Advanced += fileName(file)
		}
	}
	return s
}

func advancedPawnNumber(letters string) (int, error) {
	rank, files, _ := strings.Cut(letters, "+")
	if err := onlyClassical(rank); err != nil {
		return 0, fmt.Errorf("%w, followed by the files of any advanced pawns, as in %s+befg", err, classicalRank)
	}
	advanced := 0
	for _, file := range strings.ToLower(files) {
		if file < 'a' || file > 'h' {
			return 0, fmt.Errorf("%q is not a file from a to h", file)
		}
		advanced |= 1 << (file - 'a')
	}
	return advanced + 1, nil
}
