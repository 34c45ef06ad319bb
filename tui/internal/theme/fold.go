package theme

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"
)

// lookalikes gives, for each ASCII stand-in, the characters that it stands for.
var lookalikes = map[byte]string{
	'+': "✓✔┌┐└┘├┤┬┴┼╭╮╰╯┏┓┗┛╔╗╚╝±▛▜▙▟", 'x': "✗✘×", '>': "▸▶►→›»⇒❯", '<': "◂◀◄←‹«", '^': "↑▲▴", 'v': "↓▼▾",
	'-': "·─━–—−╌┄", '|': "│┃║╎▏▎▍▌▐↕", '~': "…≈", '#': "█▉▊▋▇▆▓■▀", '=': "═▅▄½⇄↔", '_': "▁▂▃", ':': "▒", '.': "░□",
	'/': "╱◤◢", '\\': "╲◥◣", ',': "▖", '*': "•●★◆", 'o': "○◦°☆◇", '\'': "‘’", '"': "“”", ' ': "\u00a0",
	'K': "♔♚", 'Q': "♕♛", 'R': "♖♜", 'B': "♗♝", 'N': "♘♞", 'P': "♙♟",
}

var standIns = func() map[rune]byte {
	standIns := map[rune]byte{}
	for ascii, characters := range lookalikes {
		for _, r := range characters {
			standIns[r] = ascii
		}
	}
	return standIns
}()

// Fold makes a finished frame safe for the terminal. Under UTF-8 it changes nothing.
// Otherwise every other character becomes ASCII of the same width, so that the layout holds.
func (t Theme) Fold(frame string) string {
	if t.Terminal.UTF8 {
		return frame
	}
	var out strings.Builder
	out.Grow(len(frame))
	for frame != "" {
		if frame[0] < utf8.RuneSelf {
			out.WriteByte(frame[0])
			frame = frame[1:]
			continue
		}
		cluster, width := ansi.FirstGraphemeCluster(frame, ansi.GraphemeWidth)
		for range width {
			out.WriteByte(standIn(cluster))
		}
		frame = frame[len(cluster):]
	}
	return out.String()
}

func standIn(cluster string) byte {
	first, _ := utf8.DecodeRuneInString(cluster)
	if ascii, known := standIns[first]; known {
		return ascii
	}
	if unaccented := norm.NFD.String(cluster)[0]; unaccented < utf8.RuneSelf {
		return unaccented
	}
	return '?'
}
