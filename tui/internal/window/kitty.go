package window

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	kittyprotocol "github.com/charmbracelet/x/ansi/kitty"

	"github.com/backrank/backrank/tui/internal/graphics"
)

// An image's id has a slot for its low byte, which placeholders carry as a colour of the 256 so that tmux
// leaves it alone. The first sixteen have shorter names, which a terminal may take for other colours.
const (
	firstSlot, lastSlot = 16, 255
	// crowded leaves slots for a frame in which every square is new.
	crowded = 140
)

// kitty sends each tile once, as a transparent image, and then shows it by placeholder characters on
// the cells' own background. Those are text, so whatever is written over them takes the picture away.
type kitty struct {
	graphics.Abilities
	encoded encodings
	// family is the high byte of every id. It parts our images from those of other panes.
	family int
	slots  map[graphics.Tile]int
	unsent []graphics.Tile
	// riders holds those that each row has, and placed those that the terminal has, at pixels of the window.
	riders map[int][]graphics.Rider
	placed []graphics.Rider
	png    png.Encoder
}

func newKitty(a graphics.Abilities, encoded encodings) *kitty {
	return &kitty{
		Abilities: a, encoded: encoded, family: 1 + rand.IntN(127), png: png.Encoder{BufferPool: &pngBuffer{}},
		slots: map[graphics.Tile]int{}, riders: map[int][]graphics.Rider{},
	}
}

// floats reports whether a rider can be placed at any pixel. Otherwise it goes from cell to cell.
func (k *kitty) floats() bool { return !k.Tmux && k.Cell != image.Point{} }

func (k *kitty) dress(y int, r row) {
	delete(k.riders, y)
	var leftSlot int
	var leftPlace image.Point
	for x := range r {
		c, slot := &r[x], 0
		if c.patch != nil {
			c.style = uv.Style{Bg: c.ground}
			if c.place == (image.Point{}) {
				k.slot(c.patch.Soon)
			}
			tile, place := k.shownIn(c.fragment, image.Pt(x, y))
			if slot = k.slot(tile); slot != 0 {
				c.text, c.style.Fg = string(kittyprotocol.Placeholder), ansi.IndexedColor(slot)
				if slot != leftSlot || place != leftPlace.Add(image.Pt(1, 0)) { // or else it follows from the cell on its left
					c.text += string([]rune{kittyprotocol.Diacritic(place.Y), kittyprotocol.Diacritic(place.X), kittyprotocol.Diacritic(k.family)})
				}
			}
			leftPlace = place
		}
		leftSlot = slot
	}
}

// shownIn returns the tile that a cell of the window shows, and which cell of that tile.
func (k *kitty) shownIn(f fragment, at image.Point) (tile graphics.Tile, place image.Point) {
	tile, place = f.patch.Tile, f.place
	cell := k.CellSize()
	for _, rider := range f.patch.Riders {
		switch {
		case rider.Tile == nil:
		case k.floats():
			corner := at.Sub(f.place)
			rider.At = rider.At.Add(image.Pt(corner.X*cell.X, corner.Y*cell.Y))
			if k.slot(rider.Tile) != 0 && !slices.Contains(k.riders[at.Y], rider) {
				k.riders[at.Y] = append(k.riders[at.Y], rider)
			}
		default:
			nearest := func(pixels, size int) int { return int(math.Floor(float64(pixels)/float64(size) + 0.5)) }
			within := f.place.Sub(image.Pt(nearest(rider.At.X, cell.X), nearest(rider.At.Y, cell.Y)))
			if within.In(image.Rectangle{Max: rider.Tile.Cells()}) {
				tile, place = rider.Tile, within
			}
		}
	}
	return tile, place
}

// slot finds a tile a place among the terminal's images. It returns zero for no tile, or no room.
func (k *kitty) slot(tile graphics.Tile) int {
	if slot, has := k.slots[tile]; has || tile == nil {
		return slot
	}
	taken := slices.Collect(maps.Values(k.slots))
	for slot := firstSlot; slot <= lastSlot; slot++ {
		if !slices.Contains(taken, slot) {
			k.slots[tile], k.unsent = slot, append(k.unsent, tile)
			return slot
		}
	}
	return 0
}

func (k *kitty) send(out *bytes.Buffer, screen []row) {
	for _, tile := range k.unsent {
		k.transmit(out, tile)
	}
	k.unsent = nil
	k.place(out)
	if len(k.slots) > crowded {
		k.sweep(out, screen)
	}
}

func (k *kitty) transmit(out *bytes.Buffer, tile graphics.Tile) {
	data := k.encoded.of(view{Patch: graphics.Patch{Tile: tile}}, func() []byte {
		var file bytes.Buffer
		_ = k.png.Encode(&file, paletted(tile.Paint(k.CellSize()), mostColours)) // a buffer takes anything
		return base64.StdEncoding.AppendEncode(nil, file.Bytes())
	})
	options := fmt.Sprintf("a=T,U=1,f=100,i=%d,c=%d,r=%d,", k.id(tile), tile.Cells().X, tile.Cells().Y)
	for ; len(data) > kittyprotocol.MaxChunkSize; data, options = data[kittyprotocol.MaxChunkSize:], "" {
		k.command(out, options+"m=1", data[:kittyprotocol.MaxChunkSize])
	}
	k.command(out, options+"m=0", data)
}

// place moves the riders, each of which is an ordinary placement over the text.
func (k *kitty) place(out *bytes.Buffer) {
	var riders []graphics.Rider
	for _, rider := range slices.Concat(slices.Collect(maps.Values(k.riders))...) {
		if !slices.Contains(riders, rider) {
			riders = append(riders, rider)
		}
	}
	for _, old := range k.placed {
		if !slices.ContainsFunc(riders, func(r graphics.Rider) bool { return r.Tile == old.Tile }) {
			k.command(out, fmt.Sprintf("a=d,d=i,i=%d,p=1", k.id(old.Tile)), nil)
		}
	}
	for _, r := range riders {
		if !slices.Contains(k.placed, r) {
			out.WriteString(ansi.CursorPosition(r.At.X/k.Cell.X+1, r.At.Y/k.Cell.Y+1))
			options := kittyprotocol.Options{
				Action: kittyprotocol.Put, ID: k.id(r.Tile), PlacementID: 1,
				OffsetX: r.At.X % k.Cell.X, OffsetY: r.At.Y % k.Cell.Y, Z: 1, DoNotMoveCursor: true,
			}
			k.command(out, options.String(), nil)
		}
	}
	k.placed = riders
}

// sweep frees the slots of the tiles that are not on the screen.
func (k *kitty) sweep(out *bytes.Buffer, screen []row) {
	shown := map[graphics.Tile]bool{}
	for _, r := range screen {
		for _, c := range r {
			if c.patch != nil {
				for _, tile := range [...]graphics.Tile{c.patch.Tile, c.patch.Soon, c.patch.Riders[0].Tile, c.patch.Riders[1].Tile} {
					shown[tile] = true
				}
			}
		}
	}
	for tile := range k.slots {
		if !shown[tile] {
			k.free(out, tile)
		}
	}
}

func (k *kitty) withdraw(out *bytes.Buffer) { k.sweep(out, nil) }

func (k *kitty) free(out *bytes.Buffer, tile graphics.Tile) {
	k.command(out, fmt.Sprintf("a=d,d=I,i=%d", k.id(tile)), nil)
	delete(k.slots, tile)
}

func (k *kitty) id(tile graphics.Tile) int { return k.family<<24 | k.slots[tile] }

// command asks for no answer, not even to an error.
func (k *kitty) command(out *bytes.Buffer, options string, payload []byte) {
	sequence := ansi.KittyGraphics(payload, options, "q=2")
	if k.Tmux {
		sequence = ansi.TmuxPassthrough(sequence)
	}
	out.WriteString(sequence)
}

// A pngBuffer saves the encoder from allocating its compressor for every tile.
type pngBuffer struct{ kept *png.EncoderBuffer }

func (b *pngBuffer) Get() *png.EncoderBuffer     { return b.kept }
func (b *pngBuffer) Put(kept *png.EncoderBuffer) { b.kept = kept }
