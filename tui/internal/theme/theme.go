package theme

import (
	"cmp"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/tui/internal/graphics"
)

// A Terminal is what is known about the terminal that the program draws on.
type Terminal struct {
	Dark    bool
	Profile colorprofile.Profile
	UTF8    bool
	graphics.Abilities
	// Album holds the pictures that frames refer to. New supplies it.
	Album *graphics.Album
}

// A Theme holds everything that a screen needs to look like the others.
type Theme struct {
	Text     lipgloss.Style // ordinary text
	Muted    lipgloss.Style // labels and explanations
	Faint    lipgloss.Style // what is absent, past or switched off
	Title    lipgloss.Style // headings
	Accent   lipgloss.Style // what wants the eye now
	Good     lipgloss.Style
	Bad      lipgloss.Style
	Warn     lipgloss.Style
	Selected lipgloss.Style // a highlighted row
	Key      lipgloss.Style // a key's name in help
	Rule     lipgloss.Style // dividing lines
	Badge    lipgloss.Style // a short word on a solid ground; it adds no padding

	Glyphs Glyphs
	// Board is for a board of cells, and Pictured for one of pictures.
	Board, Pictured BoardInks

	// Settings and Terminal are what the theme was built from.
	Settings settings.Settings
	Terminal Terminal
	// Name, Dark and Coloured are what came of them.
	Name           string
	Dark, Coloured bool
	// Pieces is the way of drawing them, and never auto. Protocol is how a picture would be sent.
	Pieces   string
	Protocol graphics.Protocol
}

// New builds the theme. A terminal with few colours or none gets the theme made for it, whatever the settings ask.
func New(chosen settings.Settings, terminal Terminal) Theme {
	dark := terminal.Dark && chosen.Background != settings.BackgroundLight || chosen.Background == settings.BackgroundDark
	name := nameFor(chosen.Theme, terminal.Profile)
	text, board := inksOf(name, dark, terminal.Profile)
	if terminal.Album == nil {
		terminal.Album = &graphics.Album{}
	}
	t := Theme{
		Text:     lipgloss.NewStyle(),
		Muted:    text.muted.style(),
		Faint:    text.faint.style(),
		Title:    lipgloss.NewStyle().Bold(true),
		Accent:   text.accent.style().Bold(true),
		Good:     text.good.style(),
		Bad:      text.bad.style(),
		Warn:     text.warn.style(),
		Selected: lipgloss.NewStyle().Bold(true).Reverse(true),
		Key:      text.accent.style(),
		Rule:     text.rule.style(),
		Badge:    text.accent.style().Bold(true).Reverse(true),
		Glyphs:   unicodeGlyphs,
		Board:    board,
		Settings: chosen,
		Terminal: terminal,
		Name:     name,
		Dark:     dark,
		Coloured: name != settings.ThemeNone,
	}
	if p, full := palettes[name]; full && terminal.UTF8 {
		t.Pictured, t.Protocol = p.pictured(text), cmp.Or(protocols[chosen.Pieces], terminal.Pictures)
	}
	t.Pieces = t.wayOfDrawing()
	if text.row != NoInk {
		t.Selected = text.onRow.style().Bold(true).Background(text.row.color())
	}
	if !t.Coloured {
		t.Faint, t.Rule = t.Faint.Faint(true), t.Rule.Faint(true)
		t.Bad, t.Warn, t.Key = t.Bad.Bold(true), t.Warn.Bold(true), t.Key.Bold(true)
	}
	if !terminal.UTF8 {
		t.Glyphs = asciiGlyphs
	}
	return t
}

func nameFor(wanted string, profile colorprofile.Profile) string {
	switch {
	case wanted == settings.ThemeNone, profile == colorprofile.ASCII, profile == colorprofile.NoTTY:
		return settings.ThemeNone
	case profile == colorprofile.ANSI:
		return settings.ThemeSixteen
	default:
		return wanted
	}
}

// Moves puts the moves in a text into the player's piece letters.
func (t Theme) Moves(text string) string { return t.Settings.PieceLetters().Show(text) }
