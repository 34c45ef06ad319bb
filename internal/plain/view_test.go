package plain

import (
	"path/filepath"
	"testing"

	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
)

const twoGames = `[White "Ada"] [Black "Bo"] 1. d4 *
[White "Cy"] [Black "Di"] 1. f3? {Weak.} e5 (1... d5 2. g4) 2. g4 Qh4 0-1`

func TestViewing(t *testing.T) {
	said := talk(t, store.At(t.TempDir()), route.Study{File: pgnfile.File{Name: "text", Text: []byte(twoGames)}},
		"di", "2", "", "line 2", "next", "leave", "Ke7", "castling", "end", "fen", "done")
	wantInOrder(t, said, "1. Ada v Bo", "2. Cy v Di", "2. Cy v Di", "Black wins by checkmate (0-1)",
		"1. f3?, pawn from f2 to f3.", "Weak.", "Line 2: 1... d5 2. g4", "Variation: 1... d5", "The variation ends here.",
		"1. f3?", "Ke7 is illegal", "O-O-O", "2... Qh4#", "The game ends here.", "rnb1kbnr/pppp1ppp/8/4p3/6Pq/")
}

func TestTheLibraryLineByLine(t *testing.T) {
	s, exported := store.At(t.TempDir()), filepath.Join(t.TempDir(), "out.pgn")
	if err := store.WriteFile(filepath.Join(s.GamesDir(), "a.pgn"), []byte(`[White "Ada"] 1. d4 *`)); err != nil {
		t.Fatal(err)
	}
	said := talk(t, s, route.Library{}, "saved", "1", "export", exported, "saved", "1", "delete", "yes", "saved", "open", exported, "moves")
	wantInOrder(t, said, "1. Ada v Black, Classical", "Black to play move 1", "Exported 1 game to", "Deleted Ada v Black.", "no saved games", "Moves: 1. d4")
}

func TestAnyMoveOrThreatIsExplained(t *testing.T) {
	to := route.Study{File: pgnfile.File{Name: "game", Text: []byte("1. e4 e5 2. Bc4 Nc6 3. Qh5 *")}}
	wantInOrder(t, talk(t, store.At(t.TempDir()), to, "why", "end", "threat", "Nf6", "why"),
		"no move on the board", "White threatens Qxf7#.", "It allows mate at once: Qxf7#.")
}
