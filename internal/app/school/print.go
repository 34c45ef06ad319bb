package school

import (
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/render/page"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/puzzle"
)

// onAWorksheet fills two sheets, or both sides of one.
const onAWorksheet = 12

// printWorksheet deals new puzzles like those of a drill.
func (l *Ledger) printWorksheet(like route.Drill) session.Command {
	return l.PrintLater("a worksheet", func() func() page.Page {
		source, count := puzzle.NewSource(like.Variant, l.Fork().Random), onAWorksheet
		if source.Theme = like.Theme; like.Theme != "" {
			count = min(count, puzzle.CountCombinations(like.Theme))
		}
		return func() page.Page {
			puzzles := make([]puzzle.Puzzle, count)
			for i := range puzzles {
				puzzles[i] = source.Deal(like.Kind)
			}
			return page.Puzzles(like.Variant, puzzles)
		}
	})
}

func (l *Ledger) printHandout(lesson *course.Lesson) session.Command {
	return l.PrintLater("a handout", func() func() page.Page {
		random := l.Fork().Random
		return func() page.Page { return page.Handout(lesson, random) }
	})
}

func (l *Ledger) printCertificate() session.Command {
	certificate, err := page.Certificate(l.Learner, l.Now())
	return l.Print("the certificate", func() page.Page { return certificate }).Named("print certificate").Or("certificate").
		If(err == nil, "the certificate is for a learner who has passed the exam")
}
