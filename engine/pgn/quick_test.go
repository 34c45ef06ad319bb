package pgn

import (
	"math/rand/v2"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// Every short spelling is tried in every position, legal or not.
func TestQuickMoveAgreesWithParseMove(t *testing.T) {
	var spellings []string
	for square := range 80 {
		to := engine.SquareAt(square%10, square/10).String()
		spellings = append(spellings, to)
		for _, first := range "abcdefghijABCKNPQRS" {
			spellings = append(spellings, string(first)+to, string(first)+"x"+to)
		}
	}
	random := rand.New(rand.NewPCG(1, 0))
	var played, quick int
	for _, v := range variants.All() {
		p := engine.NewPosition(v.Random(random))
		for ply := 0; ply < 200 && p.HasMoves(); ply++ {
			for _, text := range spellings {
				if m, ok := quickMove(&p, text); ok {
					if want, err := p.ParseMove(text); m != want {
						t.Fatalf("%s in %s: got %s, want %s, %v", text, p, m, want, err)
					}
				}
			}
			m := pickMove(p, random.IntN)
			if _, ok := quickMove(&p, p.SAN(m)); ok {
				quick++
			}
			played, p = played+1, p.Play(m)
		}
	}
	if quick < played/2 {
		t.Errorf("only %d of %d moves were read quickly", quick, played)
	}
}
