package study

import (
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/study"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/atlas"
	"github.com/backrank/backrank/lessons/review"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
)

// reviewPanel stacks the score and the graph or the engine's lines, the moves, and what there is to say of
// the last one. On the main line their shares depend on the window alone, so nothing jumps about.
func (m *model) reviewPanel(width, height int) []string {
	t, chart := m.Theme, graph{m.s.Review(), width}
	head := append([]string{m.heading(width)}, chart.rows(t, m.at.Trunk().Ply, min(height/5, 8))...)
	for i, row := range head[1:] {
		head[i+1] = m.Strip(row, func(x int) { m.Answer(m.s.ShowPly(chart.pointedAt(x))) })
	}
	if lines := m.analysisRows(width); lines != nil {
		head = slices.Concat(lines, []string{rule(t, width)})
	}
	if m.at.Parent == nil {
		head = append(head, m.placementRows()...)
	}
	news := m.news(width)
	remarkRows := min(height*9/20, 12) - len(news)

	var remarks []screen.Section
	switch {
	case m.s.Preview() != "":
		remarks = []screen.Section{{Lines: []string{screen.Spread(t.Title.Render(m.s.Preview()), t.Key.Render("keep")+t.Muted.Render(" adds it"), width)}}}
		if judged := m.s.Judged(); judged.Verdict != review.OK {
			remarks = append(remarks, screen.Section{Lines: screen.Wrap(t.Text, t.Moves(judged.Comment()), width)})
		}
		remarkRows = min(remarkRows, len(screen.Stack(remarkRows, remarks...)))
	case m.at.Variation() != nil:
		remarks = []screen.Section{{Lines: m.page(m.wrap(m.s.Remarks(), width), remarkRows)}}
		remarkRows = len(remarks[0].Lines)
	case m.at.Parent == nil:
		remarks = m.withComment(m.summary(width), width, remarkRows)
	case m.s.Sealed(): // a comment may give the answer away
		remarks = m.remarks(width)
	default:
		remarks = m.withComment(m.remarks(width), width, remarkRows)
	}
	moveRows := height - len(head) - 1 - remarkRows - len(news)
	said := screen.Block(screen.Stack(remarkRows, remarks...), width, remarkRows)
	return slices.Concat(head, screen.Block(m.moveRows(width, moveRows), width, moveRows), []string{rule(t, width)}, said, news)
}

// withComment puts the annotator's words under the review's, or on pages after them if there is no room for both.
func (m *model) withComment(remarks []screen.Section, width, height int) []screen.Section {
	comment := m.wrap(m.at.Notes().Prose(), width)
	both := slices.Concat(remarks, []screen.Section{screen.Gap(8), {Lines: comment}})
	if len(comment) == 0 || len(screen.Stack(height, both...)) <= height {
		return both
	}
	first := screen.Block(screen.Stack(height-1, remarks...), width, height-1)
	return []screen.Section{{Lines: m.page(slices.Concat(first, comment), height)}}
}

// heading gives the score, beside the engine's progress or its name.
func (m *model) heading(width int) string {
	t, r := m.Theme, m.s.Review()
	var worth string
	if score, known := r.Score(m.at.Trunk().Ply); known && m.at.Variation() == nil {
		worth = t.Title.Render(study.Worth(score))
	}
	percent := int(100 * r.Progress())
	switch {
	case m.s.Reviewing():
		return screen.Spread(worth, screen.Meter(t, percent, 100, width/2)+t.Muted.Render(fmt.Sprintf(" %3d%%", percent)), width)
	case percent < 100:
		return screen.Spread(worth, t.Warn.Render(fmt.Sprintf("stopped at %d%%", percent)), width)
	}
	return screen.Spread(worth, t.Faint.Render(screen.Cut("reviewed by "+words.Clean(r.Analyst), width-10)), width)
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
		{Lines: m.slips(width), Spare: 1},
		{Lines: screen.Wrap(t.Muted, `Type "try" to look for better moves yourself, or "story" to follow the castlings.`, width), Spare: 1},
	}
}

// slips counts those of the Play&Start, which lie before the first move.
func (m *model) slips(width int) []string {
	slips := slices.DeleteFunc(m.s.Placing(), func(j atlas.Judgement) bool { return !j.Slip() })
	if len(slips) == 0 {
		return nil
	}
	return screen.Wrap(m.Theme.Warn, words.Count(len(slips), "slip")+" in the placing; ← goes there.", width)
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
	case m.s.Sealed():
		offer := func(key, command, does string) screen.Section {
			return screen.Section{Lines: []string{m.Button(t.Key.Render(screen.Pad(key, 8))+t.Text.Render(does), func() { m.Do(command) })}}
		}
		return append(m.verdict(name, width), screen.Gap(6), offer("ctrl+t", "try", "look for a better move"), offer("space", "why", "show why"))
	default:
		sections = slices.Concat(m.verdict(name, width), reasonRows(t, move, width), []screen.Section{screen.Gap(6)},
			best, lineRows(t, t.Bad.Render(t.Glyphs.No+" reply"), move.After(), move.Reply, width))
	}
	for _, e := range m.s.Story {
		if m.s.Review().MoveOf(e) == m.at.Ply-1 && (move.Verdict == review.OK || e.Kind != review.Missed && e.Kind != review.Overlooked) {
			sections = append(sections, screen.Gap(6), screen.Section{Lines: screen.Bullet(t.Accent.Render("°"), t.Muted, t.Moves(e.Text), width), Spare: 5})
		}
	}
	return sections
}

func (m *model) verdict(name string, width int) []screen.Section {
	t, verdict := m.Theme, m.s.Judged().Verdict
	return []screen.Section{
		{Lines: []string{styleOf(t, verdict).Bold(true).Render(name + verdict.Mark() + " is " + verdict.Phrase())}},
		{Lines: screen.Wrap(t.Muted, study.Chances(m.s.Review(), m.at.Ply-1), width), Spare: 3},
	}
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
		sections = append(sections, screen.Section{Lines: []string{screen.Pad(label, indent) + t.Moves(movetree.Written(p, line[:fit]))}, Spare: spare})
		for _, move := range line[:fit] {
			p = p.Play(move)
		}
		line, label = line[fit:], ""
	}
	return sections
}
