package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/route"
)

func studyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "study [FILE]",
		Short: "Analyse, annotate or type in a game",
		Long: "Open the study board on a game of a PGN file, or on a position. Moves become variations, and can be\n" +
			"annotated, analysed and saved. With neither, it has the study that you last left unsaved, or is empty.",
		Example: "  backrank study --number 294\n" +
			"  backrank study club.pgn --game 3",
		GroupID:           onScreen,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completePGNFiles,
	}
	number, flags := cmd.Flags().Int("game", 0, "which game of the file, from 1"), addPositionFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var to route.Study
		var err error
		switch positioned := slices.ContainsFunc([]string{"variant", "number", "rank", "fen", "moves"}, cmd.Flags().Changed); {
		case len(args) > 0 && positioned:
			err = errors.New("a file has its own variant and start; give a file or a position, not both")
		case len(args) > 0:
			to, err = routeToGame(cmd, args[0], *number)
		case cmd.Flags().Changed("game"):
			err = errors.New("--game chooses a game of a file; name the file")
		case positioned:
			to, err = routeToPosition(flags)
		}
		if err != nil {
			return err
		}
		return open(cmd, to)
	}
	return cmd
}

func routeToPosition(flags *positionFlags) (route.Study, error) {
	g, err := flags.game()
	if err != nil {
		return route.Study{}, err
	}
	return route.Study{At: movetree.New(g.PositionAt(0)).Add(g.Moves()...)}, nil
}
