package variants_test

import (
	"fmt"

	"github.com/backrank/backrank/variants"
)

func Example() {
	start, _ := variants.Chess960.Start(294)
	fmt.Println(start)

	_, err := variants.Chess960.ParseRank("RNBQKNBR")
	fmt.Println(err)
	// Output:
	// #294 QNBRKBRN
	// "RNBQKNBR" is not a start in chess960: both bishops are on dark squares
}

func ExamplePlayStart() {
	p, _ := variants.Chess960.PlayStart()
	for _, file := range "bagc" {
		p, _ = p.Place(int(file - 'a'))
	}
	white, _ := p.Ranks()
	fmt.Println(white, p.Remaining())
	fmt.Println(p.Rule())
	// Output:
	// RKB...R. 9
	// The first bishop is on a dark square, so this one needs a light one: d1, f1 or h1.
}

func ExampleDice_Follow() {
	dice, _ := variants.Chess960.Dice(variants.Die6tart)
	dice, _ = dice.Follow("1131")
	fmt.Println(dice.Start())
	// Output: #909 RKQBRNBN true
}

func ExampleMethod_Odds() {
	const bFile = 1
	fmt.Println(variants.Die6tart.Odds().Square('K', bFile), variants.UniformOdds().Square('K', bFile))
	// Output: 1/6 9/80
}
