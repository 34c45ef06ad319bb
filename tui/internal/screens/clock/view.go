package clock

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/clock"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/clockface"
)

// faceRows are a name and a gap above the digits, and a gap and the counts below.
const faceRows = 4

func (m *model) View() string {
	s, page := m.s, m.Page(m.Width, m.Height)
	below := m.below(page.Width)
	width, height := (page.Width-screen.DividerWidth)/2, page.Height-len(below)-faceRows
	digits := clockface.Huge([2]time.Duration{s.Clock(m.at(0)).Left, s.Clock(m.at(1)).Left}, width, height)
	body := m.face(0, digits[0], width, height)
	for i, row := range m.face(1, digits[1], width, height) {
		body[i] += " " + m.Theme.Rule.Render(m.Theme.Glyphs.Bar) + " " + row
	}

	controls := slices.Compact([]string{s.Controls[engine.White].String(), s.Controls[engine.Black].String()})
	frame := screen.Frame{Title: []string{"Clock"}, Corner: strings.Join(controls, " v ")}
	if s.PlayStart {
		frame.Title = append(frame.Title, s.Variant.Title(), "Play&Start")
		if start, known := s.Rank().Start(); known {
			frame.Title[2] = start.String()
		}
	}
	return page.Render(frame, append(body, below...))
}

// face is one player's half, all of which is their button. The bar over it shows whose turn it is without colour.
func (m *model) face(end int, digits []string, width, height int) []string {
	t, s, c := m.Theme, m.s, m.at(end)
	face, name, style := s.Clock(c), c.Title(), t.Muted
	turn := c == s.Turn() && s.Phase != clock.Ready
	switch {
	case turn && s.Phase == clock.Flagged:
		name, style = name+"'s flag has fallen", t.Bad
	case turn && s.Phase == clock.Paused:
		name, style = name+", paused", t.Warn
	case turn && session.LowOnTime(face):
		style = t.Bad
	case turn:
		style = t.Accent
	case s.Phase == clock.Ready:
		style = t.Text
	}
	rows := append([]string{style.Bold(true).Reverse(turn).Render(screen.Pad(screen.Center(name, width), width))}, make([]string, 1+max(height-len(digits), 0)/2)...)
	for _, row := range digits {
		rows = append(rows, screen.Center(style.Render(row), width))
	}
	counts := []string{clockface.Text(face.Left), words.Count(s.Moves(c), "move")}
	if face.MovesToGo > 0 {
		counts[1] += fmt.Sprintf(", %d to go", face.MovesToGo)
	}
	if face.Delay > 0 && turn {
		counts[0] += fmt.Sprintf(" wait %d", (face.Delay+time.Second-1)/time.Second)
	}
	line := t.Muted.Render(strings.Join(counts, " "+t.Glyphs.Dot+" "))
	rows = append(screen.Block(rows, width, height+faceRows-1), screen.Center(line, width))
	for i, row := range rows {
		rows[i] = m.Button(screen.Pad(row, width), func() { m.press(end) })
	}
	return rows
}

// below is what the clock is set to, or what Play&Start asks for.
func (m *model) below(width int) (rows []string) {
	t, s := m.Theme, m.s
	switch call, rule := s.Call(); {
	case s.Phase == clock.Ready:
		rows = screen.Wrap(t.Text, s.Terms(), width)
		rows = append(rows[:min(len(rows), 3)], t.Muted.Render(m.at(0).Title()+" presses Tab, and "+m.at(1).Title()+" presses Enter."))
	case call != "":
		if s.Checking() {
			rows = m.rank()
		}
		rows = slices.Concat(rows, []string{t.Title.Render(call)}, screen.Wrap(t.Text, rule, width))
	default:
		return nil
	}
	for i, row := range rows {
		rows[i] = screen.Center(row, width)
	}
	return append([]string{""}, rows...)
}

// rank is the home rank of the player to place, over its files, with those that are open picked out.
func (m *model) rank() []string {
	t, built, c := m.Theme, m.s.Rank(), m.s.Turn()
	white, black := built.Ranks()
	var pieces, files string
	for file, letter := range []byte([...]string{white, black}[c]) {
		piece, style := t.Faint.Render(t.Glyphs.Dot), t.Faint
		if kind := engine.KindOf(letter); kind != engine.NoKind {
			piece = t.Text.Render(t.Piece(engine.PieceOf(c, kind)))
		} else if slices.Contains(built.Allowed(), file) {
			style = t.Key
		}
		pieces, files = pieces+" "+piece+"  ", files+" "+style.Render(string(rune('a'+file)))+"  "
	}
	return []string{pieces, files}
}
