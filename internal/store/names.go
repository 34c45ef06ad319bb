package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/backrank/backrank/internal/userpath"
)

// hasExtension allows for what a download or an editor adds: "a.homework (1)", "a.homework.txt".
// An editor's backup does not count.
func hasExtension(name, extension string) bool {
	isBackup := strings.HasSuffix(name, "~") || slices.Contains([]string{".bak", ".orig"}, filepath.Ext(name))
	return !isBackup && !strings.HasPrefix(name, ".") && strings.Contains(strings.ToLower(name), extension)
}

// filesIn lists a folder's files of one kind. A folder that is not there has none.
func filesIn(dir, extension string) (paths []string, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, cannot("read", dir, err)
	}
	for _, entry := range entries {
		if hasExtension(entry.Name(), extension) && !entry.IsDir() {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths, nil
}

var (
	nameWord = regexp.MustCompile(`[\pL\pM\pN]+`)
	// deviceName matches what Windows allows no file to be called, whatever its extension.
	deviceName = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`)
)

// FileName makes the name of a file, without its extension, from the first words of a title.
func FileName(title string) string { return fileNameOf(title, 7) }

// fileNameOf takes every word that fits if mostWords is negative.
func fileNameOf(title string, mostWords int) string {
	const longest = 50 // in letters, of up to four bytes each
	name := fmt.Sprintf("%.*s", longest, strings.Join(nameWord.FindAllString(strings.ToLower(title), mostWords), "-"))
	return cmp.Or(deviceName.ReplaceAllString(strings.TrimSuffix(name, "-"), "$1-file"), "untitled")
}

// exportAs writes to the file that is named or, if that is a folder or empty, to a free name in it.
func exportAs(to, name, extension string, data []byte) (string, error) {
	to = userpath.Full(to)
	if info, err := os.Stat(to); err == nil && info.IsDir() {
		return ExportNumbered(filepath.Join(to, name+extension), data)
	} else if !hasExtension(filepath.Base(to), extension) {
		to += extension // or else it would not be found among others
	}
	return Export(to, data)
}
