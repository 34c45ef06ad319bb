package main

import "strings"

const enter, tab = "\r", "\t"

func play(flags string, more ...string) []string {
	return append(strings.Fields("play --seed 1 --clock 5+3 "+flags), more...)
}

// scenes is the script. Its first shot is also the still picture.
var scenes = []scene{
	{play("--rank RKNRNBBQ --moves", "e4 e5 Nb3 Nb6 Nd3 Nd6 f3 f6 Be2 Be7 Bf2 Bf7"), []shot{
		{tab, "Castling for White", 4},
		{enter, "Black to move", 2},
	}},
	{play("--setup playstart"), []shot{
		{"", "Placing 1", 1.2},
		{"b" + enter, "Placing 2", 0.9},
		{"a" + enter, "Placing 3", 0.9},
		{"g" + enter, "Placing 4", 0.9},
		{"c" + enter, "Placing 5", 2.5},
		{"d" + enter, "Placing 6", 0.9},
		{"e" + enter, "Placing 7", 0.9},
		{"f" + enter, "Placing 8", 0.9},
		{"h" + enter, "White to move", 2},
		{tab, "Castling for White", 3},
	}},
	{[]string{"learn", "king-stays"}, []shot{
		{"", "Step 1", 3},
		{"O-O" + enter, "✓", 2.5},
	}},
	{play("--variant mcrc --rank RNABQKBCNR --moves", "f4 e5 Nc3 Nh6"), []shot{{"", "White to move", 3}}},
}
