package club

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// An Option is one of the rules as text: a flag in the shell, and a row of the form.
type Option struct {
	Name, Title, About string
	// Choices is empty for one that is typed.
	Choices []string
	Get     func(Rules) string
	set     func(r *Rules, value string) error
	// swiss is set for one that a round-robin lacks.
	swiss bool
}

func (o Option) ofASwiss() Option { o.swiss = true; return o }

// Options lists those that go with the system.
func (r Rules) Options() []Option {
	return slices.DeleteFunc(slices.Clone(Options), func(o Option) bool { return o.swiss && r.System != Swiss })
}

// Set reads a value. It does not check that the rules go together.
func (o Option) Set(r *Rules, value string) error {
	if o.swiss && r.System != Swiss {
		return fmt.Errorf("%q is a rule of a Swiss; a round-robin has the rounds that it needs, and a rest brings no points", o.Name)
	}
	if value = OneLine(value); len(o.Choices) > 0 {
		if value = strings.ToLower(value); !slices.Contains(o.Choices, value) {
			return fmt.Errorf("%s must be %s, not %.30q", o.Name, words.Or(o.Choices), value)
		}
	}
	return o.set(r, value)
}

// Options lists all that an organiser can choose.
var Options = []Option{
	text("name", "Name", "What the event is called.", nil, func(r *Rules) *string { return &r.Title }),
	text("system", "System", "Whether equal scores meet, or all play all once or twice.", systems, func(r *Rules) *System { return &r.System }),
	number("rounds", "Rounds", "How many rounds a Swiss has; a round-robin has as many as it needs.", func(r *Rules) *int { return &r.Planned }).ofASwiss(),
	either("games", "Games a round", "Whether each pair plays one game, or two from the same start with the colours swapped.", "1", "2", func(r *Rules) *bool { return &r.TwoGames }),
	text("variant", "Variant", "The rules of the games.", words.Names(variants.All()), func(r *Rules) *string { return &r.Starts.Variant }),
	text("starts", "Starts", "A start a round, drawn at random or by your own die; or Play&Start on each board.", Methods(), func(r *Rules) *string { return &r.Starts.Method }),
	either("classical", "518 and 534", "Whether the classical start and its mirror may come up.", "in", "out", func(r *Rules) *bool { return &r.Starts.NoClassical }),
	either("lopsided", "Lopsided starts", "Whether the starts that most favour White may come up.", "in", "out", func(r *Rules) *bool { return &r.Starts.Balanced }),
	text("clock", "Clock", "The time control, such as 10+5, 5d3 or none.", nil, func(r *Rules) *string { return &r.Clock }),
	number("study", "Study minutes", "The minutes for looking at a start once it is revealed.", func(r *Rules) *int { return &r.Study }),
	{
		Name: "bye", swiss: true, Title: "Points for a bye", About: "The points for the player who is left over in a Swiss: 1, 0.5 or 0.",
		Get: func(r Rules) string { return fmt.Sprint(float64(r.Scoring.Bye)) },
		set: func(r *Rules, value string) (err error) { r.Scoring.Bye, err = ParsePoints(value); return err },
	},
	text("date", "Date", "The first day, written as 2026-03-31.", nil, func(r *Rules) *string { return &r.Date }),
	text("place", "Place", "The town, for the report file and the games.", nil, func(r *Rules) *string { return &r.Place }),
	text("federation", "Federation", "The federation, for the report file.", nil, func(r *Rules) *string { return &r.Federation }),
	text("arbiter", "Arbiter", "The chief arbiter, for the report file.", nil, func(r *Rules) *string { return &r.Arbiter }),
}

func text[T ~string](name, title, about string, choices []string, field func(*Rules) *T) Option {
	return Option{name, title, about, choices,
		func(r Rules) string { return string(*field(&r)) },
		func(r *Rules, value string) error { *field(r) = T(value); return nil }, false}
}

func number(name, title, about string, field func(*Rules) *int) Option {
	return Option{name, title, about, nil,
		func(r Rules) string { return strconv.Itoa(*field(&r)) },
		func(r *Rules, value string) (err error) {
			if *field(r), err = strconv.Atoi(value); err != nil {
				return fmt.Errorf("%s must be a whole number, not %.30q", name, value)
			}
			return nil
		}, false}
}

func either(name, title, about, off, on string, field func(*Rules) *bool) Option {
	return Option{name, title, about, []string{off, on},
		func(r Rules) string { return map[bool]string{false: off, true: on}[*field(&r)] },
		func(r *Rules, value string) error { *field(r) = value == on; return nil }, false}
}
