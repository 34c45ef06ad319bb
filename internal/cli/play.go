package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/setup"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/variants"
)

const clockHelp = "minutes, then seconds: 5, 5+3 increment, 5d3 delay, 5b3 Bronstein, 40/90+30,30+30"

func playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play",
		Short: "Start a game at once",
		Example: "  backrank play --setup playstart --clock 5+3\n" +
			"  backrank play --variant mcrc --black computer:3",
		GroupID: onScreen,
	}
	var choices store.Choices
	position, flags := addPositionFlags(cmd), cmd.Flags()
	flags.StringVar(&choices.Method, "setup", setup.Random, "how to choose the start when no position is given: "+strings.Join(setupMethods(), ", "))
	flags.StringVar(&choices.Clocks[engine.White], "clock", "none", clockHelp)
	flags.StringVar(&choices.Clocks[engine.Black], "black-clock", "", "a different clock for Black")
	completeWith(cmd, "setup", setupMethods()...)
	for c := range engine.Color(2) {
		flags.StringVar(&choices.Who[c], c.String(), "human", "who plays "+c.Title()+": human, computer, computer:LEVEL or uci:PATH")
		flags.StringVar(&choices.Names[c], c.String()+"-name", "", c.Title()+"'s name")
		completeWith(cmd, c.String(), "human", "computer")
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		choices.Method = strings.ToLower(choices.Method)
		chosen, err := playSetup(position, choices)
		if err != nil {
			return err
		}
		to, err := route.ToGame(chosen, choices.Method, true, random(cmd))
		if err == nil {
			slow := time.AfterFunc(time.Second, func() { warn(cmd, "waiting for the engine to load") })
			err = chosen.CheckEngines(cmd.Context())
			slow.Stop()
		}
		if err != nil {
			return err
		}
		return open(cmd, to)
	}
	return cmd
}

// setupMethods names the ways to a start that need nothing typed.
func setupMethods() []string {
	var names []string
	for _, method := range setup.Methods(variants.Chess960) {
		if method.Asks == "" {
			names = append(names, method.Name)
		}
	}
	return names
}

func playSetup(position *positionFlags, choices store.Choices) (setup.Game, error) {
	g, err := position.game()
	switch {
	case err != nil:
		return setup.Game{}, err
	case !slices.Contains(setupMethods(), choices.Method):
		return setup.Game{}, fmt.Errorf("--setup takes one of %s, not %q", strings.Join(setupMethods(), ", "), choices.Method)
	case position.given() && position.cmd.Flags().Changed("setup"):
		return setup.Game{}, errors.New("--setup chooses a start, and so does a position; give only one")
	}
	choices.Variant = g.Variant().Name()
	chosen, err := setup.Of(choices)
	if position.given() {
		chosen.Start, chosen.Moves = g.PositionAt(0), g.Moves()
	}
	return chosen, err
}
