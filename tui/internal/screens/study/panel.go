package study

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/analysis"
)

const (
	leastMoveRows = 5
	// From this height there is room to wrap the game's particulars.
	roomyPanel = 28
)

// studyPanel stacks the game's particulars or the engine's lines, the moves, and what is said of the one on the board.
func (m *model) studyPanel(width, height int) []string {
	head := m.analysisRows(width)
	switch particulars := m.particulars(width, min(1+height/roomyPanel, 2)); {
	case head == nil:
		head = particulars
	case height >= roomyPanel && len(particulars) > 0:
		head = slices.Concat(particulars, []string{rule(m.Theme, width)}, head)
	}
	if len(head) > 0 {
		head = append(head, rule(m.Theme, width))
	}
	head = append(head, m.placementRows()...)
	news := m.news(width)
	room := height - len(head) - len(news)
	comment := m.page(m.wrap(m.s.Remarks(), width), min(room-leastMoveRows-1, height/2))
	if len(comment)+len(news) > 0 {
		comment = append([]string{rule(m.Theme, width)}, comment...)
	}
	room -= len(comment)
	return slices.Concat(head, screen.Block(m.moveRows(width, room), width, room), comment, news)
}

func (m *model) moveRows(width, height int) []string {
	switch root := m.s.Root(); {
	case root == nil:
		return nil
	case len(root.Children) > 0:
		return m.moves.Draw(m.Shell, m.cursor(), m.at != nil, width, height)
	}
	t := m.Theme
	step := func(typed, does string) screen.Section {
		return screen.Section{Lines: append([]string{t.Key.Render(t.Moves(typed))}, screen.Bullet(" ", t.Muted, does, width)...), Spare: 1}
	}
	var example []engine.Move
	for p := m.s.Root().Position; len(example) < 2 && p.HasMoves(); p = p.Play(example[len(example)-1]) {
		move, err := p.ParseMove([...]string{"e4", "e5"}[p.Turn()])
		if err != nil {
			move = p.Moves()[0]
		}
		example = append(example, move)
	}
	sections := []screen.Section{{Lines: []string{t.Title.Render("No moves yet")}}, screen.Gap(2)}
	if len(example) > 0 {
		sections = append(sections, step(movetree.Written(m.s.Root().Position, example), "Type as many moves as you like, or move a piece."), screen.Gap(2))
	}
	return screen.Stack(height, append(sections, step("setup 294", "Choose the start by its number, letters or FEN."), screen.Gap(2),
		step("tag White Ada", "Name the players."), screen.Gap(2), step("save", "Keep it among the saved games."))...)
}

func (m *model) particulars(width, rowsEach int) []string {
	brief := func(style lipgloss.Style, paragraph string) []string {
		lines := screen.Wrap(style, fmt.Sprintf("%.200s", paragraph), width)
		if len(lines) > rowsEach {
			lines[rowsEach-1] = screen.Cut(lines[rowsEach-1]+" "+lines[rowsEach], width)
		}
		return lines[:min(len(lines), rowsEach)]
	}
	rows := slices.Concat(brief(m.Theme.Title, m.s.Ending), brief(m.Theme.Muted, text.Occasion(m.s.Game.Tags)), brief(m.Theme.Muted, m.s.Opening))
	for i, row := range rows {
		rows[i] = m.Button(row, func() { m.Do("tag") })
	}
	return rows
}

// analysisRows draws the engine's lines, any of which a click adds to the tree.
func (m *model) analysisRows(width int) []string {
	t := m.Theme
	a, on := m.s.Analysis()
	if !on {
		return nil
	}
	title := "Analysis"
	if a.Threat {
		title = t.Bad.Bold(true).Render(a.Position.Turn().Title() + "'s threat")
	}
	rows := analysis.Rows(t, title, a.Position, a.Lines, width)
	for i := range a.Lines[:min(len(a.Lines), len(rows)-analysis.HeadRows)] {
		rows[analysis.HeadRows+i] = m.Button(rows[analysis.HeadRows+i], func() { m.Do(fmt.Sprint("add ", i+1)) })
	}
	return rows
}

// placementRows lists the turns of a Play&Start, such as Kb for a king on the b-file.
func (m *model) placementRows() []string {
	t, whole := m.Theme, m.s.Game.PlayStart
	if whole == nil {
		return nil
	}
	shown := m.s.Placements()
	if built, placing := m.s.Placed(); placing {
		shown = len(built.Files())
	} else if m.at.Parent != nil {
		shown = 0
	}
	var row strings.Builder
	judged := m.s.Placing()
	for turn, file := range whole.Files() {
		name := m.s.Letters().Of(engine.KindOf(whole.Order()[turn])) + string(rune('a'+file))
		cell := " " + t.Muted.Render(name)
		if turn < len(judged) && judged[turn].Slip() {
			name += "?"
			cell = " " + t.Warn.Render(name)
		}
		if turn+1 == shown {
			cell = t.Selected.Render(t.Glyphs.Pointer + name)
		}
		row.WriteString(m.Button(cell, func() { m.Answer(m.s.ShowPlaced(turn + 1)) }))
	}
	return []string{row.String()}
}

// news is what must stay in sight, whatever the last notice was.
func (m *model) news(width int) (rows []string) {
	t := m.Theme
	if waiting := m.s.Waiting(); len(waiting) > 0 {
		row := t.Key.Render("rest") + t.Muted.Render(" plays ") + t.Warn.Render(words.Clean(strings.Join(waiting[:min(len(waiting), width)], " ")))
		rows = append(rows, m.Button(screen.Cut(row, width), func() { m.Do("rest") }))
	}
	if err := m.s.DraftError(); err != nil {
		warning := screen.Notice{Tone: session.Warning, Text: "No draft is kept: " + words.RootCause(err).Error()}.Lines(t, width)
		rows = append(rows, warning[:min(len(warning), 2)]...)
	}
	return rows
}

type wrapping struct {
	text  string
	width int
	rows  []string
}

// wrap breaks a comment into rows. One may be a million characters long, so that is done once and not for every frame.
func (m *model) wrap(comment string, width int) []string {
	if comment != m.wrapped.text || width != m.wrapped.width {
		m.wrapped = wrapping{comment, width, screen.Wrap(lipgloss.NewStyle(), comment, width)}
	}
	return m.wrapped.rows
}

// page returns those of some rows that are in sight. Pages go round.
func (m *model) page(rows []string, height int) []string {
	if m.commentPages = 1; len(rows) <= height {
		return rows
	}
	perPage := max(height-1, 1)
	m.commentPages = (len(rows) + perPage - 1) / perPage
	page := m.commentPage % m.commentPages
	more := m.Theme.Key.Render("space") + m.Theme.Muted.Render(fmt.Sprintf(" more (%d of %d)", page+1, m.commentPages))
	return append(slices.Clone(rows[page*perPage:min((page+1)*perPage, len(rows))]), more)
}
