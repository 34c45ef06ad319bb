package review

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/coach"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/review"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/theme"
)

// A layout shares out the panel's rows. It depends on the window alone, so nothing jumps about.
type layout struct{ graph, movesTop, moves, remarks int }

func layOut(height int) layout {
	l := layout{graph: min(height/5, 8), remarks: min(height*9/20, 12)}
	l.movesTop = 1 + l.graph + 1
	l.moves = height - l.movesTop - 1 - l.remarks
	return l
}

// panel stacks the score, the graph, the moves and what there is to say of the last one.
func (s *Screen) panel(width, height int) []string {
	t, r, rows := s.env.Theme, s.session.Review, layOut(height)
	moves := s.moves.Rows(t, s.session.Game.Start, len(r.Moves), s.shown, rows.moves, func(ply int) string {
		m := r.Moves[ply]
		if !m.Judged {
			return t.Faint.Render(m.Before.SAN(m.Played))
		}
		return styleOf(t, m.Verdict).Render(m.Before.SAN(m.Played) + m.Verdict.Mark())
	})
	remarks := s.summary(width)
	if s.shown > 0 {
		remarks = s.remarks(width)
	}
	return slices.Concat(
		[]string{s.heading(width)}, graph{r, width}.rows(t, s.shown, rows.graph),
		screen.Block(moves, width, rows.moves), []string{rule(t, width)}, screen.Stack(rows.remarks, remarks...))
}

func rule(t theme.Theme, width int) string {
	return t.Rule.Render(strings.Repeat(t.Glyphs.Line, width))
}

// heading gives the score, beside the engine's progress or its name.
func (s *Screen) heading(width int) string {
	t, r := s.env.Theme, s.session.Review
	var worth string
	if score, known := r.Score(s.shown); known {
		worth = t.Title.Render(scoreText(score))
	}
	percent := int(100 * r.Progress())
	switch {
	case s.run != nil:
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
func (s *Screen) summary(width int) []screen.Section {
	t, r := s.env.Theme, s.session.Review
	row := func(label string, cell func(engine.Color) string) string {
		return screen.Pad(label, 16) + fmt.Sprintf("%6s%7s", cell(engine.White), cell(engine.Black))
	}
	table := []string{t.Muted.Render(row("", engine.Color.Title))}
	for _, v := range review.Errors {
		label := screen.Pad(styleOf(t, v).Render(v.Mark()), 3) + v.Plural()
		table = append(table, row(label, func(c engine.Color) string { return fmt.Sprint(r.Count(c, v)) }))
	}
	advice := "↓ goes to the first error" + s.byWhom() + "."
	if _, found := r.NextError(-1, 1, s.players...); !found && r.Done() {
		advice = "The engine finds no error" + s.byWhom() + "."
	}
	return []screen.Section{
		{Lines: table}, screen.Gap(2), {Lines: screen.Wrap(t.Text, advice, width)},
		{Lines: screen.Wrap(t.Muted, `Type "try" to look for better moves yourself, or "story" to follow the castlings.`, width), Spare: 1},
	}
}

// remarks speaks of the move just made.
func (s *Screen) remarks(width int) []screen.Section {
	t, m := s.env.Theme, s.last()
	name := text.Numbered(m.Before, m.Played)
	sections := []screen.Section{{Lines: []string{t.Title.Render(name)}}}
	best := lineRows(t.Good.Render(t.Glyphs.Yes+" best "), m.Before, m.Best, width)
	switch {
	case !m.Judged:
		sections[0].Lines[0] += t.Muted.Render(" is not judged yet")
	case m.WasBest():
		sections[0].Lines[0] += t.Good.Render(" is best")
	case m.Verdict == review.OK:
		sections = append(sections, best...)
	default:
		sections = slices.Concat([]screen.Section{
			{Lines: []string{styleOf(t, m.Verdict).Bold(true).Render(name + m.Verdict.Mark() + " is " + m.Verdict.Phrase())}},
			{Lines: screen.Wrap(t.Muted, coach.Chances(s.session.Review, s.shown-1), width), Spare: 3},
		}, reasonRows(t, m, width), []screen.Section{screen.Gap(6)},
			best, lineRows(t.Bad.Render(t.Glyphs.No+" reply"), m.After(), m.Reply, width))
	}
	for _, e := range s.story {
		if s.session.Review.MoveOf(e) == s.shown-1 && (m.Verdict == review.OK || e.Kind != review.Missed && e.Kind != review.Overlooked) {
			sections = append(sections, screen.Gap(6), screen.Section{Lines: screen.Bullet(t.Accent.Render("°"), t.Muted, e.Text, width), Spare: 5})
		}
	}
	return sections
}

func reasonRows(t theme.Theme, m review.Move, width int) (sections []screen.Section) {
	for i, reason := range m.Reasons {
		sections = append(sections, screen.Gap(7), screen.Section{Lines: screen.Wrap(t.Text, reason.Text, width), Spare: min(i, 2)})
	}
	return sections
}

// lineRows writes as much of a line as two rows hold, and can spare the second.
func lineRows(label string, p engine.Position, line []engine.Move, width int) []screen.Section {
	var sections []screen.Section
	indent := screen.Widest([]string{label}) + 1
	for spare := 0; len(line) > 0 && spare <= 4; spare += 4 {
		fit := len(line)
		for fit > 1 && len(text.Line(p, line[:fit])) > width-indent {
			fit--
		}
		sections = append(sections, screen.Section{Lines: []string{screen.Pad(label, indent) + text.Line(p, line[:fit])}, Spare: spare})
		for _, m := range line[:fit] {
			p = p.Play(m)
		}
		line, label = line[fit:], ""
	}
	return sections
}
