package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/homework"
	"github.com/backrank/backrank/internal/render/page"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
)

func homeworkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "homework [FILE]",
		Short: "Do the homework that a teacher has set",
		Long:  "FILE is the teacher's, and joins the homework on this machine.",
		Example: strings.Join([]string{
			"  backrank homework week-1.homework --learner Ada",
			"  backrank homework --hand-in 'Week 1' --out /media/stick",
		}, "\n"),
		GroupID: onScreen,
		Args:    cobra.MaximumNArgs(1),
	}
	learner, asJSON, asHTML := learnerFlag(cmd), jsonFlag(cmd), htmlFlag(cmd, "the worksheet of FILE, which may be a title,")
	list := cmd.Flags().Bool("list", false, "print the learner's homework, and how far each has come")
	handIn := cmd.Flags().String("hand-in", "", "save the answers to the homework with this `TITLE`, as one file")
	out := cmd.Flags().String("out", ".", "the file or `FOLDER` for --hand-in")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		name, err := learner()
		if err != nil {
			return err
		}
		disk, file := store.Open(), append(args, "")[0]
		pupil, _ := disk.Learner(name) // it has a name even if its progress cannot be read
		if *asHTML {
			return printHomework(cmd, disk, file, pupil.Name)
		}
		if !*list && !*asJSON && !cmd.Flags().Changed("hand-in") {
			return open(cmd, route.Homework{File: file, Learner: name})
		}
		if file != "" {
			if _, err := disk.TakeAssignment(file); err != nil {
				return err
			}
		}
		if cmd.Flags().Changed("hand-in") {
			return handInHomework(cmd, disk, *handIn, pupil.Name, *out)
		}
		return listHomework(cmd, disk, pupil.Name, *asJSON)
	}
	return cmd
}

// findHomework names the files that cannot be read only if the homework is in none of the others.
func findHomework(cmd *cobra.Command, disk *store.Store, title string) (homework.Assignment, error) {
	all, problems := disk.Assignments()
	a, err := homework.Find(all, title)
	if err != nil {
		warnOf(cmd, problems)
	}
	return a, err
}

func printHomework(cmd *cobra.Command, disk *store.Store, name, pupil string) error {
	a, err := store.ReadAssignment(name)
	if err != nil && !strings.Contains(strings.ToLower(name), store.HomeworkExtension) {
		a, err = findHomework(cmd, disk, name)
	}
	if err != nil {
		return err
	}
	tasks, err := a.Tasks(pupil)
	if err != nil {
		return err
	}
	return printPage(cmd, page.Homework(a, tasks))
}

func handInHomework(cmd *cobra.Command, disk *store.Store, title, pupil, out string) error {
	a, err := findHomework(cmd, disk, title)
	if err != nil {
		return err
	}
	path, err := disk.HandIn(a, pupil, out)
	if err != nil {
		return err
	}
	return printText(cmd, path+"\n")
}

// markJSON is how one pupil stands with one assignment.
type markJSON struct {
	ID       string            `json:"id"`
	Title    string            `json:"title"`
	Due      homework.Date     `json:"due"`
	Pupil    string            `json:"pupil"`
	Standing homework.Standing `json:"standing"`
	Right    int               `json:"right"`
	Done     int               `json:"done"`
	Asked    int               `json:"asked"`
}

func printMark(cmd *cobra.Command, a homework.Assignment, pupil string, mark *homework.Mark) error {
	line := markJSON{ID: a.ID, Title: a.Title, Due: a.Due, Pupil: pupil, Standing: a.Standing(mark), Asked: a.Questions()}
	if mark != nil {
		line.Right, line.Done, line.Asked = mark.Right, mark.Done, mark.Asked
	}
	return printJSON(cmd, line)
}

func listHomework(cmd *cobra.Command, disk *store.Store, pupil string, asJSON bool) error {
	tasks, problems := disk.HomeworkOf(pupil)
	table := text.Table{Columns: text.Headed("Homework", "Due", pupil)}
	for _, t := range tasks {
		if !asJSON {
			stands := "to do"
			if t.Mark != nil {
				stands = text.HowItStands(t.Assignment, t.Mark)
			}
			table.Rows = append(table.Rows, []string{t.Title, t.Due.String(), stands})
		} else if err := printMark(cmd, t.Assignment, pupil, t.Mark); err != nil {
			return err
		}
	}
	switch {
	case asJSON:
		return passOver(cmd, problems)
	case len(tasks) == 0:
		return cmp.Or(printText(cmd, "There is no homework. A teacher's file goes in "+disk.HomeworkDir()+"\n"), passOver(cmd, problems))
	}
	return cmp.Or(printText(cmd, table.String()), passOver(cmd, problems))
}
