package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestLatestUnfinished(t *testing.T) {
	s := At(t.TempDir())
	if latest, problems := s.LatestUnfinished(); latest != nil || problems != nil {
		t.Errorf("an empty library gives %v, %v", latest, problems)
	}
	for i, text := range []string{sampleGame(), annotatedGame, strings.ReplaceAll(sampleGame(), "*", "1-0")} {
		path, played := filepath.Join(s.GamesDir(), fmt.Sprint(9-i, ".pgn")), gameDay.Add(time.Duration(i)*time.Hour)
		if err := errors.Join(WriteFile(path, []byte(text)), os.Chtimes(path, played, played)); err != nil {
			t.Fatal(err)
		}
	}
	if latest, _ := s.LatestUnfinished(); latest == nil || filepath.Base(latest.Path) != "8.pgn" {
		t.Errorf("got %+v", latest)
	}
}

func TestExportReplacesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.pgn")
	_, saved := libraryWith(t, annotatedGame)
	must(ExportGames(` "`+path+`"`, []string{saved, saved}))
	if _, err := ExportGames(path, []string{saved}); err == nil || strings.Count(textOf(path), "{Best}") != 2 {
		t.Errorf("got %v and %q", err, textOf(path))
	}
}
