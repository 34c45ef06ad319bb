package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"
)

// maxPerftDepth is past what a count in 64 bits, or a lifetime, allows in an open position.
const maxPerftDepth = 20

func perftCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "perft DEPTH",
		Short:   "Count the sequences of legal moves of a given length",
		Example: "  backrank perft 4 --number 0 --divide",
		Args:    cobra.ExactArgs(1),
		GroupID: printed,
	}
	flags := addPositionFlags(cmd)
	divide := cmd.Flags().Bool("divide", false, "first give the count after each move")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		depth, err := strconv.Atoi(args[0])
		if err != nil || depth < 0 || depth > maxPerftDepth {
			return fmt.Errorf("the depth must be a whole number from 0 to %d, not %q", maxPerftDepth, args[0])
		}
		p, err := flags.position()
		if err != nil {
			return err
		}
		if !*divide || depth == 0 {
			return printText(cmd, fmt.Sprintln(p.Perft(depth)))
		}
		var total uint64
		for _, m := range p.Moves() {
			nodes := p.Play(m).Perft(depth - 1)
			total += nodes
			if err := printText(cmd, fmt.Sprintf("%s: %d\n", m, nodes)); err != nil {
				return err
			}
		}
		return printText(cmd, fmt.Sprintln(total))
	}
	return cmd
}
