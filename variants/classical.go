package variants

const classicalNumber = 518

// Classical is ordinary chess.
var Classical = &Variant{
	name:       "classical",
	title:      "Classical",
	summary:    "Ordinary chess, which is Chess960's start 518. The king castles from e, with a rook from its corner.",
	army:       classicalRank,
	promotions: orthodoxPromotions,
	castling:   classicalCastling,
	starts: numbering{
		first: classicalNumber,
		count: 1,
		start: func(int) Start { return Start{White: classicalRank} },
		number: func(rank string) (int, error) {
			return classicalNumber, onlyClassical(rank)
		},
	},
}

func onlyClassical(rank string) error {
	if rank != classicalRank {
		return errNotClassical
	}
	return nil
}
