package uci_test

import (
	"context"
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine/uci"
)

func ExampleServe() {
	commands := "position fen 2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1\ngo depth 4\n"
	var answers strings.Builder
	_ = uci.Serve(context.Background(), "Example", strings.NewReader(commands), &answers)

	_, move, _ := strings.Cut(answers.String(), "bestmove ")
	fmt.Print(move)
	// Output: b1a1
}
