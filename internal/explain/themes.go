package explain

// A Theme is a kind of tactic. Progress files and JSON hold these names.
type Theme string

// The themes.
const (
	Hanging       Theme = "hanging"
	Fork          Theme = "fork"
	DoubleAttack  Theme = "double-attack"
	Pin           Theme = "pin"
	Skewer        Theme = "skewer"
	Discovered    Theme = "discovered-attack"
	Trapped       Theme = "trapped-piece"
	RemovingGuard Theme = "removing-the-guard"
	Overload      Theme = "overload"
	Deflection    Theme = "deflection"
	Decoy         Theme = "decoy"
	InBetween     Theme = "in-between"
	BackRank      Theme = "back-rank"
	Promotion     Theme = "promotion"
	Mate          Theme = "mate"
)

// A motif is all that a theme has of its own.
type motif struct {
	theme Theme
	// phrase follows "it allows" or "it misses", and nudge is a hint that names no move.
	phrase, nudge string
	// find returns the zero Fact unless one of the attacker's moves in a line is such a tactic.
	find func(strike) Fact
}

// motifs is in the order in which they are told, if one move is several.
var motifs = []motif{
	{Discovered, "a discovered attack", "One of your pieces stands in another's way.", discovered},
	{DoubleAttack, "a double attack", "Make two threats with one move.", doubleAttack},
	{Fork, "a fork", "One piece can attack two things at once.", fork},
	{Skewer, "a skewer", "Two enemy pieces stand on one line.", skewer},
	{Pin, "a pin", "An enemy piece cannot leave its line, or soon will not be able to.", pin},
	{Overload, "a blow against an overloaded piece", "One enemy piece has two jobs.", overload},
	{RemovingGuard, "the removal of a guard", "See what guards what, and get rid of the guard.", removingGuard},
	{Deflection, "a deflection", "A defender can be lured away from its post.", deflection},
	{Decoy, "a decoy", "An enemy piece would be badly placed on another square. Bring it there.", decoy},
	{Trapped, "the trapping of a piece", "An enemy piece is short of squares.", trapped},
	{InBetween, "an in-between move", "The obvious capture can wait for one move.", inBetween},
	{Hanging, "a free capture", "Something is not defended well enough.", hanging},
	{BackRank, "a back-rank mate", "The enemy king has no air.", backRank},
	{Promotion, "a promotion", "A pawn can get through.", promotion},
	{Mate, "mate", "There is a forced mate. Look at every check.", func(strike) Fact { return Fact{} }},
}

// Themes lists them all.
func Themes() (all []Theme) {
	for _, m := range motifs {
		all = append(all, m.theme)
	}
	return all
}

func (t Theme) motif() motif {
	for _, m := range motifs {
		if m.theme == t {
			return m
		}
	}
	return motif{}
}

func (t Theme) String() string { return string(t) }

// Phrase names the tactic in a sentence: "a fork".
func (t Theme) Phrase() string { return t.motif().phrase }

// Nudge hints at the tactic, for the player who has it.
func (t Theme) Nudge() string { return t.motif().nudge }
