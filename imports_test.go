package main

import (
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/backrank/backrank/"

// layers is the list in docs/architecture.md. A package belongs to the longest entry that its path
// begins with, and may import only from that entry and later ones.
var layers = []string{
	"internal/tools", "internal/test/e2e", "internal/cli", "tui",
	"tui/internal/screens", "tui/internal/widget", "tui/internal/board/demo", "tui/internal/board/guide", "tui/internal/board/mover",
	"tui/internal/screen", "tui/internal/board", "tui/internal/theme", "tui/internal/window", "tui/internal/graphics",
	"internal/plain", "internal/app",
	"internal/route", "internal/app/setup",
	"internal/render", "internal/store", "internal/homework", "internal/pgnfile", "internal/settings", "internal/club", "lessons", "internal/explain", "internal/movetree", "internal/material", "internal/computer",
	"engine/internal/train", "engine/uci", "engine/search", "engine/pgn", "engine/orthodox", "engine/game", "engine",
	"variants", "internal/textfile", "internal/userpath", "internal/words", "internal/test/testkit",
}

// doors names the only folder that may import each of some libraries.
var doors = map[string]string{"github.com/notnil/chess": "engine/orthodox", "charm.land/bubble": "tui", "charm.land/lipgloss": "tui"}

func layerOf(name string) int {
	if i := slices.Index(layers, name); i >= 0 || name == "." {
		return i
	}
	return layerOf(path.Dir(name))
}

func TestImportsRunOneWay(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		name, isLibrary := strings.CutPrefix(paths[0], module)
		if !isLibrary {
			continue
		}
		if layerOf(name) < 0 {
			t.Fatalf("%s is in no layer", name)
		}
		for _, imported := range paths[1:] {
			if ours, ok := strings.CutPrefix(imported, module); ok && layerOf(ours) < layerOf(name) {
				t.Errorf("%s imports %s, which is above it", name, ours)
			}
			if strings.Contains(name, "/screens/") && strings.Contains(imported, "/screens/") {
				t.Errorf("%s imports another screen, %s", name, imported)
			}
			for library, door := range doors {
				if strings.HasPrefix(imported, library) && !strings.HasPrefix(name, door) {
					t.Errorf("%s imports %s, which only %s may", name, imported, door)
				}
			}
		}
	}
}
