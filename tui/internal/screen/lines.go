package screen

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/render/text"
)

// Cut shortens a styled line to a width, ending it with an ellipsis if anything was lost.
func Cut(line string, width int) string { return ansi.Truncate(line, max(width, 0), "…") }

// Pad cuts or fills a styled line to exactly that width.
func Pad(line string, width int) string {
	has := ansi.StringWidth(line)
	if has > width {
		line = Cut(line, width)
		has = ansi.StringWidth(line)
	}
	return line + strings.Repeat(" ", max(width-has, 0))
}

// Spread puts one text at each end of a line. The left one gives way.
func Spread(left, right string, width int) string {
	if right == "" {
		return Pad(left, width)
	}
	right = Cut(right, width-1)
	return Pad(left, width-ansi.StringWidth(right)-1) + " " + right
}

// Center puts a styled line in the middle of a width.
func Center(line string, width int) string {
	return Pad(strings.Repeat(" ", max(width-ansi.StringWidth(line), 0)/2)+line, width)
}

// Wrap breaks plain text into lines of one style.
func Wrap(style lipgloss.Style, paragraph string, width int) []string {
	if paragraph == "" {
		return nil
	}
	lines := strings.Split(text.WrapAt(paragraph, width), "\n")
	for i, line := range lines {
		lines[i] = style.Render(line)
	}
	return lines
}

// Bullet is Wrap with a styled sign before the first line, and the others indented under it.
func Bullet(sign string, style lipgloss.Style, paragraph string, width int) []string {
	indent := ansi.StringWidth(sign) + 1
	lines := Wrap(style, paragraph, width-indent)
	for i := range lines {
		lines[i], sign = Pad(sign, indent)+lines[i], ""
	}
	return lines
}

// Widest is the width of the widest line.
func Widest(lines []string) int {
	width := 0
	for _, line := range lines {
		width = max(width, ansi.StringWidth(line))
	}
	return width
}

// Block cuts or fills lines to exactly that size.
func Block(lines []string, width, height int) []string {
	block := make([]string, max(height, 0))
	copy(block, lines)
	for i, line := range block {
		block[i] = Pad(line, width)
	}
	return block
}

// Beside puts two columns side by side, the second starting at that width.
func Beside(left []string, width int, right []string) []string {
	lines := Block(left, width, max(len(left), len(right)))
	for i, line := range right {
		lines[i] += line
	}
	return lines
}

// A Section is some lines of a panel that are shown or left out together.
type Section struct {
	Lines []string
	// Spare says how readily the section is left out for room: the highest first, and 0 never.
	Spare int
}

// Gap is a blank line that is left out at that level of need.
func Gap(spare int) Section { return Section{[]string{""}, spare} }

// Stack joins sections, leaving out spare ones until they fit a height.
func Stack(height int, sections ...Section) []string {
	sections = slices.Clone(sections)
	for {
		var lines []string
		sparest := 0
		for i, section := range sections {
			lines = append(lines, section.Lines...)
			if section.Spare >= sections[sparest].Spare {
				sparest = i
			}
		}
		if len(lines) <= height || len(sections) == 0 || sections[sparest].Spare == 0 {
			return lines
		}
		sections = slices.Delete(sections, sparest, sparest+1)
	}
}
