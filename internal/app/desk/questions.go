package desk

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/homework"
	"github.com/backrank/backrank/internal/render/page"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/words"
)

// Questions goes through an assignment: as one pupil answered it, or as the class did, the most missed first.
type Questions struct {
	session.Base
	assignment homework.Assignment
	// works are all that are shown, and pupil is empty if those are the class's.
	works    []homework.Work
	pupil    string
	troubles []homework.Trouble
	cursor   int
}

func openQuestions(host session.Host, a homework.Assignment, works []homework.Work, pupil string) *Questions {
	return &Questions{Base: session.Base{Host: host}, assignment: a, works: works, pupil: pupil, troubles: a.Troubles(works)}
}

func (q *Questions) answers() []homework.Answer {
	if len(q.works) == 0 {
		return nil
	}
	return q.works[0].Answers
}

func (q *Questions) chosen() (homework.Question, bool) {
	if q.pupil != "" {
		if row, ok := chosen(&q.cursor, len(q.answers())); ok {
			return q.answers()[row].Question, true
		}
	} else if row, ok := chosen(&q.cursor, len(q.troubles)); ok {
		return q.troubles[row].Question, true
	}
	return homework.Question{}, false
}

// Listing implements session.Lister.
func (q *Questions) Listing() session.Listing {
	l := session.Listing{Title: []string{q.assignment.Title, cmp.Or(q.pupil, "Most missed")}, Cursor: &q.cursor}
	question, ok := q.chosen()
	if !ok {
		l.Detail = session.Cells("Nobody has answered yet", "Answers given on this machine are here at once. Gather those from other machines.")
		return l
	}
	if q.pupil != "" {
		q.listAnswers(&l)
	} else {
		q.listTroubles(&l)
	}
	l.Detail = slices.Insert(l.Detail, 1, session.Cell{Text: "Right: " + question.Solution, Tone: session.Good}, session.Cell{Text: question.Text})
	for i := range l.Detail[:3] {
		l.Detail[i].Text = q.Letters().Show(l.Detail[i].Text)
	}
	if p, ok := question.Position(); ok {
		l.Position = p
	} else if white, black, ok := question.Ranks(); ok {
		l.White, l.Black = white, black
	}
	return l
}

func (q *Questions) listAnswers(l *session.Listing) {
	tone := func(a homework.Answer) session.Tone {
		return map[[2]bool]session.Tone{{false, false}: session.Good, {false, true}: session.Warning, {true, true}: session.Bad}[[2]bool{a.Wrong, a.Missed()}]
	}
	l.Corner, l.Head = q.assignment.Score(&q.works[0].Mark), []string{"Question", "First answer", "Help"}
	for _, a := range q.answers() {
		l.Rows = append(l.Rows, []session.Cell{{Text: a.Label}, {Text: q.Letters().Show(text.FirstAnswer(a)), Tone: tone(a)}, {Text: a.Help()}})
	}
	a := q.answers()[q.cursor]
	l.Detail = []session.Cell{{Text: words.Join("; ", "First answer: "+text.FirstAnswer(a), a.Help()), Tone: tone(a)}}
}

func (q *Questions) listTroubles(l *session.Listing) {
	l.Corner, l.Head = words.Count(len(q.works), "pupil"), []string{"Question", "Missed", "Wrong answer"}
	for _, t := range q.troubles {
		missed := session.Cell{Text: fmt.Sprintf("%d of %d", len(t.Missed), t.Asked), Tone: session.Good}
		if 2*len(t.Missed) >= t.Asked && len(t.Missed) > 0 {
			missed.Tone = session.Bad
		} else if len(t.Missed) > 0 {
			missed.Tone = session.Warning
		}
		l.Rows = append(l.Rows, []session.Cell{{Text: t.Label}, missed, {Text: q.Letters().Show(t.Commonest)}})
	}
	t := q.troubles[q.cursor]
	l.Detail = session.Cells("No wrong answer")
	if t.Times > 0 {
		l.Detail[0] = session.Cell{Text: "Wrong: " + text.Commonest(t), Tone: session.Bad}
	}
	if len(t.Missed) > 0 {
		l.Detail = append(l.Detail, session.Cell{Text: "Missed by " + words.And(slices.Compact(slices.Clone(t.Missed))), Tone: session.Warning})
	}
}

// Read implements session.Session.
func (q *Questions) Read(line string) session.Reply { return session.Point(q.Listing(), line) }

// Commands implements session.Session.
func (q *Questions) Commands() []session.Command {
	const none = "nothing has been answered yet"
	question, ok := q.chosen()
	position, isPosition := question.Position()
	return []session.Command{
		session.Word("big board", "put it to the class", func() session.Reply { return q.show(question) }).On("b", "enter").If(ok, none),
		session.Word("set practice", "homework on this", func() session.Reply { return q.practise(question) }).Or("practice").On("s").If(ok, none),
		session.Word("study", "analyse its position", func() session.Reply { return session.Reply{Go: route.ToStudy(position)} }).
			On("t").If(ok, none).If(isPosition, "this question has no position"),
		q.Print("these results", func() page.Page { return page.Results(q.assignment, q.works, q.pupil) }).On("p").If(ok, none),
		session.Leave, session.Help,
	}
}

func (q *Questions) show(question homework.Question) session.Reply {
	host, a := q.Host, q.assignment
	return q.Await("Setting the question", func(context.Context) func() session.Reply {
		again, err := a.Again(question)
		if err != nil {
			return session.Then(session.Reply{Err: err})
		}
		return session.Then(session.Reply{Open: school.Show(host, again, a.Title, question.Label)})
	})
}

func (q *Questions) practise(question homework.Question) session.Reply {
	draft := q.assignment.Practice(question, q.Now())
	return q.Confirm(fmt.Sprintf("Set %s on this, due %s?", words.Count(draft.Questions(), "question"), draft.Due.Short()), func() session.Reply {
		return set(&q.Base, draft, func(_ homework.Assignment, news session.Reply) session.Reply { return news })
	}, session.Reply{})
}
