package cli

import (
	"cmp"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/render/page"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/userpath"
)

func classCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "class",
		Short:   "Print every learner's lessons and weak spots; set and mark homework",
		Example: "  backrank class --csv > class.csv",
		GroupID: printed,
	}
	asCSV := cmd.Flags().Bool("csv", false, "print a table for a spreadsheet, with a column for each lesson and assignment")
	asHTML := htmlFlag(cmd, "the mark book")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		book := store.Open().MarkBook()
		switch {
		case len(book.Pupils) == 0 && len(book.Problems) > 0:
			return passOver(cmd, book.Problems)
		case *asHTML:
			return cmp.Or(printPage(cmd, page.MarkBook(book, time.Now())), passOver(cmd, book.Problems))
		case *asCSV:
			return cmp.Or(printText(cmd, text.ClassCSV(book)), passOver(cmd, book.Problems))
		}
		return cmp.Or(printText(cmd, text.Class(book.Learners)), passOver(cmd, book.Problems))
	}
	cmd.AddCommand(teachingCommands()...)
	cmd.AddCommand(&cobra.Command{
		Use:               "export [NAME...]",
		Short:             "Print everyone's progress, or these learners', for another machine to merge",
		Example:           "  backrank class export > desk3.json",
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: completeLearner,
		RunE:              exportClass,
	}, &cobra.Command{
		Use:     "merge FILE...",
		Short:   "Add the progress that other machines have exported",
		Long:    "Learners with the same name are one learner. Merging a file twice changes nothing.",
		Example: "  backrank class merge desk*.json",
		Args:    cobra.MinimumNArgs(1),
		RunE:    mergeClass,
	}, &cobra.Command{
		Use:               "rename NAME NEW-NAME",
		Short:             "Rename a learner, or a row of the mark book",
		Args:              cobra.ExactArgs(2),
		ValidArgsFunction: completeLearner,
		RunE:              renameLearner,
	}, &cobra.Command{
		Use:               "remove NAME",
		Short:             "Remove a learner and all of their progress",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeLearner,
		RunE:              removeLearner,
	}, &cobra.Command{
		Use:   "restore NAME",
		Short: "Bring back a learner who was removed",
		Args:  cobra.ExactArgs(1),
		RunE:  restoreLearner,
	})
	return cmd
}

func exportClass(cmd *cobra.Command, names []string) error {
	progress, err := store.Open().Progress()
	if err != nil {
		return err
	}
	var export store.Progress
	if len(names) == 0 {
		export.Merge(progress)
	}
	for _, name := range names {
		learner, err := progress.Find(name)
		if err != nil {
			return err
		}
		export.Merge(store.Progress{Learners: []store.Learner{*learner}})
	}
	data, err := export.Encode()
	if err != nil {
		return err
	}
	return printText(cmd, string(data))
}

// mergeClass reads every file before it changes anything, so a bad one leaves all as it was.
func mergeClass(cmd *cobra.Command, paths []string) error {
	var incoming store.Progress
	for _, path := range userpath.Expand(paths) {
		progress, err := readExport(cmd, path)
		if err != nil {
			return fmt.Errorf("nothing was merged: %w", err)
		}
		incoming.Merge(progress)
	}
	var added int
	err := store.Open().UpdateProgress(func(progress *store.Progress) error {
		added = progress.Merge(incoming)
		return nil
	})
	if err != nil {
		return err
	}
	return printText(cmd, fmt.Sprintf("Learners merged: %d new, %d already here.\n", added, len(incoming.Learners)-added))
}

func readExport(cmd *cobra.Command, path string) (store.Progress, error) {
	in := cmd.InOrStdin()
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return store.Progress{}, err
		}
		defer file.Close()
		in = file
	}
	progress, err := store.ReadProgress(in)
	if err != nil {
		return progress, fmt.Errorf("cannot read %s: %w", path, err)
	}
	return progress, nil
}

func renameLearner(cmd *cobra.Command, names []string) error {
	to, err := store.LearnerName(names[1])
	if err != nil {
		return err
	}
	if err := store.Open().RenameLearner(names[0], to); err != nil {
		return err
	}
	return printText(cmd, "Renamed to "+to+".\n")
}

func removeLearner(cmd *cobra.Command, names []string) error {
	if err := store.Open().RemoveLearner(names[0]); err != nil {
		return err
	}
	name, _ := store.LearnerName(names[0]) // it was a learner's
	return printText(cmd, "Removed "+name+".\n")
}

func restoreLearner(cmd *cobra.Command, names []string) error {
	if err := store.Open().RestoreLearner(names[0]); err != nil {
		return err
	}
	name, _ := store.LearnerName(names[0]) // it was a learner's
	return printText(cmd, "Restored "+name+".\n")
}
