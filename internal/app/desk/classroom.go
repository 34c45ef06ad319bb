package desk

import (
	"cmp"
	"context"
	"fmt"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/homework"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
)

// A classroom is the part of a session that holds the mark book, and reads it again on coming back.
type classroom struct {
	session.Base
	book    store.MarkBook
	arrived bool
	// readings counts the times that the book has been read again.
	readings int
}

func readBook(host session.Host) store.MarkBook {
	host.Progress.Wait()
	return host.Store.MarkBook()
}

// Arrive implements session.Session.
func (c *classroom) Arrive() session.Reply {
	if again := c.arrived; !again {
		c.arrived = true
		return session.Reply{}
	}
	return c.change("Reading", func(*store.Store) session.Reply { return session.Reply{} })
}

// change does something to the class's files, in its turn, and then shows the book as it stands.
func (c *classroom) change(doing string, change func(*store.Store) session.Reply) session.Reply {
	var reply session.Reply
	host := c.Host
	host.Progress.Do(func() { reply = change(host.Store) })
	return c.Await(doing, func(context.Context) func() session.Reply {
		book := readBook(host)
		return func() session.Reply {
			c.book, c.readings = book, c.readings+1
			return reply
		}
	})
}

func (c *classroom) trouble() error {
	if more := len(c.book.Problems) - 1; more > 0 {
		return fmt.Errorf("%w; and %s more", c.book.Problems[0], words.Count(more, "file"))
	}
	return cmp.Or(c.book.Problems...)
}

func (c *classroom) gather() session.Command {
	return session.Phrase("gather", "FOLDER", "take in the pupils' answers", func(folder string) session.Reply {
		host := c.Host
		return c.change("Gathering", func(s *store.Store) session.Reply {
			g := s.Gather(folder)
			if g.Read == 0 && len(g.Refused) == 1 {
				return session.Reply{Err: g.Refused[0]}
			}
			return told(host, g.String(), g.Refused, g.Notes)
		})
	}).On("g").Asking(session.Question{Text: "The folder with their answers:", Suggestion: "."})
}

// showWorks opens the questions of a column, for one pupil if any is named.
func (c *classroom) showWorks(column int, pupil string) session.Reply {
	host, book := c.Fork(), c.book.Book
	return c.Await("Reading", func(context.Context) func() session.Reply {
		a := book.Assignments[column]
		works, err := host.Store.Works(a)
		if err != nil {
			return session.Then(session.Reply{Err: err})
		}
		return session.Then(session.Reply{Open: openQuestions(host, a, book.WorksIn(column, works, pupil), pupil)})
	})
}

// toneOf marks what a teacher should look at.
func toneOf(a homework.Assignment, mark *homework.Mark) session.Tone {
	switch standing := a.Standing(mark); {
	case standing != homework.Finished:
		return session.Warning
	case mark.Percent() >= 80:
		return session.Good
	case mark.Percent() < 50:
		return session.Bad
	}
	return session.Neutral
}

// chosen keeps a cursor within so many rows, and reports whether there is any.
func chosen(cursor *int, rows int) (int, bool) {
	*cursor = max(min(*cursor, rows-1), 0)
	return *cursor, rows > 0
}
