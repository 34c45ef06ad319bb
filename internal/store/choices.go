package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/backrank/backrank/internal/textfile"
)

const (
	choicesVersion  = 1
	maxChoicesBytes = 64 << 10
)

// Choices are the answers that set up a game, as the player gave them. Arrays are indexed by colour.
type Choices struct {
	Variant string `json:"variant"`
	// Method is how the start is chosen, and Start the number, letters or FEN if it needs one.
	Method string    `json:"method"`
	Start  string    `json:"start"`
	Who    [2]string `json:"who"`
	Names  [2]string `json:"names"`
	// Clocks has an empty second entry when Black's clock is the same as White's.
	Clocks [2]string `json:"clocks"`
}

type choicesFile struct {
	Version int `json:"version"`
	Choices
}

func (s *Store) choicesPath() string {
	return filepath.Join(filepath.Dir(s.ProgressPath()), "new-game.json")
}

// LastChoices returns the choices of the last game set up from the menu, or those of a first game.
// It returns usable choices even with an error.
func (s *Store) LastChoices() (Choices, error) {
	first := Choices{Variant: "chess960", Method: "playstart", Who: [2]string{"human", "human"}, Clocks: [2]string{"10+5"}}
	file := choicesFile{Choices: first}
	text, err := textfile.Read(s.choicesPath(), maxChoicesBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return first, nil
	}
	if err == nil {
		err = decodeWhole([]byte(text), &file)
	}
	switch {
	case file.Version > choicesVersion:
		return first, fmt.Errorf("%s is from a newer Backrank, so it is left as it is", s.choicesPath())
	case err != nil:
		return first, fmt.Errorf("%s cannot be read, so it is left as it is: %w", s.choicesPath(), err)
	}
	return file.Choices, nil
}

// SaveChoices remembers choices for the next game, unless the file holds something it cannot read.
func (s *Store) SaveChoices(c Choices) error {
	if last, err := s.LastChoices(); err != nil || last == c {
		return err
	}
	data, err := json.MarshalIndent(choicesFile{choicesVersion, c}, "", "  ")
	if err != nil {
		return err
	}
	return WriteFile(s.choicesPath(), append(data, '\n'))
}
