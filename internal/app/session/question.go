package session

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/variants"
)

// A Question wants its answer before anything else is typed: a yes or a no, a choice, or else any text.
type Question struct {
	Text    string
	YesNo   bool
	Choices []string
	// Suggestion is text that a front end may offer for editing.
	Suggestion string
	// Lines is set if several lines that are pasted are the whole answer.
	Lines bool
	// Yes is another word for yes.
	Yes string

	then func(answer string) Reply
	// declined may be nil.
	declined func() Reply
}

// Question returns the open question, or nil.
func (b *Base) Question() *Question { return b.question }

// Ask opens a question. Then is given the text, or the choice as it is listed. If it refuses a text,
// at once or in work that it awaits, the question stands.
func (b *Base) Ask(q Question, then func(answer string) Reply) Reply {
	q.then, b.question = then, &q
	return Reply{}
}

// Pick asks for one of some choices, and gives its index.
func (b *Base) Pick(text string, choices []string, then func(int) Reply) Reply {
	return b.Ask(Question{Text: text, Choices: choices}, func(choice string) Reply { return then(slices.Index(choices, choice)) })
}

// Confirm opens a question that wants a yes or a no.
func (b *Base) Confirm(text string, yes func() Reply, no Reply) Reply {
	return b.Decide(Question{Text: text}, yes, Then(no))
}

// Decide is Confirm where a no does something too.
func (b *Base) Decide(q Question, yes, no func() Reply) Reply {
	q.YesNo, q.declined = true, no
	return b.Ask(q, func(string) Reply { return yes() })
}

// Withdraw drops the open question.
func (b *Base) Withdraw() { b.question = nil }

// Decline is the line that says no to any question.
const Decline = "back"

func answer(s Session, line string) Reply {
	b := s.Core()
	q := b.question
	s.Tick()
	if b.question != q {
		return Reply{} // a flag has fallen
	}
	switch word := strings.ToLower(line); {
	case word == Decline, q.YesNo && (word == "n" || word == "no"):
		b.question = nil
		if q.declined == nil {
			return Reply{}
		}
		return q.declined()
	case q.YesNo && word != "y" && word != "yes" && (word != q.Yes || word == ""):
		return Refuse("say yes or no")
	case len(q.Choices) > 0:
		i, err := Pick(line, q.Choices)
		if err != nil {
			return Reply{Err: err}
		}
		line = q.Choices[i]
	}
	b.question = nil
	if !q.YesNo && len(q.Choices) == 0 {
		b.answering, q.Suggestion = q, line
		defer func() { b.answering = nil }()
	}
	return b.askAgainIfRefused(b.answering, q.then(line))
}

// askAgainIfRefused keeps a question standing, if there is one, so that the player's next try is not
// taken for commands.
func (b *Base) askAgainIfRefused(q *Question, reply Reply) Reply {
	if q != nil && reply.Err != nil {
		b.question = q
	}
	return reply
}

// Pick finds the choice that a line names: whole, by its number from 1, or by its first letters.
func Pick(line string, choices []string) (int, error) {
	line = strings.ToLower(line)
	if i := slices.IndexFunc(choices, func(choice string) bool { return strings.ToLower(choice) == line }); i >= 0 {
		return i, nil
	}
	if n, err := strconv.Atoi(line); err == nil && n >= 1 && n <= len(choices) {
		return n - 1, nil
	}
	if i := slices.IndexFunc(choices, func(choice string) bool { return strings.HasPrefix(strings.ToLower(choice), line) }); i >= 0 && line != "" {
		return i, nil
	}
	return 0, fmt.Errorf("say a name, a number from 1 to %d, or back", len(choices))
}

// ChooseVariant returns the command that takes a variant by its title or its name.
func ChooseVariant(do func(*variants.Variant) Reply) Command {
	c := Choose("variant", "change the rules", variants.All(), (*variants.Variant).Title, do)
	byTitle := c.Do
	c.Do = func(name string) Reply {
		v, err := variants.Named(name)
		if err == nil {
			return do(v)
		}
		if reply := byTitle(name); reply.Err == nil {
			return reply
		}
		return Reply{Err: err}
	}
	return c
}

// Among takes one of some things by the title that a line picks.
func Among[T any](line string, things []T, title func(T) string, do func(T) Reply) Reply {
	i, err := Pick(line, Titles(things, title))
	if err != nil {
		return Reply{Err: err}
	}
	return do(things[i])
}

// Choose returns a command that takes one of some things, and asks which if it is not told.
func Choose[T any](name, does string, things []T, title func(T) string, do func(T) Reply) Command {
	return Phrase(name, "NAME", does, func(line string) Reply { return Among(line, things, title, do) }).
		Asking(Question{Text: "Which " + name + "?", Choices: Titles(things, title)})
}

// Titles lists those of some things.
func Titles[T any](things []T, title func(T) string) (all []string) {
	for _, thing := range things {
		all = append(all, title(thing))
	}
	return all
}
