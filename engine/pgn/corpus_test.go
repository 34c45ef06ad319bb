package pgn

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/test/testkit"
)

func TestCorpusGamesEndAsExpected(t *testing.T) {
	for _, folder := range []string{"pgn/awkward/", "pgn/chess960/"} {
		want := map[string][]string{}
		for _, row := range testkit.CorpusLines(t, folder+"expected.tsv")[1:] {
			fields := strings.Split(row, "\t")
			want[fields[0]] = append(want[fields[0]], strings.TrimSpace(fields[2]+" "+fields[3]))
		}
		for name, endings := range want {
			t.Run(name, func(t *testing.T) {
				results := readAll(t, corpusText(t, folder+name))
				if len(results) != len(endings) {
					t.Fatalf("read %d games, want %d", len(results), len(endings))
				}
				for i, read := range results {
					got := "error"
					if read.game != nil {
						end, _ := read.game.End()
						got = strconv.Itoa(len(read.game.Main.Plies)) + " " + end.FEN()
						checkRoundTrip(t, read.game)
					}
					if got != endings[i] {
						t.Errorf("game %d: got %s (%v), want %s", i+1, got, read.err, endings[i])
					}
				}
			})
		}
	}
}

func corpusText(tb testing.TB, name string) string {
	tb.Helper()
	data, err := os.ReadFile(testkit.Corpus(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

// Each game is sent through pgn-extract and read again, so its castlings and ours must be the same moves.
func TestPGNExtractReadsWhatWeWrite(t *testing.T) {
	peer := testkit.Peer(t, "pgn-extract")
	var written strings.Builder
	var want []string
	for seed := range 200 {
		g := randomChess960(seed)
		end, _ := g.End()
		want = append(want, end.FEN())
		written.WriteString(export(t, g))
	}
	path := filepath.Join(t.TempDir(), "games.pgn")
	if err := os.WriteFile(path, []byte(written.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	var complaints bytes.Buffer
	cmd := exec.Command(peer, "--quiet", "-s", path)
	cmd.Stderr = &complaints
	rewritten, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("pgn-extract: %v\n%s", err, &complaints)
	}
	var got []string
	for _, read := range readAll(t, string(rewritten)) {
		if read.err != nil {
			t.Fatal(read.err)
		}
		end, _ := read.game.End()
		got = append(got, end.FEN())
	}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%d games came back of %d, or some end elsewhere", len(got), len(want))
	}
}
