package engine_test

import (
	"errors"
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

func Example() {
	start, _ := variants.Chess960.Start(294)
	p := engine.NewPosition(start)
	for _, text := range []string{"e4", "e5", "Bc4", "Bc5", "O-O"} {
		m, err := p.ParseMove(text)
		if err != nil {
			fmt.Println(err)
			return
		}
		p = p.Play(m)
	}
	fmt.Println(p.FEN())
	// Output: qnbrk1rn/pppp1ppp/8/2b1p3/2B1P3/8/PPPP1PPP/QNBR1RKN b gd - 3 3
}

func ExamplePosition_Castling() {
	p, _ := engine.ParseFEN(variants.Chess960, "1k1r4/8/8/8/8/8/8/RK4R1 w GA - 0 1")
	c := p.Castling(engine.White, variants.High)
	fmt.Println(c.Name, "lands the king on", c.King.To, "and the rook on", c.Rook.To)
	for _, fault := range c.Faults {
		fmt.Printf("%s: %s\n", fault.Rule, fault.Text)
	}
	// Output:
	// O-O lands the king on g1 and the rook on f1
	// attacked: The king would cross d1, which the rook on d8 attacks.
}

func ExamplePosition_ParseMove() {
	p, _ := engine.ParseFEN(variants.Classical, "4k3/8/8/b7/8/2N5/8/4K3 w - - 0 1")
	_, err := p.ParseMove("Nd5")
	fmt.Println(errors.Is(err, engine.ErrIllegal))
	fmt.Println(err)
	// Output:
	// true
	// Nd5 is illegal: the knight on c3 is pinned to the king by the bishop on a5
}

func ExampleSetup_Position() {
	setup := engine.NewPosition(variants.Classical.Default()).Setup()
	delete(setup.Pieces, engine.SquareAt(0, 0))
	_, err := setup.Position()
	fmt.Println(err)
	// Output: White has a castling right for a1, but no rook there
}
