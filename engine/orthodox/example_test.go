package orthodox_test

import (
	"fmt"

	"github.com/notnil/chess"

	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/engine/orthodox"
)

func Example() {
	theirs := chess.NewGame()
	for _, move := range []string{"e4", "e5", "Nf3", "Nc6", "Bb5"} {
		if err := theirs.MoveStr(move); err != nil {
			panic(err)
		}
	}
	record, err := orthodox.FromChess(theirs)
	if err != nil {
		panic(err)
	}
	ours, err := game.Restore(record)
	if err != nil {
		panic(err)
	}
	fmt.Println(orthodox.OpeningOf(record.Start, ours.Moves()))
	// Output: C60 Ruy Lopez true
}
