package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/render/diagram"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/variants"
)

func diagramCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "diagram",
		Short:   "Print a position as an SVG picture, for worksheets",
		Example: `  backrank diagram --number 294 --castle high > castling.svg`,
		GroupID: printed,
	}
	flags := addPositionFlags(cmd)
	side := cmd.Flags().String("castle", "", "mark where the side to move would land: low (toward the a-file) or high")
	flip := cmd.Flags().Bool("flip", false, "draw the board from Black's side")
	caption := cmd.Flags().String("caption", "", `the line under the board, or "" for none (default: whose move it is)`)
	completeWith(cmd, "castle", variants.Low.String(), variants.High.String())
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		g, err := flags.game()
		if err != nil {
			return err
		}
		d := diagram.Diagram{Position: g.Position(), Caption: text.Status(g)}
		if *flip {
			d.Bottom = engine.Black
		}
		if cmd.Flags().Changed("castle") {
			if d.Castling, err = castlingToMark(d.Position, *side); err != nil {
				return err
			}
			d.Caption = d.Castling.Name + ": " + text.Route(*d.Castling)
		}
		if cmd.Flags().Changed("caption") {
			d.Caption = *caption
		}
		return printText(cmd, d.SVG())
	}
	return cmd
}

func castlingToMark(p engine.Position, name string) (*engine.Castling, error) {
	for _, side := range []variants.Side{variants.Low, variants.High} {
		if name := strings.TrimSpace(name); !strings.EqualFold(name, side.String()) && !strings.EqualFold(name, p.Variant().CastlingName(side)) {
			continue
		}
		castling := p.Castling(p.Turn(), side)
		if castling.King.To == engine.NoSquare {
			return nil, fmt.Errorf("%s has no landing squares to mark. %s", castling.Name, castling.Faults[0].Text)
		}
		return &castling, nil
	}
	return nil, fmt.Errorf("--castle must be low or high, not %q", name)
}
