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
	// listTop is the panel's row on which a list begins, under the tabs.
	listTop = 1
	// The list leaves this many rows for each army that the variant's cards may have.
	rowsPerArmy = 9
	// spareRules is above every part of the card.
	spareRules           = 4
	minListed, maxListed = 3, 15
)

func (m *model) stage() screen.Stage { return m.env.Stage(m.variant().Files()) }

// list returns the list in the panel, how many rows it has, and how many are in sight.
func (m *model) list(stage screen.Stage) (list *screen.List, count, height int) {
	if m.choosing {
		return &m.variants, len(variants.All()), len(variants.All())
	}
	v := m.variant()
	// Start 1 stands for them all, so that the list keeps its height. In start 0, dfrc's sides match.
	armies := len(lessons.NewCard(m.startAt(min(1, v.Count()-1))).Armies)
	return &m.starts, v.Count(), min(max(stage.PanelHeight-listTop-armies*rowsPerArmy-2, minListed), maxListed, v.Count())
}

// firstInSight keeps the cursor in the middle, so that a start is seen among its neighbours.
func firstInSight(cursor, count, height int) int { return max(min(cursor-height/2, count-height), 0) }

func (m *model) View() string {
	t, stage, v := m.env.Theme, m.stage(), m.variant()
	frame := screen.Frame{
		Title: []string{"Starts", v.Title()}, Corner: words.Count(v.Count(), "start"), Notice: m.notice, Keys: m.Keys(),
		Prompt: m.line.Prompt(t, "a number or letters, such as "+strings.Replace(v.Default().String()[1:], " ", " or ", 1), stage.Width),
	}
	return stage.Render(frame, screen.Scene{Picture: m.picture(), Panel: m.panel(stage)})
}

// picture marks the undefended pawns.
func (m *model) picture() board.Picture {
	picture := board.Of(engine.NewPosition(m.start()))
	for _, army := range lessons.NewCard(m.start()).Armies {
		picture.Mark(board.Hint, army.Undefended...)
	}
	return picture
}

func (m *model) panel(stage screen.Stage) []string {
	t, width := m.env.Theme, stage.PanelWidth
	list, count, height := m.list(stage)
	tabs := buttons.Row{Buttons: []buttons.Button{{Text: "Starts", Chosen: !m.choosing}, {Text: "Variants and rules", Chosen: m.choosing}}}
	top, first := screen.Section{Lines: []string{tabs.View(t)}}, firstInSight(list.Cursor, count, height)
	for index := first; index < first+height; index++ {
		top.Lines = append(top.Lines, screen.Row(t, m.row(index, width-2), index == list.Cursor, width))
	}
	rules := screen.Wrap(t.Text, m.variant().Summary(), width)
	if m.choosing {
		return screen.Stack(stage.PanelHeight, top, screen.Gap(1), screen.Section{Lines: rules})
	}
	// The chosen row names the start, so the card's own title is left out.
	sections := slices.Concat([]screen.Section{top}, card.Sections(t, m.start(), width)[1:])
	return screen.Stack(stage.PanelHeight, append(sections, screen.Section{Lines: append([]string{""}, rules...), Spare: spareRules})...)
}

func (m *model) row(index, width int) string {
	t := m.env.Theme
	if m.choosing {
		v := variants.All()[index]
		return screen.Spread(t.Text.Render(v.Title()), t.Muted.Render(fmt.Sprintf("%d×%d", v.Files(), engine.Ranks)), min(width, 32)-1)
	}
	number, letters, _ := strings.Cut(m.startAt(index).String(), " ")
	longest, _, _ := strings.Cut(m.startAt(m.variant().Count()-1).String(), " ")
	return t.Muted.Render(fmt.Sprintf("%*s ", len(longest), number)) + t.Text.Render(letters)
}
