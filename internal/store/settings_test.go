package store

import (
	"os"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/settings"
)

var sampleSettings = settings.Settings{
	Theme: settings.ThemeColourBlind, Background: settings.BackgroundLight, Pieces: settings.PiecesLetters, BoardSize: settings.BoardMedium,
	FlipEachTurn: true, Letters: "en", Bell: true, LessMotion: true, Analyst: `uci:C:\Engines\Café\engine.exe`,
}

func storeWithConfig(t *testing.T, text string) *Store {
	t.Helper()
	s := At(t.TempDir())
	if err := WriteFile(s.ConfigPath(), []byte(text)); err != nil {
		t.Fatal(err)
	}
	return s
}

func configText(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestSettingsSampleReadsHoweverItIsSaved(t *testing.T) {
	sample := configText(t, "testdata/config-v1.toml")
	for name, text := range map[string]string{
		"as it is":        sample,
		"from Notepad":    "\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"),
		"Windows-1252":    strings.ReplaceAll(sample, "é", "\xe9"),
		"no-break spaces": strings.ReplaceAll(sample, " = ", "\u00a0=\u00a0"),
		"other spellings": strings.NewReplacer("colour-blind", "Color Blind", "board_size", "Board-Size").Replace(sample),
	} {
		if got, warnings := storeWithConfig(t, text).LoadSettings(); got != sampleSettings || warnings != nil {
			t.Errorf("%s: got %+v, %v", name, got, warnings)
		}
	}
}

func TestSettingsRoundTrip(t *testing.T) {
	s := At(t.TempDir())
	if got, warnings := s.LoadSettings(); got != settings.Default() || warnings != nil {
		t.Errorf("without a file: got %+v, %v", got, warnings)
	}
	quoted := sampleSettings
	quoted.Analyst = `uci:/it's "mine" #1`
	for _, want := range []settings.Settings{sampleSettings, quoted, settings.Default()} {
		if err := s.ChangeSettings(func(stored *settings.Settings) { *stored = want }); err != nil {
			t.Fatal(err)
		}
		if got, warnings := s.LoadSettings(); got != want || warnings != nil {
			t.Errorf("got %+v, %v, want %+v", got, warnings, want)
		}
	}
}

func TestWrongSettingCostsOnlyItsLine(t *testing.T) {
	want := settings.Default()
	want.Bell, want.Pieces = true, settings.PiecesGlyph
	for line, cause := range map[string]string{
		`theme = "pink"`:        `theme cannot be "pink": choose walnut, slate,`,
		`theme = slate`:         `theme needs a value written as in theme = 'walnut'`,
		`theme = "\u001b[2J"`:   `theme cannot be "\x1b[2J"`,
		`less_motion = 3`:       `less_motion cannot be "3": choose false or true`,
		`analyst = "stockfish"`: `analyst cannot be "stockfish"`,
		`them = "slate"`:        `there is no setting called "them"`,
		`[board]`:               `there is no setting called "[board]"`,
		`bell = false`:          `bell is set already, on line 1`,
		`version = "one"`:       `the version must be a whole number`,
	} {
		got, warnings := storeWithConfig(t, "bell = true\n"+line+"\npieces = 'glyph'").LoadSettings()
		if got != want || len(warnings) != 1 || !strings.Contains(warnings[0].Error(), "config.toml, line 2: "+cause) {
			t.Errorf("%s: got %+v, %v", line, got, warnings)
		}
	}
}

func TestSavingSettingsKeepsThePlayersLines(t *testing.T) {
	const kept = "# mine\nversion = 1\nbell = true # loud\nshoe_size = 9\n"
	s := storeWithConfig(t, kept+"theme = pink\n")
	chosen, _ := s.LoadSettings()
	chosen.Theme = settings.ThemeMoss
	if err := s.ChangeSettings(func(stored *settings.Settings) { *stored = chosen }); err != nil {
		t.Fatal(err)
	}
	if text := configText(t, s.ConfigPath()); !strings.HasPrefix(text, kept+"theme = 'moss'\n") {
		t.Errorf("the file became\n%s", text)
	}
}

func TestNewerOrHugeSettingsAreNeverRewritten(t *testing.T) {
	for _, text := range []string{"version = 2\n", strings.Repeat("#", maxSettingsSize+1)} {
		s := storeWithConfig(t, text)
		if _, warnings := s.LoadSettings(); len(warnings) != 1 {
			t.Errorf("%.12q: warnings %v", text, warnings)
		}
		if err := s.ChangeSettings(func(stored *settings.Settings) { *stored = sampleSettings }); err == nil || configText(t, s.ConfigPath()) != text {
			t.Errorf("%.12q was rewritten (%v)", text, err)
		}
	}
}

func TestAChangeKeepsWhatOthersHaveSetMeanwhile(t *testing.T) {
	s := storeWithConfig(t, "theme = \"moss\"\nbell = false  # too loud #1\n")
	if err := s.ChangeSettings(func(stored *settings.Settings) { stored.Bell = true }); err != nil {
		t.Fatal(err)
	}
	if got := configText(t, s.ConfigPath()); !strings.HasPrefix(got, "theme = \"moss\"\nbell = true  # too loud #1\n") {
		t.Errorf("got\n%s", got)
	}
}
