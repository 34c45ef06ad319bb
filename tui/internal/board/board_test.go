package board

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/tui/internal/graphics"
	"github.com/backrank/backrank/tui/internal/theme"
)

func themeWith(name, pieces string, utf8 bool) theme.Theme {
	settings := settings.Default()
	settings.Theme, settings.Pieces = name, pieces
	return theme.New(settings, theme.Terminal{Dark: true, Profile: colorprofile.TrueColor, UTF8: utf8})
}

var (
	walnut     = themeWith(settings.ThemeWalnut, settings.Auto, true)
	kitty      = themeWith(settings.ThemeWalnut, settings.PiecesKitty, true)
	lettered   = themeWith(settings.ThemeWalnut, settings.PiecesLetters, true)
	colourless = themeWith(settings.ThemeNone, settings.Auto, true)
)

func TestFitChoosesTheLargestSquares(t *testing.T) {
	medium, tallCells := walnut, kitty
	tallCells.Terminal.Cell = image.Pt(8, 20)
	medium.Settings.BoardSize = settings.BoardMedium
	for _, c := range []struct {
		theme                theme.Theme
		files, width, height int
		want                 size
	}{
		{walnut, 8, 45, 18, size{5, 2}},
		{walnut, 10, 45, 18, size{4, 2}},
		{walnut, 8, 83, 34, size{8, 4}},
		{walnut, 10, 83, 34, size{8, 4}},
		{walnut, 10, 150, 54, size{12, 6}},
		{walnut, 10, 45, 9, size{3, 1}},
		{walnut, 8, 45, 8, size{}},
		{medium, 8, 150, 54, size{8, 4}},
		{lettered, 8, 150, 54, size{6, 3}},
		{kitty, 8, 45, 18, size{4, 2}},
		{kitty, 10, 83, 34, size{8, 4}},
		{tallCells, 8, 83, 34, size{10, 4}},
		{tallCells, 10, 45, 18, size{4, 2}},
	} {
		if got := Fit(c.theme, c.files, c.width, c.height).square; got != c.want {
			t.Errorf("%d files in %d×%d: squares of %v, want %v", c.files, c.width, c.height, got, c.want)
		}
	}
}

func TestRenderFillsItsSizeExactly(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 60))
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	anyPiece := func() engine.Piece { return engine.PieceOf(engine.White, engine.Kind(r.IntN(int(engine.King)+1))) }
	for range 100 {
		look := themeWith(pick(settings.Themes...), pick(settings.PieceStyles...), r.IntN(2) == 0)
		look.Settings.BoardSize = pick(settings.BoardSizes...)
		p := Empty(8 + 2*r.IntN(2))
		p.Flipped = r.IntN(2) == 0
		for range 30 {
			s := engine.SquareAt(r.IntN(12), r.IntN(engine.Ranks))
			p.Put(s, anyPiece())
			p.Ghost(s, anyPiece())
			p.Mark(Mark(r.Uint32()&r.Uint32()), s)
			p.Arrow(Brush(r.IntN(5)), s, engine.SquareAt(r.IntN(12), r.IntN(engine.Ranks)))
			p.Label(s, pick("", "4", "→K", "1-3", "too long", "王\x1b\n"))
		}
		p.trips = []trip{{engine.PieceOf(engine.Black, engine.Queen), engine.Path{From: 0, To: engine.SquareAt(r.IntN(8), r.IntN(8))}, r.Float64()}}
		for _, room := range []size{{-1, -1}, {1, 1}, {22, 9}, {34, 9}, {45, 17}, {45, 18}, {62, 25}, {83, 34}, {110, 44}, {150, 54}, {300, 99}} {
			l := Fit(look, p.Files(), room.width, room.height)
			lines := strings.Split(look.Fold(l.Render(p)), "\n")
			if l.Width() > max(room.width, 0) || l.Height() > max(room.height, 0) || len(lines) != max(l.Height(), 1) {
				t.Fatalf("in %v: %d lines for a layout of %d×%d", room, len(lines), l.Width(), l.Height())
			}
			for _, line := range lines {
				if ansi.StringWidth(line) != l.Width() {
					t.Fatalf("in %v: %q is not %d wide", room, line, l.Width())
				}
			}
		}
	}
}

func TestSquareAtFindsThePieceThatIsDrawn(t *testing.T) {
	for _, height := range []int{9, 17, 18, 25} {
		l := Fit(lettered, 10, 99, height)
		for i := range 2 * 80 {
			p, want := Empty(10), engine.SquareAt(i%10, i/10%8)
			p.Flipped = i >= 80
			p.Put(want, engine.PieceOf(engine.White, engine.King))
			before, _, _ := strings.Cut(ansi.Strip(l.Render(p)), "K")
			x, y := ansi.StringWidth(before[strings.LastIndex(before, "\n")+1:]), strings.Count(before, "\n")
			if got, ok := l.SquareAt(p, x, y); !ok || got != want {
				t.Fatalf("%d rows: the king on %s is at %d,%d, which is %s", height, want, x, y, got)
			}
		}
		for _, outside := range [][2]int{{1, 1}, {l.Width(), 1}, {5, -1}, {5, l.Height() - 1}} {
			if s, ok := l.SquareAt(Empty(10), outside[0], outside[1]); ok {
				t.Errorf("%d rows: %v is off the board, but gives %s", height, outside, s)
			}
		}
	}
}

// TestEveryMarkHasItsOwnLook takes the tints away too, from all but the two marks that are only tints.
func TestEveryMarkHasItsOwnLook(t *testing.T) {
	e4 := engine.SquareAt(4, 3)
	untinted := func(look theme.Theme) theme.Theme {
		for _, inks := range []*theme.BoardInks{&look.Board, &look.Pictured} {
			inks.Danger, inks.Goal, inks.Barred, inks.Washes[Blue-Green] = inks.Plain, inks.Plain, inks.Plain, inks.Plain
		}
		return look
	}
	for _, look := range []theme.Theme{untinted(walnut), untinted(lettered), untinted(kitty), colourless} {
		for _, height := range []int{9, 18, 25, 34, 54} {
			for _, piece := range []engine.Piece{engine.NoPiece, engine.PieceOf(engine.White, engine.Rook)} {
				seen := map[string]Mark{}
				for m := Mark(0); m <= Right; m = max(1, m<<1) {
					p := Empty(8)
					p.Put(e4, piece)
					p.Mark(m, e4)
					drawn := Fit(look, 8, 200, height).Render(p)
					if other, taken := seen[drawn]; taken && (m&(Right|Check) == 0 || piece != engine.NoPiece) || strings.Contains(drawn, "?") {
						t.Errorf("%s in %s, %d rows, on %s: mark %b is a question mark, or looks like %b", look.Pieces, look.Name, height, piece, m, other)
					}
					seen[drawn] = m
				}
			}
		}
	}
}

func TestEveryPieceHasItsOwnDrawing(t *testing.T) {
	for _, look := range append(kitty.Ways(), colourless) {
		for _, height := range []int{18, 25, 34, 44, 54, 60} {
			seen := map[string]bool{Fit(look, 8, 200, height).Render(Empty(8)): true}
			for piece := engine.PieceOf(engine.White, engine.Pawn); piece <= engine.PieceOf(engine.Black, engine.King); piece++ {
				p := Empty(8)
				p.Put(0, piece)
				seen[Fit(look, 8, 200, height).Render(p)] = true
			}
			if len(seen) != 1+16 {
				t.Errorf("%s in %s, %d rows: %d drawings for 16 pieces", look.Pieces, look.Name, height, len(seen)-1)
			}
		}
	}
}

func TestAnOldPiecesValueKeepsItsMeaningWhereThereArePictures(t *testing.T) {
	rich := theme.Terminal{Profile: colorprofile.TrueColor, UTF8: true, Abilities: graphics.Abilities{Pictures: graphics.Kitty, Mosaic: graphics.Octants}}
	for value, sign := range map[string]string{settings.PiecesPixel: "▄", settings.PiecesGlyph: "♚", settings.PiecesLetters: "K"} {
		chosen := settings.Default()
		chosen.Pieces = value
		drawn := Fit(theme.New(chosen, rich), 8, 83, 34).Render(OfRanks("RNBQKBNR", "RNBQKBNR"))
		if !strings.Contains(drawn, sign) || strings.ContainsFunc(drawn, func(r rune) bool { return r > 0xffff }) {
			t.Errorf("%s draws\n%s", value, drawn)
		}
	}
}

func TestMosaicsFollowUnicode(t *testing.T) {
	for m, named := range map[graphics.Mosaic]map[int]rune{
		graphics.Sextants: {0b000001: 0x1fb00, 0b010110: 0x1fb14, 0b111110: 0x1fb3b}, // SEXTANT-1, -235 and -23456
		graphics.Octants:  {0x04: 0x1cd00, 0x0f: '▀', 0xfe: 0x1cde5},                 // OCTANT-3 and -2345678
	} {
		for pixels, want := range named {
			if got := m.Glyph(pixels); got != want {
				t.Errorf("%b is %U, want %U", pixels, got, want)
			}
		}
		for full, pixels := 1<<(2*m.Rows())-1, 0; pixels <= full; pixels++ {
			if m.Glyph(pixels) == 0 && m.Glyph(full-pixels) == 0 {
				t.Errorf("%b cannot be drawn", pixels)
			}
		}
	}
}

func TestHiddenShowsNothing(t *testing.T) {
	p, l := OfRanks("RNBQKBNR", "RNBQKBNR"), Fit(walnut, 8, 83, 34)
	p.Mark(LastMove, 0)
	p.Hidden = true
	if l.Render(p) != l.Render(Empty(8)) {
		t.Error("a hidden board differs from an empty one")
	}
}

func BenchmarkRender(b *testing.B) {
	for name, room := range map[string]size{"80x24": {45, 18}, "120x40": {83, 34}, "200x60": {150, 54}} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			p := OfRanks("RNABQKBCNR", "RNCBKQBANR")
			for b.Loop() {
				Fit(walnut, 10, room.width, room.height).Render(p)
			}
		})
	}
}

func TestAMemoFollowsThePictureTheSizeAndTheTheme(t *testing.T) {
	var memo Memo
	p, l := OfRanks("RNBQKBNR", "RNBQKBNR"), Fit(walnut, 8, 83, 34)
	for i, change := range []func(){
		func() {},
		func() { p.Flipped = true },
		func() { p.Arrow(Red, 0, 5) },
		func() { p.Label(3, "4") },
		func() { p.Hidden = true },
		func() { l = Fit(walnut, 8, 45, 18) },
		func() { l = Fit(themeWith(settings.ThemeMoss, settings.Auto, true), 8, 45, 18) },
	} {
		if change(); strings.Join(memo.Rows(l, p), "\n") != l.Render(p) {
			t.Errorf("change %d was missed", i)
		}
	}
}
