package playing

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/play"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/lessons/atlas"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/variants"
)

func (m *model) usePlacing(msg tea.Msg) bool {
	square, clicked := screen.SquareClicked(msg)
	switch by := screen.Step(msg, "left", "right"); {
	case by != 0 && m.mover.Flipped:
		m.stepPlacingCursor(-by)
	case by != 0:
		m.stepPlacingCursor(by)
	case screen.Pressed(msg, keyPlace):
		m.Answer(m.s.Place(engine.SquareAt(m.placingFile, m.s.Game().Turn().HomeRank())))
	case clicked:
		m.Answer(m.s.Place(square))
	default:
		return false
	}
	return true
}

// stepPlacingCursor moves the cursor by so many of the allowed files, after bringing it onto one.
func (m *model) stepPlacingCursor(by int) {
	allowed := m.s.Game().PlayStart().Allowed()
	at, _ := slices.BinarySearch(allowed, m.placingFile)
	m.placingFile = allowed[screen.Cycle(min(at, len(allowed)-1), by, len(allowed))]
}

func (m *model) placingPicture() board.Picture {
	g := m.s.Game()
	built, c := g.PlayStart(), g.Turn()
	white, black := built.Ranks()
	picture := board.OfRanks(white, black)
	both := func(c engine.Color, file int) (own, copied engine.Square) {
		return engine.SquareAt(file, c.HomeRank()), engine.SquareAt(g.Variant().FacingFile(file), c.Other().HomeRank())
	}
	if castlings := play.PlannedCastlings(g, m.guide.Color); m.guide.Open && castlings != nil {
		picture.ShowCastling(castlings[m.guide.Side])
		return picture
	}
	if files := built.Files(); len(files) > 0 {
		own, copied := both(c.Other(), files[len(files)-1])
		picture.Mark(board.LastMove, own, copied)
	}
	if g.Outcome().Over() || m.s.ComputersTurn() {
		return picture
	}
	for file, letter := range [...]string{white, black}[c] {
		switch own, copied := both(c, file); {
		case file == m.placingFile:
			piece := play.NextPiece(g)
			picture.Mark(board.Cursor, own)
			picture.Ghost(own, piece)
			picture.Ghost(copied, engine.PieceOf(c.Other(), piece.Kind()))
		case slices.Contains(built.Allowed(), file):
			picture.Mark(board.Target, own)
		case letter == '.':
			picture.Mark(board.Barred, own)
		}
	}
	return picture
}

func (m *model) placingSections(width int) []screen.Section {
	t, g := m.Theme, m.s.Game()
	built := g.PlayStart()
	if hints := m.s.PlacementHints(); hints != nil {
		return []screen.Section{{Lines: m.placements(), Spare: 1}, screen.Gap(2), {Lines: m.placementHints(hints)}}
	}
	var ways []string
	for _, c := range play.PlannedCastlings(g, g.Turn()) {
		ways = append(ways, guide.Ways(t, t.Text, c))
	}
	return []screen.Section{
		{Lines: []string{t.Title.Render(fmt.Sprintf("Placing %d of %d", len(built.Files())+1, len(built.Order())))}},
		screen.Gap(4),
		{Lines: m.placements()},
		screen.Gap(2),
		{Lines: screen.Wrap(t.Text, built.Rule(), width)},
		screen.Gap(3),
		{Lines: screen.Wrap(t.Muted, text.StartsLeft(built), width)},
		screen.Gap(3),
		{Lines: ways},
	}
}

// placementHints gives each file the start that it leads to, and that start's evaluation.
func (m *model) placementHints(hints []atlas.Placement) []string {
	t := m.Theme
	rows := []string{t.Title.Render("With best placing by both")}
	for _, hint := range hints {
		row := fmt.Sprintf("%s  %s  %s", hint.Letter(), hint.Score, hint.Start)
		rows = append(rows, screen.Row(t, t.Text.Render(row), hint.File == m.placingFile, len(row)+3))
	}
	return rows
}

// placements lists the turns of Play&Start: those taken, the one that is due, and those to come.
func (m *model) placements() []string {
	t, built := m.Theme, m.s.Game().PlayStart()
	files := built.Files()
	var rows []string
	for i, letter := range []byte(built.Order()) {
		c := engine.Color(i % 2)
		row := fmt.Sprintf("%-11s %s", engine.KindOf(letter), c.Title())
		switch {
		case i < len(files):
			row = t.Good.Render(t.Glyphs.Yes) + " " + t.Text.Render(row+"  "+engine.SquareAt(files[i], c.HomeRank()).String())
		case i == len(files):
			row = t.Accent.Render(t.Glyphs.Pointer + " " + row)
		default:
			row = "  " + t.Faint.Render(row)
		}
		rows = append(rows, row)
	}
	return rows
}

// plannedGuide is the castling guide before there is a position to judge.
func (m *model) plannedGuide(width int) []string {
	t, g, c := m.Theme, m.s.Game(), m.guide.Color
	lines := []string{t.Title.Render("Castling for " + c.Title())}
	castlings := play.PlannedCastlings(g, c)
	for _, side := range []variants.Side{variants.Low, variants.High} {
		row := g.Variant().CastlingName(side)
		if castlings != nil {
			row = guide.Ways(t, t.Text, castlings[side])
		}
		lines = append(lines, screen.Row(t, row, side == m.guide.Side, width))
	}
	advice := "Whatever is placed on their way will have to move before they can castle."
	if castlings == nil {
		advice = "The way is drawn as soon as the king and both rooks stand."
	}
	return append(lines, screen.Wrap(t.Muted, strings.Join([]string{"", lessons.LandingRule(g.Variant(), c, m.guide.Side), "", advice}, "\n"), width)...)
}
