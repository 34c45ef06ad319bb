package cli

import (
	"cmp"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/homework"
	"github.com/backrank/backrank/internal/render/page"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/store"
)

func marksCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "marks [TITLE [PUPIL]]",
		Short:   "Print the mark book, the questions most missed, or one pupil's answers",
		Example: "  backrank class marks\n  backrank class marks 'Week 1'\n  backrank class marks 'Week 1' Ada --html > ada.html",
		Args:    cobra.MaximumNArgs(2),
	}
	cmd.Flags().Bool("csv", false, "print a table for a spreadsheet")
	htmlFlag(cmd, "it")
	jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		as, err := formOf(cmd)
		if err != nil {
			return err
		}
		disk := store.Open()
		book := disk.MarkBook()
		unread := passOver(cmd, book.Problems)
		if len(args) == 0 {
			return cmp.Or(as.printBook(cmd, book), unread)
		}
		column, err := book.Column(args[0])
		if err != nil {
			return err
		}
		a := book.Assignments[column]
		works, err := disk.Works(a)
		if err != nil {
			return err
		}
		pupil := ""
		if len(args) > 1 {
			row, err := book.Pupil(args[1])
			if err != nil {
				return err
			}
			pupil = book.Pupils[row].Name
		}
		if works = book.WorksIn(column, works, pupil); pupil != "" && len(works) == 0 {
			return fmt.Errorf("%s has not handed in %q", pupil, a.Title)
		}
		return cmp.Or(as.printWorks(cmd, a, works, pupil), unread)
	}
	return cmd
}

func (as form) printBook(cmd *cobra.Command, book store.MarkBook) error {
	switch as {
	case htmlForm:
		return printPage(cmd, page.MarkBook(book, time.Now()))
	case csvForm:
		return printText(cmd, text.MarksCSV(book.Book))
	case textForm:
		return printText(cmd, text.Marks(book.Book))
	}
	for column, a := range book.Assignments {
		for _, p := range book.Pupils {
			if err := printMark(cmd, a, p.Name, p.Marks[column]); err != nil {
				return err
			}
		}
	}
	return nil
}

type answerJSON struct {
	Pupil    string `json:"pupil"`
	Question string `json:"question"`
	Variant  string `json:"variant"`
	Board    string `json:"board"`
	Text     string `json:"text"`
	Solution string `json:"solution"`
	First    string `json:"first"`
	Right    bool   `json:"right"`
	Hints    int    `json:"hints"`
	Shown    bool   `json:"shown"`
}

func (as form) printWorks(cmd *cobra.Command, a homework.Assignment, works []homework.Work, pupil string) error {
	switch {
	case as == htmlForm:
		return printPage(cmd, page.Results(a, works, pupil))
	case as == csvForm:
		return printText(cmd, text.AnswersCSV(works))
	case as == textForm && pupil != "":
		return printText(cmd, text.AnswerTable(works[0]).String())
	case as == textForm && len(works) == 0:
		return printText(cmd, "Nobody has answered yet.\n")
	case as == textForm:
		return printText(cmd, text.TroubleTable(a.Troubles(works)).String())
	}
	for _, w := range works {
		for _, q := range w.Answers {
			line := answerJSON{w.Pupil, q.Label, q.Variant, q.Board, q.Text, q.Solution, q.Said(), q.IsRight(), q.Hints, q.Shown}
			if err := printJSON(cmd, line); err != nil {
				return err
			}
		}
	}
	return nil
}
