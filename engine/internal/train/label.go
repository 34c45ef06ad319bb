package main

import (
	"flag"
	"io"
	"math/rand/v2"

	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/engine/internal/nnue"
	"github.com/backrank/backrank/engine/internal/train/sample"
	"github.com/backrank/backrank/engine/internal/train/teacher"
	"github.com/backrank/backrank/variants"
)

// A labeller wanders off from the positions of games, as a search does, and scores where it gets to.
type labeller struct {
	walker
	judge        func(*board.Board) int
	walks, plies int
}

// label writes, for each shard of games, one of positions near theirs with the teacher's scores.
// The teacher is blind to castling rights, so these positions have none.
func label(args []string, out io.Writer) error {
	l := new(labeller)
	flags := flag.NewFlagSet("train label [flags] STOCKFISH-NETWORK GAMES FOLDER", flag.ContinueOnError)
	flags.IntVar(&l.walks, "walks", 1, "walks from each position of a game")
	flags.IntVar(&l.plies, "plies", 40, "the greatest length of a walk")
	seed := flags.Uint64("seed", 1, "decides the walks")
	if err := parse(flags, args, 3); err != nil {
		return err
	}
	t, err := teacher.Open(flags.Arg(0))
	if err != nil {
		return err
	}
	l.judge = t.Score
	l.line.Reset(nnue.BuiltIn(8))
	return derive(flags.Arg(1), flags.Arg(2), *seed, out, l.label)
}

func (l *labeller) label(games []sample.Sample, random *rand.Rand) (samples []sample.Sample) {
	l.random = random
	var b board.Board
	for i := range games {
		start := games[i].Without(board.White, board.Black).Board(variants.Chess960)
		samples = append(samples, sample.Of(&start, l.judge(&start)))
		for range l.walks {
			b = start
			samples = l.appendWalk(samples, &b)
		}
	}
	return samples
}

// appendWalk records the quiet positions on its way. The more lopsided one is, the likelier the walk
// is to end there.
func (l *labeller) appendWalk(samples []sample.Sample, b *board.Board) []sample.Sample {
	care := 1 << l.random.IntN(5)
	for ply := 0; ply < l.plies && b.Occupied().Count() > 3; ply++ {
		move, quiet := l.choose(b, care)
		if move == 0 {
			break
		}
		if ply > 0 && quiet {
			score := l.judge(b)
			if samples = append(samples, sample.Of(b, score)); 100+l.random.IntN(1600) < max(score, -score) {
				break
			}
		}
		b.Play(move)
	}
	return samples
}
