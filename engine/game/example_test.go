package game_test

import (
	"fmt"
	"log"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/variants"
)

func Example() {
	blitz, err := game.ParseTimeControl("3+2")
	if err != nil {
		log.Fatal(err)
	}
	g := game.New(engine.NewPosition(variants.Chess960.Default()), [2]game.TimeControl{blitz, blitz})
	now := time.Now()
	g.Run(now)
	for _, text := range []string{"f3", "e5", "g4", "Qh4"} {
		now = now.Add(5 * time.Second)
		m, err := g.Position().ParseMove(text)
		if err == nil {
			err = g.Play(m, now)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(g.Outcome(), "with", g.Clock(engine.Black, now).Left, "left")
	// Output: Black wins by checkmate with 2m54s left
}
