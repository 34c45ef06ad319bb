package newgame

import (
	"strings"

	"github.com/backrank/backrank/internal/app/newgame"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/screen"
)

const labelWidth = 9

func (f *form) View() string {
	t, page := f.Theme, f.Page(120, 42)
	width := 40 + (page.Width-78)/10
	var rows []string
	for i, field := range f.s.Fields() {
		if field.Apart {
			rows = append(rows, "")
		}
		rows = append(rows, f.row(i, field, width))
	}
	rows = append(rows, "", "  "+f.Button(t.Badge.Render(" Start the game "), func() { f.Do("begin") }), "")
	rows = append(rows, screen.Bullet(" ", t.Muted, f.s.Field().About, width)...)
	return page.Render(screen.Frame{Title: []string{"New game"}}, page.Divided(rows, width, f.preview(page.Width-width-screen.DividerWidth, page.Height)))
}

func (f *form) row(index int, field newgame.Field, width int) string {
	t, focused := f.Theme, index == f.s.Focus
	room := width - labelWidth - 6
	value := t.Text.Render(words.Clean(field.Shown()))
	if field.Typed && focused {
		value = f.input.View(t, field.Placeholder, room)
	} else if field.Shown() == "" {
		value = t.Faint.Render(field.Placeholder)
	}
	sign, label, left, right := " ", t.Muted, " ", " "
	if focused {
		sign, label = t.Accent.Render(t.Glyphs.Pointer), t.Accent
	}
	if focused && len(field.Options) > 0 {
		left, right = t.Accent.Render("‹"), t.Accent.Render("›")
	}
	return f.Button(sign+" "+label.Render(screen.Pad(field.Label, labelWidth))+left+" ", func() { f.click(index, -1) }) +
		f.Button(screen.Pad(value, room)+" "+right, func() { f.click(index, 1) })
}

// preview gives the variant's rules, above the chosen start or a sample one.
func (f *form) preview(width, height int) []string {
	t, v := f.Theme, f.s.Variant()
	p, caption := f.s.Preview()
	rules := screen.Wrap(t.Text, v.Summary(), width)
	layout := board.Fit(t, v.Files(), width, height-len(rules)-1)
	return screen.Stack(height,
		screen.Section{Lines: rules}, screen.Gap(1),
		screen.Section{Lines: append(strings.Split(layout.Render(board.Of(p)), "\n"), t.Muted.Render(caption))})
}
