package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/backrank/backrank/internal/userpath"
)

// Export writes a file that the player has named, and refuses to replace one that exists.
// It returns the new file's full path.
func Export(name string, data []byte) (string, error) {
	path := userpath.Full(name)
	if _, err := os.Lstat(path); err == nil {
		return "", fmt.Errorf("%s exists already; choose another name", path)
	}
	return path, WriteFile(path, data)
}

// ExportNumbered is Export to a name that the program chose. It takes the first of name.html,
// name-2.html and so on that is free.
func ExportNumbered(name string, data []byte) (string, error) {
	extension := filepath.Ext(name)
	for n, free := 2, name; ; n++ {
		if _, err := os.Lstat(free); err != nil {
			return Export(free, data)
		}
		free = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), n, extension)
	}
}
