package newgame

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/variants"
)

func openForm(disk *store.Store) *Session {
	s := Open(session.NewHost(disk, rand.New(rand.NewPCG(1, 2))), route.NewGame{})
	s.Arrive()
	for _, task := range s.Tasks() {
		task()()
	}
	return s
}

// saveGames saves Ada's games with Black, oldest first. Each is a level and a result, such as "4:0-1".
func saveGames(t *testing.T, disk *store.Store, games string) {
	t.Helper()
	start := engine.NewPosition(variants.Classical.Default())
	white := start.Moves()[0]
	for i, text := range strings.Fields(games) {
		level, result, _ := strings.Cut(text, ":")
		file := disk.NewGameFile()
		err := file.Save(store.SavedGame{
			White: store.Player{Who: "computer:" + level}, Black: store.Player{Name: "Ada", Who: "human"},
			Record: game.Record{
				Variant: start.Variant(), Start: start, Moves: []game.Ply{{Move: white}, {Move: start.Play(white).Moves()[0]}},
				Outcome: game.Outcome{Result: game.Result(result)},
			},
		})
		if file.Close(); err == nil {
			err = os.Chtimes(file.Path(), time.Time{}, time.Unix(int64(1e9+i), 0))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestTheFormShowsTheRecordAndSuggestsALevel(t *testing.T) {
	for games, want := range map[string]string{
		"4:0-1":                          "You have won 1, drawn 0 and lost 0. This is the level to play next.",
		"4:1-0 4:1/2-1/2 4:0-1 4:0-1 4:": "You have won 2, drawn 1 and lost 1. This is the level to play next.",
		"4:1-0 4:1-0 4:0-1 4:0-1 4:0-1":  "You have won 3, drawn 0 and lost 2. Try level 5 next.",
		"4:0-1 4:0-1 3:1-0 3:1-0":        "You have won 2, drawn 0 and lost 0.",
		"10:0-1 10:0-1":                  "a blunder or two a game.",
		"":                               "a blunder or two a game.",
	} {
		disk := store.At(t.TempDir())
		saveGames(t, disk, games)
		s := openForm(disk)
		if about := s.opponents(engine.White)[4].About; strings.Contains(about, "next") {
			t.Errorf("%s: a player without a name is told %q", games, about)
		}
		s.choices.Names[engine.Black] = "ada"
		if about := s.opponents(engine.White)[4].About; !strings.HasSuffix(about, want) {
			t.Errorf("%s: got %q, want %q", games, about, want)
		}
	}
}

func TestAMethodComesBackInTheNextVariantThatHasIt(t *testing.T) {
	s := openForm(store.At(t.TempDir()))
	for _, v := range variants.All() {
		if s.Set(v.Name()); (s.Fields()[1].Value() == "playstart") != v.HasPlayStart() {
			t.Errorf("%s begins by %s", v, s.Fields()[1].Value())
		}
	}
}

func TestOnlyGamesAgainstLevelsAreReadAndOnlyWhileWanted(t *testing.T) {
	disk := store.At(t.TempDir())
	saveGames(t, disk, "4:0-1")
	if err := store.WriteFile(filepath.Join(disk.GamesDir(), "friends.pgn"), []byte("1. e4 e5 1-0")); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	if games, err := disk.GamesAgainstLevels(ctx); err != nil || len(games) != 1 || games[0].Black != "Ada" {
		t.Errorf("got %v, %v", games, err)
	}
	cancel()
	if games, err := disk.GamesAgainstLevels(ctx); games != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("once cancelled, got %v, %v", games, err)
	}
}

func TestAPositionCanBePastedOnAnyField(t *testing.T) {
	const fen = "1k6/8/8/8/8/8/8/RK6 w A - 0 1"
	s := openForm(store.At(t.TempDir()))
	if reply := session.Do(s, "paste FEN: "+fen); reply.Err != nil || s.Fields()[2].Value() != fen || s.Field().Label != "White" {
		t.Errorf("got %+v, with %+v", reply, s.choices)
	}
}
