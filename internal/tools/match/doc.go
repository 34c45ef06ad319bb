// Command match plays two engines against each other from random starts, each start once with
// either colour, and reports the first engine's score and Elo difference.
//
//	go run ./internal/tools/match -games 100 -movetime 100ms -elo 2500 computer:10 uci:stockfish
//	go run ./internal/tools/match -sprt 0,10 -games 20000 -parallel 2 -nodes 10000 computer:10 "uci:./old uci"
package main
