package variants

import (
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
