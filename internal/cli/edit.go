package cli

import (
	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/route"
)

func editCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "edit",
		Short:   "Set up a position, see its castlings, then play from it or copy its FEN",
		Example: "  backrank edit --variant mcrc",
		GroupID: onScreen,
	}
	flags := addPositionFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		p, err := flags.position()
		if err != nil {
			return err
		}
		return open(cmd, route.Editor{Position: p})
	}
	return cmd
}
