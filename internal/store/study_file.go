package store

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/userpath"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/review"
)

// The reasons for not saving a study that have a way out of their own.
var (
	ErrFileChanged = errors.New("it has changed meanwhile, though not this game")
	ErrGameChanged = errors.New("this game has been changed or moved there meanwhile")
	ErrExists      = errors.New("it exists already")
)

// maxStudyFile is the largest file that a game is saved into, since the whole of it is written again.
const maxStudyFile = 256 << 20

// studyName matches the files of the library that were made on the study board.
var studyName = words.Pattern(`\d-study(-\d+)?\.pgn$`)

// A Home is where a study is saved: a game of a file, counted from 1. A new study has the zero Home.
type Home struct {
	File string `json:"file,omitempty"`
	Game int    `json:"game,omitempty"`
}

// A StudyFile looks after one game while it is studied. It keeps every change in a draft, and writes the
// game to its home only when told to. It is not safe for concurrent use.
type StudyFile struct {
	store   *Store
	options pgnfile.Options

	home Home
	// seen is the file, and saved the game, as they were when last read or written.
	seen   fs.FileInfo
	saved  *pgn.Game
	digest string
	// flawed is set if the file holds more of the game than could be read.
	flawed bool

	// draft is the file with the changes, which is locked, or is empty while there are none.
	draft  string
	unlock func()
	// syncing puts the draft's versions on the disk itself, while the next are added.
	syncing sync.WaitGroup
}

// NewStudy takes up a game that is in no file.
func (s *Store) NewStudy(g *pgn.Game, o pgnfile.Options) *StudyFile {
	return &StudyFile{store: s, options: o, saved: g, digest: digestOf(g)}
}

// StudyOf takes up a game that has been read through an index, whole or as far as a bad move.
func (s *Store) StudyOf(g *pgn.Game, o pgnfile.Options, from *pgnfile.Index, number int, whole bool) *StudyFile {
	f := s.NewStudy(g, o)
	if from.Found() != nil {
		f.home, f.seen, f.flawed = Home{userpath.Full(from.Name), number}, from.Found(), !whole
	}
	return f
}

// Home is where Save writes.
func (f *StudyFile) Home() Home { return f.home }

// WithReview returns a copy of a game with a review's findings in place of any that it holds, if it can take them.
func WithReview(g *pgn.Game, r *review.Review) *pgn.Game {
	out := *g
	out.Tags, out.Main.Plies = slices.Clone(g.Tags), slices.Clone(g.Main.Plies)
	if r == nil || r.Keep(&out) != nil {
		return g
	}
	return &out
}

// digestOf tells one game from another by all but a kept review, which comes and goes in the background.
func digestOf(g *pgn.Game) string {
	blank, _ := review.New(g) // a game that cannot be reviewed has none to leave out
	sum := sha256.New()
	_ = pgn.Write(sum, WithReview(g, blank)) // what has been read can be written
	return fmt.Sprintf("%x", sum.Sum(nil))
}

// Save writes a game to its home, or a new study into the library, where it keeps any review that is
// given. With merge it does so even if the file has changed around the game.
func (f *StudyFile) Save(g *pgn.Game, r *review.Review, merge bool) error {
	if f.home.File == "" {
		path, unlock, err := f.store.claimNewGame("study")
		if err != nil {
			return err
		}
		unlock()
		return f.SaveAs(path, g, r)
	}
	switch path := f.home.File; {
	case f.flawed:
		return cannotSave(path, errors.New("the game there has a bad move, and all after that would be lost"))
	case checkFormat(f.saved.Tags) != nil:
		return cannotSave(path, ErrNewerGame)
	}
	return f.write(f.home.File, g, r, func(file *pgnfile.Original, found fs.FileInfo, text string) ([]byte, int, error) {
		if found == nil {
			return nil, 0, errors.New("it has been moved or deleted")
		}
		data, err := file.Replace(f.home.Game, text, func(old *pgn.Game) error {
			switch {
			case old == nil || digestOf(old) != f.digest:
				return ErrGameChanged
			case merge || pgnfile.Same(found, f.seen) || f.onlyReviewed():
				return nil
			}
			return ErrFileChanged
		})
		return data, f.home.Game, err
	})
}

// onlyReviewed reports whether a file whose game is the same can have gained nothing but a review of it.
func (f *StudyFile) onlyReviewed() bool {
	if !f.store.holds(f.home.File) {
		return false
	}
	text, err := readGameFile(f.home.File)
	return err == nil && text.alone()
}

// SaveAs writes a game to a new file, which becomes its home. The name of its home means Save.
func (f *StudyFile) SaveAs(name string, g *pgn.Game, r *review.Review) error {
	path := userpath.Full(name)
	if filepath.Ext(path) == "" && !exists(path) {
		path += ".pgn"
	}
	if f.home.File != "" && exists(path) && followLinks(path) == followLinks(f.home.File) {
		return f.Save(g, r, false)
	}
	return f.write(path, g, r, func(file *pgnfile.Original, found fs.FileInfo, text string) ([]byte, int, error) {
		if found != nil && found.Size() > 0 {
			return nil, 0, ErrExists
		}
		return file.Append(text)
	})
}

// Append adds a game to the end of a file, which becomes its home.
func (f *StudyFile) Append(name string, g *pgn.Game, r *review.Review) error {
	return f.write(userpath.Full(name), g, r, func(file *pgnfile.Original, _ fs.FileInfo, text string) ([]byte, int, error) {
		return file.Append(text)
	})
}

// A placing returns a file with a game's text in it, and the game's number there. Found is nil for a new file.
type placing func(file *pgnfile.Original, found fs.FileInfo, text string) (data []byte, number int, err error)

func (f *StudyFile) write(path string, g *pgn.Game, r *review.Review, place placing) error {
	if !pgnfile.IsPlain(path) {
		return cannotSave(path, errors.New("it is not a plain PGN file"))
	}
	if !f.store.holds(path) {
		r = nil
	}
	text, err := pgnfile.Text(WithReview(g, r))
	if err != nil {
		return err
	}
	unlock, err := tryLock(path)
	if err != nil {
		return err
	}
	defer unlock()
	removeLeftovers(path)
	data, number, err := f.rewritten(path, text, place)
	if err != nil {
		return cannotSave(path, err)
	}
	if err := WriteFile(path, data); err != nil {
		return err
	}
	f.seen, _ = os.Stat(path)                                       // without it, the next save takes the file to have changed
	readBack, _ := f.options.Reader(strings.NewReader(text)).Read() // placing it has read it once
	f.home, f.saved, f.digest, f.flawed = Home{path, number}, g, digestOf(cmp.Or(readBack, g)), false
	_ = f.dropDraft() // the game is saved all the same, and leaving tries again
	return nil
}

// rewritten returns what a file is to hold.
func (f *StudyFile) rewritten(path, text string, place placing) ([]byte, int, error) {
	var old []byte
	options := f.options
	found, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && found.Mode().IsRegular() && found.Size() == 0 {
		options.Encoding = nil
	} else if old, err = readWithin(path, maxStudyFile); err != nil {
		return nil, 0, err
	}
	file, err := options.Original(old)
	if err != nil {
		return nil, 0, err
	}
	data, number, err := place(file, found, text)
	// A large file takes long enough for another program to have written it.
	if now, gone := os.Stat(path); err == nil && gone == nil && (found == nil || !pgnfile.Same(now, found)) {
		err = errors.New("another program is writing it")
	}
	if err == nil {
		f.options = options
	}
	return data, number, err
}

// cannotSave names the file without its folder, so that the cause and the way out fit a notice.
func cannotSave(path string, err error) error { return cannot("save in", filepath.Base(path), err) }
