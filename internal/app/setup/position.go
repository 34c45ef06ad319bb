package setup

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/textfile"
	"github.com/backrank/backrank/internal/userpath"
	"github.com/backrank/backrank/variants"
)

// maxPositionFile holds the largest test suites.
const maxPositionFile = 64 << 20

// Position reads a FEN in any form that people paste, or the first position of the .fen or .epd file
// that the text names.
func Position(v *variants.Variant, text string) (engine.Position, error) {
	if ext := strings.ToLower(filepath.Ext(strings.TrimRight(text, `"' `))); ext != ".fen" && ext != ".epd" {
		return engine.ParseFEN(v, text)
	}
	path := userpath.Full(text)
	lines, err := textfile.Read(path, maxPositionFile)
	if err != nil {
		return engine.Position{}, pgnfile.Unreadable(path, err)
	}
	for line := range strings.Lines(lines) {
		if line, ok := pgnfile.PositionLine(line); ok {
			return engine.ParseFEN(v, line)
		}
	}
	return engine.Position{}, fmt.Errorf("%s holds no position", path)
}
