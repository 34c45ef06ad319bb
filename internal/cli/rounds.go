package cli

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/render/page"
	"github.com/backrank/backrank/lessons/atlas"
	"github.com/backrank/backrank/variants"
)

// maxRounds is above any tournament, and lets a variant with the 960 use them all.
const maxRounds = 10_000

func roundsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rounds N",
		Short: "Print a tournament's starts, one a round and none twice",
		Long: "Print a sheet with one start for each of N rounds, none twice, each with its diagram and castling squares.\n" +
			"The sheet names its seed. The same seed gives the same starts, and more rounds only add to them.",
		Example: "  backrank rounds 7 --no-classical > rounds.txt",
		Args:    cobra.ExactArgs(1),
		GroupID: printed,
	}
	variant, asJSON := variantFlag(cmd), jsonFlag(cmd)
	asHTML := htmlFlag(cmd, "a poster for each round")
	noClassical := cmd.Flags().Bool("no-classical", false, "leave out the classical start and its mirror, RNBKQBNR")
	balanced := cmd.Flags().Bool("balanced", false, "leave out the starts that the atlas finds lopsided")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		v, err := variant()
		if err == nil && *balanced {
			err = atlas.Check(v)
		}
		if err != nil {
			return err
		}
		rounds, err := strconv.Atoi(strings.TrimSpace(args[0]))
		if err != nil || rounds < 1 || rounds > maxRounds {
			return fmt.Errorf("the number of rounds must be from 1 to %d, not %q", maxRounds, args[0])
		}
		seed := cmd.Flag("seed")
		if !seed.Changed { // choose one that is short enough to copy from the sheet
			cobra.CheckErr(cmd.Flags().Set("seed", strconv.Itoa(rand.IntN(1e9))))
		}
		starts := club.Starts{NoClassical: *noClassical, Balanced: *balanced}.Draw(v, rounds, random(cmd))
		if len(starts) < rounds {
			return fmt.Errorf("%s has too few starts for that: %d to choose from, and none may come twice", v, len(starts))
		}
		if *asJSON && !*asHTML {
			return printRoundsJSON(cmd, starts)
		}
		repeat := fmt.Sprintf("backrank rounds %d --variant %s --seed %s", rounds, v, seed.Value)
		if *noClassical {
			repeat += " --no-classical"
		}
		if *balanced {
			repeat += " --balanced"
		}
		if *asHTML {
			warn(cmd, "drawn by: "+repeat)
			return printPage(cmd, roundsPosters(starts))
		}
		return printMoves(cmd, roundsSheet(starts, repeat))
	}
	return cmd
}

func printRoundsJSON(cmd *cobra.Command, starts []variants.Start) error {
	for i, start := range starts {
		round := startJSONOf(chosenStart{Start: start})
		round.Round = i + 1
		if err := printJSON(cmd, round); err != nil {
			return err
		}
	}
	return nil
}

func roundsSheet(starts []variants.Start, repeat string) string {
	parts := []string{starts[0].Variant.Title() + ": one start a round, for all boards\nDrawn by: " + repeat + "\n"}
	for i, start := range starts {
		parts = append(parts, startSheet(fmt.Sprintf("Round %d: %s", i+1, start), start))
	}
	return strings.Join(parts, "\n\n")
}

// roundsPosters keeps the seed off the posters, since it would tell the players every later round.
func roundsPosters(starts []variants.Start) page.Page {
	posters := make([]page.Poster, len(starts))
	for i, start := range starts {
		posters[i] = page.Poster{Heading: fmt.Sprint("Round ", i+1), Start: start}
	}
	return page.Posters(starts[0].Variant.Title()+" rounds", posters...)
}
