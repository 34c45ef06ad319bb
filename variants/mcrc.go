package variants

const (
	capablancaPromotions = "QCARBN"
	modernCapablancaRank = "RNABQKBCNR"
)

// MCRC is Modern Capablanca Random Chess, by José Manuel Carrillo-Muñiz.
var MCRC = &Variant{
	name:  "mcrc",
	title: "Modern Capablanca Random",
	summary: "Ten files, with an archbishop (bishop + knight) and a chancellor (rook + knight). Black's rank is " +
		"White's reversed. O-Ob lands king and rook on b and c, O-Oi on i and h. If the bishops share a colour, " +
		"each player may once swap one with a neighbour.",
	army:       modernCapablancaRank,
	promotions: capablancaPromotions,
	castling:   castlingRule{names: [2]string{"O-Ob", "O-Oi"}, lands: onFiles("bc", "ih")},
	starts:     alphabetical(modernCapablancaRank, true),
	reversed:   true,
	adjustment: true,
	playStart:  "KRRBBQCANN",
}
