package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/app/setup"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// variantFlag gives a command --variant, and returns the way to read it.
func variantFlag(cmd *cobra.Command) func() (*variants.Variant, error) {
	var names []string
	for _, v := range variants.All() {
		names = append(names, v.Name())
	}
	name := cmd.Flags().String("variant", names[0], "the rules: "+strings.Join(names, ", "))
	completeWith(cmd, "variant", names...)
	return func() (*variants.Variant, error) { return variants.Named(*name) }
}

// completeWith offers a flag's values to the shell.
func completeWith(cmd *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

// positionFlags are the flags of every command that takes a position.
type positionFlags struct {
	cmd                      *cobra.Command
	variant                  func() (*variants.Variant, error)
	number, rank, fen, moves string
}

func addPositionFlags(cmd *cobra.Command) *positionFlags {
	f := &positionFlags{cmd: cmd, variant: variantFlag(cmd)}
	cmd.Flags().StringVar(&f.number, "number", "", "start from this number, such as 518 (dfrc: 518/294)")
	cmd.Flags().StringVar(&f.rank, "rank", "", "start from these letters, such as RNBQKBNR")
	cmd.Flags().StringVar(&f.fen, "fen", "", "start from this position: FEN, EPD, an analysis board's address, or a .fen or .epd file")
	cmd.Flags().StringVar(&f.moves, "moves", "", `then play these moves, such as "e4 e5 O-O"`)
	return f
}

// startsGiven lists which of --number, --rank and --fen were used.
func (f *positionFlags) startsGiven() []string { return changedAmong(f.cmd, "number", "rank", "fen") }

func changedAmong(cmd *cobra.Command, flags ...string) []string {
	return slices.DeleteFunc(flags, func(name string) bool { return !cmd.Flags().Changed(name) })
}

// given reports whether the flags name a position, by its start or by moves from the default one.
func (f *positionFlags) given() bool { return len(f.startsGiven()) > 0 || f.moves != "" }

func (f *positionFlags) start() (engine.Position, error) {
	v, err := f.variant()
	if err != nil {
		return engine.Position{}, err
	}
	start := v.Default()
	switch given := f.startsGiven(); {
	case len(given) > 1:
		err = fmt.Errorf("--%s and --%s both say where to start; give only one", given[0], given[1])
	case len(given) == 0:
	case given[0] == "fen":
		return setup.Position(v, f.fen)
	case given[0] == "number":
		start, err = v.ParseNumber(f.number)
	default:
		start, err = v.ParseRank(f.rank)
	}
	if err != nil {
		return engine.Position{}, err
	}
	return engine.NewPosition(start), nil
}

// game returns the start with the moves played, and no clocks.
func (f *positionFlags) game() (*game.Game, error) {
	start, err := f.start()
	if err != nil {
		return nil, err
	}
	host, err := newHost(f.cmd)
	if err != nil {
		return nil, err
	}
	// As in a file, the first language that reads every move is taken, or else blamed the one that read most.
	most := -1
	for _, l := range host.Files().Letters {
		moves, fault := f.readMoves(start, l)
		if fault == nil {
			return game.Restore(game.Record{Variant: start.Variant(), Start: start, Moves: moves})
		} else if len(moves) > most {
			most, err = len(moves), fault
		}
	}
	return nil, err
}

// readMoves returns the moves up to any that is refused.
func (f *positionFlags) readMoves(p engine.Position, l engine.Letters) (moves []game.Ply, err error) {
	for _, word := range movetree.MoveWords(words.Clean(f.moves)) {
		m, err := p.ParseMoveIn(l, word)
		if !p.HasMoves() {
			err = errors.New("the game is over before " + word)
		}
		if err != nil {
			return moves, fmt.Errorf("%s's move %d: %w", p.Turn().Title(), p.MoveNumber(), err)
		}
		moves, p = append(moves, game.Ply{Move: m}), p.Play(m)
	}
	return moves, nil
}

// position returns where the moves lead.
func (f *positionFlags) position() (engine.Position, error) {
	g, err := f.game()
	if err != nil {
		return engine.Position{}, err
	}
	return g.Position(), nil
}
