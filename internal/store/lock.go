package store

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// ErrBusy means that a file is locked.
var ErrBusy = errors.New("another copy of Backrank is using it")

// lockPatience is how long Lock waits: far longer than anyone needs to read, change and write a file.
const lockPatience = 5 * time.Second

// Lock takes a file for a read, a change and a write, and waits a few seconds if someone else has
// it. The file need not exist. The system frees the lock if the program dies.
func Lock(path string) (unlock func(), err error) {
	for deadline := time.Now().Add(lockPatience); ; time.Sleep(2 * time.Millisecond) {
		if unlock, err = tryLock(path); !errors.Is(err, ErrBusy) || time.Now().After(deadline) {
			if err == nil {
				removeLeftovers(path)
			}
			return unlock, err
		}
	}
}

// tryLock is Lock without the wait. The lock is on a file beside the real one, which every write replaces.
func tryLock(path string) (unlock func(), err error) {
	name := sibling(followLinks(path), "lock")
	if err := makeDir(filepath.Dir(name)); err != nil {
		return nil, cannot("write", path, err)
	}
	for {
		lock := flock.New(name)
		err := patiently(func() error {
			_, err := lock.TryLock()
			return err
		})
		if err != nil {
			return nil, cannot("write", path, err)
		} else if !lock.Locked() {
			return nil, cannot("open", path, ErrBusy)
		}
		held, err := lock.Stat()
		if err != nil {
			_ = lock.Unlock()
			return nil, cannot("write", path, err)
		}
		if named, err := os.Stat(name); err == nil && os.SameFile(held, named) {
			return func() { release(lock) }, nil
		}
		// The last holder removed the file just after we opened it, so this lock guards nothing.
		_ = lock.Unlock()
	}
}

// release removes the lock's file while it is still held, except on Windows, which removes no open file.
func release(lock *flock.Flock) {
	if !lock.Locked() {
		return
	}
	if os.Remove(lock.Path()) != nil {
		defer os.Remove(lock.Path())
	}
	_ = lock.Unlock()
}
