// Package clockface writes the time left on a clock, as text or in large digits.
package clockface

import (
	"fmt"
	"strings"
	"time"
)

// Text writes a clock's reading: "1:30:00", "4:58", and with tenths under ten seconds, "0:09.4".
// It rounds down, so that a player never has less time than is shown.
func Text(left time.Duration) string {
	left = max(left, 0)
	seconds := int64(left / time.Second)
	switch {
	case left < 10*time.Second:
		return fmt.Sprintf("0:%02d.%d", seconds, left%time.Second/(time.Second/10))
	case left < time.Hour:
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	default:
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
}

// LargeHeight is the number of rows that Large takes.
const LargeHeight = 3

var digits = map[rune][LargeHeight]string{
	'0': {"┏━┓", "┃ ┃", "┗━┛"},
	'1': {"╺┓ ", " ┃ ", "╺┻╸"},
	'2': {"╺━┓", "┏━┛", "┗━╸"},
	'3': {"╺━┓", " ━┫", "╺━┛"},
	'4': {"╻ ╻", "┗━┫", "  ╹"},
	'5': {"┏━╸", "┗━┓", "╺━┛"},
	'6': {"┏━╸", "┣━┓", "┗━┛"},
	'7': {"╺━┓", "  ┃", "  ╹"},
	'8': {"┏━┓", "┣━┫", "┗━┛"},
	'9': {"┏━┓", "┗━┫", "╺━┛"},
	':': {"   ", " : ", "   "},
	'.': {" ", " ", "•"},
}

// Large writes the same reading as Text in unstyled digits LargeHeight rows high and at most 24 cells wide.
// They need a UTF-8 terminal.
func Large(left time.Duration) string {
	var rows [LargeHeight]string
	for _, r := range Text(left) {
		for i, part := range digits[r] {
			rows[i] += part
		}
	}
	return strings.Join(rows[:], "\n")
}
