package playing

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/play"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/card"
	"github.com/backrank/backrank/variants"
)

// leastMoveRows is kept for the move list, whatever else wants the room.
const leastMoveRows = 3

// panel puts the large clocks, if there is room for them, and any warning around the main part.
func (s *Screen) panel(stage screen.Stage, near engine.Color) []string {
	t, width := s.env.Theme, stage.PanelWidth
	var above, below []string
	if s.session.Timed() && t.Terminal.UTF8 && stage.PanelHeight >= largeClocksFrom {
		above, below = append(s.largeClock(near.Other()), ""), append([]string{""}, s.largeClock(near)...)
	}
	if err := s.session.SaveError(); err != nil {
		warning := screen.Notice{Tone: screen.Warning, Text: "Not saved, still trying: " + rootCause(err)}.Lines(t, width)
		above = append(above, warning[:min(len(warning), 3)]...)
	}
	height := stage.PanelHeight - len(above) - len(below)
	s.panelRows.menu, s.panelRows.moves, s.panelRows.movesEnd = 0, 0, 0
	main := s.mainPanel(width, height)
	s.panelRows.menu += len(above)
	s.panelRows.moves += len(above)
	s.panelRows.movesEnd += len(above)
	return slices.Concat(above, screen.Block(main, width, height), below)
}

// rootCause leaves out the file's path, which would fill the panel.
func rootCause(err error) string {
	text := words.Clean(err.Error())
	return strings.TrimSpace(text[strings.LastIndex(text, ": ")+1:])
}

func (s *Screen) mainPanel(width, height int) []string {
	t, g := s.env.Theme, s.session.Game()
	switch {
	case s.menuOpen:
		return s.withMenu([]string{t.Title.Render("Game menu"), ""}, width)
	case s.session.Hold() == play.Paused:
		return append([]string{t.Title.Render("Paused"), ""}, screen.Wrap(t.Muted, "The clocks are stopped and the board is hidden.", width)...)
	case s.guide.Open && g.Placing():
		return s.plannedGuide(width)
	case s.guide.Open:
		return s.guide.Panel(t, g.PositionAt(0), s.shownMoves(), width, height)
	case g.Placing() && g.Outcome().Over():
		return slices.Concat(s.result(width), []string{""}, s.placements())
	case g.Placing():
		return screen.Stack(height, s.placingSections(width)...)
	}

	head := s.status(width)
	if start, ok := s.untouchedStart(); ok {
		sections := slices.Concat([]screen.Section{{Lines: head}, screen.Gap(5)}, card.Sections(t, start, width), s.lessonOffer(width), s.analysis(width))
		sections[2].Spare = 6 // the card's title, which the header repeats
		return screen.Stack(height, sections...)
	}
	head = append(head, "")
	foot := screen.Stack(height-len(head)-leastMoveRows, slices.Concat(s.lessonOffer(width), s.analysis(width), s.adjustments(width), s.castlings())...)
	rows := max(height-len(head)-len(foot), 0)
	s.panelRows.moves, s.panelRows.movesEnd = len(head), len(head)+rows
	moves := g.Moves()
	list := s.moves.Rows(t, g.PositionAt(0), len(moves), s.session.Shown(), rows, func(ply int) string {
		return t.Text.Render(g.PositionAt(ply).SAN(moves[ply]))
	})
	return slices.Concat(head, screen.Block(list, width, rows), foot)
}

// untouchedStart returns the start of a game that awaits its first move. Recognising a start means
// building it again, so later frames do not try.
func (s *Screen) untouchedStart() (variants.Start, bool) {
	g := s.session.Game()
	if g.Plies() > 0 || g.Outcome().Over() {
		return variants.Start{}, false
	}
	return g.Position().Start()
}

func (s *Screen) withMenu(lines []string, width int) []string {
	t, words := s.env.Theme, s.menuWords()
	s.panelRows.menu = len(lines)
	return append(lines, s.menu.Rows(t, len(words), width, len(words), func(i int) string {
		return t.Text.Render(fmt.Sprintf("%-9s", words[i].Name)) + t.Muted.Render(words[i].Does)
	})...)
}

func (s *Screen) result(width int) []string {
	t, outcome := s.env.Theme, s.session.Game().Outcome()
	score := strings.NewReplacer("1/2", "½", "-", "–").Replace(string(outcome.Result))
	lines := append([]string{t.Badge.Render(" " + score + " ")}, screen.Wrap(t.Title, outcome.String(), width)...)
	if s.session.InMatch() {
		lines = append(lines, screen.Wrap(t.Muted, "Match: "+words.Clean(s.session.MatchScore()), width)...)
	}
	return s.withMenu(append(lines, ""), width)
}

func (s *Screen) status(width int) []string {
	t, g := s.env.Theme, s.session.Game()
	line := t.Title.Render(g.Turn().Title() + " to move")
	switch {
	case g.Outcome().Over():
		return s.result(width)
	case s.session.Shown() != g.Plies():
		line = t.Warn.Render("Looking back") + t.Muted.Render(": end returns")
	case s.session.ComputersTurn() && s.session.Hold() == play.NotHeld:
		line = t.Title.Render(g.Turn().Title() + " is thinking" + t.Glyphs.Ellipsis)
	case g.Position().InCheck():
		line += t.Bad.Render(", in check")
	}
	opening := screen.Wrap(t.Muted, words.Clean(s.session.Opening()), width)
	return append([]string{line}, opening[:min(len(opening), 2)]...)
}

// block is a section with a blank line above it that goes when the section does.
func block(spare int, lines ...string) []screen.Section {
	return []screen.Section{screen.Gap(spare + 5), {Lines: lines, Spare: spare}}
}

func (s *Screen) castlings() []screen.Section {
	p := s.position()
	c := p.Turn()
	if humans := s.session.Humans(); len(humans) == 1 {
		c = humans[0]
	}
	low, high := p.Castling(c, variants.Low), p.Castling(c, variants.High)
	if low.Breaks(engine.NoRight) && high.Breaks(engine.NoRight) || s.session.Game().Outcome().Over() {
		return nil
	}
	return block(2, guide.Summary(s.env.Theme, low), guide.Summary(s.env.Theme, high))
}

func (s *Screen) lessonOffer(width int) []screen.Section {
	if s.session.Lesson() == "" {
		return nil
	}
	return block(0, screen.Wrap(s.env.Theme.Accent, "Tab draws the rule. Type learn for the lesson on it.", width)...)
}

func (s *Screen) adjustments(width int) []screen.Section {
	t, p := s.env.Theme, s.position()
	var swaps []string
	for _, m := range p.Moves() {
		if m.IsAdjustment() {
			swaps = append(swaps, fmt.Sprintf("%s\u00a0%s↔%s", p.SAN(m), m.From(), m.To()))
		}
	}
	if len(swaps) == 0 || s.session.Game().Outcome().Over() {
		return nil
	}
	return block(1, append([]string{t.Accent.Render("Bishop Adjustment is open")}, screen.Wrap(t.Text, strings.Join(swaps, "  "), width)...)...)
}
