package lessons_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/variants"
)

func TestCard(t *testing.T) {
	tests := []struct {
		variant *variants.Variant
		rank    string
		want    []string
	}{
		{variants.Classical, "RNBQKBNR", []string{
			"first clear Nb1 Bc1 Qd1 | first clear Bf1 Ng1 | Every pawn is defended.",
		}},
		{variants.Chess960, "BBQNNRKR", []string{
			"first clear Qc1 Nd1 Ne1 | first clear Rf1 | Undefended pawn: e2.",
		}},
		{variants.Chess960, "NBBNQRKR", []string{
			"first clear Bc1 Nd1 Qe1 | first clear Rf1 | Every pawn is defended.",
		}},
		{variants.Chess960, "NQBRKRNB", []string{
			"first clear Bc1 | first clear Ng1 | Undefended pawn: h2.",
		}},
		{variants.Chess480, "RKRNNQBB", []string{
			"never: the king has no room | first clear Nd1 | Undefended pawn: d2.",
		}},
		{variants.Chess480Lewis, "RKRNNQBB", []string{
			"legal on move 1 | first clear Nd1 | Undefended pawn: d2.",
		}},
		{variants.Shuffle, "BBKNNQRR", []string{
			"never: the king is not on e | never: the king is not on e | Every pawn is defended.",
		}},
		{variants.Shuffle, "RNBQKBRN", []string{
			"first clear Nb1 Bc1 Qd1 | never: no rook on h1 | Undefended pawn: h2.",
		}},
		{variants.Chess256, "RNBQKBNR+abcdefgh", []string{
			"first clear Nb1 Bc1 Qd1 | first clear Bf1 Ng1 | Undefended pawn: g3.",
		}},
		{variants.DFRC, "RNBQKBNR/BBRKRNNQ", []string{
			"first clear Nb1 Bc1 Qd1 | first clear Bf1 Ng1 | Every pawn is defended.",
			"legal on move 1 | first clear Nf8 Ng8 | Undefended pawn: f7.",
		}},
		{variants.MCRC, "BNBQRKRACN", []string{
			"first clear Nb1 Bc1 Qd1 | first clear Ah1 Ci1 | Undefended pawn: a2. | Adjustments: Ba=Nb Bc=Nb B=Q.",
			"first clear Cb8 Ac8 | first clear Qg8 Bh8 Ni8 | Undefended pawn: j7. | Adjustments: B=Q Bh=Ni Bj=Ni.",
		}},
	}
	for _, test := range tests {
		start, err := test.variant.ParseRank(test.rank)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, army := range lessons.NewCard(start).Armies {
			notes := []string{army.Castlings[variants.Low].Note, army.Castlings[variants.High].Note, army.PawnNote(), army.AdjustmentNote()}
			got = append(got, strings.TrimSuffix(strings.Join(notes, " | "), " | "))
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s %s:\n got %q\nwant %q", test.variant, test.rank, got, test.want)
		}
	}
}

func TestCardsFind162StartsThatCastleOnMoveOne(t *testing.T) {
	found := 0
	for number := range variants.Chess960.Count() {
		start, _ := variants.Chess960.Start(number)
		castlings := lessons.NewCard(start).Armies[0].Castlings
		for _, c := range castlings {
			if !c.Possible() || c.Legal() != (len(c.Clear) == 0) {
				t.Errorf("%s: %s is possible: %t, legal: %t, with %v to clear", start, c.Name, c.Possible(), c.Legal(), c.Clear)
			}
		}
		if castlings[variants.Low].Legal() || castlings[variants.High].Legal() {
			found++
		}
	}
	if found != 162 {
		t.Errorf("found %d", found)
	}
}

func ExampleNewCard() {
	start, _ := variants.Chess960.Start(294)
	white := lessons.NewCard(start).Armies[0]
	for _, c := range white.Castlings {
		fmt.Printf("%s: king to %s, rook to %s, %s\n", c.Name, c.King.To, c.Rook.To, c.Note)
	}
	fmt.Println(white.PawnNote())
	// Output:
	// O-O-O: king to c1, rook to d1, first clear Bc1
	// O-O: king to g1, rook to f1, first clear Bf1
	// Undefended pawns: c2 h2.
}
