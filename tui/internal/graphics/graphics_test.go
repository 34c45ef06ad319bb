package graphics

import (
	"image"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
)

// hearing gives a probe a terminal's answers, and returns it with all that it asked.
func hearing(answers string) (*Probe, string) {
	var asked strings.Builder
	p := NewProbe(func(question string) { asked.WriteString(question) }, func(string) string { return "" })
	p.Start()
	var decoder uv.EventDecoder
	for answers != "" {
		n, event := decoder.Decode([]byte(answers))
		if version, ok := event.(uv.TerminalVersionEvent); ok {
			event = tea.TerminalVersionMsg(version)
		}
		p.Hear(event)
		answers = answers[n:]
	}
	return p, asked.String()
}

func TestWhatTheAnswersComeTo(t *testing.T) {
	const cell, plain, sixel, ok = "\x1b[6;18;9t", "\x1b[?62;22c", "\x1b[?62;4;22c", "\x1b_Gi=960;OK\x1b\\"
	name, size := func(name string) string { return "\x1bP>|" + name + "\x1b\\" }, image.Pt(9, 18)
	for answers, want := range map[string]Abilities{
		"":    {},
		plain: {},
		name("kitty(0.41.1)") + cell + plain + ok:                          {Pictures: Kitty, Mosaic: Octants, Cell: size, Repeats: true},
		name("kitty(0.26.5)") + cell + plain + ok:                          {Mosaic: Sextants, Cell: size},
		name("ghostty 1.2.0") + plain + "\x1b_Gi=960;ENOMEM\x1b\\":         {Mosaic: Octants},
		name("WezTerm 20240203-110809") + cell + sixel + ok:                {Pictures: Sixel, Mosaic: Sextants, Cell: size},
		name("VTE(7802)") + plain:                                          {Mosaic: Octants},
		name("tmux 3.4") + cell + sixel:                                    {Cell: size, Tmux: true},
		name("XTerm(379)") + cell + sixel + "\x1b[?1;0;16S":                {Pictures: Sixel, Cell: size, Colours: 16},
		name("XTerm(379)") + cell + sixel + "\x1b[?1;0;4S":                 {Cell: size, Colours: 4},
		cell + "\x1b[?4;6c":                                                {Cell: size}, // a VT132, by its class
		sixel:                                                              {},
		"\x1b[6;0;0t" + sixel:                                              {},
		"\x1b[6;60000;30000t" + sixel + name(strings.Repeat("9", 99)) + ok: {},
	} {
		if p, _ := hearing(answers); p.Abilities() != want {
			t.Errorf("%q: got %+v, want %+v", answers, p.Abilities(), want)
		}
	}
}

func TestAStrangerGetsNoQuestionThatItMightPrint(t *testing.T) {
	if p, asked := hearing("\x1b[?1;2c"); strings.ContainsAny(asked, "_S") || p.Pending() {
		t.Errorf("asked %q", asked)
	}
}

func TestTmuxSpeaksForTheTerminalOutsideIt(t *testing.T) {
	for answer, want := range map[string]Abilities{
		"1:kitty(0.41.1)\n":   {Pictures: Kitty, Mosaic: Sextants, Tmux: true},
		"all:ghostty 1.2.0\n": {Pictures: Kitty, Mosaic: Sextants, Tmux: true},
		"off:kitty(0.41.1)\n": {Mosaic: Sextants, Tmux: true, Blocked: true},
		"on:XTerm(379)\n":     {Tmux: true},
		"":                    {Tmux: true},
	} {
		p, _ := hearing("\x1bP>|tmux 3.3a\x1b\\")
		if p.Hear(readTmux(answer)); p.Abilities() != want {
			t.Errorf("%q: got %+v", answer, p.Abilities())
		}
	}
}

func TestAnIndexOutlivesItsAlbum(t *testing.T) {
	var album Album
	patch := func(i int) Patch { return Patch{Riders: [2]Rider{{At: image.Pt(i, 0)}}} }
	first := album.Number(patch(0))
	index := album.Index
	for i := range 5000 {
		album.Number(patch(i))
		album.Tidy()
	}
	if got, ok := index.Patch(first); !ok || got != patch(0) || album.Number(patch(0)) == first || len(album.patches) > 4096 {
		t.Errorf("got %v from the index, and the album holds %d", got, len(album.patches))
	}
}
