package settings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/backrank/backrank/internal/words"
)

// A Setting is one line of config.toml, and one row of the settings screen.
type Setting struct {
	Key, About string
	// Choices is empty for free text. A switch has "false" and "true".
	Choices []string

	// One of these finds the setting's field.
	text   func(*Settings) *string
	toggle func(*Settings) *bool
}

var offOn = []string{"false", "true"}

// All lists every setting, in the order of the file and of the screen.
var All = []Setting{
	{Key: "theme", About: "The colours of the board and the text.", Choices: Themes,
		text: func(s *Settings) *string { return &s.Theme }},
	{Key: "background", About: "Your terminal's background, in case it does not say.", Choices: Backgrounds,
		text: func(s *Settings) *string { return &s.Background }},
	{Key: "pieces", About: "How pieces are drawn. Auto takes the best that the terminal says it has. Letters work in every font.", Choices: PieceStyles,
		text: func(s *Settings) *string { return &s.Pieces }},
	{Key: "board_size", About: "The board grows with the window, up to this size.", Choices: BoardSizes,
		text: func(s *Settings) *string { return &s.BoardSize }},
	{Key: "letters", About: "The language of the piece letters in moves, such as Nf3, Sf3 or Cf3.", Choices: Languages,
		text: func(s *Settings) *string { return &s.Letters }},
	{Key: "flip_each_turn", About: "Turn the board toward the player to move, when two share the keyboard.", Choices: offOn,
		toggle: func(s *Settings) *bool { return &s.FlipEachTurn }},
	{Key: "bell", About: "Ring the terminal's bell when time runs low.", Choices: offOn,
		toggle: func(s *Settings) *bool { return &s.Bell }},
	{Key: "less_motion", About: "Show the end of each animation at once.", Choices: offOn,
		toggle: func(s *Settings) *bool { return &s.LessMotion }},
	{Key: "play_to_mate", About: "The computer never resigns, so that you can practise mating it.", Choices: offOn,
		toggle: func(s *Settings) *bool { return &s.PlayToMate }},
	{Key: "analyst", About: "The engine that gives hints and reviews.",
		text: func(s *Settings) *string { return &s.Analyst }},
}

// IsSwitch reports whether the setting is true or false.
func (k Setting) IsSwitch() bool { return k.toggle != nil }

// Get returns the setting's value.
func (k Setting) Get(s Settings) string {
	if k.IsSwitch() {
		return strconv.FormatBool(*k.toggle(&s))
	}
	return *k.text(&s)
}

// Set changes the setting, or says what is wrong with the value and leaves it alone.
func (k Setting) Set(s *Settings, value string) error {
	value, err := k.check(strings.TrimSpace(value))
	switch {
	case err != nil:
		return err
	case k.IsSwitch():
		*k.toggle(s) = value == "true"
	default:
		*k.text(s) = value
	}
	return nil
}

func (k Setting) check(value string) (string, error) {
	if len(k.Choices) == 0 {
		return checkAnalyst(value)
	}
	if i := slices.IndexFunc(k.Choices, func(choice string) bool { return sameWord(choice, value) }); i >= 0 {
		return k.Choices[i], nil
	}
	return "", fmt.Errorf("%s cannot be %.40q: choose %s", k.Key, value, k.choicesInWords())
}

func (k Setting) choicesInWords() string {
	if len(k.Choices) == 0 {
		return "uci:PATH, or leave it empty for the built-in one"
	}
	return words.Or(k.Choices)
}

func checkAnalyst(value string) (string, error) {
	if value == "" {
		return "", nil
	}
	scheme, path, _ := strings.Cut(value, ":")
	if path = strings.TrimSpace(path); !sameWord(scheme, "uci") || path == "" || strings.ContainsFunc(path, unicode.IsControl) {
		return "", fmt.Errorf("analyst cannot be %.40q: write uci: and the engine's path, or leave it empty", value)
	}
	return "uci:" + path, nil
}

var spellings = strings.NewReplacer("-", "", "_", "", " ", "", "colour", "color")

// sameWord compares keys and values as people type them, in any case and with any joiner.
func sameWord(a, b string) bool {
	return spellings.Replace(strings.ToLower(a)) == spellings.Replace(strings.ToLower(b))
}
