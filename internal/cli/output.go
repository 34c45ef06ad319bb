package cli

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/words"
)

// jsonFlag gives a command --json.
func jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print one JSON object a line")
}

// printJSON prints one object on one line.
func printJSON[T any](cmd *cobra.Command, object T) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}

// printText prints a result. Cobra's own Print goes to standard error.
func printText(cmd *cobra.Command, text string) error {
	_, err := fmt.Fprint(cmd.OutOrStdout(), text)
	return err
}

// warn reports something that does not stop the command.
func warn(cmd *cobra.Command, text string) {
	fmt.Fprintln(cmd.ErrOrStderr(), "backrank:", words.Clean(text))
}

// random returns the source of a command's random choices, which --seed makes repeatable.
func random(cmd *cobra.Command) *rand.Rand {
	seed, err := cmd.Flags().GetUint64("seed")
	if err != nil || !cmd.Flags().Changed("seed") {
		seed = rand.Uint64()
	}
	return rand.New(rand.NewPCG(seed, 0))
}
