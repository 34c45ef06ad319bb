package variants

import (
	"errors"
	"fmt"
	"strings"
)

// DFRC is Double Fischer Random Chess, in which each side has a Chess960 rank of its own.
var DFRC = &Variant{
	name:  "dfrc",
	title: "Double Fischer Random",
	summary: "Each side has a Chess960 rank of its own, so the armies need not face their like. " +
		"Castling is as in Chess960: king and rook land on c and d, or on g and f.",
	army:       classicalRank,
	promotions: orthodoxPromotions,
	castling:   fischerCastling,
	starts: numbering{
		count:   fischerStarts * fischerStarts,
		perSide: fischerStarts,
		start: func(number int) Start {
			return Start{White: scharnaglRank(number / fischerStarts), Black: scharnaglRank(number % fischerStarts)}
		},
		number: doubleNumber,
	},
	diceRanks: 2,
}

// doubleNumber reads White's rank and Black's. One rank alone serves both sides.
func doubleNumber(letters string) (int, error) {
	white, black, two := strings.Cut(letters, "/")
	if !two {
		black = white
	}
	w, err := scharnaglNumber(white)
	if err != nil {
		return 0, fmt.Errorf("in White's rank, %w", err)
	}
	b, err := scharnaglNumber(black)
	if bishops, ok := errors.AsType[bishopsError](err); ok {
		err = bishopsError{bishops.darkForWhite, onBlacksRank}
	}
	if err != nil {
		return 0, fmt.Errorf("in Black's rank, %w", err)
	}
	return w*fischerStarts + b, nil
}
