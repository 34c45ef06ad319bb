package desk

import (
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/words"
)

// A Report holds more news than a notice has room for.
type Report struct {
	session.Base
	summary string
	rows    [][]session.Cell
	cursor  int
}

// told replies with a summary, over a report if there is more to say.
func told(host session.Host, summary string, problems []error, notes []string) session.Reply {
	r := &Report{Base: session.Base{Host: host}, summary: summary}
	for _, err := range problems {
		r.rows = append(r.rows, []session.Cell{{Text: words.Sentence(err.Error()), Tone: session.Bad}})
	}
	for _, note := range notes {
		r.rows = append(r.rows, []session.Cell{{Text: words.Sentence(note), Tone: session.Warning}})
	}
	if len(r.rows) == 0 {
		return session.Done(summary, nil)
	}
	return session.Reply{Open: r}
}

// Listing implements session.Lister.
func (r *Report) Listing() session.Listing {
	l := session.Listing{Title: []string{title, "To look at"}, Rows: r.rows, Cursor: &r.cursor, Detail: session.Cells(r.summary)}
	if r.Live { // where a row is cut short
		l.Detail = append(l.Detail, r.rows[r.cursor][0])
	}
	return l
}

// Commands implements session.Session.
func (r *Report) Commands() []session.Command {
	return []session.Command{session.Leave.On("esc", "enter").Short(""), session.Help}
}
