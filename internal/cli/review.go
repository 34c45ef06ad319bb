package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/app/study"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
)

func reviewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review FILE",
		Short: "Go through a game with an engine, and try its errors again",
		Long: "Go through a game with an engine: its errors and their reasons, each player's accuracy, and\n" +
			"the story of its castlings. A saved game keeps its review; any other file changes only if you save.",
		Example: "  backrank review club.pgn --game 3\n" +
			"  backrank review game.pgn --engine stockfish --pgn > annotated.pgn",
		GroupID:           onScreen,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completePGNFiles,
	}
	number := cmd.Flags().Int("game", 0, "which game of the file, from 1")
	analyst := cmd.Flags().String("engine", "", "who reviews: computer, or a UCI engine's `PATH` (default: the analyst of the settings)")
	asPGN := cmd.Flags().Bool("pgn", false, "print the game with the review written into it")
	learner, asJSON := learnerFlag(cmd), jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		name, err := learner()
		if err != nil {
			return err
		} else if *asJSON && *asPGN {
			return errors.New("give only one of --json and --pgn")
		}
		to, err := routeToGame(cmd, args[0], *number)
		if err != nil {
			return err
		}
		to.Review, to.Analyst, to.Learner = true, analystSpec(*analyst), name
		if printing := *asJSON || *asPGN; to.Game == 0 && !printing && to.File.Text == nil {
			return open(cmd, to)
		}
		reviewer, err := reviewerFor(cmd, &to)
		switch {
		case err != nil:
			return err
		case *asJSON:
			return printReview(cmd, reviewer, printReviewJSON)
		case *asPGN:
			return printReview(cmd, reviewer, printReviewPGN)
		}
		return open(cmd, to)
	}
	return cmd
}

// analystSpec lets --engine take a bare path, as well as what --white takes.
func analystSpec(typed string) string {
	switch kind, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(typed)), ":"); kind {
	case "", "computer", "uci":
		return strings.TrimSpace(typed)
	}
	return "uci:" + typed
}

// reviewerFor refuses a game that cannot be reviewed before any screen opens, and settles which game the route names.
func reviewerFor(cmd *cobra.Command, to *route.Study) (study.Reviewer, error) {
	if to.Game == 0 {
		warn(cmd, to.File.Name+" has several games, and this is the first; choose another with --game")
		to.Game = 1
	}
	g, warnings, err := to.Index.Game(cmd.Context(), to.Game)
	if err != nil {
		return study.Reviewer{}, err
	}
	for _, warning := range warnings {
		warn(cmd, fmt.Sprintf("%s:%d: warning: %s", to.File.Name, warning.Line, warning.Reason()))
	}
	s := store.Open()
	chosen, _ := s.LoadSettings() // a wrong setting is reported when a screen opens
	return study.NewReviewer(s, chosen, g, *to)
}

// printReview prints as much as is known even if the engine fails or is interrupted, and then says so.
func printReview(cmd *cobra.Command, reviewer study.Reviewer, show func(*cobra.Command, study.Reviewer) error) error {
	ctx, stop := untilTold(cmd)
	defer stop()
	reviewer, failure := reviewer.Analyse(ctx, nil)
	for _, warning := range reviewer.Warnings {
		warn(cmd, warning.Error())
	}
	if reviewer.Review.Judged() > 0 {
		if err := show(cmd, reviewer); err != nil {
			return err
		}
	}
	if failure != nil {
		return reviewer.Stopped(failure)
	}
	return nil
}

func printReviewPGN(cmd *cobra.Command, reviewer study.Reviewer) error {
	text, err := reviewer.PGN()
	if err != nil {
		return err
	}
	return printText(cmd, text)
}
