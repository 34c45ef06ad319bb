package tui

import (
	"cmp"
	"os"
	"runtime"
	"strings"

	"github.com/charmbracelet/colorprofile"

	"github.com/backrank/backrank/tui/internal/theme"
)

// thisTerminal reads what the environment says of the terminal. It is dark until it says otherwise.
func thisTerminal() theme.Terminal {
	profile := colorprofile.Detect(os.Stdout, os.Environ())
	// The library doubts COLORTERM inside tmux, but tmux takes any colour and converts it if it must.
	if claim := os.Getenv("COLORTERM"); profile == colorprofile.ANSI256 && (claim == "truecolor" || claim == "24bit") {
		profile = colorprofile.TrueColor
	}
	if os.Getenv("NO_COLOR") != "" { // any value counts, not just the ones that read as true
		profile = min(profile, colorprofile.ASCII)
	}
	return theme.Terminal{Dark: true, Profile: profile, UTF8: speaksUTF8(os.Getenv)}
}

// speaksUTF8 reads the locale as the C library does. With none set, only Windows and macOS, whose
// terminals do not rely on one, are taken to show more than ASCII.
func speaksUTF8(getenv func(string) string) bool {
	locale := strings.ToLower(cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG")))
	if locale == "" {
		return runtime.GOOS == "windows" || runtime.GOOS == "darwin"
	}
	return strings.Contains(locale, "utf-8") || strings.Contains(locale, "utf8")
}
