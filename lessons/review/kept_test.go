package review

import (
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine/pgn"
)

func written(t *testing.T, g *pgn.Game) string {
	t.Helper()
	var out strings.Builder
	if err := pgn.Write(&out, g); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func keptIn(t *testing.T, text string) *Review {
	t.Helper()
	g := readGame(t, text)
	r, err := blankReview(t, g).Kept(g)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func sample(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile("testdata/kept-v1.pgn")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestSampleOfFormatOne(t *testing.T) {
	job := &analysis{analyst: hasty, latest: keptIn(t, sample(t))}
	job.explain(t.Context())
	r := job.latest
	if want := "Nf6 is a blunder. It allows mate at once: Qxf7#. g6 was best."; r.Judged() != 7 || r.Analyst != "Backrank" || r.Moves[5].Comment() != want {
		t.Errorf("%d judged by %q: %+v", r.Judged(), r.Analyst, r.Moves[5])
	}
}

func TestKeepingLosesNothing(t *testing.T) {
	g := gameFrom(t, "classical", castlingTrap, "{Before} 1... Rxb2 {Greedy [%clk 0:01:00]} (1... Kc7) 2. O-O-O+ $1")
	original, r := written(t, g), analysed(t, blankReview(t, g))
	if err := r.Keep(g); err != nil {
		t.Fatal(err)
	}
	if kept := keptIn(t, written(t, g)); !kept.Searched() || !reflect.DeepEqual(analysed(t, kept), r) {
		t.Errorf("%v\n%v", kept.findings, r.findings)
	}
	if forget(g); written(t, g) != original {
		t.Errorf("the game became:\n%s", written(t, g))
	}
}

func TestAChangedGameKeepsOnlyWhatIsStillTrue(t *testing.T) {
	g := gameFrom(t, "classical", "", "1. e4 e5 2. Nf3 Nc6")
	if err := keptIn(t, sample(t)).Keep(g); err != nil {
		t.Fatal(err)
	}
	if r := keptIn(t, written(t, g)); r.Judged() != 2 {
		t.Errorf("%d judged:\n%s", r.Judged(), written(t, g))
	}
	if err := keptIn(t, sample(t)).Keep(gameFrom(t, "classical", castlingTrap, "Rxb2")); err == nil {
		t.Error("it was kept with another game")
	}
}

func TestDamagedFindingsAreDropped(t *testing.T) {
	for _, damaged := range []string{"", "1", "1 20", "0 20 e2e4", "9 20 e2e4", "1 x e2e4", "1 32000 e2e4", "1 99999 e2e4", "1 20 e2e5", "1 20 e2e4 e2e4"} {
		if r := keptIn(t, "[BackrankReview \"1\"]\n\n{[%review "+damaged+"]} 1. e4 {[%review 1 -20 e7e5]} *"); r.lookedAt(1) != 1 {
			t.Errorf("%q: %v", damaged, r.findings)
		}
	}
}

func TestANewerReviewIsNeitherReadNorReplaced(t *testing.T) {
	g := readGame(t, strings.Replace(sample(t), `[BackrankReview "1"]`, `[BackrankReview "2"]`, 1))
	before := written(t, g)
	r, err := blankReview(t, g).Kept(g)
	if !errors.Is(err, ErrNewer) || r.Judged() != 0 || !errors.Is(r.Keep(g), ErrNewer) || written(t, g) != before {
		t.Errorf("%v:\n%s", err, written(t, g))
	}
}

func TestAnnotated(t *testing.T) {
	g, r := readGame(t, sample(t)), keptIn(t, sample(t))
	before, text := written(t, g), written(t, r.Annotated(g))
	out := readGame(t, text)
	blunder := out.Main.Plies[5]
	if written(t, g) != before || strings.Contains(text, "%review") || !slices.Equal(out.Main.Moves(), g.Main.Moves()) {
		t.Fatalf("the game is changed:\n%s", text)
	}
	if !slices.Equal(blunder.Glyphs, []pgn.Glyph{pgn.Blunder}) || blunder.Comment.Command("eval") != "#1" ||
		blunder.Comment.Prose() != "Oops. "+r.Moves[5].Comment() || !slices.Equal(blunder.Variations[0].Moves(), r.Moves[5].Best) ||
		out.Main.Plies[0].Comment.Command("eval") != "0.31" || out.Tags.Get("Annotator") != "Backrank" {
		t.Error(text)
	}
	if again := written(t, r.Annotated(out)); again != text {
		t.Errorf("annotated twice:\n%s", again)
	}
}
