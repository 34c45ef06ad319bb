package pgn_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/backrank/backrank/engine/pgn"
)

func Example() {
	reader := pgn.NewReader(strings.NewReader(`
		[White "Ada"] [Variant "Crazyhouse"] 1.e4 *
		[White "Bo"] [FEN "4rkr1/4p1p1/8/8/8/8/8/1K5R w H - 0 1"] 1.0-0! {The rook mates.} 1-0`))
	for {
		game, err := reader.Read()
		if refusal, ok := errors.AsType[*pgn.Error](err); ok {
			fmt.Println(refusal)
			continue
		} else if errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			panic(err)
		}
		if err := pgn.Write(os.Stdout, game); err != nil {
			panic(err)
		}
	}
	// Output:
	// line 2, game 1: the variant "Crazyhouse" is not one that Backrank plays
	// [Event "?"]
	// [Site "?"]
	// [Date "????.??.??"]
	// [Round "?"]
	// [White "Bo"]
	// [Black "?"]
	// [Result "1-0"]
	// [Variant "Chess960"]
	// [SetUp "1"]
	// [FEN "4rkr1/4p1p1/8/8/8/8/8/1K5R w K - 0 1"]
	//
	// 1. O-O# $1 {The rook mates.} 1-0
}
