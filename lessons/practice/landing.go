package practice

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// The shapes that a castling to the usual squares can take. Every pair of king and rook files has one.
const (
	TwoSquares = Topic(Shapes + "/two-squares")
	KingStep   = Topic(Shapes + "/king-step")
	LongWalk   = Topic(Shapes + "/long-walk")
	KingStays  = Topic(Shapes + "/king-stays")
	RookStays  = Topic(Shapes + "/rook-stays")
	Swap       = Topic(Shapes + "/swap")
	KingAway   = Topic(Shapes + "/king-away")
)

// AllShapes lists the shapes, the most familiar first.
func AllShapes() []Topic {
	return []Topic{TwoSquares, KingStep, LongWalk, KingStays, RookStays, Swap, KingAway}
}

// ShapeOf gives the shape of Chess960's castling with the king and rook on those files, counted from 0.
func ShapeOf(king, rook int) Topic {
	kingTo, rookTo, _ := variants.Chess960.Landing(king, rook)
	switch way := kingTo - king; {
	case way == 0:
		return KingStays
	case rookTo == rook:
		return RookStays
	case kingTo == rook && rookTo == king:
		return Swap
	case way*(rook-king) < 0:
		return KingAway
	case way*way == 1:
		return KingStep
	case way*way == 4:
		return TwoSquares
	}
	return LongWalk
}

// LandsAsUsual reports whether a variant castles to the squares of Chess960, so that its answers
// count toward the shapes.
func LandsAsUsual(v *variants.Variant) bool {
	_, _, fixed := v.FixedLanding(variants.High)
	return fixed && v.Files() == variants.Chess960.Files()
}

// Landing is the topic of knowing where a castling lands.
func Landing(v *variants.Variant, c engine.Castling) Topic {
	if LandsAsUsual(v) {
		return ShapeOf(c.King.From.File(), c.Rook.From.File())
	}
	return Variants.Topic(v.Name())
}

// Castling lists all that there is to master of Chess960's castling: the shapes, then the rules.
func Castling() []Topic {
	return append(AllShapes(),
		Rule(engine.NoRight), Rule(engine.Blocked), Rule(engine.InCheck), Rule(engine.Attacked), Rule(engine.EndsInCheck), Allowed)
}

// CountMastered counts the mastered ones among some topics.
func (r Record) CountMastered(topics []Topic) (count int) {
	for _, topic := range topics {
		if r.Topics[topic].Mastery() == Mastered {
			count++
		}
	}
	return count
}
