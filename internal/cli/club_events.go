package cli

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/render/report"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
)

func clubEventCommands() []*cobra.Command {
	list := clubSub("list", "List the club's events, the latest first", listEvents)
	jsonFlag(list)
	imp := clubSub("import [EVENT] FILE", "Add the players of a CSV or TRF file to an event, or make a TRF file a new one", importFile)
	imp.Flags().String("name", "", "what a new event is called (default: as the file says)")
	return []*cobra.Command{
		list, imp,
		withRules(clubSub("new NAME", "Begin an event", newEvent), club.Options[1:]),
		withRules(stepCommand("set EVENT", "Change an event's rules", amendEvent), club.Options),
		onEvent("undo EVENT", "Take back the last step", func(cmd *cobra.Command, e store.Event, _ []string) error {
			_, did, err := e.Undo()
			return tell(cmd, did, err)
		}),
		clubSub("delete EVENT", "Delete an event for good; its saved games stay", deleteEvent),
	}
}

// withRules gives a command a flag for each option.
func withRules(cmd *cobra.Command, options []club.Option) *cobra.Command {
	for _, o := range options {
		usual := ""
		if cmd.Name() == "new" {
			usual = o.Get(club.Usual(""))
		}
		cmd.Flags().String(o.Name, usual, words.Join(": ", strings.ToLower(o.About[:1])+strings.TrimSuffix(o.About[1:], "."), words.Or(o.Choices)))
		completeWith(cmd, o.Name, o.Choices...)
	}
	return cmd
}

func readRules(cmd *cobra.Command, r club.Rules) (_ club.Rules, changed bool, err error) {
	for _, o := range club.Options {
		if cmd.Flags().Changed(o.Name) && err == nil {
			changed, err = true, o.Set(&r, flagText(cmd, o.Name))
		}
	}
	return r, changed, err
}

func newEvent(cmd *cobra.Command, args []string) error {
	usual := club.Usual(club.OneLine(args[0]))
	usual.Date = time.Now().Format(time.DateOnly)
	rules, _, err := readRules(cmd, usual)
	if err != nil {
		return err
	}
	e, err := club.New(rules, random(cmd))
	if err != nil {
		return err
	}
	saved, err := store.Open().NewEvent(e)
	return tell(cmd, "Created "+saved.File.ID()+".", err)
}

func amendEvent(cmd *cobra.Command, e *club.Event, _ []string) (string, error) {
	rules, changed, err := readRules(cmd, e.Rules)
	if err != nil {
		return "", err
	} else if !changed {
		return "", errors.New("say what to change, such as --rounds 6; 'backrank club rules' shows the rules")
	}
	return e.Amend(rules)
}

func importFile(cmd *cobra.Command, args []string) error {
	host, err := newHost(cmd)
	if err != nil {
		return err
	}
	if len(args) == 1 {
		e, notes, err := source(cmd, args[0]).Import(host, flagText(cmd, "name"))
		if err != nil {
			return err
		}
		warnOf(cmd, notes)
		return printText(cmd, fmt.Sprintf("Created %s: %s.\n", e.File.ID(), report.Summary(e.Event)))
	}
	e, err := loadEvent(args[0])
	if err != nil {
		return err
	}
	people, notes, err := source(cmd, args[1]).People(host)
	if err != nil {
		return err
	}
	warnOf(cmd, notes)
	_, did, err := e.File.Add(people)
	return tell(cmd, did, err)
}

// deleteEvent wants the whole name, since it cannot be undone.
func deleteEvent(cmd *cobra.Command, args []string) error {
	file, err := store.Open().FindEvent(args[0])
	if err != nil {
		return err
	} else if !strings.EqualFold(file.ID(), args[0]) {
		return fmt.Errorf("to delete %s, name it just so", file.ID())
	}
	return tell(cmd, "Deleted "+file.ID()+".", file.Delete())
}

type eventJSON struct {
	ID       string      `json:"id"`
	File     string      `json:"file"`
	Name     string      `json:"name"`
	System   club.System `json:"system"`
	Players  int         `json:"players"`
	Round    int         `json:"round"`
	Rounds   int         `json:"rounds"`
	Finished bool        `json:"finished"`
}

func listEvents(cmd *cobra.Command, _ []string) error {
	table := text.Table{Columns: text.Headed("Event", "Name", "Stage")}
	var objects []eventJSON
	for _, e := range store.Open().Events() {
		if e.Err != nil {
			warn(cmd, e.Err.Error())
			continue
		}
		table.Rows = append(table.Rows, []string{words.Clean(e.File.ID()), e.Title, report.Summary(e.Event.Event)})
		objects = append(objects, eventJSON{e.File.ID(), e.File.Path, e.Title, e.System, len(e.Players), len(e.Rounds), e.Length(), e.Over()})
	}
	if flagIsOn(cmd, "json") {
		return printEach(cmd, objects)
	} else if len(objects) == 0 {
		return printText(cmd, "The club has no event yet. 'backrank club new NAME' begins one.\n")
	}
	return printText(cmd, table.String())
}
