package quizzing

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/card"
)

// How readily each part of the panel gives way. The prompt goes only to make room for feedback.
const (
	spareHeading = iota + 1
	sparePrompt
	spareGap
)

func (m *model) panel(stage screen.Stage) []string {
	t, width, sheet := m.Theme, stage.PanelWidth, m.sheet
	prompt := screen.Section{Lines: screen.Wrap(t.Text, sheet.Prompt, width)}
	if sheet.Feedback.Tone != quiz.Silent {
		prompt = screen.Section{Lines: screen.Wrap(t.Muted, sheet.Prompt, width), Spare: sparePrompt}
	}
	parts := []screen.Section{{Lines: []string{m.heading(width)}, Spare: spareHeading}, prompt}
	if start := sheet.Scene.Card; start != nil {
		lines := slices.DeleteFunc(card.Panel(t, *start, width, stage.PanelHeight), func(line string) bool { return line == "" })
		parts = append(parts, screen.Section{Lines: lines, Spare: spareHeading})
	}
	switch said := (screen.Section{Lines: m.said(width)}); {
	case sheet.Question == nil:
		parts = append(parts, said, screen.Section{Lines: screen.Wrap(t.Text, sheet.Afterword, width)})
	case sheet.Feedback.Tone == quiz.Right:
		parts = append(parts, said, m.asked(width))
	default:
		parts = append(parts, m.asked(width), said)
	}
	return spaced(stage.PanelHeight, parts)
}

// spaced stacks the parts that fit, with a blank line between them where there is room.
func spaced(height int, parts []screen.Section) []string {
	kept := screen.Stack(height, parts...)
	var sections []screen.Section
	for _, part := range parts {
		if len(part.Lines) > 0 && slices.Contains(kept, part.Lines[0]) {
			sections = append(sections, screen.Gap(spareGap), screen.Section{Lines: part.Lines})
		}
	}
	return screen.Stack(height, sections[min(1, len(sections)):]...)
}

func (m *model) heading(width int) string {
	t, aside := m.Theme, m.Theme.Muted.Render(m.sheet.Aside)
	if m.sheet.Steps > 0 {
		aside = screen.Meter(t, m.sheet.Done, m.sheet.Steps, width-max(len("Step 14 of 14"), len(m.sheet.Heading))-1)
	}
	return screen.Spread(t.Accent.Render(m.sheet.Heading), aside, width)
}

func (m *model) asked(width int) screen.Section {
	t, q := m.Theme, m.sheet.Question
	lines := screen.Wrap(t.Title, q.Text, width)
	for index, choice := range q.Choices {
		pointer := t.Glyphs.Pointer
		for _, line := range screen.Bullet(t.Key.Render(strconv.Itoa(index+1)), t.Text, choice, width-1) {
			row := screen.Pad(" "+line, width)
			if index == m.choices.Cursor {
				row, pointer = t.Selected.Render(screen.Pad(pointer+ansi.Strip(line), width)), " "
			}
			lines = append(lines, m.Item(row, &m.choices, index))
		}
	}
	return screen.Section{Lines: lines}
}

// said draws the feedback, under the verdict if there is one.
func (m *model) said(width int) []string {
	t, feedback := m.Theme, m.sheet.Feedback
	tone := map[quiz.Tone]session.Tone{quiz.Right: session.Good, quiz.Wrong: session.Bad, quiz.Hinted: session.Warning}[feedback.Tone]
	if feedback.Given != "" {
		tone = session.Warning // being told is not being right
	}
	switch {
	case m.sheet.Verdict != "":
		return append(screen.Notice{Tone: tone, Text: m.sheet.Verdict}.Lines(t, width), screen.Wrap(t.Text, feedback.Text, width)...)
	case feedback.Tone == quiz.Hinted && m.sheet.Question != nil:
		return screen.Bullet(t.Accent.Render("?"), t.Accent, feedback.Text, width)
	}
	usual := map[quiz.Tone]string{quiz.Right: "Right.", quiz.Wrong: "Not that one."}[feedback.Tone]
	return screen.Notice{Tone: tone, Text: cmp.Or(feedback.Text, usual)}.Lines(t, width)
}

// ending sums the sitting up, and offers the ways on from it.
func (m *model) ending(stage screen.Stage) []string {
	t, width, said := m.Theme, stage.PanelWidth, m.sheet.Ending
	parts := []screen.Section{{Lines: append([]string{t.Title.Render(said[0])}, screen.Wrap(t.Accent, said[1], width)...)}}
	for _, paragraph := range said[2:] {
		parts = append(parts, screen.Section{Lines: screen.Wrap(t.Text, paragraph, width), Spare: sparePrompt})
	}
	return spaced(stage.PanelHeight, append(parts, screen.Section{Lines: m.ways.View(m.Shell, width, len(m.ways.Commands))}))
}
