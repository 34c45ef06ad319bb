package replay

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/backrank/backrank/internal/store"
)

// Standing says how a saved game ended, or where it stopped.
func Standing(g *store.GameSummary) string {
	switch {
	case g.Outcome.Over() && g.Plies == 0:
		return g.Outcome.String() + "."
	case g.Outcome.Over():
		return fmt.Sprintf("%s, at move %d.", g.Outcome, g.End.MoveNumber()-1+int(g.End.Turn()))
	case g.End.Variant() == nil:
		return fmt.Sprintf("Unfinished: Play&Start has placed %d of %d.", len(g.PlayStart.Files()), len(g.PlayStart.Order()))
	}
	return fmt.Sprintf("Unfinished: %s to play move %d.", g.End.Turn().Title(), g.End.MoveNumber())
}

// SavedWords returns the text in which [Matches] looks for a saved game.
func SavedWords(g *store.GameSummary) string {
	words := []string{g.Modified.Format(time.DateOnly), "damaged", filepath.Base(g.Path)}
	if g.Err == nil {
		state := "unfinished playing"
		if g.Outcome.Over() {
			state = g.Outcome.String()
		}
		words = append(words[:1], g.White, g.Black, g.Variant.Name(), g.Variant.Title(), g.ECO, g.Opening, g.Result(), state)
	}
	return strings.ToLower(strings.Join(words, " "))
}
