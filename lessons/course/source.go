package course

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/backrank/backrank/internal/words"
)

// A Mistake is something wrong on one line of a lesson.
type Mistake struct {
	file string
	line int
	text string
}

func (m Mistake) Error() string { return fmt.Sprintf("%s, line %d: %s", m.file, m.line, m.text) }

// Cause is the first mistake of a lesson without its place, for a teacher who did not write the text.
func Cause(err error) error {
	if mistake, ok := errors.AsType[Mistake](err); ok {
		return errors.New(mistake.text)
	}
	return err
}

// mostMistakes is as many as are worth reporting at once.
const mostMistakes = 10

// A field is one "name: value" of a lesson, with the lines that continue it.
type field struct {
	line        int
	name, value string
}

// A block is the heading of a lesson, or one of its steps.
type block struct {
	line int
	// kind is "step" or "check", and empty for the heading.
	kind   string
	fields []field
}

// A fieldRule limits a field, so that every step fits a small screen.
type fieldRule struct{ length, times int }

var headingFields = map[string]fieldRule{
	"format": {8, 1}, "title": {40, 1}, "about": {160, 1}, "recap": {240, 1}, "variant": {40, 1},
}

var stepFields = map[string]fieldRule{
	"variant": {40, 1}, "position": {200, 1}, "play": {4000, 1}, "view": {8, 1}, "caption": {42, 1}, "show": {80, 3},
	"say": {400, 1}, "do": {400, 1}, "ask": {100, 1}, "right": {200, 1}, "wrong": {260, 4},
	"if": {260, 20}, "hint": {200, 3}, "then": {200, 1}, "expect": {80, 2}, "revise": {40, 1},
}

// A reader gathers the mistakes in one file.
type reader struct {
	file     string
	mistakes []Mistake
}

func (r *reader) fail(line int, format string, args ...any) {
	r.mistakes = append(r.mistakes, Mistake{r.file, line, strings.TrimSuffix(fmt.Sprintf(format, args...), ".")})
}

// check records an error against a field, and reports whether there was none.
func (r *reader) check(f field, err error) bool {
	if err != nil {
		r.fail(f.line, "%v", err)
	}
	return err == nil
}

// split cuts a lesson into its heading and steps. A line that is indented further than the field
// above continues that field.
func (r *reader) split(source string) []block {
	blocks := []block{{line: 1}}
	var number, depth int
	var open *strings.Builder
	for raw := range strings.Lines(source) {
		number++
		line, indent := strings.Join(strings.Fields(words.Clean(raw)), " "), len(raw)-len(strings.TrimLeft(raw, " \t"))
		b := &blocks[len(blocks)-1]
		name, value, isField := strings.Cut(line, ":")
		name, value = strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(value)
		switch {
		case len(r.mistakes) > mostMistakes:
			return blocks
		case line == "":
			open = nil
		case open != nil && indent > depth:
			open.WriteString(" " + line)
			b.fields[len(b.fields)-1].value = strings.TrimSpace(open.String())
		case line[0] == '#':
		case (name == "step" || name == "check") && value == "":
			blocks, open = append(blocks, block{line: number, kind: name}), nil
		case isField:
			b.fields, open, depth = append(b.fields, field{number, name, value}), &strings.Builder{}, indent
			open.WriteString(value)
		default:
			r.fail(number, `expected "step", "check" or "name: value"; indent a line to continue the one above`)
		}
	}
	return blocks
}

// vet reports the fields of a block that are unknown, empty, too long or too many.
func (r *reader) vet(b block, rules map[string]fieldRule) bool {
	before, seen := len(r.mistakes), map[string]int{}
	for _, f := range b.fields {
		rule, known := rules[f.name]
		seen[f.name]++
		switch length := utf8.RuneCountInString(f.value); {
		case !known && b.kind == "" && stepFields[f.name].times > 0:
			r.fail(f.line, `%q belongs to a step; put a line that says "step" above it`, f.name)
		case !known:
			r.fail(f.line, "%.30q is not a field of a %s, which has %s", f.name, cmp.Or(b.kind, "heading"), namesOf(rules))
		case length == 0:
			r.fail(f.line, "%q has nothing after it", f.name)
		case length > rule.length:
			r.fail(f.line, "%q has %d characters, and there is room for %d", f.name, length, rule.length)
		case seen[f.name] > rule.times:
			r.fail(f.line, "this %s has more than %d of %q", cmp.Or(b.kind, "heading"), rule.times, f.name)
		}
	}
	return len(r.mistakes) == before
}

func (b block) all(names ...string) []field {
	return slices.DeleteFunc(slices.Clone(b.fields), func(f field) bool { return !slices.Contains(names, f.name) })
}

// get returns a field, which has no value if the block lacks it.
func (b block) get(name string) field {
	if fields := b.all(name); len(fields) > 0 {
		return fields[0]
	}
	return field{line: b.line, name: name}
}
