package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"

	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/variants"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "match:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	m := match{record: io.Discard}
	flags := flag.NewFlagSet("match [flags] FIRST SECOND", flag.ContinueOnError)
	variant := flags.String("variant", variants.Chess960.Name(), "the variant to play")
	clock := flags.String("clock", "none", "each side's time control, such as 0.1+0.1")
	record := flags.String("pgn", "", "write the games to this `file`")
	flags.IntVar(&m.elo, "elo", 0, "the second engine's UCI_Elo")
	flags.Uint64Var(&m.seed, "seed", 1, "decides the starts")
	flags.IntVar(&m.games, "games", 100, "the most games to play, in pairs")
	flags.IntVar(&m.parallel, "parallel", 1, "how many games to play at once")
	flags.IntVar(&m.randomPlies, "random-plies", 0, "open each start with so many random moves")
	flags.BoolVar(&m.adjudicate, "adjudicate", true, "end games that both engines find decided or dead drawn")
	flags.DurationVar(&m.limits.MoveTime, "movetime", 0, "time for each move")
	flags.Int64Var(&m.limits.Nodes, "nodes", 0, "nodes for each move")
	flags.Func("sprt", "stop once it is clear which of two Elo differences is the likelier, such as `0,10`", func(text string) (err error) {
		m.test, err = parseSPRT(text)
		return err
	})
	err := flags.Parse(args)
	switch {
	case err != nil:
		return err
	case flags.NArg() != len(m.specs):
		return errors.New("name two engines after the flags, such as computer:10 uci:stockfish")
	case m.games < 2 || m.games%2 != 0 || m.parallel < 1:
		return errors.New("-games must be an even number from 2 up, and -parallel at least 1")
	}
	if m.variant, err = variants.Named(*variant); err != nil {
		return err
	}
	if m.control, err = game.ParseTimeControl(*clock); err != nil {
		return err
	}
	for i := range m.specs {
		if m.specs[i], err = computer.ParseSpec(flags.Arg(i)); err != nil {
			return err
		}
	}
	if *record != "" {
		file, err := os.Create(*record)
		if err != nil {
			return err
		}
		defer file.Close()
		m.record = file
	}
	return m.play(ctx, out)
}
