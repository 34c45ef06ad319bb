package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/app"
	"github.com/backrank/backrank/internal/plain"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/tui"
)

// untilTold returns a context that ends with any signal to stop, or when the window is closed.
func untilTold(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
}

// open shows a route on the screen, or line by line with --plain. A signal to stop, or a closed
// window, ends it as quitting would.
func open(cmd *cobra.Command, to route.Route) error {
	ctx, stop := untilTold(cmd)
	defer stop()
	host, err := newHost(cmd)
	switch {
	case err != nil:
		return err
	case cmd.Flag("plain").Value.String() == "true":
		return plain.Run(ctx, host, to, cmd.InOrStdin(), cmd.OutOrStdout())
	}
	return tui.Run(ctx, tui.Options{Open: app.Launch{Route: to, Host: host}})
}
