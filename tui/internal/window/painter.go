package window

import (
	"bytes"
	"io"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/tui/internal/graphics"
)

// shortFrame is the bytes of a clock's tick or a step of a slide, which cannot be seen half drawn.
const shortFrame = 128

// A protocol is one way to put patches on the screen.
type protocol interface {
	// dress gives the picture cells of a new row the text that the terminal should hold there.
	dress(y int, r row)
	// send writes the pictures that the screen lacks.
	send(out *bytes.Buffer, screen []row)
	// withdraw takes back whatever clearing the screen would leave in the terminal.
	withdraw(out *bytes.Buffer)
}

// A painter knows what is on the screen, and writes what turns that into the next frame.
// It ignores a failed write: the terminal has gone, and Bubble Tea hears of that.
type painter struct {
	device Device
	// lines is nil while the screen is known to be blank.
	lines    []string
	screen   []row
	pictures protocol
	encoded  encodings
	out      bytes.Buffer
}

// forget is for when the screen is about to be cleared.
func (p *painter) forget(to io.Writer) {
	if p.pictures != nil {
		p.pictures.withdraw(&p.out)
	}
	p.flush(to)
	p.lines, p.pictures = nil, nil
}

func (p *painter) flush(to io.Writer) {
	if p.out.Len() > 0 {
		_, _ = p.out.WriteTo(to)
		p.out.Reset()
	}
}

// paint draws a frame. On a blank screen the words do not wait for the pictures, which are owed until the next call.
func (p *painter) paint(to io.Writer, f Frame, afresh bool) (owed bool) {
	lines := make([]string, f.Height)
	copy(lines, strings.Split(f.Text, "\n"))
	blank := p.lines == nil
	afresh = afresh || blank || f.Device != p.device
	rows := make([]row, f.Height)
	for y, line := range lines {
		if afresh || line != p.lines[y] {
			rows[y] = parse(line, f)
			// Not every terminal takes a sixel picture away where text is written over it.
			if !afresh && f.Pictures == graphics.Sixel && rows[y].uncovers(p.screen[y]) {
				return p.paint(to, f, true)
			}
		}
	}

	// Only the finished frame tells whether it needs holding back. If not, this is dropped again.
	p.out.WriteString(ansi.SetModeSynchronizedOutput)
	before := p.out.Len()
	if afresh {
		p.begin(f.Device, blank)
	}
	p.write(rows)
	p.lines = lines
	if p.pictures != nil && !blank {
		p.pictures.send(&p.out, p.screen)
	}
	if f.Synchronised && p.out.Len()-before > shortFrame {
		p.out.WriteString(ansi.ResetModeSynchronizedOutput)
	} else {
		p.out.Next(before)
	}
	p.flush(to)
	return blank
}

// begin starts from an empty screen.
func (p *painter) begin(d Device, blank bool) {
	if p.pictures != nil {
		p.pictures.withdraw(&p.out)
	}
	if !blank {
		p.out.WriteString(ansi.EraseEntireScreen)
	}
	if d.Abilities != p.device.Abilities || p.encoded == nil {
		p.encoded = encodings{}
	}
	p.device, p.screen, p.pictures = d, make([]row, d.Height), nil
	switch d.Pictures {
	case graphics.Kitty:
		p.pictures = newKitty(d.Abilities, p.encoded)
	case graphics.Sixel:
		p.pictures = &sixel{Abilities: d.Abilities, encoded: p.encoded}
	}
}

// write puts the rows that are not nil on the screen.
func (p *painter) write(rows []row) {
	var pen uv.Style
	for y, r := range rows {
		if r == nil {
			continue
		}
		if p.pictures != nil {
			p.pictures.dress(y, r)
		}
		r.write(&p.out, y, p.screen[y], &pen, p.device.Repeats)
		p.screen[y] = r
	}
	if !pen.IsZero() {
		p.out.WriteString(ansi.ResetStyle)
	}
}
