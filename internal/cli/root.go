package cli

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/words"
)

// version is stamped by the release build.
var version string

// The exit statuses.
const (
	exitDone    = 0
	exitRefused = 1
	exitUsage   = 2
)

// The groups under which --help lists the commands.
const (
	onScreen = "screen"
	printed  = "printed"
)

// A usageError is a command line that could not be understood at all.
type usageError struct{ error }

// errReported ends a command with status 1 after it has printed its own refusals.
var errReported = errors.New("already reported")

// Run carries out a command line and returns the exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	cobra.MousetrapHelpText = "" // a double click on Windows is to open the menu
	root := Root(stdout)
	root.SetArgs(append([]string{}, args...)) // cobra would read os.Args for a nil slice
	root.SetIn(stdin)
	root.SetErr(stderr)

	cmd, err := root.ExecuteC()
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errReported):
		return exitRefused
	case errors.As(err, &usageError{}):
		fmt.Fprintf(stderr, "backrank: %s; see '%s --help'\n", words.Clean(err.Error()), cmd.CommandPath())
		return exitUsage
	}
	fmt.Fprintln(stderr, "backrank:", words.Clean(err.Error()))
	return exitRefused
}

// Root returns the whole tree of commands, printing its results to stdout.
func Root(stdout io.Writer) *cobra.Command {
	root := &cobra.Command{
		Use:   "backrank",
		Short: "Play and learn Fischer Random Chess (Chess960) and its relatives",
		Long: "Backrank plays and teaches Fischer Random Chess (Chess960) and its relatives.\n" +
			"With no command it opens the menu, from which everything can be reached.",
		Version:       currentVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE:          func(cmd *cobra.Command, _ []string) error { return open(cmd, route.Menu{}) },

		SuggestionsMinimumDistance: 2,
	}
	root.SetOut(stdout)
	root.SetVersionTemplate("backrank {{.Version}}\n")
	root.SetFlagErrorFunc(flagError)
	root.PersistentFlags().Bool("plain", false, "talk line by line, for screen readers and pipes")
	root.PersistentFlags().Uint64("seed", 0, "make every random choice repeatable")
	addReadingFlags(root)
	root.AddGroup(&cobra.Group{ID: onScreen, Title: "On screen:"}, &cobra.Group{ID: printed, Title: "Printed:"})
	root.AddCommand(
		playCommand(), resumeCommand(), studyCommand(), viewCommand(), reviewCommand(), atlasCommand(), learnCommand(), puzzlesCommand(), editCommand(),
		homeworkCommand(), teachCommand(),
		clockCommand(), clubCommand(),
		showCommand(), castleCommand(), perftCommand(), diagramCommand(), startCommand(), oddsCommand(), roundsCommand(),
		gamesCommand(), pgnCommand(), classCommand(), uciCommand(), benchCommand(),
	)
	root.InitDefaultCompletionCmd()
	checkArguments(root)
	return root
}

// flagError tells a value that was refused from a flag that does not exist.
func flagError(_ *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		wanted := map[string]string{"bool": "true or false", "int": "a whole number", "uint64": "a whole number from 0"}
		if kind, known := wanted[invalid.GetFlag().Value.Type()]; known {
			return fmt.Errorf("--%s needs %s, not %q", invalid.GetFlag().Name, kind, invalid.GetValue())
		}
		return err
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if _, notNumber := strconv.ParseFloat(unknown.GetSpecifiedShortnames(), 64); notNumber == nil {
			return fmt.Errorf("-%s is below zero, and no command takes such a number", unknown.GetSpecifiedShortnames())
		}
	}
	return usageError{err}
}

// checkArguments makes a wrong count of arguments, or a word that is no command, a usage error.
func checkArguments(cmd *cobra.Command) {
	check := cmd.Args
	if check == nil {
		check = cobra.NoArgs
	}
	if !cmd.Runnable() {
		cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	}
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		switch err := check(cmd, args); {
		case err == nil:
			return nil
		case !cmd.HasSubCommands() || len(args) == 0:
			return usageError{fmt.Errorf("the form is '%s'", strings.TrimSuffix(cmd.UseLine(), " [flags]"))}
		case len(cmd.SuggestionsFor(args[0])) > 0:
			return usageError{fmt.Errorf("unknown command %q (did you mean %s?)", args[0], cmd.SuggestionsFor(args[0])[0])}
		}
		return usageError{fmt.Errorf("unknown command %q", args[0])}
	}
	for _, sub := range cmd.Commands() {
		checkArguments(sub)
	}
}

func currentVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return "devel"
}
