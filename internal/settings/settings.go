package settings

import "github.com/backrank/backrank/engine"

// Settings are the player's choices, kept in config.toml. Start from Default.
type Settings struct {
	// Theme is one of Themes.
	Theme string
	// Background is one of Backgrounds. It overrules what the terminal reports.
	Background string
	// Pieces is one of PieceStyles.
	Pieces string
	// BoardSize is one of BoardSizes. It caps the board, which otherwise grows with the window.
	BoardSize string
	// Letters is the code of the language whose piece letters are typed and shown.
	Letters string
	// Bell rings the terminal's bell when time runs low.
	Bell bool
	// LessMotion shows the end of an animation at once.
	LessMotion bool
	// FlipEachTurn turns the board toward the player to move in a game at one keyboard.
	FlipEachTurn bool
	// PlayToMate keeps the computer from resigning.
	PlayToMate bool
	// Analyst gives hints and reviews: empty for the built-in engine, or "uci:PATH".
	Analyst string
}

// The values that the settings take. Auto leaves the choice to the program.
const (
	Auto = "auto"

	ThemeWalnut      = "walnut"
	ThemeSlate       = "slate"
	ThemeMoss        = "moss"
	ThemeColourBlind = "colour-blind"
	ThemeSixteen     = "16-colours"
	ThemeNone        = "no-colour"

	BackgroundDark  = "dark"
	BackgroundLight = "light"

	PiecesKitty    = "kitty"
	PiecesSixel    = "sixel"
	PiecesOctants  = "octants"
	PiecesSextants = "sextants"
	PiecesPixel    = "pixel"
	PiecesGlyph    = "glyph"
	PiecesLetters  = "letters"

	BoardSmall  = "small"
	BoardMedium = "medium"
	BoardLarge  = "large"
)

// The choices for each setting, the default first.
var (
	Themes      = []string{ThemeWalnut, ThemeSlate, ThemeMoss, ThemeColourBlind, ThemeSixteen, ThemeNone}
	Backgrounds = []string{Auto, BackgroundDark, BackgroundLight}
	PieceStyles = []string{Auto, PiecesKitty, PiecesSixel, PiecesOctants, PiecesSextants, PiecesPixel, PiecesGlyph, PiecesLetters}
	BoardSizes  = []string{Auto, BoardSmall, BoardMedium, BoardLarge}
	Languages   = languages()
)

func languages() (codes []string) {
	for _, l := range engine.AllLetters() {
		codes = append(codes, l.String())
	}
	return codes
}

// PieceLetters returns the letters that the settings name.
func (s Settings) PieceLetters() engine.Letters {
	l, _ := engine.ParseLetters(s.Letters) // the setting is checked as it is read
	return l
}

// Default returns the settings of a first run.
func Default() Settings {
	return Settings{Theme: ThemeWalnut, Background: Auto, Pieces: Auto, BoardSize: Auto, Letters: Languages[0]}
}
