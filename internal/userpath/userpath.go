package userpath

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/kballard/go-shellquote"
)

// Full returns the absolute path that a name means. Unless a file has just that name, quotes and
// backslashes are read as a shell would read them, and ~ is the home folder.
func Full(name string) string {
	if name = strings.TrimSpace(name); !exists(name) {
		if words := Words(name); len(words) == 1 {
			name = words[0]
		}
	}
	if home, err := os.UserHomeDir(); err == nil && len(name) > 1 && name[0] == '~' && os.IsPathSeparator(name[1]) {
		name = home + name[1:]
	}
	if path, err := filepath.Abs(name); err == nil {
		return path
	}
	return name
}

// Words splits a command as a shell would, or returns nothing if a quote is left open. On Windows a
// backslash parts folders.
func Words(command string) []string {
	words, err := shellquote.Split(filepath.ToSlash(command))
	if err != nil {
		return nil
	}
	return words
}

// Command joins words so that Words parts them again.
func Command(program string, args []string) string {
	return shellquote.Join(append([]string{filepath.ToSlash(program)}, args...)...)
}

// Expand replaces each pattern such as *.pgn by the files that match it, which Windows leaves to
// each program. A name that matches nothing stays, to be reported as missing.
func Expand(names []string) (files []string) {
	for _, name := range names {
		if matches, _ := filepath.Glob(name); len(matches) > 0 && !exists(name) {
			files = append(files, matches...)
		} else {
			files = append(files, name)
		}
	}
	return files
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// Cause leaves out the paths that the system adds to an error, for a message that names the file itself.
func Cause(err error) error {
	if failure, ok := errors.AsType[*os.PathError](err); ok {
		return failure.Err
	} else if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err
	}
	return err
}
