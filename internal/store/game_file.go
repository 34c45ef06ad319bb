package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/engine/pgn"
)

// A GameFile is where one game is saved as it is played. The file is locked while the game is
// unfinished. It is not safe for concurrent use.
//
// Whenever saving in place would lose something, the game goes on in a new file in the library
// and the old one is left alone: when something else has changed the file or made it read-only, or
// when moves that carry notes are taken back.
type GameFile struct {
	store *Store
	path  string
	// unlock is nil while the file is not locked.
	unlock func()
	// latest is what the file held when it was last read or written.
	latest gameText
}

// NewGameFile returns the place for a new game. There is no file until the first Save.
func (s *Store) NewGameFile() *GameFile {
	return &GameFile{store: s, latest: gameText{game: &pgn.Game{}}}
}

// Resume opens the game in a file, finished or not. A game that Backrank saved, or one in the
// library, goes on in its own file. Any other goes on in a copy, with all its tags and notes.
// It returns [ErrBusy] if the game is being played elsewhere.
func (s *Store) Resume(path string) (*GameFile, SavedGame, error) {
	text, err := readGameFile(path)
	if err != nil {
		return nil, SavedGame{}, err
	}
	saved, err := SavedGameOf(text.game)
	if err != nil {
		return nil, SavedGame{}, damagedFile(path, err)
	}
	f, inLibrary := &GameFile{store: s, latest: text}, s.holds(path)
	if !inLibrary {
		saved.White.Who, saved.Black.Who = withoutPrograms(saved.White.Who), withoutPrograms(saved.Black.Who)
	}
	if text.alone() && !readOnly(path) && (inLibrary || text.game.Tags.Get(formatTag) != "") {
		// On a read-only disk there can be no lock. Play goes on, and each Save tries again.
		f.path = path
		if f.unlock, err = tryLock(path); errors.Is(err, ErrBusy) {
			return nil, SavedGame{}, err
		} else if err == nil {
			removeLeftovers(path)
		}
	}
	return f, saved, nil
}

// holds reports whether a file is in the library.
func (s *Store) holds(path string) bool {
	library, err := os.Stat(s.GamesDir())
	folder, folderErr := os.Stat(filepath.Dir(path))
	return err == nil && folderErr == nil && os.SameFile(library, folder)
}

// withoutPrograms puts the built-in computer in the place of an outside engine, because a file that
// someone sent must not choose a program to run.
func withoutPrograms(who string) string {
	if regexp.MustCompile(`^(|human|computer(:\w+)?)$`).MatchString(who) {
		return who
	}
	return "computer"
}

// Path is the game's file, or "" before a new game or a copy is first saved.
func (f *GameFile) Path() string { return f.path }

// Gone reports whether the game's file has been removed since it was saved.
func (f *GameFile) Gone() bool {
	_, err := os.Stat(f.path)
	return f.path != "" && errors.Is(err, fs.ErrNotExist)
}

// Save puts the game on disk. After an error nothing is lost, and Save may be called again.
func (f *GameFile) Save(saved SavedGame) error {
	g, err := saved.over(f.latest.game)
	if err != nil {
		return err
	}
	var data bytes.Buffer
	if err := pgn.Write(&data, g); err != nil {
		return err
	}
	if f.Gone() {
		f.Close() // the lock may have gone with it
	} else if f.path != "" && bytes.Equal(data.Bytes(), f.latest.data) {
		return nil
	}
	path, err := f.claim(saved)
	if err == nil {
		err = WriteFile(path, data.Bytes())
	}
	// The lock is given up when the game ends, so that a review can be kept with it.
	if err == nil && saved.Record.Outcome.Over() || err != nil && path != f.path {
		f.Close()
	}
	if err == nil {
		f.path, f.latest = path, gameText{data: data.Bytes(), game: g, whole: true}
	}
	return err
}

// claim locks and returns the file to save in: the game's own if that loses nothing, or else a new one.
func (f *GameFile) claim(saved SavedGame) (path string, err error) {
	if f.path != "" && !readOnly(f.path) && !dropsNotes(f.latest.game, saved.Record) {
		if f.unlock == nil {
			if f.unlock, err = tryLock(f.path); err != nil && !errors.Is(err, ErrBusy) {
				return f.path, err
			}
		}
		onDisk, err := readBounded(f.path)
		if f.unlock != nil && (errors.Is(err, fs.ErrNotExist) || err == nil && bytes.Equal(onDisk, f.latest.data)) {
			return f.path, nil
		}
	}
	f.Close()
	path, f.unlock, err = f.store.claimNewGame(saved.Record.Variant.Name())
	return path, err
}

// dropsNotes reports whether a record has taken back moves that someone had annotated.
func dropsNotes(g *pgn.Game, r game.Record) bool {
	return slices.ContainsFunc(g.Main.Plies[sharedPlies(g, r):], func(ply pgn.Ply) bool {
		return len(ply.Glyphs)+len(ply.Variations) > 0 || ply.Comment.WithCommand("clk", "") != ""
	})
}

// claimNewGame locks a name that no file has yet, such as 2026-03-01-093000-chess960.pgn.
func (s *Store) claimNewGame(kind string) (path string, unlock func(), err error) {
	stem := filepath.Join(s.GamesDir(), time.Now().Format("2006-01-02-150405-")+kind)
	for n := 1; ; n++ {
		if path = stem + ".pgn"; n > 1 {
			path = fmt.Sprintf("%s-%d.pgn", stem, n)
		}
		if unlock, err = tryLock(path); errors.Is(err, ErrBusy) {
			continue
		} else if err != nil {
			return "", nil, err
		}
		if _, err := os.Lstat(path); err != nil {
			return path, unlock, nil //nolint:nilerr // The name is free, or writing will say what is wrong.
		}
		unlock()
	}
}

// Close lets other copies of the program have the file. It does not save.
func (f *GameFile) Close() {
	if f.unlock != nil {
		f.unlock()
		f.unlock = nil
	}
}
