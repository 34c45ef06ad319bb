package settings

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

const formatVersion = 1

// A File is config.toml, parsed a line at a time so that a mistake costs only its own line.
type File struct {
	lines   []string
	lineOf  map[string]int // the index of each setting's line
	version int

	// Settings can always be used. Each of the Warnings names a line that was passed over, which
	// leaves its setting at the default.
	Settings Settings
	Warnings []error
}

// Parse reads the text of the file with that name.
func Parse(name, text string) *File {
	f := &File{lineOf: map[string]int{}, Settings: Default()}
	for line := range strings.Lines(text) {
		f.lines = append(f.lines, strings.TrimSuffix(line, "\n"))
		if err := f.read(len(f.lines) - 1); err != nil {
			f.Warnings = append(f.Warnings, fmt.Errorf("%s, line %d: %w", name, len(f.lines), err))
		}
	}
	return f
}

// Rewrite returns the file's text with the settings that differ changed, and its other lines as they
// are. It refuses a file from a newer version.
func (f *File) Rewrite(s Settings) (string, error) {
	if f.version > formatVersion {
		return "", errors.New("it comes from a newer Backrank")
	}
	if f.version == 0 {
		f.lines = append(f.lines, fmt.Sprintf("version = %d", formatVersion))
	}
	for _, setting := range All {
		if err := f.put(setting, setting.Get(s)); err != nil {
			return "", err
		}
	}
	return strings.Join(f.lines, "\n") + "\n", nil
}

func (f *File) read(index int) error {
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
	i := slices.IndexFunc(All, func(s Setting) bool { return sameWord(s.Key, key) })
	if i < 0 {
		return fmt.Errorf("there is no setting called %.40q", key)
	}
	setting := All[i]
	if first, seen := f.lineOf[setting.Key]; seen {
		return fmt.Errorf("%s is set already, on line %d", setting.Key, first+1)
	}
	f.lineOf[setting.Key] = index
	if err != nil {
		example, _ := setting.line(setting.Get(f.Settings))
		return fmt.Errorf("%s needs a value written as in %s; the default is used", setting.Key, example)
	}
	if err := setting.Set(&f.Settings, value); err != nil {
		return fmt.Errorf("%w; the default is used", err)
	}
	return nil
}

func (f *File) readVersion(value string) error {
	version, err := strconv.Atoi(value)
	f.version = max(f.version, version, 1)
	switch {
	case err != nil || version < 1:
		return fmt.Errorf("the version must be a whole number, such as %d", formatVersion)
	case version > formatVersion:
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

func (f *File) put(setting Setting, value string) error {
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
	case value != setting.Get(f.Settings):
		f.lines[index] = line + remarkOn(f.lines[index])
	}
	return nil
}

// remarkOn returns the comment that ends a setting's line, with the space before it.
func remarkOn(line string) string {
	_, written, _ := strings.Cut(line, "=")
	for i, c := range written {
		if _, err := tomlValue(written[:i]); c == '#' && err == nil {
			return written[len(strings.TrimRight(written[:i], " \t")):]
		}
	}
	return ""
}

func (k Setting) line(value string) (string, error) {
	if k.IsSwitch() {
		return k.Key + " = " + value, nil
	}
	line, err := toml.Marshal(map[string]string{k.Key: value})
	return strings.TrimSpace(string(line)), err
}
