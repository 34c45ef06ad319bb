package main

import (
	"encoding/xml"
	"strings"
	"testing"

	vt "charm.land/cvt"
)

func TestFilm(t *testing.T) {
	terminal := vt.NewEmulator(12, 2)
	var f film
	for _, output := range []string{"\x1b[38;2;255;0;0m▄▄\x1b[m <b>", "\r\nnext"} {
		if _, err := terminal.WriteString(output); err != nil {
			t.Fatal(err)
		}
		f.add(terminal, 2)
	}
	svg := f.svg()
	if err := xml.Unmarshal([]byte(svg), new(struct{})); err != nil {
		t.Fatal(err)
	}
	for _, once := range []string{`<path fill="#ff0000" d="M0 10h20v10h-20z"/>`, `<tspan x="45">&lt;b&gt;</tspan>`, "50.00%{opacity:1}100.00%"} {
		if strings.Count(svg, once) != 1 {
			t.Errorf("want %s just once in\n%s", once, svg)
		}
	}
}
