package store

import (
	"errors"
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

var nameWord = regexp.MustCompile(`[\pL\pM\pN]+`)

// FileName makes the name of a file, without its extension, from the first words of a title.
func FileName(title string) string {
	const mostWords, longest = 7, 50 // in letters, of up to four bytes each
	name := []rune(strings.Join(nameWord.FindAllString(strings.ToLower(title), mostWords), "-"))
	if len(name) == 0 {
		return "untitled"
	}
	return string(name[:min(len(name), longest)])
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
