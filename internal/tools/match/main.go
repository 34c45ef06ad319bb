// Command match plays two engines against each other from random starts, each start once with
// either colour, and reports the first engine's score and Elo difference.
//
//	go run ./internal/tools/match -games 100 -movetime 100ms -elo 2500 computer:10 uci:stockfish
//
// With -positions it also writes the positions that the tuner fits the evaluation to.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/signal"

	"github.com/backrank/backrank/engine"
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

// A match is the terms on which its games are played.
type match struct {
	variant     *variants.Variant
	players     [2]player
	limits      computer.Limits
	control     game.TimeControl
	games       int
	randomPlies int
	adjudicate  bool
	random      *rand.Rand
	// positions, if set, receives the tuner's samples.
	positions io.Writer
}

type player struct {
	computer.Engine
	spec computer.Spec
}

func run(ctx context.Context, args []string, out io.Writer) error {
	var m match
	flags := flag.NewFlagSet("match [flags] FIRST SECOND", flag.ContinueOnError)
	variant := flags.String("variant", variants.Chess960.Name(), "the variant to play")
	clock := flags.String("clock", "none", "each side's time control, such as 0.1+0.1")
	elo := flags.Int("elo", 0, "the second engine's UCI_Elo")
	seed := flags.Uint64("seed", 1, "decides the starts")
	positions := flags.String("positions", "", "append quiet positions to this `file` for the tuner, and play each start once")
	flags.IntVar(&m.games, "games", 100, "how many games to play")
	flags.IntVar(&m.randomPlies, "random-plies", 0, "open each start with so many random moves")
	flags.BoolVar(&m.adjudicate, "adjudicate", true, "end games that both engines find decided or dead drawn")
	flags.DurationVar(&m.limits.MoveTime, "movetime", 0, "time for each move")
	flags.Int64Var(&m.limits.Nodes, "nodes", 0, "nodes for each move")
	err := flags.Parse(args)
	if err != nil {
		return err
	}
	if flags.NArg() != len(m.players) {
		return errors.New("name two engines after the flags, such as computer:10 uci:stockfish")
	}
	if m.variant, err = variants.Named(*variant); err != nil {
		return err
	}
	if m.control, err = game.ParseTimeControl(*clock); err != nil {
		return err
	}
	m.random = rand.New(rand.NewPCG(*seed, 0))
	for i := range m.players {
		p := &m.players[i]
		if p.spec, err = computer.ParseSpec(flags.Arg(i)); err != nil {
			return err
		}
		settings := computer.Settings{Seed: m.random.Uint64(), Threads: 1, Elo: i * *elo}
		if p.Engine, err = computer.OpenWith(ctx, p.spec, m.variant, settings); err != nil {
			return err
		}
		defer p.Close()
	}
	if *positions != "" {
		file, err := os.OpenFile(*positions, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
		if err != nil {
			return err
		}
		defer file.Close()
		m.positions = file
	}
	return m.play(ctx, out)
}

// play prints a line a game. An illegal move or any other failure of an engine ends the match.
func (m *match) play(ctx context.Context, out io.Writer) error {
	var score tally
	var start engine.Position
	defer func() { fmt.Fprintf(out, "%s against %s: %s\n", m.players[0].Name(), m.players[1].Name(), &score) }()
	for number := range m.games {
		first := engine.Color(number % 2)
		if first == engine.White || m.positions != nil {
			start = m.opening()
		}
		played, err := m.playGame(ctx, start, [2]player{m.players[first], m.players[first.Other()]})
		if err != nil {
			return fmt.Errorf("game %d, from %s: %w", number+1, start, err)
		}
		score.add(played.outcome, first)
		fmt.Fprintf(out, "%4d  as %s  %-7s  %3d plies  %-21s  %5.1f%%\n",
			number+1, first, played.outcome.Result, played.plies, played.outcome.Reason, 100*score.share())
		if m.positions != nil {
			if err := played.writeSamples(m.positions); err != nil {
				return err
			}
		}
	}
	return nil
}

// opening draws a start that has no Bishop Adjustment, which outside engines would not know, unless
// the games are for the tuner.
func (m *match) opening() engine.Position {
	for {
		p := engine.NewPosition(m.variant.Random(m.random))
		if len(p.Swaps(engine.White)) > 0 && m.positions == nil {
			continue
		}
		for i := 0; i < m.randomPlies && p.HasMoves(); i++ {
			moves := p.Moves()
			p = p.Play(moves[m.random.IntN(len(moves))])
		}
		if p.HasMoves() {
			return p
		}
	}
}
