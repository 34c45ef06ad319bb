package playing

import (
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/play"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/card"
	"github.com/backrank/backrank/variants"
)

// leastMoveRows is kept for the move list, whatever else wants the room.
const leastMoveRows = 3

// panel puts the large clocks, if there is room for them, and any warning around the main part.
func (m *model) panel(stage screen.Stage, near engine.Color) []string {
	t, width := m.Theme, stage.PanelWidth
	var above, below []string
	if m.s.Timed() && t.Terminal.UTF8 && stage.PanelHeight >= largeClocksFrom {
		above, below = append(m.largeClock(near.Other()), ""), append([]string{""}, m.largeClock(near)...)
	}
	if err := m.s.SaveError(); err != nil {
		warning := screen.Notice{Tone: session.Warning, Text: "Not saved, still trying: " + words.RootCause(err).Error()}.Lines(t, width)
		above = append(above, warning[:min(len(warning), 3)]...)
	}
	height := stage.PanelHeight - len(above) - len(below)
	main := m.mainPanel(width, height)
	return slices.Concat(above, screen.Block(main, width, height), below)
}

func (m *model) mainPanel(width, height int) []string {
	t, g := m.Theme, m.s.Game()
	switch {
	case m.s.Hold() == play.Paused:
		return append([]string{t.Title.Render("Paused"), ""}, screen.Wrap(t.Muted, "The clocks are stopped and the board is hidden.", width)...)
	case m.guide.Open && g.Placing():
		return m.plannedGuide(width)
	case m.guide.Open:
		return m.guide.Panel(t, g.PositionAt(0), m.s.Board().At.Moves(), width, height)
	case g.Placing() && g.Outcome().Over():
		return slices.Concat(m.result(width), []string{""}, m.placements())
	case g.Placing():
		return screen.Stack(height, m.placingSections(width)...)
	}

	head := m.status(width)
	if start, ok := m.s.UntouchedStart(); ok {
		sections := slices.Concat([]screen.Section{{Lines: head}, screen.Gap(5)}, card.Sections(t, start, width), m.lessonOffer(width), m.analysis(width), m.adjustments(width),
			block(3, screen.Wrap(t.Faint, "Type atlas for more.", width)...))
		sections[2].Spare = 6 // the card's title, which the header repeats
		return screen.Stack(height, sections...)
	}
	head = append(head, "")
	foot := screen.Stack(height-len(head)-leastMoveRows, slices.Concat(m.lessonOffer(width), m.analysis(width), m.adjustments(width), m.castlings())...)
	rows := max(height-len(head)-len(foot), 0)
	list := m.moves.Draw(m.Shell, m.s.Board().At, rows, func(n *movetree.Node) string { return t.Moves(n.SAN()) }, m.s.Show)
	return slices.Concat(head, list, make([]string, rows-len(list)), foot)
}

func (m *model) result(width int) []string {
	t, outcome := m.Theme, m.s.Game().Outcome()
	score := strings.NewReplacer("1/2", "½", "-", "–").Replace(string(outcome.Result))
	lines := append([]string{t.Badge.Render(" " + score + " ")}, screen.Wrap(t.Title, outcome.String(), width)...)
	if m.s.InMatch() {
		lines = append(lines, screen.Wrap(t.Muted, "Match: "+words.Clean(m.s.MatchScore()), width)...)
	}
	return slices.Concat(lines, []string{""}, m.ways.View(m.Shell, width, len(m.ways.Commands)))
}

func (m *model) status(width int) []string {
	t, g := m.Theme, m.s.Game()
	line := t.Title.Render(g.Turn().Title() + " to move")
	switch {
	case g.Outcome().Over():
		return m.result(width)
	case m.s.LookingBack():
		line = t.Warn.Render("Looking back") + t.Muted.Render(": end returns")
	case m.s.Loading() != "":
		line = t.Title.Render("The engine is loading" + t.Glyphs.Ellipsis)
	case m.s.ComputersTurn() && m.s.Hold() == play.NotHeld:
		line = t.Title.Render(g.Turn().Title() + " is thinking" + t.Glyphs.Ellipsis)
	case g.Position().InCheck():
		line += t.Bad.Render(", in check")
	}
	opening := screen.Wrap(t.Muted, words.Clean(m.s.Opening()), width)
	return append([]string{line}, opening[:min(len(opening), 2)]...)
}

// block is a section with a blank line above it that goes when the section does.
func block(spare int, lines ...string) []screen.Section {
	return []screen.Section{screen.Gap(spare + 5), {Lines: lines, Spare: spare}}
}

func (m *model) castlings() []screen.Section {
	p, c := m.s.Board().At.Position, m.s.Viewer()
	low, high := p.Castling(c, variants.Low), p.Castling(c, variants.High)
	if low.Breaks(engine.NoRight) && high.Breaks(engine.NoRight) || m.s.Game().Outcome().Over() {
		return nil
	}
	return block(2, guide.Summary(m.Theme, low), guide.Summary(m.Theme, high))
}

func (m *model) lessonOffer(width int) []screen.Section {
	if m.s.Lesson() == "" {
		return nil
	}
	return block(0, screen.Wrap(m.Theme.Accent, "Tab draws the rule. Type learn for the lesson on it.", width)...)
}

func (m *model) adjustments(width int) []screen.Section {
	swaps := text.Adjustments(m.s.Board().At.Position)
	if len(swaps) == 0 || m.s.Game().Outcome().Over() {
		return nil
	}
	return block(0, append([]string{m.Theme.Accent.Render("Bishop Adjustment is open")}, screen.Wrap(m.Theme.Text, m.Theme.Moves(strings.Join(swaps, "\n")), width)...)...)
}
