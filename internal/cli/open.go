package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/route"
)

// open shows a route on the screen, or line by line with --plain.
func open(_ *cobra.Command, _ route.Route) error { return errors.New("no screens yet") }
