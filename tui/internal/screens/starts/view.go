package starts

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/lessons/atlas"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/buttons"
	"github.com/backrank/backrank/tui/internal/widget/card"
	"github.com/backrank/backrank/variants"
)

const (
	// The list leaves this many rows for each army that the variant's cards may have.
	rowsPerArmy = 9
	linesRows   = 4
	// spareRules is above every part of the card.
	spareRules           = 4
	minListed, maxListed = 3, 15
)

func (m *model) stage() screen.Stage { return m.Stage(m.variant().Files()) }

// listed describes the list in the panel: its cursor, how many rows it has, and how many are in sight.
func (m *model) listed(stage screen.Stage) (cursor, count, height int) {
	v := m.variant()
	if m.page == rulesPage {
		return slices.Index(variants.All(), v), len(variants.All()), len(variants.All())
	}
	// Start 1 stands for them all, so that the list keeps its height. In start 0, dfrc's sides match.
	armies := len(lessons.NewCard(atlas.List{Variant: v}.At(min(1, v.Count()-1))).Armies)
	count = m.s.List.Len()
	return max(m.s.List.Index(m.s.Shown), 0), count, min(max(stage.PanelHeight-armies*rowsPerArmy-linesRows-1, minListed), maxListed, count)
}

func (m *model) View() string {
	stage, v := m.stage(), m.variant()
	frame := screen.Frame{
		Title: []string{"Atlas", v.Title()}, Corner: m.s.List.String(),
		Prompt: m.mover.Prompt("a number or letters, such as "+strings.Replace(v.Default().String()[1:], " ", " or ", 1), stage.Width),
	}
	if p := engine.NewPosition(m.s.Shown); m.guide.Open {
		picture := board.Of(p)
		m.guide.Draw(&picture, p)
		return stage.Render(frame, screen.Scene{Picture: picture, Panel: m.guide.Panel(m.Theme, p, nil, stage.PanelWidth, stage.PanelHeight)})
	}
	return stage.Render(frame, screen.Scene{Picture: m.picture(), Panel: m.panel(stage)})
}

// picture draws the note in hand, or else the best first moves and the loose pawns.
func (m *model) picture() board.Picture {
	p := engine.NewPosition(m.s.Shown)
	picture := board.Of(p)
	if m.page == notesPage {
		m.drawTopic(&picture, p)
		return picture
	}
	for _, army := range lessons.NewCard(m.s.Shown).Armies {
		picture.Ring(board.Yellow, army.Undefended...)
	}
	if len(m.s.Lines) > 0 {
		picture.MoveArrow(board.Green, p, m.s.Lines[0].Moves[0])
	}
	return picture
}

func (m *model) panel(stage screen.Stage) []string {
	t, width := m.Theme, stage.PanelWidth
	var tabs buttons.Row
	for p, name := range [pages]string{"Starts", "Notes", "Variants"} {
		tabs.Buttons = append(tabs.Buttons, buttons.Button{Text: name, Chosen: m.page == page(p), Press: func() { m.page = page(p) }})
	}
	top := screen.Section{Lines: []string{tabs.View(m.Shell)}}
	if m.page == notesPage {
		return slices.Concat(top.Lines, []string{m.startRow(m.s.Shown, width)}, m.notes(width, stage.PanelHeight-2))
	}
	cursor, count, height := m.listed(stage)
	first := screen.FirstInSight(cursor, count, height)
	for index := first; index < first+height; index++ {
		top.Lines = append(top.Lines, m.Item(screen.Row(t, m.row(index, width-2), index == cursor, width), &m.list, index))
	}
	rules := screen.Wrap(t.Text, m.variant().Summary(), width)
	if m.page == rulesPage {
		return screen.Stack(stage.PanelHeight, top, screen.Gap(1), screen.Section{Lines: rules})
	}
	// The chosen row names the start, so the card's own title is left out.
	sections := slices.Concat([]screen.Section{top, {Lines: m.lines(width)}}, card.Sections(t, m.s.Shown, width)[1:])
	return screen.Stack(stage.PanelHeight, append(sections, screen.Section{Lines: append([]string{""}, rules...), Spare: spareRules})...)
}

// lines keeps its height while the engine is still looking.
func (m *model) lines(width int) []string {
	t, p, rows := m.Theme, engine.NewPosition(m.s.Shown), make([]string, linesRows)
	rows[1] = t.Faint.Render("Looking for the best moves")
	for i, line := range m.s.Lines {
		score := line.Score.String() + " "
		rows[i+1] = t.Accent.Render(score) + t.Text.Render(t.Moves(movetree.Written(p, text.FitLine(p, line.Moves, width-len(score)))))
	}
	return rows
}

func (m *model) row(index, width int) string {
	if t := m.Theme; m.page == rulesPage {
		v := variants.All()[index]
		return screen.Spread(t.Text.Render(v.Title()), t.Muted.Render(fmt.Sprintf("%d×%d", v.Files(), engine.Ranks)), min(width, 32)-1)
	}
	return m.startRow(m.s.List.At(index), width)
}

func (m *model) startRow(start variants.Start, width int) string {
	t, v := m.Theme, m.variant()
	number, letters, _ := strings.Cut(start.String(), " ")
	longest, _, _ := strings.Cut(atlas.List{Variant: v}.At(v.Count()-1).String(), " ")
	row := t.Muted.Render(fmt.Sprintf("%*s ", len(longest), number)) + t.Text.Render(letters)
	switch score, known := atlas.Evaluation(start); {
	case atlas.IsLopsided(start):
		row += t.Warn.Render("  " + score.String() + " lopsided")
	case known:
		row += t.Muted.Render("  " + score.String())
	}
	return screen.Cut(row, width)
}
