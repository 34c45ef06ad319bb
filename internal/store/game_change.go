package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/backrank/backrank/engine/pgn"
)

// ErrNotSavedGame means that a file is not a single game in the library, and so is not ours to change.
var ErrNotSavedGame = errors.New("it is not one of the saved games")

// Annotate lets change alter the tags and notes of a game in the library, and saves the result
// unless change returns an error. The game keeps its place among the latest.
// It returns [ErrNotSavedGame] for any other file, and [ErrBusy] for a game that is being played.
func (s *Store) Annotate(path string, change func(*pgn.Game) error) error {
	unlock, err := s.lockSavedGame(path)
	if err != nil {
		return err
	}
	defer unlock()
	info, err := os.Stat(path)
	if err != nil {
		return cannot("read", path, err)
	}
	text, err := readGameFile(path)
	if err != nil {
		return err
	}
	if !text.alone {
		return cannot("change", path, ErrNotSavedGame)
	}
	if err := change(text.game); err != nil {
		return err
	}
	var data bytes.Buffer
	if err := pgn.Write(&data, text.game); err != nil {
		return cannot("change", path, err)
	}
	if err := WriteFile(path, data.Bytes()); err != nil {
		return err
	}
	_ = os.Chtimes(path, info.ModTime(), info.ModTime()) // the worst is a game that moves up the list
	return nil
}

// DeleteGame removes a file from the library, unless its game is being played.
func (s *Store) DeleteGame(path string) error {
	unlock, err := s.lockSavedGame(path)
	if err != nil {
		return err
	}
	defer unlock()
	if err := os.Remove(path); err != nil {
		return cannot("delete", path, err)
	}
	removeDrafts(path)
	return nil
}

func (s *Store) lockSavedGame(path string) (unlock func(), err error) {
	if !s.holds(path) {
		return nil, cannot("change", path, ErrNotSavedGame)
	}
	return tryLock(path)
}

// Export writes PGN to a file that the player has named, and refuses to replace one that exists.
// A leading ~ stands for their home folder. It returns the file's full path.
func Export(name string, text []byte) (string, error) {
	if home, err := os.UserHomeDir(); err == nil && len(name) > 1 && name[0] == '~' && os.IsPathSeparator(name[1]) {
		name = home + name[1:]
	}
	path, err := filepath.Abs(name)
	if err != nil {
		return "", cannot("write", name, err)
	}
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) && err != nil {
		return "", cannot("write", path, err)
	} else if err == nil {
		return "", fmt.Errorf("%s exists already; choose another name", path)
	}
	return path, WriteFile(path, text)
}
