package card

import (
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
	"github.com/backrank/backrank/variants"
)

// How readily each part gives way in a short panel. Black's lines go before White's like them.
const (
	sparePawns = iota + 1
	spareNote
	spareGap
)

// Panel draws the card in at most that many lines. It needs a width of 26.
func Panel(t theme.Theme, start variants.Start, width, height int) []string {
	return screen.Stack(height, Sections(t, start, width)...)
}

// Sections is Panel for a screen that stacks the card with other things. Its Spare runs from 0 to 3.
func Sections(t theme.Theme, start variants.Start, width int) []screen.Section {
	card := lessons.NewCard(start)
	sections := []screen.Section{{Lines: screen.Wrap(t.Title, start.String(), width)}}
	for _, army := range card.Armies {
		sections = append(sections, screen.Gap(spareGap))
		if len(card.Armies) > 1 {
			sections = append(sections, screen.Section{Lines: []string{t.Accent.Render(army.Color.Title())}})
		}
		for _, castling := range army.Castlings {
			sections = append(sections,
				screen.Section{Lines: []string{guide.Ways(t, t.Text, castling.Castling)}},
				screen.Section{Lines: note(t, castling, width), Spare: spareNote})
		}
		pawns := screen.Bullet(t.Good.Render(t.Glyphs.Yes), t.Muted, army.PawnNote(), width)
		if len(army.Undefended) > 0 {
			pawns = screen.Bullet(t.Warn.Render("!"), t.Warn, army.PawnNote(), width)
		}
		sections = append(sections,
			screen.Section{Lines: pawns, Spare: sparePawns},
			screen.Section{Lines: screen.Bullet(t.Accent.Render("="), t.Text, t.Moves(army.AdjustmentNote()), width), Spare: sparePawns})
	}
	return sections
}

func note(t theme.Theme, castling lessons.Prospect, width int) []string {
	switch {
	case castling.Legal():
		return screen.Bullet(t.Good.Render(t.Glyphs.Yes), t.Good, castling.Note, width)
	case castling.Possible():
		return screen.Bullet(t.Faint.Render(t.Glyphs.Dot), t.Muted, t.Moves(castling.Note), width)
	}
	return screen.Bullet(t.Faint.Render(t.Glyphs.No), t.Muted, castling.Note, width)
}
