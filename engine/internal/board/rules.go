package board

import (
	"sync"

	"github.com/backrank/backrank/variants"
)

// rules is a variant worked out into the tables that move generation reads.
type rules struct {
	variant    *variants.Variant
	all        Set
	promotions []Kind
	// castlings is indexed by the king's file, then the rook's.
	castlings [rankStride][rankStride]castlingPlan
}

// A castlingPlan holds one castling's files, the last two as bit masks.
type castlingPlan struct {
	hasRoom        bool
	kingTo, rookTo uint8
	mustBeEmpty    uint16
	kingCrosses    uint16
}

var rulesByVariant sync.Map

func rulesOf(v *variants.Variant) *rules {
	known, ok := rulesByVariant.Load(v)
	if !ok {
		known, _ = rulesByVariant.LoadOrStore(v, newRules(v))
	}
	return known.(*rules)
}

func newRules(v *variants.Variant) *rules {
	r := &rules{variant: v}
	for _, letter := range []byte(v.Promotions()) {
		r.promotions = append(r.promotions, KindOf(letter))
	}
	for king := range v.Files() {
		r.all = r.all.Or(FileSet(king))
		for rook := range v.Files() {
			if kingTo, rookTo, ok := v.Landing(king, rook); ok && king != rook {
				r.castlings[king][rook] = castlingPlan{
					hasRoom:     true,
					kingTo:      uint8(kingTo),
					rookTo:      uint8(rookTo),
					mustBeEmpty: (span(king, kingTo) | span(rook, rookTo)) &^ (1<<king | 1<<rook),
					kingCrosses: span(king, kingTo) &^ (1<<king | 1<<kingTo),
				}
			}
		}
	}
	return r
}

// span has a bit for each file from a to b, both included.
func span(a, b int) uint16 { return 2<<max(a, b) - 1<<min(a, b) }
