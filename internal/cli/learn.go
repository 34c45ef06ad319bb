package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/render/page"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/course"
)

func learnCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "learn [LESSON]",
		Short: "Take the course, or a lesson of your own",
		Long:  "LESSON is a lesson's id or number, as --list gives them, or the path of a lesson file.",
		Example: strings.Join([]string{
			"  backrank learn landing --learner Ada",
			"  backrank learn --check tuesday.lesson",
		}, "\n"),
		GroupID:           onScreen,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeLesson,
	}
	learner, asJSON := learnerFlag(cmd), jsonFlag(cmd)
	list := cmd.Flags().Bool("list", false, "print the lessons, and which are done")
	check := cmd.Flags().Bool("check", false, "report a lesson's mistakes, and the moves that the engine doubts, without running it")
	asHTML := htmlFlag(cmd, "the lesson's handout")
	certificate := cmd.Flags().Bool("certificate", false, "write the page that says the learner has passed the exam")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		name, err := learner()
		if err != nil {
			return err
		}
		lessons, to := course.All(), route.Route(route.Learn{Learner: name})
		if len(args) > 0 {
			lesson, err := openLesson(cmd, args[0])
			if err != nil {
				return err
			}
			lessons, to = []*course.Lesson{lesson}, route.Lesson{Lesson: lesson, Learner: name}
		}
		switch {
		case *certificate:
			return printCertificate(cmd, name)
		case *asHTML && len(args) == 0:
			return errors.New("--html needs a lesson; --list names them")
		case *asHTML:
			return printPage(cmd, page.Handout(lessons[0], random(cmd)))
		case len(args) == 0 && (*list || *asJSON):
			own, problems := store.Open().OwnLessons()
			return cmp.Or(listLessons(cmd, slices.Concat(lessons, own), name, *asJSON), passOver(cmd, problems))
		case *list || *asJSON:
			return listLessons(cmd, lessons, name, *asJSON)
		case *check && len(args) == 0:
			return errors.New("--check needs a lesson file")
		case *check:
			if lessons[0].IsOwn() {
				for _, doubt := range lessons[0].Doubts(cmd.Context(), 0) {
					warn(cmd, "warning: "+doubt)
				}
			}
			return printText(cmd, fmt.Sprintf("%q has no mistakes. Steps: %d.\n", lessons[0].Title, lessons[0].Steps()))
		}
		return open(cmd, to)
	}
	return cmd
}

// learnerFlag gives a command --learner. The name is empty when the flag is not given.
func learnerFlag(cmd *cobra.Command) func() (string, error) {
	typed := cmd.Flags().String("learner", "", "whose progress to use, by `NAME` (default: whoever was here last)")
	_ = cmd.RegisterFlagCompletionFunc("learner", completeLearner) // the flag exists, and has no other
	return func() (string, error) {
		if !cmd.Flags().Changed("learner") {
			return "", nil
		}
		return store.LearnerName(*typed)
	}
}

// openLesson gives each of a file's mistakes a line of its own.
func openLesson(cmd *cobra.Command, name string) (lesson *course.Lesson, err error) {
	if name == "-" {
		lesson, err = course.Read("standard input", cmd.InOrStdin())
	} else {
		lesson, err = store.Open().Lesson(name)
	}
	if _, isMistake := errors.AsType[course.Mistake](err); !isMistake {
		return lesson, err
	}
	return nil, passOver(cmd, words.Problems(err))
}

type lessonJSON struct {
	ID       string          `json:"id"`
	Title    string          `json:"title"`
	Steps    int             `json:"steps"`
	Done     bool            `json:"done"`
	Standing course.Standing `json:"standing"`
}

func listLessons(cmd *cobra.Command, lessons []*course.Lesson, name string, asJSON bool) error {
	learner, err := store.Open().Learner(name)
	if err != nil {
		return err
	}
	if !asJSON {
		return printText(cmd, text.Lessons(lessons, learner))
	}
	for _, lesson := range lessons {
		if err := printJSON(cmd, lessonJSON{lesson.ID, lesson.Title, lesson.Steps(), learner.Done(lesson.ID), learner.Standing(lesson)}); err != nil {
			return err
		}
	}
	return nil
}

func completeLesson(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	var ids []cobra.Completion
	for _, lesson := range course.All() {
		ids = append(ids, cobra.CompletionWithDesc(lesson.ID, lesson.Title))
	}
	return ids, cobra.ShellCompDirectiveDefault
}

func completeLearner(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	progress, _ := store.Open().Progress() // a file that cannot be read offers no names
	var names []cobra.Completion
	for _, learner := range progress.Learners {
		names = append(names, learner.Name)
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}
