package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/club/roster"
	"github.com/backrank/backrank/internal/store"
)

func clubPlayerCommands() []*cobra.Command {
	add := onEvent("add EVENT NAME...", `Enter players, each as "Name" or "Name 1850"; - reads a list`, addPlayers)
	add.Flags().Int("rating", 0, "the rating of a single player")
	bye := stepCommand("bye EVENT PLAYER", "Give a player a bye that they asked for", func(cmd *cobra.Command, e *club.Event, args []string) (string, error) {
		worth, err := club.ParseBye(flagText(cmd, "worth"))
		if err != nil {
			return "", err
		}
		return e.Excuse(args[0], chosenRound(cmd, len(e.Rounds)+1), worth)
	})
	bye.Flags().Int("round", 0, "the round (default: the next)")
	bye.Flags().String("worth", "half", "half, zero or full; none takes the bye away")
	regulars := clubSub("regulars", "List the players whom the club remembers", listRegulars)
	regulars.Flags().String("forget", "", "take this `name` off the list")
	return []*cobra.Command{
		add, bye, regulars,
		onEvent("edit EVENT PLAYER NAME", `Correct a player's title, name and rating, as "FM Name 2310"`, editPlayer),
		playerStep("withdraw", "Leave a player out of the rounds to come", (*club.Event).Withdraw),
		playerStep("return", "Bring back a player who withdrew", (*club.Event).Return),
		playerStep("remove", "Strike out a player who has never been paired", (*club.Event).Remove),
	}
}

func playerStep(name, short string, step func(e *club.Event, who string) (string, error)) *cobra.Command {
	return stepCommand(name+" EVENT PLAYER", short, func(_ *cobra.Command, e *club.Event, args []string) (string, error) { return step(e, args[0]) })
}

func addPlayers(cmd *cobra.Command, e store.Event, names []string) error {
	host, err := newHost(cmd)
	if err != nil {
		return err
	}
	var people []club.Person
	for _, name := range names {
		var more []club.Person
		var notes []error
		if name == "-" {
			more, notes, err = source(cmd, name).People(host)
		} else {
			more, notes, err = roster.Typed(name)
		}
		if people = append(people, more...); err != nil {
			return err
		}
		warnOf(cmd, notes)
	}
	if cmd.Flags().Changed("rating") {
		if len(people) > 1 {
			return errors.New(`--rating is for one player; give several as "Ada 1850" "Bo 1620"`)
		}
		people[0].Rating, _ = cmd.Flags().GetInt("rating") // it has been parsed
	}
	_, did, err := e.File.Add(people)
	return tell(cmd, did, err)
}

func editPlayer(cmd *cobra.Command, e store.Event, args []string) error {
	number, err := e.Find(args[0])
	if err != nil {
		return err
	}
	to, err := roster.Amend(e.Players[number-1].Person, args[1])
	if err != nil {
		return err
	}
	_, did, err := e.File.Edit(e.Players[number-1].Person, to)
	return tell(cmd, did, err)
}

func listRegulars(cmd *cobra.Command, _ []string) error {
	if cmd.Flags().Changed("forget") {
		did, err := store.Open().Forget(flagText(cmd, "forget"))
		return tell(cmd, did, err)
	}
	people, err := store.Open().Regulars()
	if err != nil {
		return err
	}
	var list strings.Builder
	for _, p := range people {
		fmt.Fprintln(&list, roster.Line(p))
	}
	return printText(cmd, list.String())
}
