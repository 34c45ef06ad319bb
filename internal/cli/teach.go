package cli

import (
	"cmp"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/app/desk"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/homework"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/userpath"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/puzzle"
)

func teachCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "teach",
		Short:   "Set homework, and read the mark book",
		Long:    "The same jobs are done from the shell by the commands under 'backrank class'.",
		GroupID: onScreen,
		RunE:    func(cmd *cobra.Command, _ []string) error { return open(cmd, route.Desk{}) },
	}
}

// teachingCommands go under class.
func teachingCommands() []*cobra.Command {
	return []*cobra.Command{assignCommand(), marksCommand(), {
		Use:     "gather FOLDER...",
		Short:   "Take the pupils' answers into the mark book",
		Long:    "Folders are searched to the bottom, and files may be named too. Gathering twice changes nothing.",
		Example: "  backrank class gather /media/stick",
		Args:    cobra.MinimumNArgs(1),
		RunE:    gatherAnswers,
	}, {
		Use:     "import FILE",
		Short:   "Make a lesson of a PGN study, a chapter a step",
		Example: "  backrank class import lichess_study_forks.pgn",
		Args:    cobra.ExactArgs(1),
		RunE:    importLesson,
	}, {
		Use:   "withdraw TITLE",
		Short: "Take homework back, and hide its marks",
		Args:  cobra.ExactArgs(1),
		RunE:  withdrawHomework,
	}}
}

func assignCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "assign TITLE PART...",
		Short: "Set homework",
		Long: "A PART is a lesson, by its id or number or as one of your own; a PGN, FEN or lesson file;\n" +
			"or some puzzles, by count, kind, theme, rating and variant.",
		Example: "  backrank class assign 'Week 1' short-landing '5 legal' '4 fork 1000-1400' mine.pgn --due Friday --out /media/stick",
		Args:    cobra.MinimumNArgs(2),
	}
	due := cmd.Flags().String("due", "next week", "the last `DATE` for it, such as Friday, '8 Jan' or 2027-01-08")
	own := cmd.Flags().Bool("own", false, "give each pupil their own puzzles of the same kinds")
	out := cmd.Flags().String("out", "", "also write a copy for the pupils to this file or `FOLDER`")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		host, err := newHost(cmd)
		if err != nil {
			return err
		}
		a := homework.Assignment{Title: args[0], Own: *own}
		if a.Due, err = homework.ParseDate(*due, host.Now()); err != nil {
			return err
		}
		for _, named := range args[1:] {
			part, err := partOf(cmd, host, named)
			if err != nil {
				return err
			}
			a.Parts = append(a.Parts, part)
		}
		a, path, err := desk.Set(cmd.Context(), host, a)
		if err == nil && *out != "" {
			if path, err = store.ExportAssignment(a, *out); err != nil {
				err = fmt.Errorf("the homework is set on this machine, but has no copy: %w", err)
			}
		}
		if err != nil {
			return err
		}
		return printText(cmd, fmt.Sprintf("Set %q: %s\nThe pupils' file is %s\n", a.Title, text.Terms(a), path))
	}
	return cmd
}

// partOf takes a name for a file, or else a lesson, or else puzzles.
func partOf(cmd *cobra.Command, host session.Host, named string) (homework.Part, error) {
	if info, err := os.Stat(userpath.Full(named)); err == nil && !info.IsDir() {
		lesson, notes, err := desk.Import(cmd.Context(), host, named)
		if err != nil {
			return homework.Part{}, err
		}
		warn(cmd, notes...)
		return homework.OfLesson(lesson)
	} else if lesson, err := host.Store.Lesson(named); err == nil {
		return homework.OfLesson(lesson)
	}
	wish, err := puzzle.ParseWish(named)
	if err != nil {
		return homework.Part{}, fmt.Errorf("%.60q is no file or lesson, and as puzzles: %w", named, err)
	}
	return homework.OfWish(wish), nil
}

func gatherAnswers(cmd *cobra.Command, names []string) error {
	g := store.Open().Gather(userpath.Expand(names)...)
	refused := passOver(cmd, g.Refused)
	return cmp.Or(printText(cmd, words.Join("\n", append([]string{g.String()}, g.Notes...)...)+"\n"), refused)
}

func importLesson(cmd *cobra.Command, names []string) error {
	host, err := newHost(cmd)
	if err != nil {
		return err
	}
	lesson, notes, err := desk.Import(cmd.Context(), host, names[0])
	if err != nil {
		return err
	}
	warn(cmd, notes...)
	return printText(cmd, desk.Imported(lesson)+"\n")
}

func withdrawHomework(cmd *cobra.Command, titles []string) error {
	disk := store.Open()
	a, err := findHomework(cmd, disk, titles[0])
	if err != nil {
		return err
	}
	if title, _ := homework.Title(titles[0]); !strings.EqualFold(title, a.Title) && title != a.ID {
		return fmt.Errorf("to withdraw %q, give its whole title", a.Title)
	}
	path, err := disk.WithdrawAssignment(a)
	if err != nil {
		return err
	}
	return printText(cmd, desk.Withdrawn(a, path)+"\n")
}
