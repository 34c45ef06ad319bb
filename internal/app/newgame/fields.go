package newgame

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/app/setup"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// A Field is one thing to choose: by its options, by typing, or by either.
type Field struct {
	// Label names it in a form, and Question asks for it in a dialogue.
	Label, Question string
	// About explains the value in force, and Placeholder stands for an empty one.
	About, Placeholder string
	Options            []Option
	Typed              bool
	// Prefix is the start of the value that is not the player's to type.
	Prefix string
	// Apart is set for the first field of a group.
	Apart bool
	// ByLevel is set where a number means a computer's level, and not an option's place.
	ByLevel bool

	value *string
	// follows is set where an empty value means the same as the field before.
	follows bool
	// check runs as a task, so it must not touch the session.
	check   func(value string) error
	changed func()
}

// An Option is a value that a field offers.
type Option struct{ Value, Title, About string }

const (
	outsideEngine = "uci:"
	sameClock     = "the same"
)

// Value is the field's whole value.
func (f Field) Value() string { return *f.value }

// Text is the part of the value that the player types.
func (f Field) Text() string { return strings.TrimPrefix(*f.value, f.Prefix) }

// Chosen is the index of the option in force, or -1 for a value of the player's own.
func (f Field) Chosen() int {
	if at := slices.IndexFunc(f.Options, func(o Option) bool { return o.Value == *f.value }); at >= 0 {
		return at
	}
	return slices.IndexFunc(f.Options, func(o Option) bool { return o.Value == outsideEngine && strings.HasPrefix(*f.value, o.Value) })
}

// Keeps says what an empty answer leaves in the field.
func (f Field) Keeps() string {
	if f.Shown() == "" && !f.follows {
		return "none"
	}
	return cmp.Or(f.Shown(), sameClock)
}

// Shown is the value as it is put to the player.
func (f Field) Shown() string {
	if at := f.Chosen(); at >= 0 && !f.Typed {
		return f.Options[at].Title
	}
	return f.Text()
}

// read takes an option by its value, its title or its number, or else text that the field may hold.
func (f Field) read(line string) (string, error) {
	if _, err := strconv.Atoi(line); err == nil && f.ByLevel {
		return "computer:" + line, nil
	}
	var titles []string
	for _, option := range f.Options {
		if titles = append(titles, option.Title); strings.EqualFold(line, option.Value) {
			return option.Value, nil
		}
	}
	switch i, err := session.Pick(line, titles); {
	case f.follows && strings.HasSuffix(strings.ToLower(line), "same"):
		return "", nil
	case err == nil && !f.Typed:
		return f.Options[i].Value, nil
	case f.check == nil:
		return "", err
	}
	return f.Prefix + strings.TrimPrefix(line, f.Prefix), nil
}

// Variant is the one that is chosen.
func (s *Session) Variant() *variants.Variant {
	v, _ := variants.Named(s.choices.Variant)
	return cmp.Or(v, variants.Chess960)
}

// variantChanged draws a new sample, and leaves the wanted method only while the variant lacks it.
func (s *Session) variantChanged() {
	v := s.Variant()
	s.choices.Variant, s.choices.Method, s.sample = v.Name(), s.wanted, v.Random(s.Random)
	if methods := setup.Methods(v); !slices.ContainsFunc(methods, func(m setup.Method) bool { return m.Name == s.choices.Method }) {
		s.choices.Method = methods[0].Name
	}
}

// Fields lists what there is to choose, which depends on what has been chosen.
func (s *Session) Fields() []Field {
	fields := slices.Concat(s.startFields(), s.playerFields(engine.White), s.playerFields(engine.Black), s.clockFields())
	for i, f := range fields {
		if at := f.Chosen(); f.About == "" && at >= 0 {
			fields[i].About = f.Options[at].About
		}
	}
	return fields
}

func (s *Session) startFields() []Field {
	c, v, now := &s.choices, s.Variant(), s.choices
	fields := []Field{
		{Label: "Variant", Question: "Which variant?", value: &c.Variant, changed: s.variantChanged},
		{Label: "Start", Question: "Which start?", value: &c.Method, changed: func() { c.Start, s.wanted = "", c.Method }},
	}
	for _, v := range variants.All() {
		fields[0].Options = append(fields[0].Options, Option{v.Name(), v.Title(), ""})
	}
	for _, method := range setup.Methods(s.Variant()) {
		fields[1].Options = append(fields[1].Options, Option{method.Name, method.Title, method.About})
		if method.Name == c.Method && method.Asks != "" {
			fields = append(fields, Field{
				Label: method.Asks, Question: method.Asks + "?", About: method.About, Placeholder: "type or paste", Typed: true,
				value: &c.Start, check: func(string) error { _, err := setup.StartOf(v, now); return err },
			})
		}
	}
	return fields
}

func (s *Session) playerFields(c engine.Color) []Field {
	who := Field{
		Label: c.Title(), Question: "Who plays " + c.Title() + "?", Options: s.opponents(c), Apart: true, ByLevel: true, value: &s.choices.Who[c],
		check: func(value string) error {
			if value == outsideEngine {
				return nil // the next field asks which
			}
			return checkPlayer(value)
		},
	}
	switch {
	case who.Value() == "human":
		return []Field{who, {
			Label: "Name", Question: c.Title() + "'s name?", About: "The name goes on the board and in the saved game.", Placeholder: "optional",
			Typed: true, value: &s.choices.Names[c], check: func(value string) error { _, err := store.PlayerName(value); return err },
		}}
	case strings.HasPrefix(who.Value(), outsideEngine):
		return []Field{who, {
			Label: "Program", Question: "Which program?", About: "The path of any engine that speaks UCI.", Placeholder: "its path",
			Typed: true, Prefix: outsideEngine, value: who.value, check: checkPlayer,
		}}
	}
	return []Field{who}
}

func checkPlayer(value string) error {
	_, err := computer.ParseSpec(value)
	return err
}

// opponents lists who can play a colour, with the record against each level of whoever plays the other.
func (s *Session) opponents(c engine.Color) []Option {
	options := []Option{{"human", "A person", "Someone at this keyboard."}}
	record := recordOf(s.choices.Names[c.Other()], s.results)
	for _, level := range computer.Levels {
		spec := computer.Spec{Level: level.Number}
		options = append(options, Option{spec.String(), spec.Title(), level.Summary + record.against(level.Number)})
	}
	return append(options, s.engines...)
}

func outsideEngines() (options []Option) {
	if spec, found := computer.FindStockfish(); found {
		options = append(options, Option{spec.String(), "Stockfish", "Far beyond any human, on eight files."})
	}
	if spec, found := computer.FindFairyStockfish(); found {
		options = append(options, Option{spec.String(), "Fairy-Stockfish", "Far beyond any human, on ten files too."})
	}
	return append(options, Option{outsideEngine, "Another engine", "Any engine that speaks UCI."})
}

func (s *Session) clockFields() []Field {
	whites := s.choices.Clocks[engine.White]
	check := func(value string) error {
		_, err := game.ParseTimeControl(cmp.Or(value, whites))
		return err
	}
	both := Field{Label: "Clock", Question: "Which clock?", Typed: true, Apart: true, value: &s.choices.Clocks[engine.White], check: check}
	odds := Field{Label: "Black's", Question: "Black's clock?", Placeholder: sameClock, Typed: true, follows: true, value: &s.choices.Clocks[engine.Black], check: check}
	for _, preset := range setup.Clocks {
		both.Options = append(both.Options, Option{Value: preset})
	}
	odds.Options = append([]Option{{}}, both.Options...)
	both.About, odds.About = aboutClock(both.Value()), aboutClock(odds.Value())
	if odds.Value() == "" {
		odds.About = "For time odds, give Black a different clock."
	}
	return []Field{both, odds}
}

func aboutClock(spec string) string {
	control, err := game.ParseTimeControl(spec)
	if err != nil {
		return "Minutes, then seconds: 5+3 adds, 5d3 waits, 5b3 gives back. Periods: 40/90,30."
	}
	return words.Sentence(text.Control(control)) + " Or type your own."
}
