package graphics

import "image"

// A Tile is a picture that covers whole cells, and may be transparent. It is a comparable value:
// equal tiles paint the same, so each is painted and sent once.
type Tile interface {
	// Cells is its size.
	Cells() image.Point
	Paint(cell image.Point) *image.RGBA
}

// A Rider is a tile that is passing over a patch. At is in pixels from the patch's top left.
type Rider struct {
	Tile Tile
	At   image.Point
}

// A Patch is what some cells show over their background colour. Any of its tiles may be nil.
type Patch struct {
	Tile   Tile
	Riders [2]Rider
	// Soon is not shown, but is likely to be wanted. A terminal that keeps pictures may be sent it beforehand.
	Soon Tile
}

// An Album numbers patches, so that a screen can be laid out, cut and covered as text. Each cell of a
// patch is written as a [Token], with the patch's number for its foreground colour. The zero value is empty.
type Album struct {
	Index
	numbers map[Patch]int
}

// An Index finds patches by number. A copy stays true while the album grows, so another goroutine may read it.
type Index struct {
	first   int
	patches []Patch
}

// Patch returns the patch with a number, if there is one.
func (i Index) Patch(number int) (Patch, bool) {
	if number < i.first || number >= i.first+len(i.patches) {
		return Patch{}, false
	}
	return i.patches[number-i.first], true
}

// Number returns a patch's number, which fits the 24 bits of a colour.
func (a *Album) Number(p Patch) int {
	number, known := a.numbers[p]
	if !known {
		if a.numbers == nil {
			a.numbers = map[Patch]int{}
		}
		number = a.first + len(a.patches)
		a.numbers[p], a.patches = number, append(a.patches, p)
	}
	return number
}

// Edition changes when the numbers given so far cease to hold.
func (a *Album) Edition() int { return a.first }

// Tidy starts afresh if the album has grown large. Call it between frames.
func (a *Album) Tidy() {
	if len(a.patches) > 4096 {
		*a = Album{Index: Index{first: (a.first + len(a.patches)) % (1 << 23)}}
	}
}

// firstToken begins Unicode's last plane, which is for private use and has a width of one cell.
const firstToken = 0x100000

// Token is the character for a cell of a patch.
func Token(column, row int) rune { return firstToken + rune(row<<8|column) }

// PlaceOf undoes Token, and reports false for any other character.
func PlaceOf(token rune) (place image.Point, ok bool) {
	offset := int(token - firstToken)
	return image.Pt(offset&0xff, offset>>8), offset >= 0
}
