package route

import (
	"cmp"
	"fmt"

	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
)

// An Item is one line of the main menu.
type Item struct {
	Key, Title, About string
	// To is nil for the item that quits.
	To Route
}

// Items lists the main menu, which begins with the unfinished game if there is one.
func Items(unfinished *store.GameSummary) []Item {
	var items []Item
	if g := unfinished; g != nil {
		about := fmt.Sprintf("%s v %s, ", cmp.Or(g.White, "White"), cmp.Or(g.Black, "Black"))
		if g.End.Variant() == nil {
			about += "still placing"
		} else {
			about += fmt.Sprint("move ", g.End.MoveNumber())
		}
		items = append(items, Item{"r", "Resume", words.Clean(about), Resume{File: g.Path}})
	}
	return append(items,
		Item{"n", "New game", "A friend or the computer", NewGame{}},
		Item{"l", "Learn", "The castling school", Learn{}},
		Item{"p", "Puzzles", "Practise what you miss", Puzzles{}},
		Item{"m", "My progress", "What you have mastered", Progress{}},
		Item{"g", "Saved games", "Replay, review, open a PGN", Library{}},
		Item{"b", "Browse the starts", "Every start of nine variants", Starts{}},
		Item{"d", "Dice odds", "How fair each method is", Odds{}},
		Item{"e", "Position editor", "Set up any position", Editor{}},
		Item{"s", "Settings", "Theme, pieces, bell", Settings{}},
		Item{"q", "Quit", "Games are saved as you play", nil},
	)
}
