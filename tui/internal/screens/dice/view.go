package dice

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/dice"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
	"github.com/backrank/backrank/tui/internal/widget/card"
)

// How readily each part of the panel gives way. Lower values are the card's.
const (
	spareLog = iota + 4
	spareDie
	spareGap
	spareSummary
)

func (m *model) View() string {
	stage := m.Stage(m.s.To.Variant.Files())
	frame := screen.Frame{
		Title: []string{m.s.To.Variant.Title(), m.s.To.Method.Title()}, Prompt: m.prompt(),
	}
	if unrolled := m.s.Rolls.Unrolled(); m.s.Rolls.Done() {
		frame.Notice.Text = unrolled[len(unrolled)-1] // the last piece never needs a roll
	}
	return stage.Render(frame, screen.Scene{Picture: m.picture(), Panel: m.panel(stage.PanelWidth, stage.PanelHeight)})
}

func (m *model) picture() board.Picture {
	picture := board.OfRanks(m.s.Rolls.Ranks())
	choices, _ := m.s.Rolls.Choices("-")
	for _, choice := range choices {
		picture.Label(choice.Square, choice.Faces)
	}
	for _, landing := range m.s.Rolls.Latest {
		picture.Mark(board.LastMove, landing.Square)
	}
	return picture
}

func (m *model) panel(width, height int) []string {
	t := m.Theme
	sections := []screen.Section{
		{Lines: m.dieAndResult(width), Spare: spareDie}, screen.Gap(spareGap),
		{Lines: m.log(), Spare: spareLog}, screen.Gap(spareLog),
	}
	if start, done := m.s.Rolls.Start(); done {
		return screen.Stack(height, append(sections, card.Sections(t, start, width)...)...)
	}
	sections[0].Spare = 0
	var next []string
	for _, rule := range m.s.Rolls.Unrolled() {
		next = append(next, screen.Bullet(t.Good.Render(t.Glyphs.Yes), t.Muted, rule, width)...)
	}
	next = append(next, screen.Bullet(t.Accent.Render(t.Glyphs.Pointer), t.Text, m.s.Rolls.Step().Rule, width)...)
	if _, again := m.s.Rolls.Choices("-"); again != "" {
		next = append(next, t.Warn.Render("  On "+again+", roll again."))
	}
	summary := append([]string{""}, screen.Wrap(t.Muted, m.s.To.Method.Summary(), width)...)
	return screen.Stack(height, append(sections, screen.Section{Lines: next}, screen.Section{Lines: summary, Spare: spareSummary})...)
}

func (m *model) dieAndResult(width int) []string {
	t := m.Theme
	face := die(t, m.s.Rolls.Face)
	indent := screen.Widest(face) + 2
	words := []string{"", t.Title.Render("Ready to roll")}
	if m.s.Rolls.Face > 0 {
		style := t.Text
		if len(m.s.Rolls.Latest) == 0 {
			style = t.Warn
		}
		words = append([]string{"", t.Title.Render(fmt.Sprint("Roll ", len(m.s.Rolls.Faces())))}, screen.Wrap(style, m.s.Rolls.Result(), width-indent)...)
	}
	return screen.Beside(face, indent, words)
}

// pips has each face's three rows.
var pips = [...][3]string{
	{"     ", "  ?  ", "     "},
	{"     ", "  ●  ", "     "},
	{"    ●", "     ", "●    "},
	{"    ●", "  ●  ", "●    "},
	{"●   ●", "     ", "●   ●"},
	{"●   ●", "  ●  ", "●   ●"},
	{"●   ●", "●   ●", "●   ●"},
}

func die(t theme.Theme, face int) []string {
	lines := []string{t.Text.Render("╭───────╮")}
	for _, row := range pips[face] {
		lines = append(lines, t.Text.Render("│ ")+t.Accent.Render(row)+t.Text.Render(" │"))
	}
	return append(lines, t.Text.Render("╰───────╯"))
}

// log lists the pieces of the rank being rolled, with the faces that each took.
func (m *model) log() []string {
	t := m.Theme
	rolling := m.s.Rolls.Next().Color()
	row := func(piece engine.Piece, square, faces string) string {
		return fmt.Sprintf("%s %-7s %-3s %s", t.Piece(piece), piece.Kind(), square, strings.Join(strings.Split(faces, ""), " "))
	}
	var lines []string
	for _, landing := range slices.DeleteFunc(slices.Clone(m.s.Rolls.Landings), func(l dice.Landing) bool { return l.Piece.Color() != rolling }) {
		line := t.Good.Render(t.Glyphs.Yes) + " " + t.Text.Render(row(landing.Piece, landing.Square.String(), landing.Faces))
		if landing.Faces == "" {
			line += t.Faint.Render("no roll")
		}
		lines = append(lines, line)
	}
	if !m.s.Rolls.Done() {
		lines = append(lines, t.Accent.Render(t.Glyphs.Pointer+" "+row(m.s.Rolls.Next(), "", m.s.Rolls.Wasted)))
	}
	return lines
}
