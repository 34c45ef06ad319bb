package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/app/organise"
	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/render/report"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
)

func clubCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "club [EVENT]",
		Short: "Run a tournament, from the list of players to the prizes",
		Long: "Run a tournament on screen, or a step at a time with the commands below.\n" +
			"EVENT is an event's name, or how that begins. The commands that only print also take a TRF file.\n" +
			"PLAYER is a name, enough of one, or a pairing number.",
		Example: "  backrank club new Friday --rounds 4\n  backrank club add friday \"Ada 1850\" Bo Cy Di\n  backrank club pair friday",
		GroupID: onScreen,
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return open(cmd, route.Club{Event: strings.Join(args, "")})
		},

		ValidArgsFunction:          completeEvent,
		SuggestionsMinimumDistance: 2,
	}
	for _, group := range []struct {
		title    string
		commands []*cobra.Command
	}{
		{"Events:", clubEventCommands()}, {"Players:", clubPlayerCommands()}, {"A round:", clubRoundCommands()}, {"Printed:", clubReportCommands()},
		{"On screen:", clubScreenCommands()},
	} {
		cmd.AddGroup(&cobra.Group{ID: group.title, Title: group.title})
		for _, sub := range group.commands {
			sub.GroupID = group.title
			cmd.AddCommand(sub)
		}
	}
	return cmd
}

func clubScreenCommands() []*cobra.Command {
	board := func(name, short string) *cobra.Command {
		return onEvent(name+" EVENT BOARD", short, func(cmd *cobra.Command, e store.Event, args []string) error {
			if _, err := e.Labelled(len(e.Rounds), args[0]); err != nil {
				return err
			}
			return open(cmd, route.Club{Event: e.File.Path, First: name + " " + args[0]})
		})
	}
	return []*cobra.Command{
		clubSub("projector [EVENT]", "Show the room the pairings, start and standings, following the organiser's window", func(cmd *cobra.Command, args []string) error {
			return open(cmd, route.Projector{Event: strings.Join(args, "")})
		}),
		board("play", "Play a board's game of the latest round, whose result then enters itself"),
		board("scoresheet", "Type in a board's game of the latest round, whose result then enters itself"),
	}
}

// clubSub returns a command that takes the arguments that its form shows.
func clubSub(form, short string, run func(cmd *cobra.Command, args []string) error) *cobra.Command {
	most := strings.Count(form, " ")
	cmd := &cobra.Command{Use: form, Short: short, RunE: run, Args: cobra.RangeArgs(most-strings.Count(form, "["), most), ValidArgsFunction: completeEvent}
	if strings.HasSuffix(form, "...") {
		cmd.Args = cobra.MinimumNArgs(most)
	}
	return cmd
}

func completeEvent(_ *cobra.Command, args []string, _ string) (ids []string, _ cobra.ShellCompDirective) {
	if len(args) == 0 {
		for _, e := range store.Open().Events() {
			ids = append(ids, e.File.ID())
		}
	}
	return ids, cobra.ShellCompDirectiveDefault
}

// onEvent returns a command for the stored event that its first argument names. Run is given the others.
func onEvent(form, short string, run func(cmd *cobra.Command, e store.Event, args []string) error) *cobra.Command {
	return clubSub(form, short, func(cmd *cobra.Command, args []string) error {
		e, err := loadEvent(args[0])
		if err != nil && isReportFile(args[0]) {
			return fmt.Errorf("%s is none of the club's events; 'backrank club import' makes a TRF file one", args[0])
		} else if err != nil {
			return err
		}
		return run(cmd, e, args[1:])
	})
}

// stepCommand returns a command that takes one step, and says what it did.
func stepCommand(form, short string, step func(cmd *cobra.Command, e *club.Event, args []string) (string, error)) *cobra.Command {
	return onEvent(form, short, func(cmd *cobra.Command, e store.Event, args []string) error {
		_, did, err := e.File.Change(func(e *club.Event) (string, error) { return step(cmd, e, args) })
		return tell(cmd, did, err)
	})
}

func tell(cmd *cobra.Command, did string, err error) error {
	if err != nil || did == "" {
		return err
	}
	return printText(cmd, did+"\n")
}

func loadEvent(name string) (store.Event, error) {
	if strings.TrimSpace(name) == "" {
		return store.Event{}, errors.New("the event's name is empty")
	}
	file, err := store.Open().FindEvent(name)
	if err != nil {
		return store.Event{}, err
	}
	return file.Load()
}

func isReportFile(name string) bool {
	info, err := os.Stat(name)
	return name == "-" || err == nil && !info.IsDir() && filepath.Ext(name) != ".json"
}

// onReport returns a command that only reads its event, which may therefore be a TRF file.
func onReport(form, short string, run func(cmd *cobra.Command, r report.Report, args []string) error) *cobra.Command {
	return clubSub(form, short, func(cmd *cobra.Command, args []string) error {
		e, err := readEvent(cmd, args[0])
		if err != nil {
			return err
		}
		return run(cmd, report.Report{Event: e, Round: chosenRound(cmd, len(e.Rounds))}, args[1:])
	})
}

func readEvent(cmd *cobra.Command, name string) (*club.Event, error) {
	if !isReportFile(name) {
		e, err := loadEvent(name)
		return e.Event, err
	}
	host, err := newHost(cmd)
	if err != nil {
		return nil, err
	}
	e, notes, err := source(cmd, name).Event(host)
	warnOf(cmd, notes)
	return e, err
}

func source(cmd *cobra.Command, name string) organise.Source {
	return organise.Source{Name: name, Pipe: cmd.InOrStdin()}
}

func warnOf(cmd *cobra.Command, notes []error) {
	for _, note := range notes {
		warn(cmd, note.Error())
	}
}

// withRound gives a command --round.
func withRound(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().Int("round", 0, "the round (default: the latest)")
	return cmd
}

func chosenRound(cmd *cobra.Command, usual int) int {
	if round, err := cmd.Flags().GetInt("round"); err == nil && cmd.Flags().Changed("round") {
		return round
	}
	return usual
}

func flagText(cmd *cobra.Command, name string) string { return cmd.Flag(name).Value.String() }

func flagIsOn(cmd *cobra.Command, name string) bool {
	on, _ := cmd.Flags().GetBool(name) // a command without the flag has it off
	return on
}
