package theme

import (
	"image/color"
	"strconv"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// An Ink is a colour that is cheap to compare and to write, for the board, which bypasses Lip Gloss.
type Ink uint32

const (
	// NoInk is the terminal's own foreground or background.
	NoInk Ink = 0

	rgb     Ink = 1 << 24 // the low three bytes are red, green and blue
	indexed Ink = 2 << 24 // the low byte is a place in the terminal's palette
)

func (i Ink) channels() (r, g, b uint8) { return uint8(i >> 16), uint8(i >> 8), uint8(i) }

func (i Ink) color() color.Color {
	r, g, b := i.channels()
	switch {
	case i&rgb != 0:
		return color.RGBA{R: r, G: g, B: b, A: 255}
	case b < 16:
		return ansi.BasicColor(b)
	default:
		return ansi.IndexedColor(b)
	}
}

// RGB is the ink whose red, green and blue are the three bytes of a number.
func RGB(number int) Ink { return rgb | Ink(number) }

// Paint returns the ink for a picture, with an opacity in per cent.
func (i Ink) Paint(percent int) color.NRGBA {
	r, g, b := i.channels()
	return color.NRGBA{R: r, G: g, B: b, A: uint8(percent * 0xff / 100)}
}

func (i Ink) style() lipgloss.Style {
	if i == NoInk {
		return lipgloss.NewStyle()
	}
	return lipgloss.NewStyle().Foreground(i.color())
}

// Toward mixes in a percentage of another ink. Inks from a terminal's palette do not mix: the larger share wins.
func (i Ink) Toward(other Ink, percent int) Ink {
	if i&other&rgb == 0 {
		if percent > 50 {
			return other
		}
		return i
	}
	mixed := rgb
	for shift := 0; shift < 24; shift += 8 {
		from, to := int(uint8(i>>shift)), int(uint8(other>>shift))
		mixed |= Ink(from+(to-from)*percent/100) << shift
	}
	return mixed
}

// AppendSGR appends the parameters of the escape code that selects this ink.
func (i Ink) AppendSGR(out []byte, background bool) []byte {
	base := 30
	if background {
		base = 40
	}
	r, g, b := i.channels()
	switch {
	case i == NoInk:
		return appendNumbers(out, base+9)
	case i&rgb != 0:
		return appendNumbers(out, base+8, 2, int(r), int(g), int(b))
	case b < 8:
		return appendNumbers(out, base+int(b))
	case b < 16:
		return appendNumbers(out, base+60+int(b)-8)
	default:
		return appendNumbers(out, base+8, 5, int(b))
	}
}

func appendNumbers(out []byte, numbers ...int) []byte {
	for i, n := range numbers {
		if i > 0 {
			out = append(out, ';')
		}
		out = strconv.AppendInt(out, int64(n), 10)
	}
	return out
}
