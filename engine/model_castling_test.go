package engine_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

func (m *model) landing(king, rook int) (kingTo, rookTo int) {
	toward, side := 1, variants.High
	if rook < king {
		toward, side = -1, variants.Low
	}
	files := "cdgf"
	switch kingTo = king + 2*toward; m.variant {
	case variants.Chess480Lewis:
		if kingTo < 0 || kingTo > 7 {
			return rook, king
		}
		fallthrough
	case variants.Chess480:
		return kingTo, king + toward
	case variants.MCRC:
		files = "bcih"
	case variants.CRC:
		files = "cdih"
	}
	return int(files[2*side] - 'a'), int(files[2*side+1] - 'a')
}

// castle returns the faults of a castling that has its right, each as "rule square".
func (m *model) castle(king, rook engine.Square) (faults []string, castled model) {
	kingFile, rookFile := m.landing(king.File(), rook.File())
	if kingFile < 0 || kingFile >= m.variant.Files() {
		return []string{"no-room -"}, castled
	}
	us := m.at(king).Color()
	kingTo, rookTo := engine.SquareAt(kingFile, king.Rank()), engine.SquareAt(rookFile, king.Rank())
	inTheWay := func(s engine.Square) bool { return m.occupied(s) && s != king && s != rook }
	travelled := slices.Concat(between(king, kingTo), between(rook, rookTo), []engine.Square{kingTo, rookTo})
	slices.Sort(travelled)
	for _, s := range slices.Compact(travelled) {
		if inTheWay(s) {
			faults = append(faults, "blocked "+s.String())
		}
	}
	if m.inCheck(us) {
		faults = append(faults, "in-check "+king.String())
	}
	for _, s := range between(min(king, kingTo), max(king, kingTo)) {
		if len(m.attackers(s, us.Other())) > 0 {
			faults = append(faults, "attacked "+s.String())
		}
	}
	castled = m.moved(king, kingTo, rook, rookTo)
	if !inTheWay(kingTo) && !inTheWay(rookTo) && castled.inCheck(us) {
		faults = append(faults, "ends-in-check "+kingTo.String())
	}
	return faults, castled
}

func faultsOf(c engine.Castling) []string {
	var faults []string
	for _, f := range c.Faults {
		faults = append(faults, fmt.Sprint(f.Rule, " ", f.Square))
	}
	return faults
}

func TestTheExplainerAgreesWithTheModelAndTheMoveGenerator(t *testing.T) {
	seen := map[engine.Rule]bool{}
	forEachVariant(t, func(t *testing.T, v *variants.Variant) {
		for p := range randomPositions(v, sample(600)) {
			m := modelOf(p)
			for i := range 4 {
				c := p.Castling(engine.Color(i/2), sides[i%2])
				want := []string{"no-right -"}
				if rook := p.Right(c.Color, c.Side); rook != engine.NoSquare {
					want, _ = m.castle(p.King(c.Color), rook)
				}
				if got := faultsOf(c); !slices.Equal(got, want) {
					t.Fatalf("%s: %s %s has the faults %q, and in the model %q", p, c.Color, c.Name, got, want)
				}
				if _, generated := p.CastlingMove(c.Side); c.Color == p.Turn() && generated != c.Legal() {
					t.Fatalf("%s: %s has the faults %q, and is generated: %t", p, c.Name, want, generated)
				}
				for _, f := range c.Faults {
					seen[f.Rule] = true
				}
			}
		}
	})
	if len(seen) != 6 && !t.Failed() {
		t.Errorf("the random positions break only these rules: %v", seen)
	}
}
