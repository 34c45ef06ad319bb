package main

import (
	"fmt"
	"io"
	"log"

	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/lessons/internal/tactic"
)

// recheck copies the finds in which the referee agrees with every move of the solver, by the margin.
// A tactic that holds at several depths does not owe its answer to one search's luck.
func recheck(referee analyst, margin int, in io.Reader, out io.Writer) error {
	text, err := io.ReadAll(in)
	if err != nil {
		return err
	}
	finds, err := tactic.ParseFinds(string(text))
	if err != nil {
		return err
	}
	fmt.Fprintln(out, heading)
	for _, find := range finds {
		if find.Margin = min(find.Margin, leastMargin(referee, find)); find.Margin >= margin {
			fmt.Fprintln(out, find)
		} else {
			log.Println("dropped:", find)
		}
	}
	return nil
}

// leastMargin is the least by which a solver's move beats the next best, and 0 if one is not the best.
func leastMargin(referee analyst, find tactic.Find) int {
	least := 2 * decisive
	for i := 0; i < len(find.Solution); i += 2 {
		f, ok := referee.fork(explain.After(find.Position(), find.Solution[:i]))
		if !ok || f.first.Moves[0] != find.Solution[i] {
			return 0
		}
		least = min(least, f.margin())
	}
	return least
}
