package variants

import (
	"slices"
	"strings"
)

const fischerStarts = 960

// scharnagl numbers the Chess960 ranks by Reinhard Scharnagl's scheme. Read as mixed-radix digits,
// a number gives the light bishop, the dark bishop, the queen and the pattern of the other five.
var scharnagl = numbering{
	count:  fischerStarts,
	start:  func(number int) Start { return Start{White: scharnaglRank(number)} },
	number: scharnaglNumber,
}

var knightPatterns = []string{
	"NNRKR", "NRNKR", "NRKNR", "NRKRN", "RNNKR", "RNKNR", "RNKRN", "RKNNR", "RKNRN", "RKRNN",
}

func scharnaglRank(number int) string {
	light, dark, queen, pattern := number%4, number/4%4, number/16%6, number/96
	rank := put(put(emptyRank(8), 2*light+1, 'B'), 2*dark, 'B')
	rank = put(rank, vacancies(rank, anywhere)[queen], 'Q')
	return fill(rank, knightPatterns[pattern])
}

func scharnaglNumber(rank string) (int, error) {
	if err := checkRank(rank, classicalRank, bishopsOnOppositeColors, kingBetweenRooks); err != nil {
		return 0, err
	}
	dark, light := pair(rank, 'B')
	if !isDark(dark) {
		dark, light = light, dark
	}
	rest := strings.ReplaceAll(rank, "B", "")
	queen := strings.IndexByte(rest, 'Q')
	pattern := slices.Index(knightPatterns, strings.ReplaceAll(rest, "Q", ""))
	return light/2 + 4*(dark/2) + 16*queen + 96*pattern, nil
}
