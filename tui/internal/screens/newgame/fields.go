package newgame

import (
	"cmp"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/app/play"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// A field is one row of the form: options to cycle through, text to type, or both.
type field struct {
	label   string
	value   *string
	options []option
	typed   bool
	// prefix is the start of the value that is not the player's to type.
	prefix      string
	placeholder string
	about       string
	// apart puts a blank row above the field.
	apart   bool
	changed func()
}

type option struct{ value, title, about string }

const outsideEngine = "uci:"

var clockPresets = []string{"none", "1", "3+2", "5+3", "10+5", "15+10", "25+10", "5d3", "5b3", "40/90+30,30+30"}

func (f field) text() string { return strings.TrimPrefix(*f.value, f.prefix) }

// chosen is the index of the option in force, or -1 for a value of the player's own.
func (f field) chosen() int {
	at := slices.IndexFunc(f.options, func(o option) bool { return o.value == *f.value })
	if at < 0 && strings.HasPrefix(*f.value, outsideEngine) {
		return slices.IndexFunc(f.options, func(o option) bool { return o.value == outsideEngine })
	}
	return at
}

func (f *Form) variant() *variants.Variant {
	v, _ := variants.Named(f.choices.Variant)
	return cmp.Or(v, variants.Chess960)
}

// variantChanged draws a new sample, and leaves a method that the variant lacks.
func (f *Form) variantChanged() {
	v := f.variant()
	f.choices.Variant, f.sample = v.Name(), v.Random(f.env.Random)
	if methods := play.Methods(v); !slices.ContainsFunc(methods, func(m play.Method) bool { return m.Name == f.choices.Method }) {
		f.choices.Method = methods[0].Name
	}
}

func (f *Form) fields() []field {
	c := &f.choices
	variant := field{label: "Variant", value: &c.Variant, changed: f.variantChanged}
	for _, v := range variants.All() {
		variant.options = append(variant.options, option{v.Name(), v.Title(), ""})
	}
	fields := []field{variant, {label: "Start", value: &c.Method, changed: func() { c.Start = "" }}}
	for _, method := range play.Methods(f.variant()) {
		fields[1].options = append(fields[1].options, option{method.Name, method.Title, method.About})
		if method.Name == c.Method && method.Asks != "" {
			fields = append(fields, field{label: method.Asks, value: &c.Start, typed: true, placeholder: "type or paste", about: method.About})
		}
	}
	return slices.Concat(fields, f.playerFields(engine.White), f.playerFields(engine.Black), f.clockFields())
}

func (f *Form) playerFields(c engine.Color) []field {
	who := field{label: c.Title(), value: &f.choices.Who[c], options: f.opponents, apart: true}
	switch {
	case *who.value == "human":
		return []field{who, {label: "Name", value: &f.choices.Names[c], typed: true, placeholder: "optional", about: "The name goes on the board and in the saved game."}}
	case strings.HasPrefix(*who.value, outsideEngine):
		return []field{who, {label: "Program", value: who.value, typed: true, prefix: outsideEngine, placeholder: "its path", about: "The path of any engine that speaks UCI."}}
	}
	return []field{who}
}

func opponents() []option {
	options := []option{{"human", "A person", "Someone at this keyboard."}}
	for _, level := range computer.Levels {
		spec := computer.Spec{Level: level.Number}
		options = append(options, option{spec.String(), spec.Title(), level.Summary})
	}
	if spec, found := computer.FindStockfish(); found {
		options = append(options, option{spec.String(), "Stockfish", "Far beyond any human, on eight files."})
	}
	if spec, found := computer.FindFairyStockfish(); found {
		options = append(options, option{spec.String(), "Fairy-Stockfish", "Far beyond any human, on ten files too."})
	}
	return append(options, option{outsideEngine, "Another engine", "Any engine that speaks UCI."})
}

func (f *Form) clockFields() []field {
	both := field{label: "Clock", value: &f.choices.Clocks[engine.White], typed: true, apart: true}
	odds := field{label: "Black's", value: &f.choices.Clocks[engine.Black], typed: true, placeholder: "the same", options: []option{{}}}
	for _, preset := range clockPresets {
		both.options = append(both.options, option{value: preset})
	}
	odds.options = append(odds.options, both.options...)
	both.about, odds.about = aboutClock(*both.value), aboutClock(*odds.value)
	if *odds.value == "" {
		odds.about = "For time odds, give Black a different clock."
	}
	return []field{both, odds}
}

func aboutClock(spec string) string {
	control, err := game.ParseTimeControl(spec)
	if err != nil {
		return "Minutes, then seconds: 5+3 adds, 5d3 waits, 5b3 gives back. Periods: 40/90,30."
	}
	return words.Sentence(text.Control(control)) + " Or type your own."
}
