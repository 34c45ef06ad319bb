package course

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

const (
	formatVersion = 1
	// MostSteps is as many as a Lichess study has chapters.
	MostSteps = 64
)

// parse reads a lesson, plays it through the rules, and reports each mistake by its line in the
// file named. The error joins one [Mistake] for each.
func parse(file, source string) (*Lesson, error) {
	r := &reader{file: words.Clean(file)}
	blocks := r.split(source)
	heading, steps := blocks[0], blocks[1:]
	if format := heading.get("format"); format.value != "" && format.value != strconv.Itoa(formatVersion) {
		text := fmt.Sprintf("this Backrank reads format %d, not %.8q; a newer one may read it", formatVersion, format.value)
		return nil, Mistake{r.file, format.line, text}
	}
	lesson := &Lesson{Title: heading.get("title").value, About: heading.get("about").value, Recap: heading.get("recap").value}
	r.vet(heading, headingFields)
	variant, known := r.variant(heading, variants.Chess960)
	switch {
	case lesson.Title == "":
		r.fail(1, `a lesson begins with its title, as in "title: The long walk"`)
	case len(steps) == 0:
		r.fail(heading.get("title").line, `a lesson needs at least one step, which begins with a line that says "step"`)
	case len(steps) > MostSteps:
		r.fail(steps[MostSteps].line, "a lesson can have %d steps at most", MostSteps)
	case known:
		lesson.steps = r.steps(steps, variant)
	}
	return lesson.orMistakes(r.mistakes)
}

func (l *Lesson) orMistakes(mistakes []Mistake) (*Lesson, error) {
	if len(mistakes) == 0 {
		return l, nil
	}
	slices.SortStableFunc(mistakes, func(a, b Mistake) int { return a.line - b.line })
	var errs []error
	for _, mistake := range mistakes[:min(len(mistakes), mostMistakes)] {
		errs = append(errs, mistake)
	}
	return nil, errors.Join(errs...)
}

func (r *reader) variant(b block, otherwise *variants.Variant) (*variants.Variant, bool) {
	f := b.get("variant")
	if f.value == "" {
		return otherwise, true
	}
	v, err := variants.Named(f.value)
	return v, r.check(f, err)
}

// steps reads each step. One without a position goes on from where the step before it ended.
func (r *reader) steps(blocks []block, variant *variants.Variant) []step {
	var steps []step
	previous := &setting{}
	for _, b := range blocks {
		if !r.vet(b, stepFields) {
			previous = nil
			continue
		}
		var step step
		step, previous = r.step(b, variant, previous)
		steps = append(steps, step)
	}
	return steps
}

// step also returns the setting for the step after it, which is nil after a mistake.
func (r *reader) step(b block, variant *variants.Variant, previous *setting) (step, *setting) {
	words := strings.Fields(b.get("do").value)
	t, ok := r.task(b, words)
	if !ok {
		return step{}, nil
	}
	s, intro, ok := r.setting(b, variant, previous, t)
	if !ok {
		return step{}, nil
	}
	s.ask = b.get("ask").value
	made := step{
		Check: b.kind == "check", Text: b.get("say").value, Caption: b.get("caption").value,
		Intro: intro, Revise: b.get("revise").value, then: b.get("then").value,
	}
	for _, f := range b.all("expect") {
		r.check(f, s.expect(strings.Fields(f.value)))
	}
	if made.Revise != "" && !slices.Contains(ids(), made.Revise) {
		r.fail(b.get("revise").line, `the course has no lesson %q; "backrank learn --list" names them`, made.Revise)
	}
	if len(words) == 0 {
		made.first = r.choices(b, s)
	} else {
		var err error
		if made.first, err = t.build(s, words[1:]); !r.check(b.get("do"), err) {
			return step{}, nil
		}
	}
	made.first.Text = cmp.Or(s.ask, made.first.Text)
	for _, f := range b.all("hint") {
		made.hints = append(made.hints, f.value)
	}
	if over := rowsNeeded(made) - panelRows; over > 0 {
		r.fail(b.line, "this step would not fit a small screen: cut about %d characters", over*panelColumns)
	}
	made.replies, made.topics = r.replies(b, made.first), s.topics
	if len(words) > 0 && strings.EqualFold(words[0], "move") {
		return made, &setting{Scene: lineEnd(made.first)}
	}
	return made, s
}

// The room for a step's words in the smallest window, less what wrapping wastes.
const (
	panelColumns = 26
	panelRows    = 19
	cardRows     = 8
)

// rowsNeeded counts the question, its choices, and the longest of the texts that take turns beside them.
func rowsNeeded(step step) int {
	rowsOf := func(text string) int { return (utf8.RuneCountInString(text) + panelColumns - 1) / panelColumns }
	q, beside := step.first, rowsOf(step.Text)
	if q.Scene.Card != nil {
		beside += cardRows
	}
	for _, hint := range step.hints {
		beside = max(beside, rowsOf(hint))
	}
	asked := rowsOf(q.Text)
	for i, choice := range q.Choices {
		asked, beside = asked+rowsOf(choice), max(beside, rowsOf(q.weigh(answer{choice: i}).Text))
	}
	return asked + beside
}

// task finds what a step has the learner do. A step with choices has the zero task.
func (r *reader) task(b block, words []string) (task, bool) {
	choices := b.all("right", "wrong")
	switch {
	case len(words) > 0 && len(choices) > 0:
		r.fail(choices[0].line, `a step has either a "do" or choices, not both`)
	case len(words) > 0:
		t, known := tasks[strings.ToLower(words[0])]
		if !known {
			r.fail(b.get("do").line, "%.30q is not a task; the tasks are %s", words[0], namesOf(tasks))
		}
		return t, known
	case len(choices) == 0:
		r.fail(b.line, `this step has nothing to do: give it a "do", or an "ask" with "right" and "wrong" choices`)
	case b.get("ask").value == "" || b.get("right").value == "" || b.get("wrong").value == "":
		r.fail(choices[0].line, `choices need an "ask", one "right" and at least one "wrong"`)
	default:
		return task{}, true
	}
	return task{}, false
}

func namesOf[V any](table map[string]V) string {
	return strings.Join(slices.Sorted(maps.Keys(table)), ", ")
}
