package variants

import "strings"

// Die6tart never rolls again: every step has 1, 2, 3 or 6 squares, which share the faces evenly.
// Its starts are not equally likely. The order of its steps is a reconstruction.
var Die6tart = &Method{
	name:  "die6tart",
	title: "Die6tart",
	summary: "No roll is wasted, but some starts are likelier than others. " +
		"The order of the steps is a reconstruction.",
	next: die6tartStep,
	pick: func(face, n int) int { return (face - 1) * n / dieFaces },
}

func die6tartStep(rank string, colours shades) Step {
	king := strings.IndexByte(rank, 'K')
	if king < 0 {
		inner := func(file int) bool { return file > 0 && file < len(rank)-1 }
		return Step{'K', "The king goes on any square but a corner.", vacancies(rank, inner)}
	}
	longer := func(file int) bool { return (file > king) == (king < len(rank)/2) }
	if step, due := die6tartMajorPiece(rank, longer); due {
		return step
	}

	dark, light := vacancies(rank, onShade(true)), vacancies(rank, onShade(false))
	lastRook := Step{'R', "The last rook goes on the king's longer side.", vacancies(rank, longer)}
	switch strings.Count(rank, "B") {
	case 0:
		rule := "A bishop goes on the colour with fewer empty squares, " + colours.of(true) + " on a tie."
		if len(light) < len(dark) {
			return Step{'B', rule, light}
		}
		return Step{'B', rule, dark}
	case 1:
		files := vacancies(rank, onShade(!isDark(strings.IndexByte(rank, 'B'))))
		if len(files) == 4 {
			lastRook.Rule = "Four squares cannot share a die, so the last rook goes first, on the king's longer side."
			return lastRook
		}
		return Step{'B', "The other bishop goes on the other colour.", files}
	}
	if strings.Count(rank, "R") < 2 {
		return lastRook
	}
	return leftmost(rank, 'N', "The knights fill what is left.")
}

// die6tartMajorPiece gives the steps between the king and the bishops: the queen, and a rook on
// the king's shorter side.
func die6tartMajorPiece(rank string, longer func(file int) bool) (Step, bool) {
	king, hasQueen, rooks := strings.IndexByte(rank, 'K'), strings.Contains(rank, "Q"), strings.Count(rank, "R")
	shorter := vacancies(rank, func(file int) bool { return !longer(file) })
	besideCorner := king == 1 || king == len(rank)-2
	switch {
	case !besideCorner && rooks == 0:
		return Step{'R', "A rook goes on the king's shorter side.", shorter}, true
	case !besideCorner && !hasQueen:
		return Step{'Q', "The queen goes on any empty square.", vacancies(rank, anywhere)}, true
	case !hasQueen:
		return Step{'Q', "The queen goes on the king's longer side.", vacancies(rank, longer)}, true
	case rooks == 0:
		return Step{'R', "A rook goes on any empty square.", vacancies(rank, anywhere)}, true
	case besideCorner && len(shorter) == 1:
		return Step{'R', "The other rook takes the corner beside the king.", shorter}, true
	}
	return Step{}, false
}
