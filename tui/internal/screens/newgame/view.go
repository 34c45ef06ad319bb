package newgame

import (
	"cmp"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/play"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/screen"
)

const labelWidth = 9

func (f *Form) page() screen.Page { return f.env.Page(120, 42) }

func formWidth(page screen.Page) int { return 40 + (page.Width-78)/10 }

// rowsOfFields gives the row of each field, and last that of the button.
func (f *Form) rowsOfFields() []int {
	var rows []int
	row := 0
	for _, field := range f.fields() {
		if field.apart {
			row++
		}
		rows, row = append(rows, row), row+1
	}
	return append(rows, row+1)
}

// View implements screen.Screen.
func (f *Form) View() string {
	t, page := f.env.Theme, f.page()
	width, rows := formWidth(page), f.rowsOfFields()
	form := make([]string, rows[len(rows)-1])
	for i, field := range f.fields() {
		form[rows[i]] = f.row(field, i == f.cursor, width)
	}
	form = append(form, "  "+t.Badge.Render(" Start the game "), "")

	field := f.field()
	about := field.about
	if at := field.chosen(); about == "" && at >= 0 {
		about = field.options[at].about
	}
	form = append(form, screen.Bullet(" ", t.Muted, about, width)...)

	divider := " " + t.Rule.Render(t.Glyphs.Bar) + " "
	preview := screen.Block(f.preview(page.Width-width-3, page.Height), page.Width-width-3, page.Height)
	for i := range preview {
		preview[i] = divider + preview[i]
	}
	return page.Render(screen.Frame{Title: []string{"New game"}, Notice: f.notice, Keys: f.Keys()}, screen.Beside(form, width, preview))
}

func (f *Form) row(field field, focused bool, width int) string {
	t := f.env.Theme
	room := width - labelWidth - 6
	value := t.Text.Render(words.Clean(field.text()))
	switch at := field.chosen(); {
	case field.typed && focused:
		value = f.input.View(t, field.placeholder, room)
	case field.text() == "":
		value = t.Faint.Render(field.placeholder)
	case !field.typed && at >= 0:
		value = t.Text.Render(field.options[at].title)
	}
	sign, label, left, right := " ", t.Muted, " ", " "
	if focused {
		sign, label = t.Accent.Render(t.Glyphs.Pointer), t.Accent
	}
	if focused && len(field.options) > 0 {
		left, right = t.Accent.Render("‹"), t.Accent.Render("›")
	}
	return sign + " " + label.Render(screen.Pad(field.label, labelWidth)) + left + " " + screen.Pad(value, room) + " " + right
}

// preview gives the variant's rules, above the chosen start or a sample one.
func (f *Form) preview(width, height int) []string {
	t, v := f.env.Theme, f.variant()
	chosen, _ := play.StartOf(v, f.choices) // half-typed text is no fault yet
	p := cmp.Or(chosen, engine.NewPosition(f.sample))
	caption := "Your position"
	switch start, isStart := p.Start(); {
	case p != chosen && v.Count() > 1:
		caption = "For example " + start.String()
	case isStart:
		caption = start.String()
	}
	rules := screen.Wrap(t.Text, v.Summary(), width)
	layout := board.Fit(t, v.Files(), width, height-len(rules)-1)
	return screen.Stack(height,
		screen.Section{Lines: rules}, screen.Gap(1),
		screen.Section{Lines: slices.Concat(strings.Split(layout.Render(board.Of(p)), "\n"), []string{t.Muted.Render(caption)})})
}
