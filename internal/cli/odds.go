package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/variants"
)

func oddsCommand() *cobra.Command {
	choices := append(diceMethodNames(), "random")
	cmd := &cobra.Command{
		Use:   "odds METHOD",
		Short: "Print the exact odds of a dice method, by piece and square",
		Long: "Print each piece's exact chance on each square, and the mean number of rolls, beside the odds\n" +
			"of a uniform draw. METHOD is one of " + strings.Join(choices, ", ") + ".",
		Example:   "  backrank odds die6tart",
		Args:      cobra.ExactArgs(1),
		ValidArgs: choices,
		GroupID:   printed,
	}
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		name, heading, odds := "random", "A random start\nEvery start is equally likely.", variants.UniformOdds()
		if !strings.EqualFold(args[0], name) {
			method, err := diceMethod(args[0], choices)
			if err != nil {
				return err
			}
			name, heading, odds = method.Name(), method.Title()+"\n"+text.Wrap(method.Summary()), method.Odds()
		}
		if *asJSON {
			return printJSON(cmd, oddsJSONOf(name, odds))
		}
		return printText(cmd, heading+"\n\n"+text.Odds(odds))
	}
	return cmd
}

type oddsJSON struct {
	Method    string  `json:"method"`
	MeanRolls float64 `json:"mean_rolls"`
	// Squares is by piece and then square, and leaves out the squares on which a piece never stands.
	Squares map[string]map[string]string `json:"squares"`
}

func oddsJSONOf(method string, odds variants.Odds) oddsJSON {
	out := oddsJSON{Method: method, Squares: map[string]map[string]string{}}
	out.MeanRolls, _ = odds.MeanRolls.Float64()
	for _, kind := range text.OddsPieces {
		chances := map[string]string{}
		for file := range variants.Chess960.Files() {
			if chance := odds.Square(kind.Letter(), file); chance.Sign() > 0 {
				chances[engine.SquareAt(file, 0).String()] = chance.RatString()
			}
		}
		out.Squares[string(kind.Letter())] = chances
	}
	return out
}
