package store

import (
	"bytes"
	"errors"
	"io"
	"os"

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
	if !text.alone() {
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
	removeLeftovers(path)
	return nil
}

func (s *Store) lockSavedGame(path string) (unlock func(), err error) {
	if !s.holds(path) {
		return nil, cannot("change", path, ErrNotSavedGame)
	}
	return tryLock(path)
}

// ExportGames is [Export] for all the games of some files.
func ExportGames(name string, files []string) (string, error) {
	var out bytes.Buffer
	for _, file := range files {
		data, err := readBounded(file)
		for reader := pgn.NewReader(bytes.NewReader(data)); err == nil; {
			var g *pgn.Game
			if g, err = reader.Read(); err == nil {
				err = pgn.Write(&out, g)
			}
		}
		if !errors.Is(err, io.EOF) {
			return "", cannot("export", file, err)
		}
	}
	return Export(name, out.Bytes())
}
