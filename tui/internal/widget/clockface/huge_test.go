package clockface

import (
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
)

func TestHugeDigitsFitAndFillTheirArea(t *testing.T) {
	for width := 37; width < 130; width += 7 {
		for height := 8; height < 60; height += 5 {
			for _, left := range []time.Duration{0, 5 * time.Minute, 11 * time.Minute, 90 * time.Minute, 166 * time.Hour} {
				rows := Huge([2]time.Duration{left, time.Minute}, width, height)[0]
				wide := ansi.StringWidth(rows[0])
				if wide > width || len(rows) > height || wide < width*2/3 && len(rows) < height-1 {
					t.Fatalf("%s in %d×%d takes %d×%d", left, width, height, wide, len(rows))
				}
			}
		}
	}
}

func TestHugeDigitsRead(t *testing.T) {
	var got string
	for _, row := range Huge([2]time.Duration{102 * time.Second, 0}, 17, 5)[0] {
		got += "\n" + strings.NewReplacer("\x1b[7m \x1b[27m", "#", " ", ".").Replace(row)
	}
	if got != `
##....#.#.###
.#..#.#.#...#
.#....###.###
.#..#...#.#..
###.....#.###` {
		t.Error(got)
	}
}
