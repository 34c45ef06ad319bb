// Mine finds the Chess960 tactics and combinations that ship with the program. It plays shallow games of the built-in
// engine against itself, sifts their positions, and keeps those that an outside engine confirms.
//
//	go run ./lessons/internal/mine -engine stockfish > found.tsv
//	go run ./lessons/internal/mine -recheck -depth 17 -margin 120 < found.tsv > lessons/internal/tactic/tactics.tsv
//	go run ./lessons/internal/mine -depth 15 -combinations 2400 found.tsv
//	go run ./lessons/internal/mine -rate rated.csv found.tsv > lessons/internal/combination/combinations.tsv
package main
