package variants

// Shuffle is chess from any order of the back rank.
var Shuffle = &Variant{
	name:  "shuffle",
	title: "Shuffle",
	summary: "The back rank is in any order at all, and Black mirrors White. Only a king that starts on e can " +
		"castle, and only with a rook that starts in a corner, so most starts have no castling.",
	army:       classicalRank,
	promotions: orthodoxPromotions,
	castling:   classicalCastling,
	starts:     alphabetical(classicalRank, false),
}
