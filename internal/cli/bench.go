package cli

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/variants"
)

const (
	// benchPlies is how far the engine plays on from each start, so that the bench sees more than openings.
	benchPlies    = 24
	maxBenchDepth = 30
)

func benchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Run a fixed search, and print its node count and speed",
		Long: "Play the first moves of a game in each variant, to a fixed depth, on one thread.\n" +
			"The node count is the same on every machine, and changes only when the search or evaluation does.",
		GroupID: printed,
	}
	depth := cmd.Flags().Int("depth", 7, "how many plies deep to search each move")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *depth < 1 || *depth > maxBenchDepth {
			return fmt.Errorf("--depth must be from 1 to %d, not %d", maxBenchDepth, *depth)
		}
		var total int64
		searcher, began := search.New(search.Options{}), time.Now()
		for _, v := range variants.All() {
			start, err := v.Start(v.First() + v.Count()/3)
			if err != nil {
				return err
			}
			var nodes int64
			request := search.Request{Start: engine.NewPosition(start), Limits: search.Limits{Depth: *depth}}
			for len(request.Moves) < benchPlies && request.Position().HasMoves() {
				report := searcher.Search(cmd.Context(), request, nil)
				request.Moves, nodes = append(request.Moves, report.Best()), nodes+report.Nodes
			}
			total += nodes
			if err := printText(cmd, fmt.Sprintf("%-15s %9d  %s\n", v, nodes, start)); err != nil {
				return err
			}
		}
		return printText(cmd, fmt.Sprintf("%d nodes %.0f nps\n", total, float64(total)/time.Since(began).Seconds()))
	}
	return cmd
}
