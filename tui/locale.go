package tui

import (
	"cmp"
	"runtime"
	"strings"
)

// speaksUTF8 reads the locale as the C library does. With none set, only Windows and macOS, whose
// terminals do not rely on one, are taken to show more than ASCII.
func speaksUTF8(getenv func(string) string) bool {
	locale := strings.ToLower(cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG")))
	if locale == "" {
		return runtime.GOOS == "windows" || runtime.GOOS == "darwin"
	}
	return strings.Contains(locale, "utf-8") || strings.Contains(locale, "utf8")
}
