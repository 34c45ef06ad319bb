package plain

import (
	"testing"

	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
)

func TestTheClockAloud(t *testing.T) {
	said := talk(t, store.At(t.TempDir()), route.Clock{PlayStart: true},
		"control 40/90d30,30", "", "a", "b", "a", "f", "c", "d", "e", "g", "", "", "time", "pause", "black +2", "", "back", "yes")
	wantInOrder(t, said, "Each player has 10 minutes", "90 minutes for 40 moves", "White: place the king.", "Not a1", "Black: copy the king, then place a rook.",
		"make move 1. The start is Chess960 #", "Black, move 1.", "White has 90 minutes for 39 moves and Black has 90 minutes for 40 moves.",
		"Paused.", "Black now has 92 minutes.", "Black, move 1.", "Leave, and lose these times?")
}
