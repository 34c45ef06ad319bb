package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/backrank/backrank/lessons/atlas"
	"github.com/backrank/backrank/variants"
)

func decodeLines[T any](t *testing.T, args string) (all []T) {
	t.Helper()
	r := runWith("", strings.Fields(args)...)
	for line := range strings.Lines(r.stdout) {
		var one T
		if err := json.Unmarshal([]byte(line), &one); err != nil {
			t.Fatal(err)
		}
		all = append(all, one)
	}
	if len(all) == 0 {
		t.Fatalf("%s: %s", args, r.stderr)
	}
	return all
}

func TestTheAtlasAsJSON(t *testing.T) {
	all := decodeLines[atlasJSON](t, "atlas --all --json")
	one := decodeLines[atlasJSON](t, "atlas --number 294 --json")[0]
	if len(all) != 960 || one.White != "QNBRKBRN" || *one.CP != *all[294].CP || len(one.Moves) != 3 ||
		one.Moves[0].CP != *one.CP || one.Moves[0].Line[0] != one.Moves[0].SAN || !strings.Contains(one.Notes[0], "c7") {
		t.Errorf("got %d starts, and %+v", len(all), one)
	}
	if wide := decodeLines[atlasJSON](t, "atlas --variant mcrc --number 5000 --json")[0]; len(wide.Moves) != 3 || len(wide.Notes) == 0 {
		t.Errorf("got %+v", wide)
	}
	placements := decodeLines[placementJSON](t, "atlas --files b,a --json")
	for i, p := range placements {
		if len(placements) != 6 || p.CP != *all[p.Number].CP || p.White[:2] != "RK" || p.White[p.File[0]-'a'] != 'R' || i > 0 && p.CP > placements[i-1].CP {
			t.Errorf("got %+v", placements)
		}
	}
	mustRefuse(t, exitRefused, "needs --number", "atlas", "--json")
	mustRefuse(t, exitRefused, "nothing is left", "atlas", "--files", "b,a,f,c,d,e,g,h")
	mustRefuse(t, exitRefused, "only for Chess960", "atlas", "--files", "b", "--variant", "mcrc")
	mustRefuse(t, exitRefused, "do not go together", "atlas", "--all", "--number", "3")
}

func TestLopsidedStartsCanBeLeftOut(t *testing.T) {
	lopsided := func(args string) (count int) {
		for _, drawn := range decodeLines[startJSON](t, args+" --seed 1 --json") {
			if start, _ := variants.Chess960.Start(drawn.Number); atlas.IsLopsided(start) {
				count++
			}
		}
		return count
	}
	if lopsided("rounds 500") == 0 || lopsided("rounds 500 --balanced")+lopsided("start --method balanced --count 500") > 0 {
		t.Error("only a balanced draw should have none")
	}
	mustRefuse(t, exitRefused, "only for Chess960", "rounds", "3", "--balanced", "--variant", "dfrc")
	mustRefuse(t, exitRefused, "only for Chess960", "play", "--setup", "balanced", "--variant", "dfrc")
}

func TestTheAtlasInWords(t *testing.T) {
	home := t.TempDir()
	t.Setenv("BACKRANK_HOME", home)
	if err := os.MkdirAll(filepath.Join(home, "games"), 0o700); err != nil {
		t.Fatal(err)
	}
	const game = `[White "Ada"] [Variant "Chess960"] [FEN "qnbrkbrn/pppppppp/8/8/8/8/PPPPPPPP/QNBRKBRN w GDgd - 0 1"] 1. Na3 e5 0-1`
	if err := os.WriteFile(filepath.Join(home, "games", "a.pgn"), []byte(game), 0o600); err != nil {
		t.Fatal(err)
	}
	wantAll(t, runWith("study 4\npgn\ndone\nfind castles\nsort edge\n294\n", "atlas", "--plain", "--number", "294").stdout,
		"(4) The pawns on c2 and c7 are loose", "Ada v", "It left the best lines with 1. Na3, where they have", "Black wins", "{The pawns on", "162 of 960 starts: castles, by edge", "\n960 starts, by edge")
	wantAll(t, runWith("hint\nb\na\nf\nc\nd\ne\ng\nh\natlas\n", "play", "--plain", "--setup", "playstart").stdout,
		"With the best placing by both, ", "Hint: ", "Best lines")
	wantAll(t, runWith("hint\nno\n", "play", "--plain", "--setup", "playstart", "--clock", "5").stdout, "May White have a hint, Black?", "Black says no")
}

func TestAReviewWeighsThePlacements(t *testing.T) {
	built, _ := variants.Chess960.PlayStart()
	for !built.Done() {
		all := atlas.Placements(variants.Chess960, built)
		built, _ = built.Place(all[len(all)-1].File)
	}
	var files []string
	for _, file := range built.Files() {
		files = append(files, string(rune('a'+file)))
	}
	t.Setenv("BACKRANK_HOME", t.TempDir())
	runWith(strings.Join(files, "\n")+"\ne3\n", "play", "--plain", "--setup", "playstart")
	game := decodeLines[struct{ File string }](t, "games --json")[0].File
	slips := atlas.Summary(atlas.Judge(variants.Chess960, built))
	if first := decodeLines[reviewedMoveJSON](t, "review --json "+game)[0]; len(first.Placements) != 8 || first.Placements[0].File != files[0] || first.Placements[0].Cost <= 0 {
		t.Errorf("got %+v", first.Placements)
	}
	for _, args := range [][]string{{"review", "--pgn", game}, {"review", "--plain", game}} {
		wantAll(t, strings.Join(strings.Fields(runWith("", args...).stdout), " "), slips, "gives up")
	}
}
