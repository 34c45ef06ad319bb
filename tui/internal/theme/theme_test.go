package theme

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/tui/internal/graphics"
)

func named(name string, terminal Terminal) Theme {
	settings := settings.Default()
	settings.Theme = name
	return New(settings, terminal)
}

// contrast is the ratio that the Web Content Accessibility Guidelines define.
func contrast(a, b Ink) float64 {
	luminance := func(i Ink) float64 {
		r, g, b, _ := i.color().RGBA()
		linear := func(channel uint32) float64 { return math.Pow((float64(channel)/0xffff+0.055)/1.055, 2.4) }
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func shownAs(i Ink, profile colorprofile.Profile) Ink {
	r, g, b, _ := profile.Convert(i.color()).RGBA()
	return rgb | Ink(r>>8<<16|g>>8<<8|b>>8)
}

func TestPiecesStandOutOnEveryGround(t *testing.T) {
	for name := range palettes {
		for _, profile := range []colorprofile.Profile{colorprofile.TrueColor, colorprofile.ANSI256} {
			inks := named(name, Terminal{Profile: profile}).Board
			marked := append([]Ground{inks.Moved, inks.Chosen, inks.Danger, inks.Goal}, inks.Washes[:]...)
			for i, ground := range append(marked, inks.Barred, inks.Plain) {
				for _, square := range ground {
					square = shownAs(square, profile)
					if white, black := contrast(square, inks.Pieces[0]), contrast(square, inks.Pieces[1]); white < 2 || black < 3 {
						t.Errorf("%s in %s, ground %d: contrast %.1f for White and %.1f for Black", name, profile, i, white, black)
					}
					if i < len(marked) && slices.Contains(inks.Plain[:], square) {
						t.Errorf("%s in %s: ground %d is a plain square's colour", name, profile, i)
					}
				}
			}
			if contrast(inks.Plain[0], inks.Plain[1]) < 1.4 {
				t.Errorf("%s in %s: the squares are too alike", name, profile)
			}
		}
	}
}

func TestTextIsReadable(t *testing.T) {
	for name, p := range palettes {
		for dark, background := range map[bool]Ink{true: rgb | 0x1e1e1e, false: rgb | 0xffffff} {
			text := p.text(dark)
			for _, ink := range []Ink{text.muted, text.accent, text.good, text.bad, text.warn} {
				if ratio := contrast(ink, background); ratio < 4.5 {
					t.Errorf("%s, dark %t: %06x has a contrast of %.1f", name, dark, ink&^rgb, ratio)
				}
			}
		}
	}
}

func TestTheTerminalLimitsTheTheme(t *testing.T) {
	if look := named(settings.ThemeMoss, Terminal{Profile: colorprofile.ANSI}); look.Board != sixteenBoard {
		t.Error("a terminal of 16 colours did not get its own theme")
	}
	look := named(settings.ThemeMoss, Terminal{Profile: colorprofile.ASCII, UTF8: true})
	if look.Coloured || look.Board != (BoardInks{}) || look.Good.Render("x") != "x" {
		t.Error("a terminal without colour got some")
	}
}

func TestPieceIsOneCellAndTellsTheSidesApart(t *testing.T) {
	for _, terminal := range []Terminal{{UTF8: true}, {UTF8: true, Dark: true}, {}} {
		look, seen := named(settings.ThemeWalnut, terminal), map[string]bool{}
		for p := engine.PieceOf(engine.White, engine.Pawn); p <= engine.PieceOf(engine.Black, engine.King); p++ {
			glyph := look.Piece(p)
			if seen[glyph] || ansi.StringWidth(glyph) != 1 || strings.HasSuffix(glyph, "♟") {
				t.Errorf("%+v: the %s is %q", terminal, p, glyph)
			}
			seen[glyph] = true
		}
	}
}

func TestFold(t *testing.T) {
	const frame = "\x1b[1m✓ Zoë\x1b[m │ e\u0301 ♟\ufe0e b1→g1 王 👩‍👩‍👧\n"
	if got := named("", Terminal{UTF8: true}).Fold(frame); got != frame {
		t.Errorf("under UTF-8: %q", got)
	}
	if got, want := named("", Terminal{}).Fold(frame), "\x1b[1m+ Zoe\x1b[m | e P b1>g1 ?? ??\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheWayOfDrawing(t *testing.T) {
	foot := graphics.Abilities{Pictures: graphics.Sixel, Mosaic: graphics.Octants}
	for _, c := range []struct {
		theme, pieces string
		has           graphics.Abilities
		want          string
	}{
		{settings.ThemeMoss, settings.Auto, graphics.Abilities{}, settings.PiecesPixel},
		{settings.ThemeMoss, settings.Auto, graphics.Abilities{Mosaic: graphics.Sextants}, settings.PiecesSextants},
		{settings.ThemeMoss, settings.Auto, foot, settings.PiecesSixel},
		{settings.ThemeMoss, settings.PiecesKitty, foot, settings.PiecesKitty},
		{settings.ThemeMoss, settings.PiecesGlyph, foot, settings.PiecesGlyph},
		{settings.ThemeSixteen, settings.Auto, foot, settings.PiecesOctants},
		{settings.ThemeSixteen, settings.PiecesSixel, foot, settings.PiecesOctants},
	} {
		chosen := settings.Default()
		chosen.Theme, chosen.Pieces = c.theme, c.pieces
		if got := New(chosen, Terminal{Profile: colorprofile.TrueColor, UTF8: true, Abilities: c.has}).Pieces; got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
