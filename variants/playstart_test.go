package variants_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/backrank/backrank/variants"
)

func placing(t *testing.T, v *variants.Variant, files string) variants.PlayStart {
	t.Helper()
	p, err := v.PlayStart()
	for i := 0; err == nil && i < len(files); i++ {
		p, err = p.Place(int(files[i] - 'a'))
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// endings counts the sequences that lead from p to each start, and checks every turn on the way.
func endings(t *testing.T, p variants.PlayStart) map[int]int {
	t.Helper()
	reached := map[int]int{}
	if start, ok := p.Start(); ok != p.Done() {
		t.Fatalf("after %v, done is %t and a start is %t", p.Files(), p.Done(), ok)
	} else if ok {
		reached[start.Number]++
	}
	for file := range len(p.Order()) {
		next, err := p.Place(file)
		if (err == nil) != slices.Contains(p.Allowed(), file) {
			t.Fatalf("after %v, %v are allowed, and file %d gives %v", p.Files(), p.Allowed(), file, err)
		}
		if err == nil {
			for number, ways := range endings(t, next) {
				reached[number] += ways
			}
		}
	}
	if len(reached) == 0 || p.Remaining() != len(reached) {
		t.Fatalf("after %v, %d starts are said to remain and %d do", p.Files(), p.Remaining(), len(reached))
	}
	return reached
}

func TestPlayStartReachesEachOfThe960InEightWays(t *testing.T) {
	reached, sequences := endings(t, placing(t, variants.Chess960, "")), 0
	for number, ways := range reached {
		sequences += ways
		if ways != 8 {
			t.Errorf("start %d is reached in %d ways", number, ways)
		}
	}
	if len(reached) != 960 || sequences != 7680 {
		t.Errorf("%d sequences reach %d starts", sequences, len(reached))
	}
}

func TestPlayStartOnTenFiles(t *testing.T) {
	if got := placing(t, variants.MCRC, "").Remaining(); got != 151_200 {
		t.Errorf("%d starts remain at first", got)
	}
	// Seven free pieces, with two pairs of twins, make 7!/4 starts.
	if reached := endings(t, placing(t, variants.MCRC, "bjj")); len(reached) != 1260 {
		t.Errorf("%d starts remain once king and rooks stand", len(reached))
	}
	r := rand.New(rand.NewPCG(5, 8))
	for range 500 {
		p := placing(t, variants.MCRC, "")
		for !p.Done() {
			allowed := p.Allowed()
			p, _ = p.Place(allowed[r.IntN(len(allowed))])
		}
		white, black := p.Ranks()
		if start, ok := p.Start(); !ok || start.White != white || start.Black != black {
			t.Fatalf("%v builds %s against %s, and the start %+v", p.Files(), white, black, start)
		}
	}
}

func TestEachPlayerNamesAFileOfTheirOwnRank(t *testing.T) {
	tests := []struct {
		variant             *variants.Variant
		files, white, black string
	}{
		{variants.Chess960, "bag", "RK....R.", "RK....R."},
		{variants.Chess480, "eahcfdbg", "RNBQKBNR", "RNBQKBNR"},
		{variants.MCRC, "f", ".....K....", "....K....."},
		{variants.MCRC, "fa", ".....K...R", "R...K....."},
		{variants.MCRC, "faagb", "RB.B.K...R", "R...K.B.BR"},
		{variants.MCRC, "faaggfhhbb", "RNABQKBCNR", "RNCBKQBANR"},
	}
	for _, test := range tests {
		if white, black := placing(t, test.variant, test.files).Ranks(); white != test.white || black != test.black {
			t.Errorf("%s %s: got %s against %s", test.variant, test.files, white, black)
		}
	}
}

func TestRefusedPlacements(t *testing.T) {
	tests := []struct {
		variant *variants.Variant
		files   string
		next    byte
		cause   string
	}{
		{variants.Chess960, "", 'a', "not a1: the king needs room for a rook on each side"},
		{variants.Chess960, "", 'i', "the files run from a to h"},
		{variants.Chess960, "b", 'b', "b8 is taken by the king"},
		{variants.Chess960, "bg", 'h', "goes on its other side: a1"},
		{variants.Chess960, "bagc", 'e', "the first bishop is on a dark square, so this one needs a light one: d1, f1 or h1"},
		{variants.Chess960, "eahcfdbg", 'a', "every piece has been placed"},
		{variants.MCRC, "", 'j', "so no corner"},
		{variants.MCRC, "f", 'e', "e8 is taken by the king"},
	}
	for _, test := range tests {
		p := placing(t, test.variant, test.files)
		after, err := p.Place(int(test.next - 'a'))
		refuses(t, err, test.cause)
		if !slices.Equal(after.Files(), p.Files()) {
			t.Errorf("%s: a refusal changed the placements", test.files)
		}
	}
	for _, v := range []*variants.Variant{variants.Classical, variants.DFRC, variants.Shuffle, variants.Chess256, variants.CRC} {
		_, err := v.PlayStart()
		refuses(t, err, "has no Play&Start; chess960, chess480, chess480-lewis and mcrc do")
	}
}
