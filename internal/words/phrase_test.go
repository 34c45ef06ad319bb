package words

import (
	"testing"
	"time"
)

func TestPhrases(t *testing.T) {
	for want, got := range map[string]string{
		"":                 And(nil),
		"a":                Or([]string{"a"}),
		"a, b and c":       And([]string{"a", "b", "c"}),
		"May or June":      Or(Names([]time.Month{time.May, time.June})),
		"0 games":          Count(0, "game"),
		"1 ply":            Count(1, "ply"),
		"2 plies":          Count(2, "ply"),
		"1,002,030 starts": Count(1_002_030, "start"),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
