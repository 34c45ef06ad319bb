package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/render/page"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/variants"
)

func castleCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "castle",
		Short: "Draw and explain both castlings of the side to move",
		Long: "Draw and explain both castlings of the side to move.\n" +
			"[K] marks a piece that castles, (K) where it lands, and !r! a square or piece at fault.",
		Example: `  backrank castle --fen "1k1r4/8/8/8/8/8/8/RK4R1 w GA - 0 1"`,
		GroupID: printed,
	}
	flags := addPositionFlags(cmd)
	asHTML := htmlFlag(cmd, "the variant's castling card")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		g, err := flags.game()
		if err != nil {
			return err
		}
		if *asHTML {
			return printPage(cmd, page.CastlingCard(g.Position().Variant()))
		}
		var parts []string
		for _, side := range []variants.Side{variants.Low, variants.High} {
			parts = append(parts, text.Castling(g.Position(), lessons.Explain(g.PositionAt(0), g.Moves(), g.Turn(), side)))
		}
		return printText(cmd, strings.Join(parts, "\n"))
	}
	return cmd
}
