package cli

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/render/page"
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
			"With --json, --html or --print the puzzles are printed with their answers, and nothing is recorded.",
		Example: "  backrank puzzles --learner Ada\n  backrank puzzles --print --count 8 --kind legal\n" +
			"  backrank puzzles --json --variant chess480 --seed 1",
		GroupID: onScreen,
	}
	variant, asJSON := variantFlag(cmd), jsonFlag(cmd)
	kinds := words.Names(puzzle.Kinds(variants.Chess960))
	kindName := cmd.Flags().String("kind", "", "only one kind: "+words.Or(kinds))
	completeWith(cmd, "kind", kinds...)
	themeName := cmd.Flags().String("theme", "", "only the combinations with one theme, such as fork or pin")
	daily := cmd.Flags().Bool("daily", false, "today's combination, which is the same for everyone")
	learnerName := learnerFlag(cmd)
	worksheet := cmd.Flags().Bool("print", false, "print a worksheet, with the answers on a page of their own")
	asHTML := htmlFlag(cmd, "a worksheet")
	count := cmd.Flags().Int("count", 12, "how many puzzles to print")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		v, err := variant()
		if err != nil {
			return err
		}
		kind, theme, err := puzzleKind(*kindName, *themeName, *daily, v)
		if err != nil {
			return err
		}
		learner, err := learnerName()
		switch onScreen := !*asJSON && !*worksheet && !*asHTML; {
		case err != nil:
			return err
		case *asJSON && *worksheet:
			return errors.New("choose either --json or --print")
		case onScreen && cmd.Flags().Changed("count"):
			return errors.New("--count goes with --json, --html or --print; on screen the puzzles do not end")
		case onScreen:
			return open(cmd, route.Puzzles{Learner: learner, Variant: v, Kind: string(kind), Theme: theme, Daily: *daily})
		case *count < 1 || *count > mostPuzzles:
			return fmt.Errorf("--count must be from 1 to %d, not %d", mostPuzzles, *count)
		}

		puzzles, err := dealPuzzles(cmd, v, kind, theme, *count, learner)
		if *daily {
			puzzles = slices.Values([]puzzle.Puzzle{puzzle.Daily(time.Now())})
		}
		if err != nil {
			return err
		}
		if *asHTML {
			return printPage(cmd, page.Puzzles(v, slices.Collect(puzzles)))
		} else if *worksheet {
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

// puzzleKind takes a theme, or the daily puzzle, to mean combinations.
func puzzleKind(name, themeName string, daily bool, v *variants.Variant) (kind puzzle.Kind, theme string, err error) {
	if themeName == "" && !daily {
		kind, err = puzzle.ParseKind(name, v)
		return kind, "", err
	}
	if kind, err = puzzle.ParseKind(cmp.Or(name, string(puzzle.Combination)), v); err == nil && (kind != puzzle.Combination || daily && themeName != "") {
		err = errors.New("--theme and --daily each choose among the combinations, and go with no other choice")
	}
	theme, badTheme := puzzle.ParseTheme(themeName)
	return kind, theme, cmp.Or(err, badTheme)
}

// dealPuzzles deals a varied set or, for a named learner, what they would be asked if they solved each one.
func dealPuzzles(cmd *cobra.Command, v *variants.Variant, kind puzzle.Kind, theme string, count int, name string) (iter.Seq[puzzle.Puzzle], error) {
	if kind == puzzle.Tactic {
		if most := puzzle.CountTactics(); count > most {
			count = most
			warn(cmd, fmt.Sprintf("there are only %d tactics", count))
		}
	}
	if kind == puzzle.Combination && count > puzzle.CountCombinations(theme) {
		count = puzzle.CountCombinations(theme)
		warn(cmd, fmt.Sprintf("there are only %d such combinations", count))
	}
	source := puzzle.NewSource(v, random(cmd))
	source.Theme = theme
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
		drill, record, now := puzzle.NewDrill(v, kind, random(cmd)).On(theme), learner.Practice, time.Now()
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
	Rating      int           `json:"rating,omitempty"`
	Themes      []string      `json:"themes,omitzero"`
}

func puzzleObjectOf(p puzzle.Puzzle) puzzleObject {
	object := puzzleObject{
		ID: p.ID(), Kind: p.Kind, Variant: p.Position.Variant().Name(), FEN: p.Position.FEN(),
		Prompt: p.Prompt, Explanation: p.Explanation, Solution: words.Names(p.Solution), Theme: p.Theme,
		Rating: p.Rating, Themes: p.Themes,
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
