package theme

import (
	"github.com/charmbracelet/colorprofile"

	"github.com/backrank/backrank/internal/settings"
)

type textInks struct{ muted, faint, rule, accent, good, bad, warn, row, onRow Ink }

// A Ground is the colour of a square: light squares first, then dark ones.
type Ground [2]Ink

// BoardInks are the colours of the board. They are all NoInk in a theme without colour.
type BoardInks struct {
	Plain, Moved, Chosen, Danger, Route, Goal, Hinted, Barred Ground
	// These are indexed by colour. Pieces draws glyphs, and Lit and Shaded the two halves of a large piece.
	Pieces, Lit, Shaded, Ghosts [2]Ink
	// Sign draws marks on a square, and Cursor the cursor.
	Sign, Cursor Ink
	// Tag and OnTag are the ground and the text of a label.
	Tag, OnTag  Ink
	Coordinates Ink
}

// A palette is a full-colour theme. Its squares are mid-tones, so that both sides' pieces stand out on both.
type palette struct {
	// coarse takes the place of squares among 256 colours, where the nearest ones are muddy.
	squares, coarse                            Ground
	moved, chosen, danger, route, goal, hinted Ink
	accent, good, bad                          [2]Ink // on a light terminal, then on a dark one
}

const ivory, ebony = rgb | 0xfffdf8, rgb | 0x141210

var (
	green = [2]Ink{rgb | 0x1f7a37, rgb | 0x8fce7a}
	red   = [2]Ink{rgb | 0xc0272d, rgb | 0xff7b72}

	palettes = map[string]palette{
		settings.ThemeWalnut: {
			squares: Ground{rgb | 0xbf9c72, rgb | 0x946b48}, coarse: Ground{rgb | 0xd7af87, rgb | 0xaf875f},
			moved: rgb | 0xb4b030, chosen: rgb | 0x4c9a5c, danger: rgb | 0xe0382e,
			route: rgb | 0x5b9bd0, goal: rgb | 0x3fa863, hinted: rgb | 0x9a72dc,
			accent: [2]Ink{rgb | 0x9a5b00, rgb | 0xf0b866}, good: green, bad: red,
		},
		settings.ThemeSlate: {
			squares: Ground{rgb | 0x93a5b8, rgb | 0x647a94}, coarse: Ground{rgb | 0x87afaf, rgb | 0x5f8787},
			moved: rgb | 0xa8b040, chosen: rgb | 0x3f9e58, danger: rgb | 0xe0382e,
			route: rgb | 0xd09a4a, goal: rgb | 0x3fa863, hinted: rgb | 0xa868d8,
			accent: [2]Ink{rgb | 0x1b63b0, rgb | 0x86bdf5}, good: green, bad: red,
		},
		settings.ThemeMoss: {
			squares: Ground{rgb | 0xa3ad82, rgb | 0x688352}, coarse: Ground{rgb | 0x87af87, rgb | 0x5f875f},
			moved: rgb | 0xd0a828, chosen: rgb | 0x2f9aa8, danger: rgb | 0xe0382e,
			route: rgb | 0x6b8fd8, goal: rgb | 0x20a898, hinted: rgb | 0x9a72dc,
			accent: [2]Ink{rgb | 0x4d7010, rgb | 0xbcd97a}, good: green, bad: red,
		},
		// Grey squares, and marks that differ along the blue to orange axis.
		settings.ThemeColourBlind: {
			squares: Ground{rgb | 0xa4a4a4, rgb | 0x767676}, coarse: Ground{rgb | 0xa8a8a8, rgb | 0x767676},
			moved: rgb | 0xb8ac48, chosen: rgb | 0x2a8ce0, danger: rgb | 0xe06a00,
			route: rgb | 0x6fb4e0, goal: rgb | 0x1478d8, hinted: rgb | 0xcc79a7,
			accent: [2]Ink{rgb | 0x6a4a9c, rgb | 0xf0e442},
			good:   [2]Ink{rgb | 0x0066b0, rgb | 0x6cbcf5}, bad: [2]Ink{rgb | 0xb34a00, rgb | 0xff9a3d},
		},
	}
)

func inksOf(name string, dark bool, profile colorprofile.Profile) (textInks, BoardInks) {
	switch name {
	case settings.ThemeNone:
		return textInks{}, BoardInks{}
	case settings.ThemeSixteen:
		return sixteenText(dark), sixteenBoard
	}
	p, known := palettes[name]
	if !known {
		p = palettes[settings.ThemeWalnut]
	}
	text := p.text(dark)
	if profile != colorprofile.ANSI256 {
		return text, p.board(text, 0)
	}
	p.squares = p.coarse
	board := p.board(text, 20)
	board.Pieces[0] = rgb | 0xffffff
	board.Lit[1], board.Shaded[0] = rgb|0x303030, rgb|0xeeeeee
	return text, board
}

func (p palette) text(dark bool) textInks {
	if dark {
		return textInks{
			muted: rgb | 0x9e9e9e, faint: rgb | 0x727272, rule: rgb | 0x444444, warn: rgb | 0xf2cc60,
			accent: p.accent[1], good: p.good[1], bad: p.bad[1],
			row: (rgb | 0x242428).Toward(p.accent[1], 18), onRow: rgb | 0xffffff,
		}
	}
	return textInks{
		muted: rgb | 0x5e5e5e, faint: rgb | 0x888888, rule: rgb | 0xcccccc, warn: rgb | 0x946200,
		accent: p.accent[0], good: p.good[0], bad: p.bad[0],
		row: (rgb | 0xfafafa).Toward(p.accent[1], 40), onRow: rgb | 0x111111,
	}
}

// board tints the squares for each mark. Fewer colours need an extra percentage for a tint to show.
func (p palette) board(text textInks, extra int) BoardInks {
	tint := func(ink Ink, percent int) Ground {
		return Ground{p.squares[0].Toward(ink, percent+extra), p.squares[1].Toward(ink, percent+extra)}
	}
	return BoardInks{
		Plain: p.squares, Moved: tint(p.moved, 60), Chosen: tint(p.chosen, 70), Danger: tint(p.danger, 72),
		Route: tint(p.route, 60), Goal: tint(p.goal, 75), Hinted: tint(p.hinted, 65), Barred: tint(rgb|0x686868, 65),
		Pieces: [2]Ink{ivory, ebony}, Ghosts: [2]Ink{ivory, ebony},
		Lit: [2]Ink{ivory, ebony.Toward(p.squares[0], 16)}, Shaded: [2]Ink{ivory.Toward(p.squares[0], 20), ebony},
		Sign: rgb | 0x1d2a1f, Cursor: rgb | 0xffffff,
		Tag: rgb | 0xffd75f, OnTag: ebony,
		Coordinates: text.muted,
	}
}
