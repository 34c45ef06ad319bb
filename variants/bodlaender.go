package variants

import "strings"

// Bodlaender is Hans Bodlaender's method. Every start is equally likely, at the price of rolling
// again when the die is too high.
var Bodlaender = &Method{
	name:    "bodlaender",
	title:   "Bodlaender's method",
	summary: "Every start is equally likely. A face that picks no square is rolled again.",
	next:    bodlaenderStep,
	pick:    func(face, _ int) int { return face - 1 },
}

func bodlaenderStep(rank string, colours shades) Step {
	switch placed := len(rank) - strings.Count(rank, string(vacant)); placed {
	case 0, 1:
		dark := placed == 0
		return Step{'B', "A bishop goes on a " + colours.of(dark) + " square.", vacancies(rank, onShade(dark))}
	case 2:
		return Step{'Q', "The queen goes on any empty square.", vacancies(rank, anywhere)}
	case 3, 4:
		return Step{'N', "A knight goes on any empty square.", vacancies(rank, anywhere)}
	default:
		return leftmost(rank, "RKR"[placed-5], "Rook, king and rook fill what is left, in that order.")
	}
}
