package screen

import (
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/words"
)

// asking is how the session's question is being answered: on a line, by yes or no, or from a list.
type asking struct {
	*session.Question
	line   *Input
	choice *Choice
	list   List
}

// longestAnswer holds a path.
const longestAnswer = 1024

// question returns the open question, or nil.
func (sh *Shell) question() *asking {
	switch q := sh.Session.Core().Question(); {
	case q == nil:
		sh.asking = nil
	case sh.asking != nil && sh.asking.Question == q:
	case q.YesNo:
		sh.asking = &asking{Question: q, choice: YesNo(sh.Theme.Moves(words.Clean(q.Text)))}
	case len(q.Choices) > 0:
		sh.asking = &asking{Question: q}
	default:
		sh.asking = &asking{Question: q, line: new(NewInput(longestAnswer))}
		sh.asking.line.Set(q.Suggestion)
	}
	return sh.asking
}

func (sh *Shell) answer(msg tea.Msg) {
	paste, _ := msg.(tea.PasteMsg)
	switch a := sh.asking; {
	case Pressed(msg, KeyBack):
		sh.Do(session.Decline)
	case a.choice != nil:
		if picked := a.choice.Pick(sh, msg); picked >= 0 {
			sh.Do(a.choice.Answers[picked].Label)
		}
	case a.line != nil && Pressed(msg, KeyEnter):
		sh.Do(a.line.Text())
	case a.Lines && strings.ContainsAny(paste.Content, "\r\n"):
		sh.Do(paste.Content)
	case a.line != nil:
		a.line.Update(msg)
	case a.list.Picked(msg):
		sh.Do(a.Choices[a.list.Cursor])
	default:
		a.list.Ring(msg, len(a.Choices))
	}
}

// overlay draws the question or the menu: in place of the prompt's row, or as a panel of that size.
func (sh *Shell) overlay(prompt string, promptWidth, width, height int) (string, []string) {
	t, a := sh.Theme, sh.question()
	if a == nil && sh.menu == nil {
		return prompt, nil
	}
	sh.zones.cover()
	switch {
	case a == nil:
		return sh.menu.About(t), append([]string{t.Title.Render("Menu"), ""}, sh.menu.View(sh, width, height-2)...)
	case a.choice != nil:
		return a.choice.Draw(sh, promptWidth), nil
	case a.line != nil:
		label := Cut(words.Clean(a.Text), promptWidth*2/3) + " "
		return t.Accent.Render(label) + a.line.View(t, "", promptWidth-ansi.StringWidth(label)), nil
	}
	title := append(Wrap(t.Title, words.Clean(a.Text), width), "")
	return "", append(title, a.list.Draw(sh, len(a.Choices), width, height-len(title), func(i int) string { return words.Clean(a.Choices[i]) })...)
}
