package dice

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/throw"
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
	stage := m.env.Stage(m.route.Variant.Files())
	frame := screen.Frame{
		Title: []string{m.route.Variant.Title(), m.route.Method.Title()}, Prompt: m.prompt(), Notice: m.notice, Keys: m.Keys(),
	}
	if unrolled := m.throw.Unrolled(); m.throw.Done() && frame.Notice.Text == "" {
		frame.Notice.Text = unrolled[len(unrolled)-1] // the last piece never needs a roll
	}
	return stage.Render(frame, screen.Scene{Picture: m.picture(), Panel: m.panel(stage.PanelWidth, stage.PanelHeight)})
}

func (m *model) picture() board.Picture {
	picture := board.OfRanks(m.throw.Ranks())
	choices, _ := m.throw.Choices()
	for _, choice := range choices {
		picture.Label(choice.Square, choice.Faces)
	}
	for _, landing := range m.throw.Latest {
		picture.Mark(board.LastMove, landing.Square)
	}
	return picture
}

func (m *model) panel(width, height int) []string {
	t := m.env.Theme
	sections := []screen.Section{
		{Lines: m.dieAndResult(width), Spare: spareDie}, screen.Gap(spareGap),
		{Lines: m.log(), Spare: spareLog}, screen.Gap(spareLog),
	}
	if start, done := m.throw.Start(); done {
		return screen.Stack(height, append(sections, card.Sections(t, start, width)...)...)
	}
	sections[0].Spare = 0
	var next []string
	for _, rule := range m.throw.Unrolled() {
		next = append(next, screen.Bullet(t.Good.Render(t.Glyphs.Yes), t.Muted, rule, width)...)
	}
	next = append(next, screen.Bullet(t.Accent.Render(t.Glyphs.Pointer), t.Text, m.throw.Step().Rule, width)...)
	if _, again := m.throw.Choices(); again != "" {
		next = append(next, t.Warn.Render("  On "+again+", roll again."))
	}
	summary := append([]string{""}, screen.Wrap(t.Muted, m.route.Method.Summary(), width)...)
	return screen.Stack(height, append(sections, screen.Section{Lines: next}, screen.Section{Lines: summary, Spare: spareSummary})...)
}

func (m *model) dieAndResult(width int) []string {
	t := m.env.Theme
	face := die(t, m.throw.Face)
	indent := screen.Widest(face) + 2
	words := []string{"", t.Title.Render("Ready to roll")}
	if m.throw.Face > 0 {
		style := t.Text
		if len(m.throw.Latest) == 0 {
			style = t.Warn
		}
		words = append([]string{"", t.Title.Render(fmt.Sprint("Roll ", len(m.throw.Rolls())))}, screen.Wrap(style, m.throw.Result(), width-indent)...)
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
	t := m.env.Theme
	rolling := m.throw.Next().Color()
	row := func(piece engine.Piece, square, faces string) string {
		return fmt.Sprintf("%s %-7s %-3s %s", t.Piece(piece), piece.Kind(), square, strings.Join(strings.Split(faces, ""), " "))
	}
	var lines []string
	for _, landing := range slices.DeleteFunc(slices.Clone(m.throw.Landings), func(l throw.Landing) bool { return l.Piece.Color() != rolling }) {
		line := t.Good.Render(t.Glyphs.Yes) + " " + t.Text.Render(row(landing.Piece, landing.Square.String(), landing.Faces))
		if landing.Faces == "" {
			line += t.Faint.Render("no roll")
		}
		lines = append(lines, line)
	}
	if !m.throw.Done() {
		lines = append(lines, t.Accent.Render(t.Glyphs.Pointer+" "+row(m.throw.Next(), "", m.throw.Wasted)))
	}
	return lines
}
