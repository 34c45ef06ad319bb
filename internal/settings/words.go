package settings

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/backrank/backrank/internal/userpath"
)

// Title is the setting's name for people, such as "Board size".
func (k Setting) Title() string {
	return strings.ToUpper(k.Key[:1]) + strings.ReplaceAll(k.Key[1:], "_", " ")
}

// Show puts one of the setting's values in a word.
func (k Setting) Show(value string) string {
	switch {
	case k.IsSwitch():
		return map[string]string{"false": "off", "true": "on"}[value]
	case value == "":
		return "built-in"
	default:
		return filepath.Base(strings.TrimPrefix(value, "uci:"))
	}
}

// AnalystAt returns the Analyst for a path as a player types or pastes it, if there is a program there.
// An empty path is the built-in engine.
func AnalystAt(typed string) (string, error) {
	path := strings.TrimPrefix(strings.TrimSpace(typed), "uci:")
	if path == "" {
		return "", nil
	} else if filepath.Base(path) != path {
		path = userpath.Full(path)
	}
	found, err := exec.LookPath(path)
	if err != nil {
		return "", fmt.Errorf("there is no program to run at %s", path)
	}
	found, err = filepath.Abs(found) // the next run may start in another folder
	return "uci:" + found, err
}
