package window

import (
	"bytes"
	"image"
	"image/color"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/tui/internal/graphics"
)

// A cell is text, and perhaps part of a picture.
type cell struct {
	// text is empty in the second half of a wide character.
	text  string
	style uv.Style
	// doubtful text is wide, or several characters, or new to Unicode, and terminals differ on how far it moves the cursor.
	doubtful bool
	fragment
	// stale is set while a picture is owed to the cell.
	stale bool
}

// A fragment is one cell of a patch. Its patch is nil in a cell that has only text.
type fragment struct {
	patch  *graphics.Patch
	number int
	place  image.Point
	ground color.RGBA
}

func (f fragment) same(g fragment) bool {
	return (f.patch == nil) == (g.patch == nil) && f.number == g.number && f.place == g.place && f.ground == g.ground
}

var space = cell{text: " "}

// A row is the cells of a line, without the blanks that end it.
type row []cell

func (r row) at(x int) *cell {
	if x < len(r) {
		return &r[x]
	}
	return &space
}

// parse reads a styled line, up to the width of the window. It keeps styles and drops every other control.
func parse(line string, f Frame) row {
	r := make(row, 0, f.Width)
	parser := ansi.GetParser()
	defer ansi.PutParser(parser)
	var style, shown uv.Style
	for line != "" && len(r) < f.Width {
		first, size := utf8.DecodeRuneInString(line)
		if place, isToken := graphics.PlaceOf(first); isToken {
			r = append(r, r.pictured(place, style, f))
		} else if first < ' ' || first == ansi.DEL {
			var sequence string
			if sequence, _, size, _ = ansi.DecodeSequence(line, ansi.NormalState, parser); ansi.HasCsiPrefix(sequence) && parser.Command() == 'm' {
				uv.ReadStyle(parser.Params(), &style)
				shown = uv.ConvertStyle(style, f.Profile)
			}
		} else {
			text, width := line[:size], 1
			if next, _ := utf8.DecodeRuneInString(line[size:]); !standsAlone(first) || !standsAlone(next) {
				text, width = ansi.FirstGraphemeCluster(line, ansi.GraphemeWidth)
			}
			if width > 0 && len(r)+width <= f.Width {
				r = append(r, cell{text: text, style: shown, doubtful: width > 1 || len(text) > size || f.Mosaic.Lacks(first)})
				r = append(r, make(row, width-1)...)
			} else if width > 0 {
				break
			}
			size = len(text)
		}
		line = line[max(size, 1):]
	}
	return r
}

// standsAlone reports whether a character is ASCII or a line or a block, which is most of a frame and never joins another.
func standsAlone(r rune) bool { return r < utf8.RuneSelf || r >= '─' && r <= '▟' }

// pictured returns the cell for a token that follows the row. A token that names no patch is a space.
func (r row) pictured(place image.Point, style uv.Style, f Frame) cell {
	if style.Fg == nil || style.Bg == nil || f.Pictures == graphics.NoPictures {
		return space
	}
	red, green, blue, _ := style.Fg.RGBA()
	c := cell{text: " ", fragment: fragment{number: int(red>>8<<16 | green>>8<<8 | blue>>8), place: place}}
	if left := r.at(max(len(r)-1, 0)); left.patch != nil && left.number == c.number {
		c.patch = left.patch
	} else if patch, known := f.Patches.Patch(c.number); known {
		c.patch = &patch
	} else {
		return space
	}
	red, green, blue, _ = style.Bg.RGBA()
	c.ground = color.RGBA{uint8(red >> 8), uint8(green >> 8), uint8(blue >> 8), 0xff}
	return c
}

// uncovers reports whether the row has text where the old one had a picture.
func (r row) uncovers(old row) bool {
	for x := range old {
		if old[x].patch != nil && r.at(x).patch == nil {
			return true
		}
	}
	return false
}

func (c *cell) differs(other *cell) bool { return c.text != other.text || !c.style.Equal(&other.style) }

// smudges reports whether a line or block character is going from a cell. In some fonts those overhang the
// cells beside them, which would keep a line of it.
func (r row) smudges(old row, x int) bool {
	return x >= 0 && old.at(x).text >= "─" && old.at(x).text <= "▟" && r.at(x).differs(old.at(x))
}

// echoes counts the cells after x that go on with its picture, in the same character and style.
func (r row) echoes(old row, x int) (count int) {
	for next := x + 1; r.at(next).patch != nil && !r.at(next).differs(r.at(x)) && !old.at(next).doubtful; next++ {
		count++
	}
	return count
}

// write turns the old row into this one, and marks the pictures that are then stale.
// After a doubtful cell it writes the rest of the row too, in case the terminal spilt over it.
func (r row) write(out *bytes.Buffer, y int, old row, pen *uv.Style, repeats bool) {
	cursor, begun, spilt := -1, false, false
	for x := range max(len(r), len(old)) {
		now, was := r.at(x), old.at(x)
		changed := spilt || now.differs(was) || now.text == " " && now.patch == nil && (r.smudges(old, x-1) || r.smudges(old, x+1))
		if now.patch != nil {
			now.stale = changed || !now.same(was.fragment)
		}
		if !changed || now.text == "" || x < cursor {
			continue
		}
		if !begun {
			begun = true
			out.WriteString(ansi.CursorPosition(x+1, y+1))
		} else if x != cursor {
			out.WriteString(ansi.CursorHorizontalAbsolute(x + 1))
		}
		if !spilt && (now.doubtful || was.doubtful) {
			spilt = true
			out.WriteString(ansi.ResetModeAutoWrap + ansi.ResetStyle + ansi.EraseLineRight)
			*pen = uv.Style{}
		}
		if !now.style.Equal(pen) {
			out.WriteString(now.style.Diff(pen))
			*pen = now.style
		}
		out.WriteString(now.text)
		if cursor = x + 1; now.doubtful {
			cursor = -1
		} else if repeats {
			if count := r.echoes(old, x); count*len(now.text) > len(ansi.RepeatPreviousCharacter(count)) {
				out.WriteString(ansi.RepeatPreviousCharacter(count))
				cursor += count
			}
		}
	}
	if spilt {
		out.WriteString(ansi.SetModeAutoWrap)
	}
}
