package text

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// OddsPieces lists the pieces whose odds are shown, in order.
var OddsPieces = []engine.Kind{engine.King, engine.Queen, engine.Rook, engine.Bishop, engine.Knight}

// Percent writes a chance to one decimal place: "16.7%".
func Percent(chance *big.Rat) string {
	return new(big.Rat).Mul(chance, big.NewRat(100, 1)).FloatString(1) + "%"
}

// MeanRolls gives the mean number of rolls, rounded and exact: "6.70 (67/10)".
func MeanRolls(odds variants.Odds) string {
	return fmt.Sprintf("%s (%s)", odds.MeanRolls.FloatString(2), odds.MeanRolls.RatString())
}

// StartChances gives the chances of the rarest and the likeliest start: "1/1944 to 7/3888".
func StartChances(odds variants.Odds) string {
	least, most := slices.MinFunc(odds.Starts, (*big.Rat).Cmp), slices.MaxFunc(odds.Starts, (*big.Rat).Cmp)
	if least.Cmp(most) == 0 {
		return least.RatString()
	}
	return least.RatString() + " to " + most.RatString()
}

// Odds tables each piece's chance on each square, beside its chance in a uniform draw.
func Odds(odds variants.Odds) string {
	var out strings.Builder
	fmt.Fprintf(&out, "Mean rolls: %s\nChance of a start: %s\n", MeanRolls(odds), StartChances(odds))
	uniform := variants.UniformOdds()
	for _, kind := range OddsPieces {
		fmt.Fprintf(&out, "\n%-6s %18s %18s\n", kind, "this method", "uniform")
		for file := range variants.Chess960.Files() {
			fmt.Fprintf(&out, "%-6s", engine.SquareAt(file, 0))
			for _, chance := range []*big.Rat{odds.Square(kind.Letter(), file), uniform.Square(kind.Letter(), file)} {
				fmt.Fprintf(&out, " %11s %6s", chance.RatString(), Percent(chance))
			}
			out.WriteByte('\n')
		}
	}
	return out.String()
}
