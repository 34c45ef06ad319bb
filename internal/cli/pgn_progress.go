package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/charmbracelet/x/term"

	"github.com/backrank/backrank/internal/words"
)

// A progressBar shows on a terminal how much of a long read is done. It counts the bytes written to it.
type progressBar struct {
	// terminal is nil if standard error is not one, and the bar is then never drawn.
	terminal    io.Writer
	done, total int64
	nextDraw    time.Time
	drawn       int
}

// redrawAfter is also the wait before the first drawing, so that a short job shows none.
const redrawAfter = 100 * time.Millisecond

func newProgressBar(stderr io.Writer, total int64) *progressBar {
	bar := &progressBar{total: total, nextDraw: time.Now().Add(redrawAfter)}
	if onTerminal(stderr) {
		bar.terminal = stderr
	}
	return bar
}

func (b *progressBar) Write(read []byte) (int, error) {
	b.done += int64(len(read))
	return len(read), nil
}

func (b *progressBar) due() bool { return b.terminal != nil && time.Now().After(b.nextDraw) }

func (b *progressBar) draw(games int) {
	if b.terminal == nil {
		return
	}
	line := words.Count(games, "game")
	if b.total > 0 {
		const width = 24
		percent := int(min(100*b.done/b.total, 100))
		line = fmt.Sprintf("[%-*s] %3d%%  %s", width, strings.Repeat("#", percent*width/100), percent, line)
	}
	fmt.Fprint(b.terminal, "\r"+line)
	b.drawn, b.nextDraw = len(line), time.Now().Add(redrawAfter)
}

func (b *progressBar) erase() {
	if b.drawn > 0 {
		fmt.Fprint(b.terminal, "\r"+strings.Repeat(" ", b.drawn)+"\r")
		b.drawn = 0
	}
}

func onTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(file.Fd())
}
