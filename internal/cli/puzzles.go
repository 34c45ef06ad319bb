package cli

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/variants"
)

// mostPuzzles bounds --count at some minutes of work.
const mostPuzzles = 100_000

func puzzlesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "puzzles",
		Short: "Practise castling with drills and puzzles, or print them",
		Long: "Practise castling. Each puzzle is chosen for what the learner has got wrong.\n" +
			"With --json or --print the puzzles are printed with their answers, and nothing is recorded.",
		Example: "  backrank puzzles --learner Ada\n  backrank puzzles --print --count 8 --kind legal\n" +
			"  backrank puzzles --json --variant chess480 --seed 1",
		GroupID: onScreen,
	}
	variant, asJSON := variantFlag(cmd), jsonFlag(cmd)
	kinds := words.Names(puzzle.Kinds(variants.Chess960))
	kindName := cmd.Flags().String("kind", "", "only one kind: "+words.Or(kinds))
	completeWith(cmd, "kind", kinds...)
	learnerName := learnerFlag(cmd)
	worksheet := cmd.Flags().Bool("print", false, "print a worksheet, with the answers on a page of their own")
	count := cmd.Flags().Int("count", 12, "how many puzzles to print")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		v, err := variant()
		if err != nil {
			return err
		}
		kind, err := puzzle.ParseKind(*kindName, v)
		if err != nil {
			return err
		}
		learner, err := learnerName()
		switch {
		case err != nil:
			return err
		case *asJSON && *worksheet:
			return errors.New("choose either --json or --print")
		case !*asJSON && !*worksheet && cmd.Flags().Changed("count"):
			return errors.New("--count goes with --json or --print; on screen the puzzles do not end")
		case !*asJSON && !*worksheet:
			return open(cmd, route.Puzzles{Learner: learner, Variant: v, Kind: string(kind)})
		case *count < 1 || *count > mostPuzzles:
			return fmt.Errorf("--count must be from 1 to %d, not %d", mostPuzzles, *count)
		}

		puzzles, err := dealPuzzles(cmd, v, kind, *count, learner)
		if err != nil {
			return err
		}
		if *worksheet {
			return printMoves(cmd, text.Worksheet(v, slices.Collect(puzzles)))
		}
		for p := range puzzles {
			if err := printJSON(cmd, puzzleObjectOf(p)); err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}

// dealPuzzles deals a varied set or, for a named learner, what they would be asked if they solved each one.
func dealPuzzles(cmd *cobra.Command, v *variants.Variant, kind puzzle.Kind, count int, name string) (iter.Seq[puzzle.Puzzle], error) {
	if kind == puzzle.Tactic && count > len(puzzle.Tactics()) {
		count = len(puzzle.Tactics())
		warn(cmd, fmt.Sprintf("there are only %d tactics", count))
	}
	source := puzzle.NewSource(v, random(cmd))
	next := func() puzzle.Puzzle { return source.Deal(kind) }
	if name != "" {
		progress, err := store.Open().Progress()
		if err != nil {
			return nil, err
		}
		learner, err := progress.Find(name)
		if err != nil {
			return nil, err
		}
		drill, record, now := puzzle.NewDrill(v, kind, random(cmd)), learner.Practice, time.Now()
		record.Positions = nil
		next = func() puzzle.Puzzle {
			p, _ := drill.Next(record, now)
			record.Note(now, true, p.Topics...)
			return p
		}
	}
	return func(yield func(puzzle.Puzzle) bool) {
		for range count {
			if !yield(next()) {
				return
			}
		}
	}, nil
}

type puzzleObject struct {
	ID          string        `json:"id"`
	Kind        puzzle.Kind   `json:"kind"`
	Variant     string        `json:"variant"`
	FEN         string        `json:"fen"`
	Prompt      string        `json:"prompt"`
	Explanation string        `json:"explanation"`
	Side        string        `json:"side,omitempty"`
	King        string        `json:"king,omitempty"`
	Rook        string        `json:"rook,omitempty"`
	Legal       *bool         `json:"legal,omitempty"`
	Faults      []engine.Rule `json:"faults,omitzero"`
	Solution    []string      `json:"solution,omitempty"`
	Theme       string        `json:"theme,omitempty"`
}

func puzzleObjectOf(p puzzle.Puzzle) puzzleObject {
	object := puzzleObject{
		ID: p.ID(), Kind: p.Kind, Variant: p.Position.Variant().Name(), FEN: p.Position.FEN(),
		Prompt: p.Prompt, Explanation: p.Explanation, Solution: words.Names(p.Solution), Theme: p.Theme,
	}
	if p.HasSide() {
		object.Side = p.Castling.Side.String()
	}
	switch p.Kind {
	case puzzle.Landing:
		object.King, object.Rook = p.Castling.King.To.String(), p.Castling.Rook.To.String()
	case puzzle.Legal:
		object.Legal, object.Faults = new(p.Castling.Legal()), p.Rules()
	}
	return object
}
