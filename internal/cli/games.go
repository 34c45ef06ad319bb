package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
)

func gamesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "games",
		Short: "List the saved games, the latest first",
		Long: "List the saved games, the latest first.\n" +
			"A damaged file is named on standard error, and left as it is.",
		GroupID: printed,
	}
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		library := store.Open()
		files, err := library.Games()
		if err != nil {
			return err
		}
		var games []*store.GameSummary
		for _, g := range files {
			if g.Err != nil {
				warn(cmd, g.Err.Error())
				continue
			}
			if games = append(games, g); *asJSON {
				if err := printJSON(cmd, savedGameJSONOf(g)); err != nil {
					return err
				}
			}
		}
		if *asJSON {
			return nil
		}
		return printText(cmd, gamesTable(games, words.Clean(library.GamesDir())))
	}
	return cmd
}

type savedGameJSON struct {
	File    string  `json:"file"`
	Variant string  `json:"variant"`
	White   string  `json:"white"`
	Black   string  `json:"black"`
	Result  string  `json:"result"`
	Plies   int     `json:"plies"`
	FEN     *string `json:"fen"`
	ECO     string  `json:"eco,omitempty"`
	Opening string  `json:"opening,omitempty"`
}

func savedGameJSONOf(g *store.GameSummary) savedGameJSON {
	return savedGameJSON{
		File: g.Path, Variant: g.Variant.Name(), White: cmp.Or(g.White, "?"), Black: cmp.Or(g.Black, "?"),
		Result: g.Result(), Plies: g.Plies, FEN: fenOrNull(g.End), ECO: g.ECO, Opening: g.Opening,
	}
}

// fenOrNull gives null for a game that stopped during Play&Start.
func fenOrNull(p engine.Position) *string {
	if p.Variant() == nil {
		return nil
	}
	return new(p.FEN())
}

func gamesTable(games []*store.GameSummary, folder string) string {
	if len(games) == 0 {
		return "There are no saved games in " + folder + ".\n"
	}
	var out strings.Builder
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "White\tBlack\tResult\tMoves\tVariant\tFile")
	for _, g := range games {
		fmt.Fprintf(table, "%.30s\t%.30s\t%s\t%d\t%s\t%s\n",
			cmp.Or(g.White, "?"), cmp.Or(g.Black, "?"), g.Result(), (g.Plies+1)/2, g.Variant, words.Clean(filepath.Base(g.Path)))
	}
	_ = table.Flush() // it writes to memory
	return out.String() + "\nThe files are in " + folder + ".\n"
}
