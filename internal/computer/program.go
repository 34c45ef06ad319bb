package computer

import (
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/backrank/backrank/internal/userpath"
)

// FindStockfish returns Stockfish, if it is installed.
func FindStockfish() (Spec, bool) { return installed("stockfish") }

// FindFairyStockfish returns Fairy-Stockfish, which also plays on ten files, if it is installed.
func FindFairyStockfish() (Spec, bool) { return installed("fairy-stockfish") }

func installed(name string) (Spec, bool) {
	path, ok := locate(name)
	return Spec{Path: path}, ok
}

// locate finds a program by its name or its path.
func locate(name string) (path string, ok bool) {
	// Debian installs games where not every user's PATH reaches.
	candidates := []string{name, "/usr/games/" + name}
	if !isBare(name) {
		candidates = []string{userpath.Full(name)}
	}
	for _, candidate := range candidates {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, true
		}
	}
	return "", false
}

func isBare(name string) bool { return filepath.Base(name) == name }

// splitCommand lets arguments follow a program, as in "backrank uci", unless the whole is a path
// with spaces in it. It returns the program as it was written, and where that is.
func splitCommand(command string) (written, path string, args []string) {
	if path, ok := locate(command); ok {
		return command, path, nil
	}
	if words := userpath.Words(command); len(words) > 0 {
		if path, ok := locate(words[0]); ok {
			return words[0], path, words[1:]
		}
	}
	return command, command, nil
}

// anchored gives a command such as ./sf its whole path, so that a saved game finds it from any folder.
func anchored(command string) string {
	switch written, path, args := splitCommand(command); {
	case isBare(written) || filepath.IsAbs(written) || strings.HasPrefix(written, "~"):
		return command
	case len(args) == 0:
		return path
	default:
		return userpath.Command(path, args)
	}
}

// shortName names a command by its program and arguments, without the folders.
func shortName(command string) string {
	_, path, args := splitCommand(command)
	return strings.Join(append([]string{filepath.Base(path)}, args...), " ")
}
