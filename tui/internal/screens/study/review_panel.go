package study

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/study"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/review"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
)

// reviewPanel stacks the score, the graph, the moves and what there is to say of the last one. Their
// shares depend on the window alone, so nothing jumps about.
func (m *model) reviewPanel(width, height int) []string {
	t, chart := m.Theme, graph{m.s.Review(), width}
	head := append([]string{m.heading(width)}, chart.rows(t, m.at.Trunk().Ply, min(height/5, 8))...)
	for i, row := range head[1:] {
		head[i+1] = m.Strip(row, func(x int) { m.Answer(m.s.ShowPly(chart.pointedAt(x))) })
	}
	remarkRows := min(height*9/20, 12)
	moveRows := height - len(head) - 1 - remarkRows

	var remarks []screen.Section
	switch first := m.at.Variation(); {
	case first != nil:
		remarks = []screen.Section{{Lines: screen.Wrap(t.Title, cmp.Or(first.Before.Prose(), "Another line"), width)}}
		if judged := m.s.Judged(); judged.Verdict != review.OK {
			remarks = append(remarks, screen.Section{Lines: screen.Wrap(t.Text, t.Moves(judged.Comment()), width)})
		}
	case m.at.Parent == nil:
		remarks = m.summary(width)
	default:
		remarks = m.remarks(width)
	}
	remarks = append(remarks, screen.Section{Lines: screen.Wrap(t.Muted, fmt.Sprintf("%.400s", m.at.Comment.Prose()), width), Spare: 8})
	moves := screen.Block(m.moves.Draw(m.Shell, m.at, moveRows, m.label(), m.s.Show), width, moveRows)
	return slices.Concat(head, moves, []string{rule(t, width)}, screen.Stack(remarkRows, remarks...))
}

// heading gives the score, beside the engine's progress or its name.
func (m *model) heading(width int) string {
	t, r := m.Theme, m.s.Review()
	var worth string
	if score, known := r.Score(m.at.Trunk().Ply); known && m.at.Variation() == nil {
		worth = t.Title.Render(scoreText(score))
	}
	percent := int(100 * r.Progress())
	switch {
	case m.s.Analysing():
		return screen.Spread(worth, screen.Meter(t, percent, 100, width/2)+t.Muted.Render(fmt.Sprintf(" %3d%%", percent)), width)
	case percent < 100:
		return screen.Spread(worth, t.Warn.Render(fmt.Sprintf("stopped at %d%%", percent)), width)
	}
	return screen.Spread(worth, t.Faint.Render(screen.Cut("reviewed by "+words.Clean(r.Analyst), width-10)), width)
}

func scoreText(score computer.Score) string {
	if moves, isMate := score.Mate(); isMate && moves == 0 {
		return "Checkmate"
	}
	return score.String()
}

// summary tables both players' errors.
func (m *model) summary(width int) []screen.Section {
	t, r := m.Theme, m.s.Review()
	row := func(label string, cell func(engine.Color) string) string {
		return screen.Pad(label, 16) + fmt.Sprintf("%6s%7s", cell(engine.White), cell(engine.Black))
	}
	table := []string{t.Muted.Render(row("", engine.Color.Title))}
	for _, v := range review.Errors {
		label := screen.Pad(styleOf(t, v).Render(v.Mark()), 3) + v.Plural()
		table = append(table, row(label, func(c engine.Color) string { return fmt.Sprint(r.Count(c, v)) }))
	}
	advice := "↓ goes to the first error" + m.s.ByWhom() + "."
	if _, found := m.s.NextError(1); !found && r.Done() {
		advice = "The engine finds no error" + m.s.ByWhom() + "."
	}
	return []screen.Section{
		{Lines: table}, screen.Gap(2), {Lines: screen.Wrap(t.Text, advice, width)},
		{Lines: screen.Wrap(t.Muted, `Type "try" to look for better moves yourself, or "story" to follow the castlings.`, width), Spare: 1},
	}
}

// remarks speaks of the move just made.
func (m *model) remarks(width int) []screen.Section {
	t, move := m.Theme, m.s.Judged()
	name := t.Moves(text.Numbered(move.Before, move.Played))
	sections := []screen.Section{{Lines: []string{t.Title.Render(name)}}}
	best := lineRows(t, t.Good.Render(t.Glyphs.Yes+" best "), move.Before, move.Best, width)
	switch {
	case !move.Judged:
		sections[0].Lines[0] += t.Muted.Render(" is not judged yet")
	case move.WasBest():
		sections[0].Lines[0] += t.Good.Render(" is best")
	case move.Verdict == review.OK:
		sections = append(sections, best...)
	default:
		sections = slices.Concat([]screen.Section{
			{Lines: []string{styleOf(t, move.Verdict).Bold(true).Render(name + move.Verdict.Mark() + " is " + move.Verdict.Phrase())}},
			{Lines: screen.Wrap(t.Muted, study.Chances(m.s.Review(), m.at.Ply-1), width), Spare: 3},
		}, reasonRows(t, move, width), []screen.Section{screen.Gap(6)},
			best, lineRows(t, t.Bad.Render(t.Glyphs.No+" reply"), move.After(), move.Reply, width))
	}
	for _, e := range m.s.Story {
		if m.s.Review().MoveOf(e) == m.at.Ply-1 && (move.Verdict == review.OK || e.Kind != review.Missed && e.Kind != review.Overlooked) {
			sections = append(sections, screen.Gap(6), screen.Section{Lines: screen.Bullet(t.Accent.Render("°"), t.Muted, t.Moves(e.Text), width), Spare: 5})
		}
	}
	return sections
}

func reasonRows(t theme.Theme, move review.Move, width int) (sections []screen.Section) {
	for i, reason := range move.Reasons {
		sections = append(sections, screen.Gap(7), screen.Section{Lines: screen.Wrap(t.Text, t.Moves(reason.Text), width), Spare: min(i, 2)})
	}
	return sections
}

// lineRows writes as much of a line as two rows hold, and can spare the second.
func lineRows(t theme.Theme, label string, p engine.Position, line []engine.Move, width int) []screen.Section {
	var sections []screen.Section
	indent := screen.Widest([]string{label}) + 1
	for spare := 0; len(line) > 0 && spare <= 4; spare += 4 {
		fit := len(text.FitLine(p, line, width-indent))
		sections = append(sections, screen.Section{Lines: []string{screen.Pad(label, indent) + t.Moves(text.Line(p, line[:fit]))}, Spare: spare})
		for _, move := range line[:fit] {
			p = p.Play(move)
		}
		line, label = line[fit:], ""
	}
	return sections
}
