package store

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/internal/textfile"
)

const maxSettingsSize = 64 << 10

// LoadSettings reads config.toml. The settings can always be used: each warning names what was
// passed over.
func (s *Store) LoadSettings() (chosen settings.Settings, warnings []error) {
	file, err := s.settingsFile()
	if err != nil {
		return settings.Default(), []error{fmt.Errorf("%w; the default settings are used", err)}
	}
	return file.Settings, file.Warnings
}

// ChangeSettings reads config.toml afresh and rewrites the lines that a change affects, so that what
// another window or an editor has set is kept.
func (s *Store) ChangeSettings(change func(*settings.Settings)) error {
	unlock, err := Lock(s.ConfigPath())
	if err != nil {
		return err
	}
	defer unlock()
	file, err := s.settingsFile()
	if err != nil {
		return err
	}
	chosen := file.Settings
	change(&chosen)
	text, err := file.Rewrite(chosen)
	if err != nil {
		return cannot("write", s.ConfigPath(), err)
	}
	return WriteFile(s.ConfigPath(), []byte(text))
}

func (s *Store) settingsFile() (*settings.File, error) {
	text, err := textfile.Read(s.ConfigPath(), maxSettingsSize)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return settings.Parse(s.ConfigPath(), text), nil
}
