package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/app/clock"
	"github.com/backrank/backrank/internal/app/setup"
	"github.com/backrank/backrank/internal/route"
)

func clockCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "clock",
		Short:   "Be the chess clock for a real board",
		Long:    "Be the chess clock for a real board. One player presses Tab and the other Enter; Space pauses.",
		Example: "  backrank clock --clock 5+3\n  backrank clock --clock 15+10 --setup playstart",
		GroupID: onScreen,
	}
	var to route.Clock
	variant := variantFlag(cmd)
	cmd.Flags().StringVar(&to.Control, "clock", clock.Usual, clockHelp)
	cmd.Flags().StringVar(&to.BlackControl, "black-clock", "", "a different clock for Black")
	method := cmd.Flags().String("setup", "", setup.PlayStart+", to have each placement called")
	completeWith(cmd, "setup", setup.PlayStart)
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if to.PlayStart = strings.EqualFold(*method, setup.PlayStart); *method != "" && !to.PlayStart {
			return fmt.Errorf(`the clock's --setup takes only %s, not %q; "backrank start" draws a start`, setup.PlayStart, *method)
		}
		if to.Variant, err = variant(); err != nil {
			return err
		}
		return open(cmd, to)
	}
	return cmd
}
