package cli

import (
	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/internal/store"
)

func addReadingFlags(root *cobra.Command) {
	root.PersistentFlags().String("letters", "", "the `language` of the piece letters in moves, such as de or fr (default: the setting)")
	root.PersistentFlags().String("encoding", "", "the `name` of a file's encoding, such as windows-1251")
	completeWith(root, "letters", settings.Languages...)
}

// newHost reads the settings, and the flags that say how moves and files are read.
func newHost(cmd *cobra.Command) (session.Host, error) {
	host := session.NewHost(store.Open(), random(cmd))
	err := host.ReadAs(cmd.Flag("letters").Value.String(), cmd.Flag("encoding").Value.String())
	return host, err
}

// printMoves prints a text with its moves in the player's letters.
func printMoves(cmd *cobra.Command, text string) error {
	host, err := newHost(cmd)
	if err != nil {
		return err
	}
	return printText(cmd, host.Letters().Show(text))
}
