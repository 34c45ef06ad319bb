package desk

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/homework"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/variants"
)

// A Draft is homework that is being put together, as a form.
type Draft struct {
	session.Base
	draft   homework.Assignment
	lessons []*course.Lesson
	cursor  int
	// done is told the id that the homework is set under.
	done func(id string)
}

// A line is one row of the form: what it holds, what that means, and what choosing it does.
type line struct {
	label, value, about string
	choose              session.Command
}

func openDraft(host session.Host, done func(id string)) *Draft {
	own, _ := host.Store.OwnLessons() // the list of lessons names one that has a mistake
	shipped := slices.DeleteFunc(slices.Clone(course.All()), func(l *course.Lesson) bool { return l.ID == course.TestOut })
	return &Draft{Base: session.Base{Host: host}, draft: homework.Assignment{Due: homework.NextWeek(host.Now())}, lessons: append(own, shipped...), done: done}
}

// form holds the rows above the parts, and those below them.
func (d *Draft) form() (above, below []line) {
	a := d.draft
	change := func(name, args, does string, do func(string) error) session.Command {
		return session.Phrase(name, args, does, func(typed string) session.Reply { return session.Reply{Err: do(typed)} })
	}
	title := change("title", "TEXT", "name it", d.name).On("t").Asking(session.Question{Text: "The title:", Suggestion: a.Title})
	due := change("due", "DATE", "the last day for it", d.date).On("d").Asking(session.Question{Text: "Due on, such as Friday or 8 Jan:"})
	vary := session.Word("vary", "the same puzzles, or their own", func() session.Reply {
		d.draft.Own = !a.Own
		return session.Reply{}
	}).On("v")
	lesson := session.Phrase("lesson", "NAME", "add a lesson", d.addLesson).On("l").Asking(session.Question{Text: "Which lesson?", Choices: d.lessonTitles()})
	puzzles := session.Phrase("puzzles", "[WHICH]", "add puzzles", d.addPuzzles).On("p")
	file := session.Phrase("file", "FILE", "add a study's positions", d.addFile).On("f").Asking(session.Question{Text: "The PGN, FEN or lesson file:"})
	return []line{
			{"Title", cmp.Or(a.Title, "none yet"), "Pupils see the title on their first menu.", title},
			{"Due", a.Due.String(), "Work that is finished after this day is marked late.", due},
			{"Puzzles", map[bool]string{false: "the same for all", true: "each pupil's own"}[a.Own],
				"With their own, neighbours get different puzzles of the same kinds. With the same, you can go through them together.", vary},
		}, []line{
			{"Add", "a lesson", "One of the course, the exam, or one of your own. Your own positions are in those.", lesson},
			{"Add", "puzzles", "By kind and, for combinations, by theme and rating.", puzzles},
			{"Add", "a file", "A PGN study, a chapter a question. It joins your own lessons too.", file},
			{"Set", "the homework", "It is on this machine's first menu at once, and is one file to pass on.", session.Word("set", "set the homework", d.set).Or("save").On("s")},
		}
}

func (d *Draft) lines() []line {
	lines, below := d.form()
	for i, part := range d.draft.Parts {
		about := part.Title + ", with " + words.Count(part.Questions, "question") + ". Choose it to take it out."
		lines = append(lines, line{words.Count(part.Questions, "question"), part.Title, about, session.Word("", "", func() session.Reply {
			d.draft.Parts = slices.Delete(d.draft.Parts, i, i+1)
			return session.Say("%s is taken out.", part.Title)
		})})
	}
	return append(lines, below...)
}

// Listing implements session.Lister.
func (d *Draft) Listing() session.Listing {
	l, lines := session.Listing{Title: []string{title, "New homework"}, Corner: words.Count(d.draft.Questions(), "question"), Cursor: &d.cursor}, d.lines()
	for _, line := range lines {
		row := session.Cells(line.label, line.value)
		if line.choose.Name == "" {
			row[0].Tone, row[1].Tone = session.Good, session.Good
		}
		l.Rows = append(l.Rows, row)
	}
	if row, _ := chosen(&d.cursor, len(lines)); d.Live {
		l.Detail = session.Cells("", lines[row].about)
	}
	return l
}

// Read chooses a row by its number.
func (d *Draft) Read(line string) session.Reply {
	if reply := session.Point(d.Listing(), line); reply.Err != nil {
		return reply
	}
	return d.choose()
}

func (d *Draft) choose() session.Reply {
	c := d.lines()[d.cursor].choose
	if c.Name == "" {
		return c.Do("")
	}
	return session.Run(d, c, "")
}

// Commands implements session.Session.
func (d *Draft) Commands() []session.Command {
	table, leave := []session.Command{session.Word("choose", "the row pointed at", d.choose).On("enter")}, session.Leave
	if len(d.draft.Parts) > 0 {
		leave.Do = func(string) session.Reply {
			return d.Confirm("Leave, and lose this homework?", session.Then(session.Reply{Close: true}), session.Reply{})
		}
	}
	above, below := d.form()
	for _, line := range below {
		table = append(table, line.choose)
	}
	table = append(table, leave)
	for _, line := range above {
		table = append(table, line.choose)
	}
	return append(table, session.Help)
}

func (d *Draft) name(typed string) error {
	title, err := homework.Title(typed)
	if err == nil {
		d.draft.Title = title
	}
	return err
}

func (d *Draft) date(typed string) error {
	due, err := homework.ParseDate(typed, d.Now())
	d.draft.Due = cmp.Or(due, d.draft.Due)
	return err
}

func (d *Draft) lessonTitles() (titles []string) {
	for _, lesson := range d.lessons {
		if lesson.IsOwn() {
			titles = append(titles, "Yours: "+lesson.Title)
		} else {
			titles = append(titles, lesson.Title)
		}
	}
	return titles
}

func (d *Draft) addLesson(name string) session.Reply {
	at := slices.IndexFunc(d.lessons, func(l *course.Lesson) bool {
		return strings.EqualFold(l.ID, name) || l.IsOwn() && strings.EqualFold(l.Title, name)
	})
	var err error
	if at < 0 {
		if at, err = session.Pick(name, d.lessonTitles()); err != nil {
			return session.Refuse(fmt.Sprintf("there is no lesson called %.40q; say lesson alone for the list", name))
		}
	}
	return d.add(homework.OfLesson(d.lessons[at]))
}

func (d *Draft) add(part homework.Part, err error) session.Reply {
	if err == nil && d.draft.Questions()+part.Questions > homework.MostQuestions {
		err = fmt.Errorf("homework can have %d questions at most", homework.MostQuestions)
	}
	if err != nil {
		return session.Reply{Err: err}
	}
	if above, _ := d.form(); d.cursor >= len(above)+len(d.draft.Parts) {
		d.cursor++ // it stays on its row
	}
	d.draft.Parts = append(d.draft.Parts, part)
	return session.Reply{}
}

// addPuzzles takes a whole wish, or else asks for it a word at a time.
func (d *Draft) addPuzzles(which string) session.Reply {
	if which != "" {
		wish, err := puzzle.ParseWish(which)
		return d.add(homework.OfWish(wish), err)
	}
	kinds := append(puzzle.Kinds(variants.Chess960), puzzle.Mixed)
	return d.Pick("Which kind?", session.Titles(kinds, puzzle.Kind.Title), func(i int) session.Reply {
		count := session.Question{Text: fmt.Sprintf("How many? (%d)", puzzle.UsualCount)}
		switch kind := string(kinds[i]); kinds[i] {
		case puzzle.Tactic:
			return d.askOn(kind, count)
		case puzzle.Combination:
			themes := session.Titles(append([]string{"any theme"}, puzzle.Themes()...), strings.NewReplacer("-", " ").Replace)
			return d.askOn(kind, session.Question{Text: "Which theme?", Choices: themes},
				session.Question{Text: "How hard?", Choices: []string{"any rating", "under 1200", "1200 to 1500", "1500 to 1800", "over 1800"}}, count)
		default:
			return d.askOn(kind, session.Question{Text: "Which variant?", Choices: session.Titles(variants.All(), (*variants.Variant).Name)}, count)
		}
	})
}

func (d *Draft) askOn(sofar string, questions ...session.Question) session.Reply {
	if len(questions) == 0 {
		return d.addPuzzles(sofar)
	}
	return d.Ask(questions[0], func(answer string) session.Reply { return d.askOn(sofar+", "+answer, questions[1:]...) })
}

func (d *Draft) addFile(name string) session.Reply {
	host := d.Host
	return d.Await("Checking its moves", func(ctx context.Context) func() session.Reply {
		lesson, notes, err := Import(ctx, host, name)
		return func() session.Reply {
			if err != nil {
				return session.Reply{Err: err}
			} else if refused := d.add(homework.OfLesson(lesson)); refused.Err != nil {
				return refused
			}
			return told(host, Imported(lesson), nil, notes)
		}
	})
}

func (d *Draft) set() session.Reply {
	if d.draft.Title == "" && len(d.draft.Parts) > 0 {
		return d.Ask(session.Question{Text: "The title:"}, func(typed string) session.Reply {
			if err := d.name(typed); err != nil {
				return session.Reply{Err: err}
			}
			return d.set()
		})
	}
	return set(&d.Base, d.draft, func(a homework.Assignment, news session.Reply) session.Reply {
		d.done(a.ID)
		news.Close = true
		return news
	})
}
