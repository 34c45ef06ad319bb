package cli

import (
	"github.com/spf13/cobra"

	"github.com/backrank/backrank/engine/uci"
)

func uciCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "uci",
		Short:   "Serve the engine to a chess GUI, over UCI",
		Example: "  printf 'position startpos\\ngo depth 12\\n' | backrank uci",
		GroupID: printed,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return uci.Serve(cmd.Context(), "Backrank "+currentVersion(), cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
}
