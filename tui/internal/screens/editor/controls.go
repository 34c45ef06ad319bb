package editor

import (
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/tui/internal/widget/buttons"
)

// controls are the panel's rows of buttons.
func (m *model) controls() []buttons.Row {
	var gap buttons.Row
	word := func(word string) buttons.Button { return m.typing(word, word, false) }
	return slices.Concat(
		[]buttons.Row{
			m.row("Tool", m.picking("move", hand), m.picking("erase", eraser), m.picking("right", granter)),
			m.palette(engine.White), m.palette(engine.Black), gap,
		},
		m.switches(),
		[]buttons.Row{gap, m.row("Board", word("clear"), word("start"), word("undo")), m.row("Then", word("play"), word("copy")), gap},
	)
}

func (m *model) row(label string, b ...buttons.Button) buttons.Row {
	// Labels give up their trailing space where the palette would not fit otherwise.
	width := min(len("Rights "), m.stage().PanelWidth-len("[K]")*len(m.s.Draft.Kinds()))
	return buttons.Row{Label: fmt.Sprintf("%-*s", width, label), Buttons: b}
}

// typing is a button that types a line for the player.
func (m *model) typing(text, line string, chosen bool) buttons.Button {
	return buttons.Button{Text: text, Chosen: chosen, Press: func() { m.Do(line) }}
}

func (m *model) picking(text string, t tool) buttons.Button {
	return buttons.Button{Text: text, Chosen: m.tool == t, Press: func() { m.pick(t) }}
}

func (m *model) palette(c engine.Color) buttons.Row {
	palette := m.row(c.Title())
	for _, kind := range m.s.Draft.Kinds() {
		piece := engine.PieceOf(c, kind)
		palette.Buttons = append(palette.Buttons, m.picking(m.Theme.Piece(piece), tool{piece: piece}))
	}
	return palette
}

// switches set all that a position holds besides its pieces.
func (m *model) switches() []buttons.Row {
	v := m.s.Draft.Variant
	rules := m.row("Rules", buttons.Button{Text: v.Name() + " " + m.Theme.Glyphs.Pointer, Press: func() { m.StepVariant(v, 1) }})
	turn, rights, adjust := m.row("Turn"), m.row("Rights"), m.row("Adjust")
	for c := range engine.Color(2) {
		turn.Buttons = append(turn.Buttons, m.typing(c.Title(), c.String(), m.s.Draft.Turn == c))
		adjust.Buttons = append(adjust.Buttons, m.typing(c.Title(), "adjust "+c.String(), m.s.Draft.CanAdjust(c)))
		for _, rook := range m.s.Draft.HomeRooks(c) {
			rights.Buttons = append(rights.Buttons, m.typing(rook.String(), "right "+rook.String(), slices.Contains(m.s.Draft.Rights, rook)))
		}
	}
	if v.HasAdjustment() {
		return []buttons.Row{rules, turn, rights, adjust}
	}
	return []buttons.Row{rules, turn, rights}
}
