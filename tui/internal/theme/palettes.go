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
	Plain, Moved, Chosen, Danger, Goal, Barred Ground
	// Brushes draw arrows and rings, and Washes are the grounds of ringed squares. Both go green, red, yellow, blue.
	Brushes [4]Ink
	Washes  [4]Ground
	// These are indexed by colour. Pieces draws glyphs, and Lit and Shaded the two halves of a large piece.
	Pieces, Lit, Shaded, Ghosts [2]Ink
	// Sign draws marks on a square, Cursor the cursor, and Rim the outline of a white piece.
	Sign, Cursor, Rim Ink
	// Tag and OnTag are the ground and the text of a label.
	Tag, OnTag  Ink
	Coordinates Ink
}

// A palette is a full-colour theme.
type palette struct {
	// squares are mid-tones, so that both sides' pieces stand out on both. Among 256 colours the nearest are
	// muddy, so coarse takes their place. Pictures have fine outlines, and can afford squares that are bright.
	squares, coarse, bright     Ground
	moved, chosen, danger, goal Ink
	brushes                     [4]Ink
	accent, good, bad           [2]Ink // on a light terminal, then on a dark one
}

const ivory, ebony = rgb | 0xfffdf8, rgb | 0x141210

var (
	green   = [2]Ink{rgb | 0x1f7a37, rgb | 0x8fce7a}
	red     = [2]Ink{rgb | 0xc0272d, rgb | 0xff7b72}
	brushes = [4]Ink{rgb | 0x0f6e22, rgb | 0xc01818, rgb | 0xffb400, rgb | 0x0c48b8}

	palettes = map[string]palette{
		settings.ThemeWalnut: {
			squares: Ground{rgb | 0xbf9c72, rgb | 0x946b48}, coarse: Ground{rgb | 0xd7af87, rgb | 0xaf875f},
			bright: Ground{rgb | 0xeed8b4, rgb | 0xb4865f},
			moved:  rgb | 0xb4b030, chosen: rgb | 0x4c9a5c, danger: rgb | 0xe0382e, goal: rgb | 0x3fa863, brushes: brushes,
			accent: [2]Ink{rgb | 0x9a5b00, rgb | 0xf0b866}, good: green, bad: red,
		},
		settings.ThemeSlate: {
			squares: Ground{rgb | 0x93a5b8, rgb | 0x647a94}, coarse: Ground{rgb | 0x87afaf, rgb | 0x5f8787},
			bright: Ground{rgb | 0xdce3e8, rgb | 0x88a0b2},
			moved:  rgb | 0xa8b040, chosen: rgb | 0x3f9e58, danger: rgb | 0xe0382e, goal: rgb | 0x3fa863, brushes: brushes,
			accent: [2]Ink{rgb | 0x1b63b0, rgb | 0x86bdf5}, good: green, bad: red,
		},
		settings.ThemeMoss: {
			squares: Ground{rgb | 0xa3ad82, rgb | 0x688352}, coarse: Ground{rgb | 0x87af87, rgb | 0x5f875f},
			bright: Ground{rgb | 0xebecd2, rgb | 0x7f9d62},
			moved:  rgb | 0xd0a828, chosen: rgb | 0x2f9aa8, danger: rgb | 0xe0382e, goal: rgb | 0x20a898,
			brushes: [4]Ink{rgb | 0x005c58, brushes[1], brushes[2], brushes[3]},
			accent:  [2]Ink{rgb | 0x4d7010, rgb | 0xbcd97a}, good: green, bad: red,
		},
		// Grey squares, and marks that differ along the blue to orange axis.
		settings.ThemeColourBlind: {
			squares: Ground{rgb | 0xa4a4a4, rgb | 0x767676}, coarse: Ground{rgb | 0xa8a8a8, rgb | 0x767676},
			bright: Ground{rgb | 0xdedede, rgb | 0x989898},
			moved:  rgb | 0xb8ac48, chosen: rgb | 0x2a8ce0, danger: rgb | 0xe06a00, goal: rgb | 0x1478d8,
			brushes: [4]Ink{rgb | 0x00705a, rgb | 0xc84a00, rgb | 0xf0e442, rgb | 0x0a3fc0},
			accent:  [2]Ink{rgb | 0x6a4a9c, rgb | 0xf0e442},
			good:    [2]Ink{rgb | 0x0066b0, rgb | 0x6cbcf5}, bad: [2]Ink{rgb | 0xb34a00, rgb | 0xff9a3d},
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

// board tints the squares for each mark. Fewer colours need an extra percentage for a tint to show, and bright squares less.
func (p palette) board(text textInks, extra int) BoardInks {
	tint := func(ink Ink, percent int) Ground {
		return Ground{p.squares[0].Toward(ink, percent+extra), p.squares[1].Toward(ink, percent+extra)}
	}
	var washes [4]Ground
	for i, toward := range [...]Ink{ivory, ivory, ebony, ivory} { // each to a mid-tone, on which its own arrow shows
		washes[i] = tint(p.brushes[i].Toward(toward, 34), 58)
	}
	return BoardInks{
		Plain: p.squares, Moved: tint(p.moved, 60), Chosen: tint(p.chosen, 70), Danger: tint(p.danger, 72),
		Goal: tint(p.goal, 75), Barred: tint(rgb|0x686868, 65), Brushes: p.brushes, Washes: washes,
		Pieces: [2]Ink{ivory, ebony}, Ghosts: [2]Ink{ivory, ebony},
		Lit: [2]Ink{ivory, ebony.Toward(p.squares[0], 16)}, Shaded: [2]Ink{ivory.Toward(p.squares[0], 20), ebony},
		Sign: rgb | 0x1d2a1f, Cursor: rgb | 0xffffff, Rim: ebony,
		Tag: rgb | 0xffd75f, OnTag: ebony,
		Coordinates: text.muted,
	}
}

func (p palette) pictured(text textInks) BoardInks {
	p.squares, p.moved = p.bright, p.moved.Toward(rgb|0xc8e020, 40)
	return p.board(text, -15)
}
