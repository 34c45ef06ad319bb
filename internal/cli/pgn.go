package cli

import (
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/words"
)

func pgnCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "pgn", Short: "Check and tidy PGN files", GroupID: printed, SuggestionsMinimumDistance: 2}
	cmd.AddCommand(pgnCheckCommand(), pgnExportCommand())
	return cmd
}

const pgnFilesHelp = "Each faulty game gets a line that says where and why, and reading goes on;\n" +
	"the exit status is then 1. A FILE of - is standard input, and one that ends in\n" +
	".gz, .zst, .bz2 or .zip is unpacked."

func pgnCheckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "check FILE...",
		Short:             "Play through every game, and print a line for each",
		Long:              "Play through every game, and print a line for each.\n" + pgnFilesHelp,
		Example:           "  backrank pgn check club.pgn --json",
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: completePGNFiles,
	}
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		job := pgnJob{cmd: cmd, good: printGameLine, summary: !*asJSON}
		if *asJSON {
			job.good, job.bad = printGameJSON, printRefusalJSON
		}
		return job.run(files)
	}
	return cmd
}

func pgnExportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "export FILE...",
		Short:             "Print the games in standard export form",
		Long:              "Print the games in standard export form, with their tags, comments, glyphs and variations.\n" + pgnFilesHelp,
		Example:           "  backrank pgn export untidy.pgn > tidy.pgn",
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: completePGNFiles,
	}
	asHTML := htmlFlag(cmd, "the games with their notes and diagrams")
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		if *asHTML {
			return printGamesPage(cmd, files)
		}
		job := pgnJob{cmd: cmd, good: func(w io.Writer, _ gamePlace, g *pgn.Game) error { return pgn.Write(w, g) }}
		return job.run(files)
	}
	return cmd
}

func completePGNFiles(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return pgnfile.Extensions, cobra.ShellCompDirectiveFilterFileExt
}

// A gamePlace says which game of which file is meant.
type gamePlace struct {
	File string `json:"file"`
	Game int    `json:"game"`
}

func printGameLine(w io.Writer, at gamePlace, g *pgn.Game) error {
	_, err := fmt.Fprintf(w, "%s, game %d: %.40s v %.40s, %s, %s, %s\n", words.Clean(at.File), at.Game,
		cmp.Or(g.Tags.Get("White"), "?"), cmp.Or(g.Tags.Get("Black"), "?"), g.Variant, words.Count(len(g.Main.Plies), "ply"), g.Result)
	return err
}

func printGameJSON(w io.Writer, at gamePlace, g *pgn.Game) error {
	end, _ := g.End()
	return writeJSON(w, struct {
		gamePlace
		Variant string  `json:"variant"`
		Plies   int     `json:"plies"`
		FEN     *string `json:"fen"`
		Result  string  `json:"result"`
	}{at, g.Variant.Name(), len(g.Main.Plies), fenOrNull(end), g.Result})
}

func printRefusalJSON(w io.Writer, at gamePlace, refusal *pgn.Error) error {
	return writeJSON(w, struct {
		gamePlace
		Error string `json:"error"`
		Line  int    `json:"line"`
	}{at, refusal.Reason(), refusal.Line})
}
