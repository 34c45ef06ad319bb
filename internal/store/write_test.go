package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func TestOpenCreatesNothing(t *testing.T) {
	home := filepath.Join(t.TempDir(), "home")
	t.Setenv("BACKRANK_HOME", home)
	if got := Open().ConfigPath(); got != filepath.Join(home, "config.toml") {
		t.Errorf("settings are in %s", got)
	}
	if _, err := os.Stat(home); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the folder was made: %v", err)
	}
}

func TestWriteFileKeepsALink(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "new", "folder", "target"), filepath.Join(dir, "link")
	if err := WriteFile(target, []byte("old")); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(target, link); err != nil {
		t.Skip(err)
	}
	if err := WriteFile(link, []byte("new")); err != nil {
		t.Fatal(err)
	}
	if data, _ := os.ReadFile(target); string(data) != "new" {
		t.Errorf("the link's target holds %q", data)
	}
}

func TestAFailedWriteNamesTheFile(t *testing.T) {
	blocker := filepath.Join(t.TempDir(), "file")
	if err := WriteFile(blocker, nil); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(blocker, "progress.json")
	if err := WriteFile(path, nil); err == nil || !strings.HasPrefix(err.Error(), "cannot write "+path+": ") {
		t.Errorf("got %v", err)
	}
}

func TestLockedChangesAreAllKept(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "count")
	const writers = 8
	var group sync.WaitGroup
	for range writers {
		group.Go(func() {
			unlock, err := Lock(path)
			if err != nil {
				t.Error(err)
				return
			}
			defer unlock()
			data, _ := os.ReadFile(path)
			if err := WriteFile(path, append(data, 'x')); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if data, _ := os.ReadFile(path); len(data) != writers {
		t.Errorf("%d of %d changes were kept", len(data), writers)
	}
	if left, _ := os.ReadDir(dir); len(left) != 1 {
		t.Errorf("helper files were left: %v", left)
	}
}
