package variants

const (
	orthodoxPromotions = "QRBN"
	fischerPlayStart   = "KRRBBQNN"
)

// Chess960 is Fischer Random Chess.
var Chess960 = &Variant{
	name:  "chess960",
	title: "Chess960",
	summary: "The back rank is shuffled, with the bishops on opposite colours and the king between the rooks. " +
		"Black mirrors White. Castling lands where it does in ordinary chess: king and rook on c and d, or on g and f.",
	army:       classicalRank,
	promotions: orthodoxPromotions,
	castling:   fischerCastling,
	starts:     scharnagl,
	playStart:  fischerPlayStart,
	diceRanks:  1,
}
