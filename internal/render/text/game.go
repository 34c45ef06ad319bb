package text

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// Players names both sides.
func Players(white, black string) string {
	return cmp.Or(white, engine.White.Title()) + " v " + cmp.Or(black, engine.Black.Title())
}

// SavedGame puts a saved game into a line.
func SavedGame(g *store.GameSummary) string {
	if g.Err != nil {
		return words.Sentence(g.Err.Error())
	}
	return fmt.Sprintf("%s, %s, %s. %s", Players(g.White, g.Black), g.Variant.Title(), g.Modified.Format(time.DateOnly), Standing(g))
}

// Preview writes the first moves of the line that a node's move begins.
func Preview(first *movetree.Node) string {
	const most = 6
	var moves []engine.Move
	for n := first; len(moves) < most; n = n.Children[0] {
		if moves = append(moves, n.Move); len(n.Children) == 0 {
			break
		}
	}
	return movetree.Written(first.Parent.Position, moves)
}

// GameTitle names a game's variant and, unless it stopped during Play&Start, its start.
func GameTitle(v *variants.Variant, start engine.Position) string {
	if start.Variant() == nil {
		return v.Title()
	}
	return Title(start)
}

// Occasion says where and when a game was played, as far as that is known.
func Occasion(tags pgn.Tags) string {
	parts := []string{pgnfile.Known(tags, "Event"), pgnfile.Known(tags, "Site"), "", pgnfile.Known(tags, "Date")}
	if round := pgnfile.Known(tags, "Round"); round != "" {
		parts[2] = "Round " + round
	}
	return words.Join(", ", parts...)
}

// Ending says how a game ended and, if that is recorded or plain from the board, why.
func Ending(g *pgn.Game) string {
	saved, _ := store.SavedGameOf(g) // only the clocks can be wrong
	outcome := saved.Record.Outcome
	if !outcome.Over() {
		return "Unfinished"
	}
	saved.Record.Outcome = game.Outcome{}
	if played, err := game.Restore(saved.Record); err == nil && played.Outcome().Result == outcome.Result {
		outcome = played.Outcome()
	}
	return fmt.Sprintf("%s (%s)", outcome, outcome.Result)
}

// Standing says how a saved game ended, or where it stopped.
func Standing(g *store.GameSummary) string {
	switch {
	case g.Outcome.Over() && g.Plies == 0:
		return g.Outcome.String() + "."
	case g.Outcome.Over():
		return fmt.Sprintf("%s, at move %d.", g.Outcome, g.End.MoveNumber()-1+int(g.End.Turn()))
	case g.IsStudy():
		return "A study."
	case g.End.Variant() == nil:
		return fmt.Sprintf("Unfinished: Play&Start has placed %d of %d.", len(g.PlayStart.Files()), len(g.PlayStart.Order()))
	}
	return fmt.Sprintf("Unfinished: %s to play move %d.", g.End.Turn().Title(), g.End.MoveNumber())
}

// Placements says how the players built a start.
func Placements(built variants.PlayStart) string {
	var turns []string
	for turn, file := range built.Files() {
		turns = append(turns, fmt.Sprintf("%s %c", engine.KindOf(built.Order()[turn]), 'a'+file))
	}
	if !built.Done() {
		turns = append(turns, "unfinished")
	}
	return "Play&Start: " + strings.Join(turns, ", ") + "."
}
