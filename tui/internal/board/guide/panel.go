package guide

import (
	"fmt"

	"charm.land/lipgloss/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
)

// How readily each part of the panel gives way when faults are many and the window is small.
const (
	spareHeldRule = iota + 1
	spareShape
	spareLanding
	spareGap
)

// Panel explains the castlings of the position that the moves reach from start.
func (g *Guide) Panel(t theme.Theme, start engine.Position, moves []engine.Move, width, height int) []string {
	both := g.explain(start, moves)
	chosen := both[g.Side]
	sections := []screen.Section{{Lines: []string{t.Title.Render("Castling for " + g.Color.Title())}}}
	for _, c := range both {
		sections = append(sections, screen.Section{Lines: []string{screen.Row(t, Summary(t, c.Castling), c.Side == g.Side, width)}})
	}
	sections = append(sections, screen.Gap(spareGap),
		screen.Section{Lines: screen.Wrap(t.Accent, chosen.Shape, width), Spare: spareShape},
		screen.Section{Lines: screen.Wrap(t.Muted, chosen.Landing, width), Spare: spareLanding},
		screen.Gap(spareGap))
	for _, check := range chosen.Checks {
		sections = append(sections, checkSection(t, check, width))
	}
	verdict := t.Warn
	if chosen.Legal() {
		verdict = t.Good
	}
	return screen.Stack(height, append(sections, screen.Gap(spareGap), screen.Section{Lines: screen.Wrap(verdict, chosen.Verdict, width)})...)
}

func checkSection(t theme.Theme, check lessons.Check, width int) screen.Section {
	switch check.State {
	case lessons.Broken:
		return screen.Section{Lines: screen.Bullet(t.Bad.Render(t.Glyphs.No), t.Bad, check.Text, width)}
	case lessons.Undecided:
		return screen.Section{Lines: screen.Bullet(t.Faint.Render(t.Glyphs.Dot), t.Faint, check.Text, width), Spare: spareShape}
	}
	return screen.Section{Lines: screen.Bullet(t.Good.Render(t.Glyphs.Yes), t.Text, check.Text, width), Spare: spareHeldRule}
}

// Summary gives a castling in 26 cells: whether it is legal, its name and both pieces' ways.
func Summary(t theme.Theme, c engine.Castling) string {
	sign := t.Bad.Render(t.Glyphs.No)
	if c.Legal() {
		sign = t.Good.Render(t.Glyphs.Yes)
	}
	return sign + " " + Ways(t, t.Text, c)
}

// Ways gives a castling's name and where its king and rook go, in 24 cells.
func Ways(t theme.Theme, style lipgloss.Style, c engine.Castling) string {
	name := fmt.Sprintf("%-7s", c.Name)
	way := func(piece string, path engine.Path) string {
		if path.From == path.To {
			return piece + " stays"
		}
		return piece + " " + path.From.String() + t.Glyphs.Arrow + path.To.String()
	}
	switch {
	case c.King.From == engine.NoSquare:
		return t.Faint.Render(name + "no right")
	case c.King.To == engine.NoSquare:
		return t.Faint.Render(name + "no room")
	}
	letters := t.Settings.PieceLetters()
	return style.Render(name + way(letters.Of(engine.King), c.King) + "  " + way(letters.Of(engine.Rook), c.Rook))
}
