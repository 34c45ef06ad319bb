package cli

import (
	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/render/page"
)

// htmlFlag gives a command --html.
func htmlFlag(cmd *cobra.Command, what string) *bool {
	return cmd.Flags().Bool("html", false, "write "+what+" as one page, to print from a browser")
}

// printPage prints a page with its moves in the player's letters.
func printPage(cmd *cobra.Command, p page.Page) error {
	host, err := newHost(cmd)
	if err != nil {
		return err
	}
	_, err = cmd.OutOrStdout().Write(p.HTML(host.Letters()))
	return err
}
