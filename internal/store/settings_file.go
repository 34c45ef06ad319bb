package store

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/backrank/backrank/internal/textfile"
)

const (
	settingsVersion = 1
	maxSettingsSize = 64 << 10
)

// LoadSettings reads config.toml. The settings can always be used: each warning names a line
// that was passed over, which leaves its setting at the default.
func (s *Store) LoadSettings() (settings Settings, warnings []error) {
	file, err := readSettings(s.ConfigPath())
	if err != nil {
		return DefaultSettings(), []error{fmt.Errorf("%w; the default settings are used", err)}
	}
	return file.settings, file.warnings
}

// SaveSettings writes the settings that differ from config.toml's, and leaves its other lines as they are.
// It refuses a file from a newer version.
func (s *Store) SaveSettings(settings Settings) error {
	path := s.ConfigPath()
	unlock, err := Lock(path)
	if err != nil {
		return err
	}
	defer unlock()
	file, err := readSettings(path)
	if err != nil {
		return err
	}
	if file.version > settingsVersion {
		return cannot("write", path, errors.New("it comes from a newer Backrank"))
	}
	if file.version == 0 {
		file.lines = append(file.lines, fmt.Sprintf("version = %d", settingsVersion))
	}
	for _, setting := range AllSettings {
		if err := file.put(setting, setting.Get(settings)); err != nil {
			return cannot("write", path, err)
		}
	}
	return WriteFile(path, []byte(strings.Join(file.lines, "\n")+"\n"))
}

// A settingsFile is config.toml, parsed a line at a time so that a mistake costs only its own line.
type settingsFile struct {
	lines    []string
	lineOf   map[string]int // the index of each setting's line
	version  int
	settings Settings
	warnings []error
}

func readSettings(path string) (*settingsFile, error) {
	text, err := textfile.Read(path, maxSettingsSize)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	file := &settingsFile{lineOf: map[string]int{}, settings: DefaultSettings()}
	for line := range strings.Lines(text) {
		file.lines = append(file.lines, strings.TrimSuffix(line, "\n"))
		if err := file.read(len(file.lines) - 1); err != nil {
			file.warnings = append(file.warnings, fmt.Errorf("%s, line %d: %w", path, len(file.lines), err))
		}
	}
	return file, nil
}

func (f *settingsFile) read(index int) error {
	line := strings.TrimSpace(f.lines[index])
	if line == "" || line[0] == '#' {
		return nil
	}
	key, written, _ := strings.Cut(line, "=")
	key = strings.Trim(key, " \t\"'")
	value, err := tomlValue(written)
	if sameWord(key, "version") {
		return f.readVersion(value)
	}
	i := slices.IndexFunc(AllSettings, func(s Setting) bool { return sameWord(s.Key, key) })
	if i < 0 {
		return fmt.Errorf("there is no setting called %.40q", key)
	}
	setting := AllSettings[i]
	if first, seen := f.lineOf[setting.Key]; seen {
		return fmt.Errorf("%s is set already, on line %d", setting.Key, first+1)
	}
	f.lineOf[setting.Key] = index
	if err != nil {
		example, _ := setting.line(setting.Get(f.settings))
		return fmt.Errorf("%s needs a value written as in %s; the default is used", setting.Key, example)
	}
	if err := setting.Set(&f.settings, value); err != nil {
		return fmt.Errorf("%w; the default is used", err)
	}
	return nil
}

func (f *settingsFile) readVersion(value string) error {
	version, err := strconv.Atoi(value)
	f.version = max(f.version, version, 1)
	switch {
	case err != nil || version < 1:
		return fmt.Errorf("the version must be a whole number, such as %d", settingsVersion)
	case version > settingsVersion:
		return fmt.Errorf("version %d comes from a newer Backrank, so changes will not be saved", version)
	default:
		return nil
	}
}

// tomlValue reads what follows a line's equals sign.
func tomlValue(written string) (string, error) {
	var line struct{ Value any }
	if err := toml.Unmarshal([]byte("value = "+written), &line); err != nil {
		return "", err
	}
	return fmt.Sprint(line.Value), nil
}

func (f *settingsFile) put(setting Setting, value string) error {
	line, err := setting.line(value)
	if err != nil {
		return err
	}
	switch index, present := f.lineOf[setting.Key]; {
	case !present:
		f.lines = append(f.lines, "", "# "+setting.About)
		if !setting.IsSwitch() {
			f.lines = append(f.lines, "# Choose "+setting.choicesInWords()+".")
		}
		f.lines = append(f.lines, line)
	case value != setting.Get(f.settings):
		f.lines[index] = line
	}
	return nil
}

func (k Setting) line(value string) (string, error) {
	if k.IsSwitch() {
		return k.Key + " = " + value, nil
	}
	line, err := toml.Marshal(map[string]string{k.Key: value})
	return strings.TrimSpace(string(line)), err
}
