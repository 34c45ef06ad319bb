package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/backrank/backrank/internal/userpath"
	"github.com/backrank/backrank/internal/words"
)

// A fileKind tells the files of one kind by their names.
type fileKind func(name string) bool

// namedHere is for the files that this program names.
func namedHere(extension string) fileKind {
	return func(name string) bool { return name[0] != '.' && strings.EqualFold(filepath.Ext(name), extension) }
}

// brought allows for what a download or an editor adds: "a.homework (1)", "a.homework.txt".
// An editor's backup does not count.
func brought(extension string) fileKind {
	return func(name string) bool {
		isBackup := strings.HasSuffix(name, "~") || slices.Contains([]string{".bak", ".orig"}, filepath.Ext(name))
		return !isBackup && name[0] != '.' && strings.Contains(strings.ToLower(name), extension)
	}
}

type listedFile struct {
	path     string
	modified time.Time
}

// filesIn lists a folder's files of one kind, by name. A folder that is not there has none.
func filesIn(dir string, isOfKind fileKind) (files []listedFile, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, cannot("read", dir, err)
	}
	for _, entry := range entries {
		if entry.IsDir() || !isOfKind(entry.Name()) {
			continue
		}
		if info, err := entry.Info(); err == nil {
			files = append(files, listedFile{filepath.Join(dir, entry.Name()), info.ModTime()})
		}
	}
	return files, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

var (
	nameWord = words.Pattern(`[\pL\pM\pN]+`)
	// deviceName matches what Windows allows no file to be called, whatever its extension.
	deviceName = words.Pattern(`^(con|prn|aux|nul|com\d|lpt\d)$`)
)

// FileName makes the name of a file, without its extension, from the first words of a title.
func FileName(title string) string { return fileNameOf(title, 7) }

// fileNameOf takes every word that fits if mostWords is negative.
func fileNameOf(title string, mostWords int) string {
	const longest = 50 // in letters, of up to four bytes each
	name := fmt.Sprintf("%.*s", longest, strings.Join(nameWord().FindAllString(strings.ToLower(title), mostWords), "-"))
	return cmp.Or(deviceName().ReplaceAllString(strings.TrimSuffix(name, "-"), "$1-file"), "untitled")
}

// exportAs writes to the file that is named or, if that is a folder or empty, to a free name in it.
func exportAs(to, name, extension string, data []byte) (string, error) {
	to = userpath.Full(to)
	if info, err := os.Stat(to); err == nil && info.IsDir() {
		return ExportNumbered(filepath.Join(to, name+extension), data)
	} else if !brought(extension)(filepath.Base(to)) {
		to += extension // or else it would not be found among others
	}
	return Export(to, data)
}
