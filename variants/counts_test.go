package variants_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/variants"
)

// The tests here list each variant's ranks the slow way, from its rules, and compare its numbering.

// arrangements lists every order of the letters once, alphabetically.
func arrangements(letters string) []string {
	rank := []byte(letters)
	slices.Sort(rank)
	var all []string
	for {
		all = append(all, string(rank))
		i := len(rank) - 2
		for i >= 0 && rank[i] >= rank[i+1] {
			i--
		}
		if i < 0 {
			return all
		}
		slices.Reverse(rank[i+1:])
		j := i + 1 + slices.IndexFunc(rank[i+1:], func(letter byte) bool { return letter > rank[i] })
		rank[i], rank[j] = rank[j], rank[i]
	}
}

func where(ranks []string, keep func(rank string) bool) []string {
	return slices.DeleteFunc(ranks, func(rank string) bool { return !keep(rank) })
}

func kingIsBetweenRooks(rank string) bool {
	king := strings.Index(rank, "K")
	return strings.Index(rank, "R") < king && king < strings.LastIndex(rank, "R")
}

func bishopsDiffer(rank string) bool {
	return (strings.Index(rank, "B")+strings.LastIndex(rank, "B"))%2 == 1
}

func isChess960(rank string) bool { return kingIsBetweenRooks(rank) && bishopsDiffer(rank) }

func isCapablanca(rank string) bool {
	if !isChess960(rank) || strings.Contains(rank, "BB") || (strings.Index(rank, "Q")+strings.Index(rank, "A"))%2 == 0 {
		return false
	}
	guardsAt := []string{0: "KQRC", 1: "KQBA", 2: "NAC"}
	unlike := 0
	for pawn := range len(rank) {
		guarded := false
		for file := max(0, pawn-2); file < min(len(rank), pawn+3); file++ {
			guarded = guarded || strings.IndexByte(guardsAt[max(file-pawn, pawn-file)], rank[file]) >= 0
		}
		if !guarded {
			return false
		}
		if rank[pawn] != "RNBQCKABNR"[pawn] {
			unlike++
		}
	}
	return unlike >= 3
}

// everyStart lists a variant's starts in number order.
func everyStart(t *testing.T, v *variants.Variant) []variants.Start {
	t.Helper()
	starts := make([]variants.Start, v.Count())
	for i := range starts {
		starts[i] = numbered(t, v, v.First()+i)
	}
	return starts
}

func numbered(t *testing.T, v *variants.Variant, number int) variants.Start {
	t.Helper()
	start, err := v.Start(number)
	if err != nil {
		t.Fatal(err)
	}
	return start
}

func TestNumberingListsExactlyTheRanksThatTheRulesAllow(t *testing.T) {
	fischer := where(arrangements("RNBQKBNR"), isChess960)
	modern := where(arrangements("RNABQKBCNR"), kingIsBetweenRooks)
	tests := []struct {
		variant      *variants.Variant
		ranks        []string
		count        int
		alphabetical bool
	}{
		{variants.Chess960, fischer, 960, false},
		{variants.Chess480, fischer, 960, false},
		{variants.Chess480Lewis, fischer, 960, false},
		{variants.Shuffle, arrangements("RNBQKBNR"), 5040, true},
		{variants.MCRC, modern, 151_200, true},
		{variants.CRC, where(slices.Clone(modern), isCapablanca), 12_118, true},
	}
	for _, test := range tests {
		var got []string
		for _, start := range everyStart(t, test.variant) {
			got = append(got, start.White)
			if again, err := test.variant.ParseRank(start.Letters()); again != start {
				t.Fatalf("%s: %s reads back as %d, %v", test.variant, start, again.Number, err)
			}
		}
		if !test.alphabetical {
			slices.Sort(got)
		}
		if len(got) != test.count || !slices.Equal(got, test.ranks) {
			t.Errorf("%s numbers %d ranks, its rules allow %d, and want the same %d", test.variant, len(got), len(test.ranks), test.count)
		}
	}
	if adjustable := len(modern) - len(where(slices.Clone(modern), bishopsDiffer)); adjustable != 67_200 {
		t.Errorf("%d mcrc starts have bishops of one colour", adjustable)
	}
}

func TestEveryOtherRankIsRefused(t *testing.T) {
	for _, rank := range arrangements("RNBQKBNR") {
		if _, err := variants.Chess960.ParseRank(rank); (err == nil) != isChess960(rank) {
			t.Errorf("%s: %v", rank, err)
		}
	}
}

func TestDoubleFischerPairsEveryTwoRanks(t *testing.T) {
	fischer, pairs := everyStart(t, variants.Chess960), 0
	for _, white := range fischer {
		for _, black := range fischer {
			start, err := variants.DFRC.Start(pairs)
			if err != nil || start.White != white.White || start.Black != black.White {
				t.Fatalf("number %d is %+v, %v; want %s and %s", pairs, start, err, white, black)
			}
			pairs++
			if pairs%97 != 0 {
				continue
			}
			if again, err := variants.DFRC.ParseRank(start.Letters()); again != start {
				t.Fatalf("%s reads back as %d, %v", start, again.Number, err)
			}
		}
	}
	if pairs != 921_600 || variants.DFRC.Count() != pairs {
		t.Errorf("%d pairs, and a count of %d", pairs, variants.DFRC.Count())
	}
}

func TestChess256HasEverySetOfPawns(t *testing.T) {
	seen := map[string]bool{}
	for _, start := range everyStart(t, variants.Chess256) {
		seen[start.Advanced] = true
		if again, err := variants.Chess256.ParseRank(start.Letters()); again != start || start.White != "RNBQKBNR" {
			t.Errorf("%s reads back as %d, %v", start, again.Number, err)
		}
	}
	if len(seen) != 256 {
		t.Errorf("%d sets of pawns", len(seen))
	}
}
