package variants_test

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/variants"
)

func dice(t *testing.T, v *variants.Variant, m *variants.Method) variants.Dice {
	t.Helper()
	d, err := v.Dice(m)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestKnownRolls(t *testing.T) {
	tests := []struct {
		variant *variants.Variant
		method  *variants.Method
		rolls   string
		number  int
	}{
		{variants.Chess960, variants.Bodlaender, "23323", 518},
		{variants.Chess960, variants.Bodlaender, "562 53 3 62 563", 518},
		{variants.Chess960, variants.Die6tart, "1131", 909},
		{variants.Chess960, variants.Die6tart, "3,3,4,1,6", 191},
		{variants.Chess480, variants.Die6tart, "413356", 307},
		{variants.Chess480Lewis, variants.Die6tart, "666666", 57},
		{variants.DFRC, variants.Die6tart, "1131 33416", 909*960 + 191},
	}
	for _, test := range tests {
		d, err := dice(t, test.variant, test.method).Follow(test.rolls)
		if start, ok := d.Start(); !ok || start != numbered(t, test.variant, test.number) {
			t.Errorf("%s %s gives %+v, %v; want %d", test.method.Name(), test.rolls, start, err, test.number)
		}
	}
}

func TestRefusedRolls(t *testing.T) {
	for rolls, cause := range map[string]string{
		"1171":  "a die shows 1 to 6, not 7",
		"0":     "a die shows 1 to 6, not 0",
		"11x1":  "a die shows 1 to 6, not 'x'",
		"":      "too few rolls: after 0 rolls, Die6tart needs another for the king",
		"113":   "too few rolls: after 3 rolls, Die6tart needs another for the bishop",
		"11312": "too many rolls: Die6tart is done after 1131",
	} {
		_, err := dice(t, variants.Chess960, variants.Die6tart).Follow(rolls)
		refuses(t, err, cause)
	}
	for _, v := range []*variants.Variant{variants.Classical, variants.Shuffle, variants.Chess256, variants.MCRC, variants.CRC} {
		_, err := v.Dice(variants.Bodlaender)
		refuses(t, err, "serves chess960, dfrc, chess480 and chess480-lewis but not "+v.Name())
	}
}

// everyThrow visits each run of faces that finishes a start without a second roll.
func everyThrow(t *testing.T, d variants.Dice, visit func(variants.Dice)) {
	t.Helper()
	for advanced := true; advanced; {
		d, advanced = d.Advance()
	}
	if d.Done() {
		visit(d)
		return
	}
	for face := 1; face <= 6; face++ {
		if _, ok := d.Picks(face); ok {
			next, err := d.Roll(face)
			if err != nil {
				t.Fatal(err)
			}
			everyThrow(t, next, visit)
		}
	}
}

func isFraction(t *testing.T, what string, got *big.Rat, want string) {
	t.Helper()
	if got.RatString() != want {
		t.Errorf("%s is %s, want %s", what, got.RatString(), want)
	}
}

func TestDie6tartOddsAgreeWithEveryThrow(t *testing.T) {
	const throws = 6 * 6 * 6 * 6 * 6 * 6
	byStart, byLength := make([]int64, 960), map[int]int64{}
	everyThrow(t, dice(t, variants.Chess960, variants.Die6tart), func(d variants.Dice) {
		start, ok := d.Start()
		if !ok {
			t.Fatalf("%s gives no start", d.Rolls())
		}
		weight := map[int]int64{4: 36, 5: 6, 6: 1}[len(d.Rolls())]
		byStart[start.Number] += weight
		byLength[len(d.Rolls())] += weight
	})
	// These add up to one, so no face is ever rolled again.
	for rolls, want := range map[int]string{4: "1/9", 5: "26/81", 6: "46/81"} {
		isFraction(t, "the chance of that many rolls", big.NewRat(byLength[rolls], throws), want)
	}
	odds := variants.Die6tart.Odds()
	for number, chance := range odds.Starts {
		isFraction(t, "a start's chance", chance, big.NewRat(byStart[number], throws).RatString())
	}
	isFraction(t, "the least chance", slices.MinFunc(odds.Starts, (*big.Rat).Cmp), "1/1944")
	isFraction(t, "the greatest chance", slices.MaxFunc(odds.Starts, (*big.Rat).Cmp), "7/3888")
	isFraction(t, "the mean of rolls", odds.MeanRolls, "442/81")
	isFraction(t, "the king on b1", odds.Square('K', 1), "1/6")
}

func TestBodlaenderIsUniform(t *testing.T) {
	var reached []int
	everyThrow(t, dice(t, variants.Chess960, variants.Bodlaender), func(d variants.Dice) {
		start, _ := d.Start()
		reached = append(reached, start.Number)
	})
	slices.Sort(reached)
	if throws := len(reached); throws != 4*4*6*5*4 || len(slices.Compact(reached)) != 960 {
		t.Errorf("%d throws do not reach all 960 twice", throws)
	}
	odds := variants.Bodlaender.Odds()
	for _, chance := range odds.Starts {
		isFraction(t, "a start's chance", chance, "1/960")
	}
	isFraction(t, "the mean of rolls", odds.MeanRolls, "67/10")
	isFraction(t, "the king on b1", odds.Square('K', 1), "9/80")
}

func TestEverySquareHoldsExactlyOnePiece(t *testing.T) {
	for _, odds := range []variants.Odds{variants.UniformOdds(), variants.Die6tart.Odds()} {
		for file := range 8 {
			sum := new(big.Rat)
			for _, piece := range []byte("KQRBN") {
				sum.Add(sum, odds.Square(piece, file))
			}
			isFraction(t, "the chance of any piece", sum, "1")
		}
		isFraction(t, "a king in the corner", odds.Square('K', 0), "0")
		isFraction(t, "a king off the board", odds.Square('K', 8), "0")
	}
}

func TestAThrowCanBeFollowedAgain(t *testing.T) {
	r := rand.New(rand.NewPCG(6, 6))
	for _, m := range variants.Methods() {
		for range 200 {
			thrown := dice(t, variants.DFRC, m).Throw(r)
			if again, err := dice(t, variants.DFRC, m).Follow(thrown.Rolls()); err != nil || again != thrown {
				t.Fatalf("%s %s: %v", m.Name(), thrown.Rolls(), err)
			}
		}
	}
}

func TestDoubleFischerRollsWhiteThenBlack(t *testing.T) {
	d := dice(t, variants.DFRC, variants.Bodlaender)
	for _, face := range []int{2, 3, 3, 2, 3} {
		d, _ = d.Roll(face)
	}
	if white, black := d.Ranks(); d.ForBlack() || white != ".NBQ.BN." || black != strings.Repeat(".", 8) {
		t.Errorf("after White's rolls: %s against %s", white, black)
	}
	d, _ = d.Roll(1)
	if white, black := d.Ranks(); !d.ForBlack() || white != "RNBQKBNR" || black != "B......." {
		t.Errorf("after Black's first roll: %s against %s", white, black)
	}
	if step := d.Step(); step.Files[0] != 1 || !strings.Contains(step.Rule, "dark") {
		t.Errorf("b8 is dark, and the step is %+v", step)
	}
	if _, ok := d.Start(); ok || d.Done() {
		t.Error("half a start counts as a whole one")
	}
}
