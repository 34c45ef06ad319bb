package cli

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const threeGames = `[White "Ada` + "\x1b" + `[2J"] [Result "1-0"] 1. e4 0-1
[Event "bad"]
1. e4 e5
2. Ke3 *
[Variant "Chess960"] [Placements "b,a"] *`

func TestCheckGoesOnAfterABadGame(t *testing.T) {
	r := runWith(threeGames, "pgn", "check", "-", "--json")
	lines := strings.Split(r.stdout, "\n")
	if r.status != exitRefused || len(lines) != 4 ||
		!strings.HasPrefix(lines[0], `{"file":"-","game":1,"variant":"classical","plies":1,"fen":"rnbqkbnr/`) ||
		!strings.HasPrefix(lines[1], `{"file":"-","game":2,"error":"at move 2. Ke3 is illegal`) || !strings.HasSuffix(lines[1], `"line":4}`) ||
		lines[2] != `{"file":"-","game":3,"variant":"chess960","plies":0,"fen":null,"result":"*"}` {
		t.Errorf("got %+v", r)
	}
	r = runWith(threeGames, "pgn", "check", "missing.pgn", "-")
	for _, want := range []string{"cannot read missing.pgn", "-:1: warning: the moves end with 0-1", "-:4: game 2: at move 2. Ke3", "3 games, 1 refused"} {
		if !strings.Contains(r.stderr, want) {
			t.Errorf("%q is missing from %q", want, r.stderr)
		}
	}
	if !strings.HasPrefix(r.stdout, "-, game 1: Ada[2J v ?, classical, 1 ply, 1-0\n") {
		t.Errorf("got %q", r.stdout)
	}
}

func TestExportKeepsTheGoodGames(t *testing.T) {
	r := runWith(threeGames, "pgn", "export", "-")
	if again := runWith(r.stdout, "pgn", "export", "-"); r.status != exitRefused || strings.Count(r.stdout, "[Event ") != 2 || again != (result{stdout: r.stdout}) {
		t.Errorf("got %+v, then %+v", r, again)
	}
}

func TestFilesWithoutGamesAreRefused(t *testing.T) {
	mustRefuse(t, exitRefused, "it is empty", "pgn", "check", "-")
	mustRefuse(t, exitRefused, "cannot read", "pgn", "export", t.TempDir())
	mustRefuse(t, exitUsage, "pgn check FILE...", "pgn", "check")
	mustRefuse(t, exitUsage, "did you mean check?", "pgn", "chekc")
}

func TestGamesListsTheLibraryAndNamesDamage(t *testing.T) {
	home := t.TempDir()
	t.Setenv("BACKRANK_HOME", home)
	if got := mustRun(t, "games"); !strings.Contains(got, "no saved games") {
		t.Errorf("got %q", got)
	}
	games := filepath.Join(home, "games")
	if err := errors.Join(os.Mkdir(games, 0o700),
		os.WriteFile(filepath.Join(games, "good.pgn"), []byte(`[White "Ada"] [Variant "FRC"] [Placements "b"] *`), 0o600),
		os.WriteFile(filepath.Join(games, "bad.pgn"), []byte("1. e5 *"), 0o600)); err != nil {
		t.Fatal(err)
	}
	r := runWith("", "games", "--json")
	if !strings.HasSuffix(r.stdout, `good.pgn","variant":"chess960","white":"Ada","black":"?","result":"*","plies":0,"fen":null}`+"\n") ||
		!strings.Contains(r.stderr, "bad.pgn is damaged") || !strings.Contains(mustRun(t, "games"), "Ada") {
		t.Errorf("got %+v", r)
	}
}

func TestDiagram(t *testing.T) {
	for args, marks := range map[string][]string{
		"--number 294 --castle high":          {"king-lands-g1", "rook-lands-f1"},
		"--moves e4 --castle LOW --flip":      {"king-lands-c8", "rook-lands-d8"},
		"--variant mcrc --castle low":         {"king-lands-b1", "rook-lands-c1", "white archbishop on c1", "black chancellor on c8"},
		"--caption <script>&\x1b</text><svg>": {"&lt;script&gt;&amp;&lt;"},
	} {
		picture := mustRun(t, append([]string{"diagram"}, strings.Fields(args)...)...)
		var err error
		for decoder := xml.NewDecoder(bytes.NewBufferString(picture)); err == nil; {
			_, err = decoder.Token()
		}
		if !errors.Is(err, io.EOF) {
			t.Errorf("%s: %v", args, err)
		}
		for _, mark := range marks {
			if !strings.Contains(picture, mark) {
				t.Errorf("%s: %q is missing", args, mark)
			}
		}
	}
	mustRefuse(t, exitRefused, "low or high", "diagram", "--castle", "left")
	mustRefuse(t, exitRefused, "no landing squares", "diagram", "--fen", "k7/8/8/8/8/8/8/K7 w - -", "--castle", "low")
}
