package organise

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/words"
)

// set changes the rule that a line begins with, or else the one that is pointed at, and asks for what it is not told.
func (s *Session) set(line string) session.Reply {
	var names []string
	options := s.Event.Options()
	for _, o := range options {
		names = append(names, o.Name)
	}
	name, value, _ := strings.Cut(line, " ")
	if line == "" && s.Live && s.Tab == Rules {
		name = names[*s.Cursor()]
	} else if line == "" {
		return s.Ask(session.Question{Text: "Which rule?", Choices: names}, s.set)
	}
	i, err := session.Pick(name, names)
	if err != nil {
		return session.Refuse(fmt.Sprintf("%.20q is neither a word here nor a rule; the rules are %s", name, words.And(names)))
	}
	o := options[i]
	if value != "" {
		return s.step(setting(o, value))
	}
	q := session.Question{Text: o.Title + ":", Suggestion: o.Get(s.Event.Rules)}
	if len(o.Choices) > 0 {
		q = session.Question{Text: o.About, Choices: o.Choices}
	}
	return s.Ask(q, func(value string) session.Reply { return s.step(setting(o, value)) })
}

func setting(o club.Option, value string) club.Step {
	return func(e *club.Event) (string, error) {
		rules := e.Rules
		if err := o.Set(&rules, value); err != nil || rules == e.Rules {
			return "", err
		}
		_, err := e.Amend(rules)
		return fmt.Sprintf("%s: %s.", o.Title, cmp.Or(o.Get(rules), "none")), err
	}
}

// Nudge gives the rule that is pointed at its next value or its last, passing over choices that the event cannot have.
func (s *Session) Nudge(by int) session.Reply {
	o := s.Event.Options()[*s.Cursor()]
	now := o.Get(s.Event.Rules)
	if n, err := strconv.Atoi(now); err == nil && (o.Name == "rounds" || o.Name == "study") {
		return s.step(setting(o, strconv.Itoa(n+by)))
	}
	var refusal error
	for i, count := 1, len(o.Choices); i < count; i++ {
		step := setting(o, o.Choices[(slices.Index(o.Choices, now)+count+i*by)%count])
		if _, refusal = step(s.Event.Clone()); refusal == nil {
			return s.step(step)
		}
	}
	return session.Reply{Err: refusal}
}
