package variants

import (
	"fmt"
	"strings"
)

func shade(dark bool) string {
	if dark {
		return "dark"
	}
	return "light"
}

// onBlacksRank rewords what was said of White's rank for the same files of Black's, whose colours
// are the other way round.
var onBlacksRank = strings.NewReplacer(shade(true), shade(false), shade(false), shade(true)).Replace

func fileName(file int) string { return string(rune('a' + file)) }

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// listed joins items as a sentence would: "a, b or c".
func listed(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}
