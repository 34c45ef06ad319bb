package starts

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/buttons"
	"github.com/backrank/backrank/tui/internal/widget/card"
	"github.com/backrank/backrank/variants"
)

const (
	// The list leaves this many rows for each army that the variant's cards may have.
	rowsPerArmy = 9
	// spareRules is above every part of the card.
	spareRules           = 4
	minListed, maxListed = 3, 15
)

func (m *model) stage() screen.Stage { return m.Stage(m.variant().Files()) }

// listed describes the list in the panel: its cursor, how many rows it has, and how many are in sight.
func (m *model) listed(stage screen.Stage) (cursor, count, height int) {
	v := m.variant()
	if m.choosing {
		return slices.Index(variants.All(), v), len(variants.All()), len(variants.All())
	}
	// Start 1 stands for them all, so that the list keeps its height. In start 0, dfrc's sides match.
	armies := len(lessons.NewCard(m.startAt(min(1, v.Count()-1))).Armies)
	return m.s.Shown.Number - v.First(), v.Count(), min(max(stage.PanelHeight-armies*rowsPerArmy-3, minListed), maxListed, v.Count())
}

func (m *model) View() string {
	stage, v := m.stage(), m.variant()
	frame := screen.Frame{
		Title: []string{"Starts", v.Title()}, Corner: words.Count(v.Count(), "start"),
		Prompt: m.mover.Prompt("a number or letters, such as "+strings.Replace(v.Default().String()[1:], " ", " or ", 1), stage.Width),
	}
	if p := engine.NewPosition(m.s.Shown); m.guide.Open {
		picture := board.Of(p)
		m.guide.Draw(&picture, p)
		return stage.Render(frame, screen.Scene{Picture: picture, Panel: m.guide.Panel(m.Theme, p, nil, stage.PanelWidth, stage.PanelHeight)})
	}
	return stage.Render(frame, screen.Scene{Picture: m.picture(), Panel: m.panel(stage)})
}

// picture marks the undefended pawns.
func (m *model) picture() board.Picture {
	picture := board.Of(engine.NewPosition(m.s.Shown))
	for _, army := range lessons.NewCard(m.s.Shown).Armies {
		picture.Mark(board.Hint, army.Undefended...)
	}
	return picture
}

func (m *model) panel(stage screen.Stage) []string {
	t, width := m.Theme, stage.PanelWidth
	cursor, count, height := m.listed(stage)
	tab := func(name string, choosing bool) buttons.Button {
		return buttons.Button{Text: name, Chosen: m.choosing == choosing, Press: func() { m.choosing = choosing }}
	}
	tabs := buttons.Row{Buttons: []buttons.Button{tab("Starts", false), tab("Variants and rules", true)}}
	top, first := screen.Section{Lines: []string{tabs.View(m.Shell)}}, screen.FirstInSight(cursor, count, height)
	for index := first; index < first+height; index++ {
		top.Lines = append(top.Lines, m.Item(screen.Row(t, m.row(index, width-2), index == cursor, width), &m.list, index))
	}
	rules := screen.Wrap(t.Text, m.variant().Summary(), width)
	if m.choosing {
		return screen.Stack(stage.PanelHeight, top, screen.Gap(1), screen.Section{Lines: rules})
	}
	// The chosen row names the start, so the card's own title is left out.
	sections := slices.Concat([]screen.Section{top}, card.Sections(t, m.s.Shown, width)[1:])
	return screen.Stack(stage.PanelHeight, append(sections, screen.Section{Lines: append([]string{""}, rules...), Spare: spareRules})...)
}

func (m *model) row(index, width int) string {
	t := m.Theme
	if m.choosing {
		v := variants.All()[index]
		return screen.Spread(t.Text.Render(v.Title()), t.Muted.Render(fmt.Sprintf("%d×%d", v.Files(), engine.Ranks)), min(width, 32)-1)
	}
	number, letters, _ := strings.Cut(m.startAt(index).String(), " ")
	longest, _, _ := strings.Cut(m.startAt(m.variant().Count()-1).String(), " ")
	return t.Muted.Render(fmt.Sprintf("%*s ", len(longest), number)) + t.Text.Render(letters)
}
