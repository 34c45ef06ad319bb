package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/backrank/backrank/engine/pgn"
)

// A draft is a PGN file of one game, under a line of JSON that begins with %, which PGN readers pass over.
// Its name says what it is a draft of, so that opening the same thing again finds it.
const (
	draftFormat = 1
	// newStudy begins the name of a draft that has no home.
	newStudy = "new-"
)

// A Draft is a study with changes that have not been saved.
type Draft struct {
	Format int `json:"backrank_draft"`
	Home
	// Title says what it is, for a list, and At is the address of the move that was on the board.
	Title string `json:"title"`
	At    []int  `json:"at"`

	Path     string    `json:"-"`
	Modified time.Time `json:"-"`
	// Study is nil in a list.
	Study *pgn.Game `json:"-"`
}

func (s *Store) draftsDir() string { return filepath.Join(s.dataDir, "drafts") }

// stem begins the name of any draft of the game as it was saved.
func (f *StudyFile) stem() string {
	if f.home.File == "" {
		return fmt.Sprintf("%s%.16s-", newStudy, f.digest)
	}
	return fmt.Sprintf("%.8x-", sha256.Sum256(fmt.Appendf(nil, "%s\n%d\n%s", followLinks(f.home.File), f.home.Game, f.digest)))
}

// Keep puts a game in the draft, or removes the draft if the game is the very one that was saved.
func (f *StudyFile) Keep(d Draft) error {
	if d.Study == f.saved {
		return f.dropDraft()
	}
	d.Format, d.Home = draftFormat, f.home
	head, err := json.Marshal(d)
	if err != nil {
		return err
	}
	data := bytes.NewBuffer(slices.Concat([]byte("% "), head, []byte("\n")))
	if err := pgn.Write(data, d.Study); err != nil {
		return err
	}
	if f.draft == "" {
		if err := f.claim(filepath.Join(f.store.draftsDir(), fmt.Sprintf("%s%08x.pgn", f.stem(), rand.Uint32()))); err != nil {
			return err
		}
	}
	return WriteFile(f.draft, data.Bytes())
}

func (f *StudyFile) claim(draft string) error {
	unlock, err := tryLock(draft)
	if err == nil {
		f.draft, f.unlock = draft, unlock
		removeDrafts(draft)
	}
	return err
}

func (f *StudyFile) dropDraft() error {
	if f.draft == "" {
		return nil
	}
	if err := os.Remove(f.draft); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return cannot("delete", f.draft, err)
	}
	f.Close()
	return nil
}

// Close lets the draft be taken up again, here or by another copy of the program.
func (f *StudyFile) Close() {
	if f.draft != "" {
		f.unlock()
		f.draft, f.unlock = "", nil
	}
}

// Recover takes up the latest draft of this game that is not open elsewhere, or returns nil. The error
// tells of any that it had to pass over.
func (f *StudyFile) Recover() (*Draft, error) { return f.recoverAny(f.stem()) }

// RecoverNew is Recover for the draft of any new study.
func (f *StudyFile) RecoverNew() (*Draft, error) { return f.recoverAny(newStudy) }

func (f *StudyFile) recoverAny(stem string) (found *Draft, problem error) {
	for _, listed := range f.store.draftFiles(stem) {
		if found, err := f.Adopt(listed.Path); err == nil {
			return found, problem
		} else if problem == nil && !errors.Is(err, ErrBusy) {
			problem = err
		}
	}
	return nil, problem
}

// Owns reports whether a draft is one of this game as it now stands in its file.
func (f *StudyFile) Owns(d *Draft) bool { return strings.HasPrefix(filepath.Base(d.Path), f.stem()) }

// Adopt takes up a draft by its path, and keeps further changes there.
func (f *StudyFile) Adopt(path string) (*Draft, error) {
	if err := f.claim(path); err != nil {
		return nil, err
	}
	d, err := ReadDraft(path)
	if err != nil {
		f.Close()
	}
	return d, err
}

// ReadDraft reads a draft whole.
func ReadDraft(path string) (*Draft, error) {
	d, data, err := readDraftHead(path)
	if err != nil {
		return nil, err
	}
	if d.Study, err = pgn.NewReader(bytes.NewReader(data)).Read(); err != nil {
		return nil, damagedGame(path, err)
	}
	return d, nil
}

func readDraftHead(path string) (*Draft, []byte, error) {
	data, err := readBounded(path)
	if err != nil {
		return nil, nil, cannot("read", path, err)
	}
	head, _, _ := bytes.Cut(bytes.TrimPrefix(data, []byte("%")), []byte("\n"))
	d := &Draft{Path: path}
	switch err := json.Unmarshal(head, d); {
	case d.Format > draftFormat:
		return nil, nil, fmt.Errorf("%s is left as it is: %w", path, ErrNewerGame)
	case err != nil || d.Format < 1:
		return nil, nil, damagedGame(path, errors.New("its first line is not that of a draft"))
	}
	return d, data, nil
}

// draftFiles lists the drafts whose names begin so, the latest first, with only Path and Modified.
func (s *Store) draftFiles(stem string) (drafts []*Draft) {
	entries, _ := os.ReadDir(s.draftsDir()) // with no folder there are none, and writing one will say what is wrong
	for _, entry := range entries {
		name := entry.Name()
		if info, err := entry.Info(); err == nil && strings.HasPrefix(name, stem) && name[0] != '.' && filepath.Ext(name) == ".pgn" {
			drafts = append(drafts, &Draft{Path: filepath.Join(s.draftsDir(), name), Modified: info.ModTime()})
		}
	}
	slices.SortFunc(drafts, func(a, b *Draft) int { return b.Modified.Compare(a.Modified) })
	return drafts
}

// OtherDrafts lists every draft but this study's own, the latest first. One that cannot be read has its
// file's name for a title, and opening it says why.
func (f *StudyFile) OtherDrafts() []*Draft {
	drafts := slices.DeleteFunc(f.store.draftFiles(""), func(d *Draft) bool { return d.Path == f.draft })
	for _, d := range drafts {
		d.Title = filepath.Base(d.Path)
		if head, _, err := readDraftHead(d.Path); err == nil {
			d.Title, d.Home = head.Title, head.Home
		}
	}
	return drafts
}
