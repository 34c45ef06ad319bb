package store

import (
	"fmt"
	"os"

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
