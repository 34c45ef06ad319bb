package variants

// Chess480 has the Chess960 starts, and a king that castles two squares as in ordinary chess.
var Chess480 = &Variant{
	name:  "chess480",
	title: "Chess480",
	summary: "The Chess960 starts, but the king castles two squares toward the rook, and the rook lands on the " +
		"square it crossed. A king on b or g has no room to castle toward its corner.",
	army:       classicalRank,
	promotions: orthodoxPromotions,
	castling:   castlingRule{names: longAndShort, lands: twoSquares},
	starts:     scharnagl,
	playStart:  fischerPlayStart,
	diceRanks:  1,
}

// Chess480Lewis is Chess480 by the rule of its inventor, John Kipling Lewis.
var Chess480Lewis = &Variant{
	name:  "chess480-lewis",
	title: "Chess480 (Lewis)",
	summary: "The Chess960 starts, but the king castles two squares toward the rook, and the rook lands on the " +
		"square it crossed. A king with no room for that swaps places with the corner rook.",
	army:       classicalRank,
	promotions: orthodoxPromotions,
	castling:   castlingRule{names: longAndShort, lands: twoSquaresOrSwap},
	starts:     scharnagl,
	playStart:  fischerPlayStart,
	diceRanks:  1,
}

func twoSquares(king, rook int) (kingTo, rookTo int) {
	if rook < king {
		return king - 2, king - 1
	}
	return king + 2, king + 1
}

func twoSquaresOrSwap(king, rook int) (kingTo, rookTo int) {
	kingTo, rookTo = twoSquares(king, rook)
	if kingTo < 0 || kingTo >= len(classicalRank) {
		return rook, king
	}
	return kingTo, rookTo
}
