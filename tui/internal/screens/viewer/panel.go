package viewer

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/backrank/backrank/internal/app/replay"
	"github.com/backrank/backrank/tui/internal/screen"
)

const (
	leastMoveRows = 4
	mostChoices   = 4
)

// panel stacks the game's particulars, its moves, the ways on and the comment. The moves give way to the rest.
func (v *Viewer) panel(width, height int) []string {
	t := v.env.Theme
	head := v.heading(width)
	rule := t.Rule.Render(strings.Repeat(t.Glyphs.Line, width))
	choices := v.choiceRows(width)
	room := height - len(head) - 1 - len(choices)

	comment := v.commentRows(width, room-leastMoveRows-1)
	if len(comment) > 0 && v.cursor.Len() > 0 {
		comment = append([]string{rule}, comment...)
	}
	v.movesTop, v.movesHeight = len(head)+1, room-len(comment)
	var moves []string
	if v.hasBoard() {
		moves = v.moves.Rows(t, v.game.Start, v.cursor.Len(), v.cursor.Shown(), v.movesHeight, v.label)
	}
	v.choicesTop = v.movesTop + len(moves) + len(comment) + 1
	return slices.Concat(head, []string{rule}, moves, comment, choices)
}

func (v *Viewer) heading(width int) []string {
	t := v.env.Theme
	const rowsEach = 2
	wrap := func(lines []string) []string {
		if len(lines) > rowsEach {
			lines[rowsEach-1] = screen.Cut(lines[rowsEach-1]+" "+lines[rowsEach], width)
		}
		return lines[:min(len(lines), rowsEach)]
	}
	brief := func(text string) string { return fmt.Sprintf("%.200s", text) }
	return slices.Concat(
		wrap(screen.Wrap(t.Title, v.ending, width)),
		wrap(screen.Wrap(t.Muted, brief(replay.Occasion(v.game.Tags)), width)),
		wrap(screen.Wrap(t.Muted, brief(v.opening), width)))
}

// label writes a move for the list. A dot shows that there is a comment and ~ that there are other
// lines. A variation's moves are in brackets as well as in colour.
func (v *Viewer) label(i int) string {
	t := v.env.Theme
	ply, p := v.cursor.Ply(i)
	text, style := p.SAN(ply.Move)+replay.Marks(ply), t.Text
	if main := v.cursor.MainPlies(); i == main {
		text, style = "("+text, t.Accent
	} else if i > main {
		style = t.Accent
	}
	sign := ""
	if len(ply.Variations) > 0 {
		sign = "~"
	} else if ply.Comment.Prose() != "" {
		sign = t.Glyphs.Dot
	}
	return style.Render(text) + t.Faint.Render(sign)
}

func (v *Viewer) choiceRows(width int) []string {
	t, choices := v.env.Theme, v.cursor.Choices()
	if len(choices) < 2 {
		return nil
	}
	v.choices.Cursor = v.choice
	title := fmt.Sprintf("%d ways on ", len(choices))
	rule := t.Muted.Render(title) + t.Rule.Render(strings.Repeat(t.Glyphs.Line, max(width-len(title), 0)))
	return append([]string{rule}, v.choices.Rows(t, len(choices), width, mostChoices, func(i int) string {
		return replay.Preview(v.cursor.Position(), choices[i])
	})...)
}

type wrapping struct {
	text  string
	width int
	rows  []string
}

// commentRows returns the page of the comment that is in sight. Pages go round.
func (v *Viewer) commentRows(width, height int) []string {
	t := v.env.Theme
	// A comment may be a million characters long, so it is wrapped once and not for every frame.
	if remarks := v.cursor.Remarks(); remarks != v.wrapped.text || width != v.wrapped.width {
		v.wrapped = wrapping{remarks, width, screen.Wrap(lipgloss.NewStyle(), remarks, width)}
	}
	rows := v.wrapped.rows
	if len(rows) <= height {
		return rows
	}
	perPage := max(height-1, 1)
	pages := (len(rows) + perPage - 1) / perPage
	page := v.commentPage % pages
	more := t.Key.Render("space") + t.Muted.Render(fmt.Sprintf(" more (%d of %d)", page+1, pages))
	return append(slices.Clone(rows[page*perPage:min((page+1)*perPage, len(rows))]), more)
}
