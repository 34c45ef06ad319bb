package store

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/natefinch/atomic"
	"github.com/rogpeppe/go-internal/robustio"

	"github.com/backrank/backrank/internal/userpath"
)

// WriteFile replaces a file, making its folder if need be. After a crash or a power cut the file
// holds all of its old data or all of the new, and the new once WriteFile has returned.
func WriteFile(path string, data []byte) error {
	if readOnly(path) {
		return cannot("write", path, errors.New("it is read-only"))
	}
	if err := replace(followLinks(path), data); err != nil {
		return cannot("write", path, err)
	}
	return nil
}

// readOnly heeds a file's own permissions, which replacing it would get round.
func readOnly(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().Perm()&0o222 == 0
}

func replace(path string, data []byte) error {
	dir := filepath.Dir(path)
	if err := makeDir(dir); err != nil {
		return err
	}
	draft := sibling(path, fmt.Sprintf("%08x.tmp", rand.Uint32()))
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	if old, err := os.Stat(path); err == nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions to keep
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	defer syncDir(dir)
	return patiently(func() error { return atomic.ReplaceFile(draft, path) })
}

// patiently tries again for a second where Windows refuses a file that another program, such as a virus
// scanner, has open or is removing.
func patiently(try func() error) error {
	err := try()
	for wait := time.Millisecond; robustio.IsEphemeralError(err) && wait < time.Second; wait *= 2 {
		time.Sleep(wait)
		err = try()
	}
	return err
}

// makeDir makes a folder and its parents, and syncs each new name so that it outlives a power cut.
func makeDir(dir string) error {
	parent := filepath.Dir(dir)
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || parent == dir {
		return err
	}
	if err := makeDir(parent); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	syncDir(parent)
	return nil
}

// syncDir puts a folder's names on disk. Windows and some network file systems refuse to, and
// nothing more can be done there, so a failure is not reported.
func syncDir(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
}

// followLinks returns the file that a path leads to, so that replacing it leaves a symbolic link in place.
func followLinks(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// sibling names a hidden helper file beside a file.
func sibling(path, suffix string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+"."+suffix)
}

// cannot words a failure by the player's file and the system's cause, without the helper file's name.
func cannot(verb, path string, err error) error {
	return fmt.Errorf("cannot %s %s: %w", verb, path, userpath.Cause(err))
}

// removeLeftovers clears away what a crash in mid-write left beside the locked files that a name matches.
func removeLeftovers(path string) {
	dir, pattern := filepath.Split(sibling(followLinks(path), "????????.tmp"))
	entries, _ := os.ReadDir(filepath.Clean(dir))
	for _, entry := range entries {
		if isLeftover, _ := filepath.Match(pattern, entry.Name()); isLeftover {
			os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
