package banner

import (
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/tui/internal/graphics"
)

func TestEveryFaceTellsItsLettersAndFiguresApart(t *testing.T) {
	for m := range graphics.Octants + 1 {
		for _, face := range Faces(m) {
			seen := map[string]rune{}
			for _, r := range "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789½éüЖλ" {
				lines := face.Write(string(r))
				drawn := strings.Join(lines, "\n")
				if other, twin := seen[drawn]; twin || strings.ContainsRune(drawn, 0) || strings.ContainsRune(ansi.Strip(drawn), r) {
					t.Errorf("mosaic %d at %d: %c, like %q, is\n%s", m, face.across, r, other, drawn)
				}
				if seen[drawn] = r; slices.ContainsFunc(lines, func(line string) bool { return ansi.StringWidth(line) != face.Width(string(r)) }) {
					t.Errorf("mosaic %d at %d: %c is not as wide as it is said to be", m, face.across, r)
				}
			}
		}
	}
}

func TestAnotherScriptIsLeftToTheTerminal(t *testing.T) {
	face := Faces(graphics.Quadrants)[0]
	if got := face.Write("Li 王"); !slices.Equal(got, []string{"", "", "Li 王", "", ""}) || face.Width("Li 王") != 5 {
		t.Errorf("got %q", got)
	}
}

func TestALetterThatTheTypefaceLacksLosesOnlyItsAccents(t *testing.T) {
	if face := Faces(graphics.Quadrants)[0]; !slices.Equal(face.Write("Nguyễn"), face.Write("Nguyen")) {
		t.Errorf("got %q", face.Write("Nguyễn"))
	}
}
