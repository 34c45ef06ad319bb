package clockface

import (
	"strings"
	"testing"
	"time"
)

func TestText(t *testing.T) {
	for left, want := range map[time.Duration]string{
		-time.Second:                 "0:00.0",
		9999 * time.Millisecond:      "0:09.9",
		10 * time.Second:             "0:10",
		5*time.Minute - 1:            "4:59",
		time.Hour - time.Second:      "59:59",
		90*time.Minute + time.Second: "1:30:01",
	} {
		if got := Text(left); got != want {
			t.Errorf("Text(%v) = %s, want %s", left, got, want)
		}
	}
}

func TestLarge(t *testing.T) {
	const want = `
▄▄▄   ▄ ▄ ▄▄▄
  █ ▀ █▄█ █ █
  █ ▀   █ █▄█`
	blocks := strings.NewReplacer("\x1b[7m \x1b[27m", "█", "\x1b[7m▄\x1b[27m", "▀")
	if got := blocks.Replace(Large(7*time.Minute + 40*time.Second)); got != want[1:] {
		t.Errorf("7:40 is\n%s", got)
	}
}
