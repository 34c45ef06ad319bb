package search_test

import (
	"context"
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/variants"
)

func Example() {
	position, _ := engine.ParseFEN(variants.Chess960, "r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1")
	request := search.Request{Start: position, Limits: search.Limits{Depth: 8}}

	report := search.New(search.Options{}).Search(context.Background(), request, nil)
	fmt.Println(position.SAN(report.Best()), report.Lines[0].Score)
	// Output: Re8+ #2
}
