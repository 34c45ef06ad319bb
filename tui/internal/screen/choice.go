package screen

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// A Choice is a question that takes the prompt's row, with its answers beside it.
type Choice struct {
	// Question is plain text, and may be empty to leave the whole row to the answers.
	Question string
	Answers  []Answer
	List
}

// An Answer is a label, and the key that picks it at once.
type Answer struct{ Key, Label string }

// What Choice.Pick returns when no answer was picked.
const (
	Undecided = -1
	Cancelled = -2
)

// YesNo asks a question whose answer 0 is yes. The cursor starts on no.
func YesNo(question string) *Choice {
	return &Choice{Question: question, Answers: []Answer{{"y", "yes"}, {"n", "no"}}, List: List{Cursor: 1}}
}

func (c *Choice) label(i int) string { return "[" + c.Answers[i].Key + " " + c.Answers[i].Label + "]" }

// question gives way to the answers, which must all be in sight.
func (c *Choice) question(width int) string {
	if c.Question == "" {
		return ""
	}
	for i := range c.Answers {
		width -= ansi.StringWidth(c.label(i))
	}
	return Cut(c.Question, width-1) + " "
}

// Keys returns the help for a choice.
func (c *Choice) Keys() Keys {
	return Keys{Footer: []key.Binding{As(KeySideway, "choose"), As(KeyEnter, "confirm"), As(KeyBack, "cancel")}}
}

// Pick returns the index of the answer picked by its key, by Enter or by a click.
func (c *Choice) Pick(sh *Shell, msg tea.Msg) int {
	c.Cursor = Cycle(c.Cursor, Step(msg, "left", "right")+Step(msg, "up", "down")+Step(msg, "shift+tab", "tab"), len(c.Answers))
	press, _ := msg.(tea.KeyPressMsg)
	switch keyed := slices.IndexFunc(c.Answers, func(a Answer) bool { return strings.EqualFold(a.Key, press.Text) }); {
	case c.Picked(msg):
		return c.Cursor
	case Pressed(msg, KeyBack):
		return Cancelled
	case keyed >= 0:
		sh.AnsweredAt = sh.Session.Core().Now()
		return keyed
	}
	return Undecided
}

// Draw draws the row.
func (c *Choice) Draw(sh *Shell, width int) string {
	t := sh.Theme
	row := t.Accent.Render(c.question(width))
	for i, answer := range c.Answers {
		label := " " + t.Key.Render(answer.Key) + " " + t.Text.Render(answer.Label) + " "
		if i == c.Cursor {
			label = t.Selected.Render(c.label(i))
		}
		row += sh.Item(label, &c.List, i)
	}
	return row
}
