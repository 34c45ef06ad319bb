package event

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/organise"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/buttons"
	"github.com/backrank/backrank/tui/internal/widget/card"
)

const (
	// asideWidth is that of the column beside a table, where there is room for both.
	asideWidth   = 36
	reasonsWidth = 74
)

var empty = map[organise.Tab]string{
	organise.Players:  "Nobody is in yet. Press a to type names, or paste a list of them. Press i for a spreadsheet's CSV or a TRF file, or Tab to tick off the club's regulars.",
	organise.Regulars: "Everyone whom you enter is remembered here, to be ticked off next week.",
	organise.Pairings: "No round has been paired yet.",
}

func (m *model) page() screen.Page { return m.Page(120, max(len(m.s.Event.Players)+6, 30)) }

func (m *model) View() string {
	t, s, page := m.Theme, m.s, m.page()
	body := []string{m.tabs(page.Width), ""}
	inner := page
	inner.Height -= len(body)
	width := page.Width - asideWidth - screen.DividerWidth
	switch aside := m.aside(inner.Height); {
	case len(s.Table.Rows) == 0:
		body = append(body, screen.Wrap(t.Text, cmp.Or(empty[s.Tab], "Nobody is in yet."), min(page.Width, 72))...)
	case aside != nil && (s.Tab == organise.Rules || width >= 70):
		body = append(body, inner.Divided(m.table(width, inner.Height), width, aside)...)
	default:
		body = append(body, m.table(page.Width, inner.Height)...)
	}
	r := s.Report()
	view := page.Render(screen.Frame{Title: []string{r.Title}, Corner: r.Stage(), Prompt: m.next(), Notice: screen.Refusal(s.Trouble), KeepKeys: true}, body)
	if s.Reasons != nil {
		return m.Dialog(view, m.reasons())
	}
	return view
}

// tabs marks the one on show with brackets too, for a terminal without colour.
func (m *model) tabs(width int) string {
	var row buttons.Row
	for tab, name := range organise.Tabs {
		title := strings.ToUpper(name[:1]) + name[1:]
		row.Buttons = append(row.Buttons, buttons.Button{Text: title, Chosen: organise.Tab(tab) == m.s.Tab, Press: func() { m.Do(name) }})
	}
	return screen.Spread(row.View(m.Shell), m.Theme.Key.Render("tab"), width)
}

func (m *model) next() string {
	t := m.Theme
	advice, command := m.s.Next()
	line := t.Accent.Render(t.Glyphs.Pointer+" ") + t.Text.Render(advice)
	if command == "" {
		return line
	}
	return line + "  " + m.Button(t.Badge.Render(fmt.Sprintf(" %s %s ", m.Key(command).Help().Key, command)), func() { m.Do(command) })
}

// table draws the tab's title and note, and the rows that are in sight under their head.
func (m *model) table(width, height int) (lines []string) {
	t, table := m.Theme, m.s.Table
	if m.s.Tab == organise.Crosstable {
		table = m.roundsInSight(table, width-2)
	}
	if m.s.Tab == organise.Pairings {
		table = m.awaited(table)
	}
	rows := table.Lines(width - 2)
	var foot []string
	if table.Note != "" {
		foot = append([]string{""}, screen.Wrap(t.Muted, table.Note, width)...)
	}
	if m.s.Tab != organise.Rules {
		place := ""
		if len(rows)+1+len(foot) > height {
			place = fmt.Sprintf("%d of %d", *m.s.Cursor()+1, len(table.Rows))
		}
		lines = []string{screen.Spread(t.Title.Render(table.Title), t.Faint.Render(place), width), "  " + t.Muted.Render(rows[0])}
	}
	wide := min(screen.Widest(rows)+3, width)
	return slices.Concat(lines, m.list().Draw(m.Shell, len(table.Rows), wide, height-len(lines)-len(foot), func(i int) string { return t.Text.Render(rows[i+1]) }), foot)
}

// awaited puts a dot where a result is to come, which on paper is left blank for a pen.
func (m *model) awaited(table text.Table) text.Table {
	table = table.Only(func(int, text.Column) bool { return true }) // a copy
	result := slices.IndexFunc(table.Columns, func(c text.Column) bool { return c.Kind == text.Result })
	for _, row := range table.Rows {
		row[result] = cmp.Or(row[result], m.Theme.Glyphs.Dot)
	}
	return table
}

// roundsInSight keeps the latest of the crosstable's rounds that fit, or earlier ones if it has been scrolled.
func (m *model) roundsInSight(table text.Table, width int) text.Table {
	const keys = 2
	rounds := len(m.s.Event.Rounds) * m.s.Event.Games()
	longest := len(fmt.Sprint(len(table.Rows))) + len("w1") + 2
	shown := min(rounds, max((width-46)/max(longest, 6), 1))
	m.later = min(m.later, rounds-shown)
	last := keys + rounds - m.later
	only := table.Only(func(i int, _ text.Column) bool { return i < keys || i >= last-shown && i < last || i >= keys+rounds })
	if shown < rounds {
		only.Title += " (←→ for other rounds)"
	}
	return only
}

// aside is what goes beside the table, or nil.
func (m *model) aside(height int) []string {
	t, s := m.Theme, m.s
	if s.Tab == organise.Rules {
		o := s.Event.Options()[*s.Cursor()]
		lines := slices.Concat([]string{t.Title.Render(o.Title), ""}, screen.Wrap(t.Text, o.About, asideWidth), []string{""})
		for _, choice := range o.Choices {
			if choice == o.Get(s.Event.Rules) {
				lines = append(lines, t.Good.Render(t.Glyphs.Yes+" "+choice))
			} else {
				lines = append(lines, t.Muted.Render("  "+choice))
			}
		}
		return lines
	}
	start, revealed := s.Event.Start(s.Round)
	if s.Tab != organise.Pairings || !revealed {
		return nil
	}
	const cardRows = 9
	drawing := strings.Split(board.Fit(t, start.Variant.Files(), asideWidth, height-cardRows).Render(board.Of(engine.NewPosition(start))), "\n")
	return append(drawing, card.Panel(t, start, asideWidth, height-len(drawing))...)
}

// reasons gives up the gaps between its paragraphs where the window is short.
func (m *model) reasons() []string {
	const chrome = 4
	var sections []screen.Section
	for i, paragraph := range m.s.Reasons {
		if i == 0 {
			sections = append(sections, screen.Section{Lines: screen.Wrap(m.Theme.Title, paragraph, reasonsWidth)})
		} else {
			sections = append(sections, screen.Gap(1), screen.Section{Lines: screen.Wrap(m.Theme.Text, paragraph, reasonsWidth)})
		}
	}
	return screen.Stack(m.Height-chrome, sections...)
}
