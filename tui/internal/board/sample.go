package board

import (
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/tui/internal/theme"
)

// samplePieces has both sides on both colours of square.
const samplePieces = "KQrbNPkn"

// Sample draws a rank of pieces in a theme's way, without coordinates, as large as fits. It is nil if none does.
func Sample(t theme.Theme, maxWidth, maxHeight int) []string {
	l := fit(&t, len(samplePieces), 1, maxWidth+rankLabelWidth, maxHeight+1)
	if l.files == 0 {
		return nil
	}
	p := Empty(l.files)
	for file, letter := range []byte(samplePieces) {
		c := engine.White
		if letter >= 'a' {
			c, letter = engine.Black, letter-'a'+'A'
		}
		p.Put(engine.SquareAt(file, engine.Ranks-1), engine.PieceOf(c, engine.KindOf(letter)))
	}
	lines := strings.Split(l.draw(p).String(), "\n")
	for i, line := range lines {
		lines[i] = line[rankLabelWidth:]
	}
	return lines[:len(lines)-1]
}
