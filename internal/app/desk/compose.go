package desk

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/variants"
)

// Question returns the command that turns what is on a board into a step of one of the teacher's lessons.
func Question(b *session.Base, on *movetree.Node) session.Command {
	return session.Phrase("question", "[KIND]", "set it for a pupil", func(kind string) session.Reply {
		at := on
		if kind != "" || at.Parent == nil && len(at.Children) == 0 {
			return askAbout(b, at, kind)
		}
		end := at.End()
		if at == end { // the teacher has just played the answer
			at = cmp.Or(at.Variation(), at.At(1)).Parent
		}
		if end.Ply-at.Ply > course.LongestAsked && at != on {
			return session.Refuse("step back to the position that the question begins with")
		} else if end.Ply-at.Ply > course.LongestAsked {
			end = at.Children[0]
		}
		var step course.Draft
		return addToLesson(b, &step, step.Line(at, end))
	})
}

// askAbout asks what is to be done with a position that has no line.
func askAbout(b *session.Base, on *movetree.Node, kind string) session.Reply {
	at, p := movetree.New(on.Position), on.Position
	at.Comment = on.Notes()
	worded := func(compose func(*course.Draft) error) session.Reply {
		return b.Ask(session.Question{Text: "Your words for the pupil, if any:", Suggestion: at.Comment.Prose()}, func(said string) session.Reply {
			var step course.Draft
			at.SetProse(cmp.Or(said, at.Comment.Prose()))
			return addToLesson(b, &step, compose(&step))
		})
	}
	titles, tasks := []string{"Find the move", "Which castlings are legal?"}, []string{"", "which"}
	for side := range variants.Side(2) {
		c := p.Castling(p.Turn(), side)
		titles, tasks = append(titles, "May they play "+c.Name+"?"), append(tasks, "may "+c.Name)
		if c.King.To != engine.NoSquare {
			titles, tasks = append(titles, "Land "+c.Name+": where?"), append(tasks, "land "+c.Name)
		}
	}
	chosen := func(i int) session.Reply {
		if tasks[i] != "" {
			return worded(func(step *course.Draft) error {
				step.Task(at, tasks[i])
				return nil
			})
		}
		return b.Ask(session.Question{Text: "The move, or the line:"}, func(line string) session.Reply {
			typed := at.Read(line, b.Letters())
			if typed.Err != nil {
				return session.Reply{Err: typed.Err}
			}
			return worded(func(step *course.Draft) error { return step.Line(at, at.Add(typed.Last.Moves()...)) })
		})
	}
	if i, err := session.Pick(strings.ReplaceAll(kind, "0", "O"), tasks); kind != "" && err == nil {
		return chosen(i)
	}
	return b.Pick("What is the question?", titles, chosen)
}

// addToLesson asks which lesson a step belongs to, and has the engine look at it there.
func addToLesson(b *session.Base, step *course.Draft, err error) session.Reply {
	if err != nil {
		return session.Reply{Err: err}
	}
	usual, disk := cmp.Or(b.LastLesson, "My positions"), b.Store
	return b.Ask(session.Question{Text: fmt.Sprintf("Add it to which lesson? (%s)", usual)}, func(title string) session.Reply {
		title = cmp.Or(title, usual)
		b.LastLesson = title
		b.Write(&b.Exports, func() func() session.Reply {
			lesson, err := disk.AddSteps(title, step.Text())
			if err != nil {
				return session.Then(session.Reply{Err: err})
			}
			return func() session.Reply {
				b.Start("doubting", doubting(lesson, step.Shortened))
				return session.Reply{}
			}
		})
		return session.Reply{}
	})
}

func doubting(lesson *course.Lesson, shortened bool) session.Work {
	return func(ctx context.Context) func() session.Reply {
		last := lesson.Steps() - 1
		doubts := lesson.Doubts(ctx, last)
		if shortened {
			doubts = append(doubts, "some words are cut, for room")
		}
		if len(doubts) > 0 {
			return session.Then(session.Reply{Tone: session.Warning, Text: "Added, but: " + words.Sentence(strings.Join(doubts, "; "))})
		}
		news := fmt.Sprintf("Step %d of %q asks for %s.", last+1, lesson.Title, course.Begin(lesson, nil).Singly()[last].Solution())
		return session.Then(session.Done(news+" It is under Learn, and can be set as homework.", nil))
	}
}
