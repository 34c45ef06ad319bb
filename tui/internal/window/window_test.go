package window

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	vt "charm.land/cvt"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	kittyprotocol "github.com/charmbracelet/x/ansi/kitty"
	sixelprotocol "github.com/charmbracelet/x/ansi/sixel"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/render/art"
	"github.com/backrank/backrank/tui/internal/graphics"
)

func TestTheScreenEndsUpAsEachFrame(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 60))
	words := []string{" ", "   ", "e4", "王", "ọ̀", "▄▀", "\x1b[1m", "\x1b[7m", "\x1b[38;2;1;2;3m", "\x1b[48;5;99m", "\x1b[m"}
	var p painter
	terminal, lines := vt.NewEmulator(30, 5), make([]string, 4)
	for range 300 {
		line := ""
		for range r.IntN(10) {
			line += words[r.IntN(len(words))]
		}
		lines[r.IntN(len(lines))] = line + "\x1b[m"
		p.paint(terminal, Frame{Text: strings.Join(lines, "\n"), Device: Device{Width: 30, Height: 5, Profile: colorprofile.TrueColor}}, r.IntN(20) == 0)
		want := vt.NewEmulator(30, 5)
		_, _ = want.WriteString(strings.Join(lines, "\r\n"))
		if terminal.Render() != want.Render() {
			t.Fatalf("got\n%q\nwant\n%q", terminal.Render(), want.Render())
		}
	}
}

func TestOnlyStylesReachTheTerminal(t *testing.T) {
	var p painter
	var out bytes.Buffer
	text := "a\x1b]0;title\a\x1b_Gi=1\x1b\\\x1b[2J\u009b\x1b[38;2;0;0;9;48;2;0;0;0m" + string(graphics.Token(0, 0)) + "\x1b[mb"
	p.paint(&out, Frame{Text: text, Device: Device{Width: 9, Height: 1, Abilities: graphics.Abilities{Pictures: graphics.Kitty}}}, false)
	if got := out.String(); got != "\x1b[Ha\x1b[3Gb" {
		t.Errorf("got %q", got)
	}
}

func TestOnlyALongFrameIsHeldBack(t *testing.T) {
	for length, want := range map[int]int{0: 0, 5: 0, 200: 2} {
		var p painter
		var out bytes.Buffer
		p.paint(&out, Frame{Text: strings.Repeat("x", length), Device: Device{Width: 200, Height: 1}, Synchronised: true}, false)
		if strings.Count(out.String(), "?2026") != want || strings.Count(out.String(), "x") != length {
			t.Errorf("got %q", out.String())
		}
	}
}

func TestRepeatsShortenAWidePictureAndChangeNothing(t *testing.T) {
	var album graphics.Album
	text := fmt.Sprintf("\x1b[38;2;0;0;%d;48;2;9;9;9m", album.Number(graphics.Patch{Tile: swatch(1)}))
	for x := range 12 {
		text += string(graphics.Token(x, 0))
	}
	for repeats, want := range map[bool]int{false: 12, true: 2} {
		var p painter
		var out bytes.Buffer
		terminal, abilities := vt.NewEmulator(20, 1), graphics.Abilities{Pictures: graphics.Kitty, Repeats: repeats}
		p.paint(&out, Frame{Text: text + "\x1b[mx", Patches: album.Index, Device: Device{20, 1, colorprofile.TrueColor, abilities}}, false)
		sent := strings.ReplaceAll(out.String(), string(kittyprotocol.Placeholder), "#") // the emulator can repeat only ASCII
		_, _ = terminal.WriteString(sent)
		if strings.Count(sent, "#") != want || strings.Count(terminal.String(), "#") != 12 || terminal.CellAt(12, 0).Content != "x" {
			t.Errorf("%q shows %q", out.String(), terminal.String())
		}
	}
}

var (
	cellSize   = image.Pt(4, 7)
	squareSize = image.Pt(3, 2)
)

// A swatch is a tile with a colour of its own in each cell.
type swatch int

func (swatch) Cells() image.Point { return squareSize }

func (s swatch) colour(place image.Point) color.RGBA {
	return color.RGBA{uint8(s%16) * 17, uint8(s/16) * 13, uint8(place.Y*3+place.X) * 51, 0xff}
}

func (s swatch) Paint(cell image.Point) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, squareSize.X*cell.X, squareSize.Y*cell.Y))
	for i := range len(picture.Pix) / 4 {
		x, y := i%picture.Rect.Dx(), i/picture.Rect.Dx()
		picture.Set(x, y, s.colour(image.Pt(x/cell.X, y/cell.Y)))
	}
	return picture
}

// A viewer is a terminal that shows both kinds of picture.
type viewer struct {
	*vt.Emulator
	t      *testing.T
	images map[string]image.Image
	// placed holds where each image's ordinary placement is.
	placed map[string]image.Point
	sixels *image.RGBA
	sent   int
}

var (
	pictureOrClear = regexp.MustCompile("\x1b_G([^;\x1b]*);?([^\x1b]*)\x1b\\\\|\x1bP[0-9;]*q([^\x1b]*)\x1b\\\\|\x1b\\[2J")
	repeats        = regexp.MustCompile(`!\d+.`)
	passedThrough  = regexp.MustCompile("\x1bPtmux;\x1b(\x1b[^\x1b]*)\x1b\x1b\\\\\x1b\\\\")
)

func (v *viewer) Write(p []byte) (int, error) {
	for rest := passedThrough.ReplaceAllString(string(p), "$1\x1b\\"); rest != ""; {
		at := append(pictureOrClear.FindStringIndex(rest), len(rest), len(rest))
		_, _ = v.WriteString(rest[:at[0]])
		cursor := v.CursorPosition()
		corner := image.Pt(cursor.X*cellSize.X, cursor.Y*cellSize.Y)
		switch found := pictureOrClear.FindStringSubmatch(rest); {
		case found == nil:
		case found[1] != "":
			v.kitty(found[1], found[2], corner)
		case found[3] != "":
			picture, err := (&sixelprotocol.Decoder{}).Decode(strings.NewReader(spelledOut(found[3])))
			if err != nil {
				v.t.Fatal(err)
			}
			draw.Draw(v.sixels, picture.Bounds().Add(corner), picture, image.Point{}, draw.Over)
			v.sent++
		default:
			clear(v.sixels.Pix)
			_, _ = v.WriteString(found[0])
		}
		rest = rest[at[1]:]
	}
	return len(p), nil
}

// spelledOut expands the repeats, after each of which the library's decoder loses pixels.
func spelledOut(sixels string) string {
	return repeats.ReplaceAllStringFunc(sixels, func(repeat string) string {
		count, _ := strconv.Atoi(repeat[1 : len(repeat)-1])
		return strings.Repeat(repeat[len(repeat)-1:], count)
	})
}

func (v *viewer) kitty(text, payload string, cursor image.Point) {
	var options kittyprotocol.Options
	_ = options.UnmarshalText([]byte(text))
	switch id := fmt.Sprint(options.ID); {
	case options.Action == kittyprotocol.TransmitAndPut:
		picture, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(payload)))
		if err != nil {
			v.t.Fatal(err)
		}
		v.images[id] = picture
		v.sent++
	case options.Action == kittyprotocol.Put:
		v.placed[id] = cursor.Add(image.Pt(options.OffsetX, options.OffsetY))
	case strings.Contains(text, "d=I"):
		delete(v.images, id)
		fallthrough
	default:
		delete(v.placed, id)
	}
}

// picture returns what the pictures show, and nothing where there is only text.
func (v *viewer) picture() *image.RGBA {
	all := image.NewRGBA(v.sixels.Rect)
	copy(all.Pix, v.sixels.Pix)
	number := func(diacritic rune) (n int) {
		for kittyprotocol.Diacritic(n) != diacritic {
			n++
		}
		return n
	}
	for y := range v.Height() {
		var row, column, family int
		for x := range v.Width() {
			c := v.CellAt(x, y)
			if runes := []rune(c.Content); len(runes) == 4 {
				row, column, family = number(runes[1]), number(runes[2]), number(runes[3])
			} else if column++; !slices.Equal(runes, []rune{kittyprotocol.Placeholder}) {
				continue
			}
			area := image.Rectangle{Max: cellSize}.Add(image.Pt(x*cellSize.X, y*cellSize.Y))
			source := v.images[fmt.Sprint(family<<24|int(c.Style.Fg.(ansi.IndexedColor)))]
			draw.Draw(all, area, source, image.Pt(column*cellSize.X, row*cellSize.Y), draw.Over)
		}
	}
	for id, at := range v.placed {
		draw.Draw(all, v.images[id].Bounds().Add(at), v.images[id], image.Point{}, draw.Over)
	}
	return all
}

// A scene is four by three swatches, perhaps with a rider between the first two and a dialog over some.
type scene struct {
	swatches [3][4]swatch
	rider    int
	dialog   image.Rectangle
}

func (s scene) frame(album *graphics.Album, abilities graphics.Abilities) (Frame, *image.RGBA) {
	var text strings.Builder
	want := image.NewRGBA(image.Rect(0, 0, 14*cellSize.X, 7*cellSize.Y))
	for i := range 12 * 6 {
		at := image.Pt(i%12, i/12)
		place, tile := image.Pt(at.X%3, at.Y%2), s.swatches[at.Y/2][at.X/3]
		patch, shown := graphics.Patch{Tile: tile}, tile.colour(place)
		if s.rider > 0 && at.Y < 2 && at.X < 6 {
			patch.Riders[0] = graphics.Rider{Tile: swatch(300), At: image.Pt((s.rider-at.X/3*3)*cellSize.X, 0)}
			if at.X >= s.rider && at.X < s.rider+3 {
				shown = swatch(300).colour(image.Pt(at.X-s.rider, at.Y))
			}
		}
		if n := album.Number(patch); at.In(s.dialog) {
			text.WriteString("x")
		} else {
			fmt.Fprintf(&text, "\x1b[38;2;%d;%d;%d;48;2;9;9;9m%c\x1b[m", n>>16, n>>8&0xff, n&0xff, graphics.Token(place.X, place.Y))
			draw.Draw(want, image.Rectangle{Max: cellSize}.Add(image.Pt(at.X*cellSize.X, at.Y*cellSize.Y)), image.NewUniform(shown), image.Point{}, draw.Src)
		}
		if at.X == 11 {
			text.WriteString("\n")
		}
	}
	return Frame{Text: text.String(), Patches: album.Index, Device: Device{14, 7, colorprofile.TrueColor, abilities}}, want
}

func eachProtocol(t *testing.T, test func(t *testing.T, v *viewer, show func(scene), p *painter)) {
	for name, abilities := range map[string]graphics.Abilities{
		"kitty": {Pictures: graphics.Kitty, Cell: cellSize},
		"tmux":  {Pictures: graphics.Kitty, Cell: cellSize, Tmux: true},
		"sixel": {Pictures: graphics.Sixel, Cell: cellSize},
	} {
		t.Run(name, func(t *testing.T) {
			v := &viewer{vt.NewEmulator(14, 7), t, map[string]image.Image{}, map[string]image.Point{}, image.NewRGBA(image.Rect(0, 0, 14*cellSize.X, 7*cellSize.Y)), 0}
			var p painter
			var album graphics.Album
			test(t, v, func(s scene) {
				t.Helper()
				frame, want := s.frame(&album, abilities)
				if owed := p.paint(v, frame, false); owed {
					p.paint(v, frame, false)
				}
				// Sixel gives its colours in per cent.
				if !slices.EqualFunc(v.picture().Pix, want.Pix, func(a, b byte) bool { return max(a, b)-min(a, b) <= 2 }) {
					t.Fatalf("the picture is wrong for %+v", s)
				}
			}, &p)
		})
	}
}

func TestPicturesEndUpAsEachFrame(t *testing.T) {
	eachProtocol(t, func(t *testing.T, v *viewer, show func(scene), p *painter) {
		r := rand.New(rand.NewPCG(9, 60))
		var s scene
		for range 250 { // which uses more tiles than kitty has slots
			for range r.IntN(8) {
				s.swatches[r.IntN(3)][r.IntN(4)] = swatch(r.IntN(300))
			}
			if s.rider, s.dialog = r.IntN(3), (image.Rectangle{}); r.IntN(3) == 0 {
				s.rider, s.dialog = 0, image.Rect(r.IntN(13), r.IntN(7), r.IntN(13), r.IntN(7))
			}
			show(s)
		}
		if p.forget(v); len(v.images)+len(v.placed) > 0 {
			t.Errorf("%d images are left in the terminal", len(v.images))
		}
	})
}

func TestOnlyAChangedSquareIsSent(t *testing.T) {
	eachProtocol(t, func(t *testing.T, v *viewer, show func(scene), _ *painter) {
		var s scene
		show(s)
		v.sent, s.swatches[1][1] = 0, 7
		show(s)
		if show(s); v.sent != 1 {
			t.Errorf("%d pictures were sent", v.sent)
		}
	})
}

func TestAnAnswerInPiecesIsReadWhole(t *testing.T) {
	for _, answer := range []string{"\x1b[?62;4c", "\x1b[6;18;9t", "\x1bP>|kitty(0.41.1)\x1b\\", "\x1b_Gi=960;OK\x1b\\", "\x1b]11;rgb:0/0/0\a"} {
		for cut := 2; cut < len(answer); cut++ {
			var k Keyboard
			began := time.Now()
			first, second := string(k.whole([]byte("e"+answer[:cut]), began)), string(k.whole([]byte(answer[cut:]+"4"), began.Add(time.Second)))
			if first != "e" || second != answer+"4" {
				t.Errorf("%q, then %q", first, second)
			}
		}
	}
}

func TestKeysAreNeverKeptWaiting(t *testing.T) {
	for _, keys := range []string{"\x1b", "\x1b[A", "\x1b[<0;3;4M", "é", "\x1bP\x03", "\x1bPe4", "\x1b]Nf3"} {
		if got := string(new(Keyboard).whole([]byte(keys), time.Now())); got != keys {
			t.Errorf("%q became %q", keys, got)
		}
	}
	var k Keyboard
	k.whole([]byte("\x1bP>|never ends"), time.Now())
	if got := string(k.whole([]byte("e4"), time.Now().Add(2*lostAfter))); got != "e4" {
		t.Errorf("after a lost answer: %q", got)
	}
}

func knightOnASquare() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, 72, 72))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.RGBA{0xb4, 0x86, 0x5f, 0xff}), image.Point{}, draw.Src)
	art.Piece(engine.PieceOf(engine.White, engine.Knight)).Placed(0.72, art.Point{}).Paint(picture)
	return picture
}

func TestFewColoursKeepTheFlatOnesExact(t *testing.T) {
	picture := knightOnASquare()
	for _, most := range []int{16, mostColours} {
		reduced := paletted(picture, most)
		if len(reduced.Palette) > most || reduced.At(0, 0) != picture.At(0, 0) || reduced.At(36, 50) != picture.At(36, 50) {
			t.Errorf("%d colours of %d, with a ground of %v", len(reduced.Palette), most, reduced.At(0, 0))
		}
	}
}

// BenchmarkSixel shows why the library's encoder is not used: a frame of a slide needs up to eight squares.
func BenchmarkSixel(b *testing.B) {
	picture := knightOnASquare()
	b.Run("ours", func(b *testing.B) {
		for b.Loop() {
			encodeSixel(paletted(picture, mostColours))
		}
	})
	b.Run("library", func(b *testing.B) {
		for b.Loop() {
			_ = (&sixelprotocol.Encoder{}).Encode(io.Discard, picture)
		}
	})
}
