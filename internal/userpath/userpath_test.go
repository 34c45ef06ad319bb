package userpath

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
)

func inFolderWith(t *testing.T, names ...string) string {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, name := range names {
		if err := os.WriteFile(name, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	folder, _ := os.Getwd()
	return folder
}

func TestFullReadsWhatTerminalsDrop(t *testing.T) {
	folder := inFolderWith(t, "'quoted'.pgn")
	t.Setenv("HOME", folder)
	t.Setenv("USERPROFILE", folder)
	names := map[string]string{
		"a.pgn": "a.pgn", " a b.pgn ": "a b.pgn", `"a b.pgn"`: "a b.pgn", `'My Games/a.pgn' `: "My Games/a.pgn",
		"O'Neil's games.pgn": "O'Neil's games.pgn", "O'Neil.pgn": "O'Neil.pgn", "'quoted'.pgn": "'quoted'.pgn", "~/a.pgn": "a.pgn", "~a.pgn": "~a.pgn",
	}
	if runtime.GOOS != "windows" {
		names[`My\ Games/a\ \(1\).pgn`], names[`'O'\''Neil.pgn'`], names[`~/a\ b`] = "My Games/a (1).pgn", "O'Neil.pgn", "a b"
	}
	for name, want := range names {
		if got := Full(name); got != filepath.Join(folder, want) {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestExpand(t *testing.T) {
	inFolderWith(t, "a.pgn", "b.pgn", "[a].pgn", "c.txt")
	got := Expand([]string{"?.pgn", "[a].pgn", "-", "*.zip"})
	if want := []string{"a.pgn", "b.pgn", "[a].pgn", "-", "*.zip"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
