package cli

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/render/report"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
)

func clubRoundCommands() []*cobra.Command {
	pair := onEvent("pair EVENT", "Pair the next round", pairRound)
	pair.Flags().Bool("force", false, "if no pairing is legal, take the one that breaks the rules least")
	jsonFlag(pair)
	start := withRound(stepCommand("start EVENT [START]", "Set a round's start by your dice, its number or its letters, and keep it hidden", chooseStart))
	start.Flags().String("rolls", "", "the faces that you threw, such as 1131")
	return []*cobra.Command{
		pair, start,
		stepCommand("unpair EVENT", "Take back the latest round", func(_ *cobra.Command, e *club.Event, _ []string) (string, error) { return e.Unpair() }),
		withRound(onEvent("overrule EVENT WHITE BLACK", `Pair two players as you wish; BLACK may be "bye"`, overrule)),
		withRound(onEvent("reveal EVENT", "Show a round's start, and begin the time for study", revealStart)),
		withRound(stepCommand("result EVENT BOARD RESULT...", "Enter or correct results: 1-0, 1/2, 0-1, a forfeit as 1-0f, 0-1f or 0-0f, or none", enterResults)),
		withRound(stepCommand("show EVENT VIEW", "Have the projector show the pairings, start or standings", func(cmd *cobra.Command, e *club.Event, args []string) (string, error) {
			return e.Show(club.View(args[0]), chosenRound(cmd, len(e.Rounds)))
		})),
	}
}

func pairRound(cmd *cobra.Command, e store.Event, _ []string) error {
	p, err := e.Propose(cmd.Context())
	if err != nil {
		return err
	}
	impasse := report.Of(e.Event).Impasse(p)
	if len(p.Breaches) > 0 && !flagIsOn(cmd, "force") {
		return fmt.Errorf("%s; --force pairs it so, or end the event with 'backrank club set %s --rounds %d'", impasse, e.File.ID(), p.Round-1)
	}
	if e, _, err = e.File.Change(func(e *club.Event) (string, error) { return e.Accept(p, time.Now()) }); err != nil {
		return err
	}
	if len(p.Breaches) > 0 {
		warn(cmd, impasse)
	} else if shortage := report.Of(e.Event).Shortage(); shortage != "" {
		warn(cmd, shortage)
	}
	return printTable(cmd, report.Of(e.Event), "pairings")
}

func overrule(cmd *cobra.Command, e store.Event, args []string) error {
	r := report.Report{Event: e.Event, Round: chosenRound(cmd, len(e.Rounds))}
	_, warning, err := r.Overruling(cmd.Context(), args[0], args[1])
	if err != nil {
		return err
	}
	_, did, err := e.File.Change(e.Guard(func(e *club.Event) (string, error) { return e.Overrule(r.Round, args[0], args[1]) }))
	if err == nil && warning != "" {
		warn(cmd, "warning: "+warning+"; 'backrank club undo' takes it back")
	}
	return tell(cmd, did, err)
}

func chooseStart(cmd *cobra.Command, e *club.Event, args []string) (string, error) {
	round := chosenRound(cmd, len(e.Rounds))
	switch rolled := cmd.Flags().Changed("rolls"); {
	case rolled == (len(args) > 0):
		return "", errors.New("give either the start or --rolls; 'backrank club reveal' draws one at random")
	case rolled:
		return e.Roll(round, flagText(cmd, "rolls"))
	}
	return e.Pick(round, args[0])
}

func revealStart(cmd *cobra.Command, e store.Event, _ []string) error {
	round := chosenRound(cmd, len(e.Rounds))
	e, _, err := e.File.Change(func(e *club.Event) (string, error) { return e.Reveal(round, random(cmd), time.Now()) })
	if err != nil {
		return err
	}
	start, _ := e.Start(round)
	return printMoves(cmd, startSheet(fmt.Sprintf("Round %d: %s", round, start), start))
}

func enterResults(cmd *cobra.Command, e *club.Event, args []string) (did string, err error) {
	if len(args)%2 == 1 {
		return "", errors.New("give a board and its result, and as many more such pairs as you like")
	}
	for pair := range slices.Chunk(args, 2) {
		slot, err := e.Labelled(chosenRound(cmd, len(e.Rounds)), pair[0])
		if err != nil {
			return "", err
		}
		result, err := club.ParseResult(pair[1])
		if err != nil {
			return "", err
		}
		entered, _ := e.Enter(slot.Fixture, result) // the game has just been found
		did = words.Join("\n", did, entered)
	}
	return did, nil
}
