package variants_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/test/testkit"
	"github.com/backrank/backrank/variants"
)

func refuses(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want a refusal with %q", err, cause)
	}
}

func TestKnownNumbers(t *testing.T) {
	known := map[*variants.Variant]map[int]string{
		variants.Chess960: {
			0: "BBQNNRKR", 243: "BNRKQNRB", 294: "QNBRKBRN", 518: "RNBQKBNR", 829: "RKNBQRBN", 959: "RKRNNQBB",
		},
		variants.Classical: {518: "RNBQKBNR"},
		variants.DFRC:      {0: "BBQNNRKR/BBQNNRKR", 518*960 + 294: "RNBQKBNR/QNBRKBRN", 921_599: "RKRNNQBB/RKRNNQBB"},
		variants.Chess256:  {1: "RNBQKBNR", 115: "RNBQKBNR+befg", 256: "RNBQKBNR+abcdefgh"},
		variants.Shuffle:   {0: "BBKNNQRR", 4398: "RNBQKBNR", 5039: "RRQNNKBB"},
		variants.MCRC:      {0: "ABBCNNQRKR", 136_404: "RNABQKBCNR", 151_199: "RQNNKRCBBA"},
		variants.CRC:       {0: "ABCNBNRKRQ", 12_117: "RQNNKRBCAB"},
	}
	for v, starts := range known {
		for number, want := range starts {
			if got := numbered(t, v, number).Letters(); got != want {
				t.Errorf("%s %d is %s, want %s", v, number, got, want)
			}
		}
	}
}

func TestScharnaglNumbersMatchThePublishedTable(t *testing.T) {
	rows := testkit.CorpusLines(t, "numbering/chess960.tsv")[1:]
	if len(rows) != 960 {
		t.Fatalf("the table has %d rows", len(rows))
	}
	for _, row := range rows {
		number, rank, _ := strings.Cut(row, "\t")
		if start, err := variants.Chess960.ParseNumber(number); start.White != rank {
			t.Errorf("%s is %s, %v; want %s", number, start.White, err, rank)
		}
	}
}

func TestDefaultsAndBlacksAnswer(t *testing.T) {
	want := []string{
		"chess960 #518 RNBQKBNR RNBQKBNR",
		"classical #518 RNBQKBNR RNBQKBNR",
		"dfrc #518/518 RNBQKBNR/RNBQKBNR RNBQKBNR",
		"chess480 #518 RNBQKBNR RNBQKBNR",
		"chess480-lewis #518 RNBQKBNR RNBQKBNR",
		"shuffle #4398 RNBQKBNR RNBQKBNR",
		"chess256 #1 RNBQKBNR RNBQKBNR",
		"mcrc #136404 RNABQKBCNR RNCBKQBANR",
		"crc #0 ABCNBNRKRQ ABCNBNRKRQ",
	}
	for i, v := range variants.All() {
		start := v.Default()
		if got := v.Name() + " " + start.String() + " " + start.Black; got != want[i] {
			t.Errorf("got %s, want %s", got, want[i])
		}
		if _, err := v.ParseRank(start.Letters()); err != nil {
			t.Error(err)
		}
	}
}

func TestStartsAsPeopleTypeThem(t *testing.T) {
	tests := []struct {
		read       func(string) (variants.Start, error)
		text, want string
	}{
		{variants.Chess960.ParseNumber, " #518\r\n", "#518 RNBQKBNR"},
		{variants.Chess960.ParseNumber, "\ufeff000", "#0 BBQNNRKR"},
		{variants.MCRC.ParseNumber, "136,404", "#136404 RNABQKBCNR"},
		{variants.DFRC.ParseNumber, "518 / 294", "#518/294 RNBQKBNR/QNBRKBRN"},
		{variants.DFRC.ParseNumber, "497574", "#518/294 RNBQKBNR/QNBRKBRN"},
		{variants.Chess960.ParseRank, "r n b q\u00a0k-b-n-r", "#518 RNBQKBNR"},
		{variants.DFRC.ParseRank, "RNBQKBNR/qnbrkbrn", "#518/294 RNBQKBNR/QNBRKBRN"},
		{variants.DFRC.ParseRank, "QNBRKBRN", "#294/294 QNBRKBRN/QNBRKBRN"},
		{variants.Chess960.Parse, "#294", "#294 QNBRKBRN"},
		{variants.Chess256.Parse, "rnbqkbnr + G,B,E,F", "#115 RNBQKBNR+befg"},
	}
	for _, test := range tests {
		if got, err := test.read(test.text); err != nil || got.String() != test.want {
			t.Errorf("%q is %+v, %v; want %s", test.text, got, err, test.want)
		}
	}
}

func TestRefusedStarts(t *testing.T) {
	tests := []struct {
		read        func(string) (variants.Start, error)
		text, cause string
	}{
		{variants.Chess960.ParseNumber, "960", "its numbers run from 0 to 959"},
		{variants.Chess960.ParseNumber, "-1", "its numbers run from 0 to 959"},
		{variants.Chess960.ParseNumber, "", "its numbers run from 0 to 959"},
		{variants.Chess960.ParseNumber, "518/294", `no start "518/294"`},
		{variants.Chess960.ParseNumber, "99999999999999999999", "its numbers run from 0 to 959"},
		{variants.Chess960.ParseNumber, "\x1b[2J", `"\x1b[2J"`},
		{variants.Classical.ParseNumber, "0", "its only start is 518"},
		{variants.Chess256.ParseNumber, "0", "its numbers run from 1 to 256"},
		{variants.DFRC.ParseNumber, "518/960", "each side's number runs from 0 to 959"},
		{variants.DFRC.ParseNumber, "518/", "each side's number runs from 0 to 959"},
		{variants.DFRC.ParseNumber, "921600", "its numbers run from 0 to 921599"},

		{variants.Chess960.ParseRank, "", "it has 0 pieces and needs 8"},
		{variants.Chess960.ParseRank, "RNBQKBN", "it has 7 pieces and needs 8"},
		{variants.Chess960.ParseRank, "RNBQKBNX", "'X' is not one of its pieces"},
		{variants.Chess960.ParseRank, "RNBKKBNR", "it has 2 kings and needs 1"},
		{variants.Chess960.ParseRank, "RNBQKNBR", "both bishops are on dark squares"},
		{variants.Chess960.ParseRank, "RBNQKBNR", "both bishops are on light squares"},
		{variants.Chess960.ParseRank, "KNBQRBNR", "the king is not between the rooks"},
		{variants.Classical.ParseRank, "QNBRKBRN", "its only rank is RNBQKBNR"},
		{variants.DFRC.ParseRank, "RNBQKNBR/RNBQKBNR", "in White's rank, both bishops are on dark squares"},
		{variants.DFRC.ParseRank, "RNBQKBNR/KNBQRBNR", "in Black's rank, the king is not between the rooks"},
		{variants.DFRC.ParseRank, "RNBQKBNR/RNBQKNBR", "in Black's rank, both bishops are on light squares"},
		{variants.Shuffle.ParseRank, "RRRQKBNB", "it has 3 rooks and needs 2"},
		{variants.Chess256.ParseRank, "QNBRKBRN", "followed by the files of any advanced pawns"},
		{variants.Chess256.ParseRank, "RNBQKBNR+i", "'i' is not a file from a to h"},
		{variants.MCRC.ParseRank, "RNBQKBNR", "it has 8 pieces and needs 10"},
		{variants.MCRC.ParseRank, "KNABQRBCNR", "the king is not between the rooks"},
		{variants.CRC.ParseRank, "RNBQBKACNR", "both bishops are on dark squares"},
		{variants.CRC.ParseRank, "RNBBQKACNR", "the bishops are side by side"},
		{variants.CRC.ParseRank, "RNABQKBCNR", "the queen and the archbishop are both on dark squares"},
		{variants.CRC.ParseRank, "RNABCKBQRN", "nothing protects the pawn on j2"},
		{variants.CRC.ParseRank, "RNBQCKABNR", "must differ from RNBQCKABNR on at least three squares"},
	}
	for _, test := range tests {
		_, err := test.read(test.text)
		refuses(t, err, test.cause)
	}
}

func TestRandomStartsCoverTheVariantEvenly(t *testing.T) {
	const drawsEach = 200
	v, r := variants.Chess256, rand.New(rand.NewPCG(1, 2))
	drawn := map[int]int{}
	for range drawsEach * v.Count() {
		drawn[v.Random(r).Number]++
	}
	for number := 1; number <= 256; number++ {
		// Five standard deviations either way.
		if n := drawn[number]; n < drawsEach-70 || n > drawsEach+70 {
			t.Errorf("start %d came up %d times", number, n)
		}
	}
}

func TestNamed(t *testing.T) {
	for _, v := range variants.All() {
		if got, err := variants.Named(" " + strings.ToUpper(v.Name()) + "\n"); got != v {
			t.Errorf("%s: got %v, %v", v, got, err)
		}
	}
	_, err := variants.Named("crazyhouse")
	refuses(t, err, "choose one of chess960, classical, dfrc")
}

func TestOnlyChess480LandsDifferentlyFromKingToKing(t *testing.T) {
	fixed := map[*variants.Variant]string{
		variants.Chess480: "", variants.Chess480Lewis: "", variants.MCRC: "bcih", variants.CRC: "cdih",
	}
	for _, v := range variants.All() {
		want, special := fixed[v]
		if !special {
			want = "cdgf"
		}
		var got []byte
		for _, side := range []variants.Side{variants.Low, variants.High} {
			if king, rook, ok := v.FixedLanding(side); ok {
				got = append(got, 'a'+byte(king), 'a'+byte(rook))
			}
		}
		if string(got) != want {
			t.Errorf("%s lands on %q, want %q", v, got, want)
		}
	}
}
