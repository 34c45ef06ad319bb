package cli

import (
	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/route"
)

func resumeCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "resume [FILE]",
		Short:   "Continue the latest unfinished game, or the one in a file",
		Args:    cobra.MaximumNArgs(1),
		GroupID: onScreen,
		RunE: func(cmd *cobra.Command, args []string) error {
			var to route.Resume
			if len(args) > 0 {
				to.File = args[0]
			}
			return open(cmd, to)
		},
	}
}
