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
	"github.com/backrank/backrank/internal/words"
)

// A draft is a PGN file of versions of one game, of which the last whole one counts. Each stands under a
// line of JSON that begins with %, which PGN readers pass over. Adding a version needs no wait for the disk
// and cannot harm those before it. The file's name says what it is a draft of, so that opening the same
// thing again finds it.
const (
	draftFormat = 1
	draftMark   = "\n%"
	// newStudy begins the name of a draft that has no home.
	newStudy = "new-"
	// longDraft is the size at which a draft is cut down to its last version.
	longDraft = 4 << 20
)

// A Draft is a study with changes that have not been saved.
type Draft struct {
	Format int `json:"backrank_draft"`
	Home
	// Title says what it is, for a list, and At is the address of the move that was on the board.
	Title string `json:"title"`
	At    []int  `json:"at"`
	// Waiting holds moves, as they are typed, that cannot be played yet. The first is due after WaitingPly plies.
	Waiting    []string `json:"waiting,omitempty"`
	WaitingPly int      `json:"waiting_ply,omitempty"`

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

// Keep adds a game to the draft, or removes the draft if the game is the very one that was saved. The game
// then outlives the program, and a moment later a power cut.
func (f *StudyFile) Keep(d Draft) error { return f.keep(d, false) }

// PutAway is Keep for the last time, and leaves only that version. It lets the draft go even if it fails.
func (f *StudyFile) PutAway(d Draft) error {
	defer f.Close()
	return f.keep(d, true)
}

func (f *StudyFile) keep(d Draft, alone bool) error {
	if d.Study == f.saved {
		return f.dropDraft()
	}
	d.Format, d.Home = draftFormat, f.home
	head, err := json.Marshal(d)
	if err != nil {
		return err
	}
	data := bytes.NewBuffer(slices.Concat([]byte(draftMark+" "), head, []byte("\n")))
	if err := pgn.Write(data, d.Study); err != nil {
		return err
	}
	if err := os.MkdirAll(f.store.draftsDir(), 0o777); err != nil {
		return cannot("write", f.store.draftsDir(), err)
	}
	if f.draft == "" {
		if err := f.claim(filepath.Join(f.store.draftsDir(), fmt.Sprintf("%s%08x.pgn", f.stem(), rand.Uint32()))); err != nil {
			return err
		}
	}
	if info, err := os.Stat(f.draft); alone || err == nil && info.Size()+int64(data.Len()) > longDraft {
		f.syncing.Wait()
		return WriteFile(f.draft, data.Bytes()[1:])
	}
	return f.addVersion(data.Bytes())
}

func (f *StudyFile) addVersion(data []byte) error {
	file, err := os.OpenFile(f.draft, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return cannot("write", f.draft, err)
	}
	_, err = file.Write(data)
	f.syncing.Go(func() {
		_ = file.Sync() // a disk that fails is found out by the next write, or the last
		file.Close()
		syncDir(f.store.draftsDir())
		syncDir(f.store.dataDir)
	})
	if err != nil {
		return cannot("write", f.draft, err)
	}
	return nil
}

func (f *StudyFile) claim(draft string) error {
	unlock, err := tryLock(draft)
	if err == nil {
		f.draft, f.unlock = draft, unlock
		removeLeftovers(draft)
	}
	return err
}

func (f *StudyFile) dropDraft() error {
	if f.draft == "" {
		return nil
	}
	f.syncing.Wait() // Windows removes no open file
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
		return nil, damagedFile(path, err)
	}
	return d, nil
}

// wholeVersion matches the end of a game in export form.
var wholeVersion = words.Pattern(`\s(\*|1-0|0-1|1/2-1/2)\s*\n\s*\n$`)

// readDraftHead finds a draft's last whole version, and reads all but its game.
func readDraftHead(path string) (d *Draft, game []byte, err error) {
	data, err := readBounded(path)
	if err != nil {
		return nil, nil, cannot("read", path, err)
	}
	for _, version := range slices.Backward(bytes.Split(append([]byte("\n"), data...), []byte(draftMark))) {
		head, game, _ := bytes.Cut(version, []byte("\n"))
		d := &Draft{Path: path}
		switch unread := json.Unmarshal(head, d); {
		case d.Format > draftFormat:
			return nil, nil, fmt.Errorf("%s is left as it is: %w", path, ErrNewerGame)
		case unread == nil && d.Format > 0 && wholeVersion().Match(game[max(len(game)-16, 0):]):
			return d, game, nil
		}
	}
	return nil, nil, damagedFile(path, errors.New("it holds no whole draft"))
}

// draftFiles lists the drafts whose names begin so, the latest first, with only Path and Modified.
func (s *Store) draftFiles(stem string) (drafts []*Draft) {
	entries, _ := os.ReadDir(s.draftsDir()) // with no folder there are none, and writing one will say what is wrong
	for _, entry := range entries {
		name := entry.Name()
		if info, err := entry.Info(); err == nil && info.Size() > 0 && strings.HasPrefix(name, stem) && name[0] != '.' && filepath.Ext(name) == ".pgn" {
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
