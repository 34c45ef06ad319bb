package variants

import (
	"math/big"
	"sync"
)

// Odds holds the exact chances that a way of choosing gives to the Chess960 ranks.
type Odds struct {
	// Starts holds each rank's chance, by its Chess960 number.
	Starts []*big.Rat
	// MeanRolls is how many rolls a rank takes on average, second rolls included.
	MeanRolls *big.Rat
}

// UniformOdds gives every rank the same chance, and takes no rolls.
func UniformOdds() Odds {
	odds := noOdds()
	for _, chance := range odds.Starts {
		chance.SetFrac64(1, fischerStarts)
	}
	return odds
}

// Odds works out the method's odds by following every face through every one of its steps.
func (m *Method) Odds() Odds {
	odds := noOdds()
	odds.follow(Dice{variant: Chess960, method: m, rank: emptyRank(Chess960.Files())}, big.NewRat(1, 1))
	return odds
}

// Square is the chance that a piece with that letter stands on a file. Over the files, the chances
// of a piece that comes in pairs add up to two.
func (o Odds) Square(piece byte, file int) *big.Rat {
	sum := new(big.Rat)
	for number, chance := range o.Starts {
		if rank := fischerRanks()[number]; file >= 0 && file < len(rank) && rank[file] == piece {
			sum.Add(sum, chance)
		}
	}
	return sum
}

var fischerRanks = sync.OnceValue(func() []string {
	ranks := make([]string, fischerStarts)
	for number := range ranks {
		ranks[number] = scharnaglRank(number)
	}
	return ranks
})

func noOdds() Odds {
	odds := Odds{Starts: make([]*big.Rat, fischerStarts), MeanRolls: new(big.Rat)}
	for number := range odds.Starts {
		odds.Starts[number] = new(big.Rat)
	}
	return odds
}

// follow adds in all that can come of dice that are reached with the given chance.
func (o Odds) follow(d Dice, chance *big.Rat) {
	if d = d.settled(); d.Done() {
		start, _ := d.Start()
		o.Starts[start.Number].Add(o.Starts[start.Number], chance)
		return
	}
	facesFor, useful := map[int]int64{}, int64(0)
	for face := 1; face <= dieFaces; face++ {
		if file, ok := d.Picks(face); ok {
			facesFor[file]++
			useful++
		}
	}
	// Rolling again until one of n useful faces shows takes 6/n rolls, and favours none of them.
	o.MeanRolls.Add(o.MeanRolls, new(big.Rat).Mul(chance, big.NewRat(dieFaces, useful)))
	for file, faces := range facesFor {
		o.follow(d.placed(file), new(big.Rat).Mul(chance, big.NewRat(faces, useful)))
	}
}
