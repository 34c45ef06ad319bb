package main

import (
	"context"
	"flag"
	"io"
	"math/rand/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/engine/internal/nnue"
	"github.com/backrank/backrank/engine/internal/train/sample"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/variants"
)

// An appraiser finds what castling rights are worth, which the teacher cannot say: it searches a
// position with them and without.
type appraiser struct {
	line     nnue.Stack
	searcher *search.Searcher
	nodes    int64
	count    int
}

// rights writes, for each shard of eight-file games, one of positions with castling rights.
func rights(args []string, out io.Writer) error {
	a := newAppraiser()
	flags := flag.NewFlagSet("train rights [flags] GAMES FOLDER", flag.ContinueOnError)
	flags.Int64Var(&a.nodes, "nodes", 2000, "nodes for each search")
	flags.IntVar(&a.count, "positions", 400, "positions to take from each shard")
	seed := flags.Uint64("seed", 1, "decides the positions")
	if err := parse(flags, args, 2); err != nil {
		return err
	}
	return derive(flags.Arg(0), flags.Arg(1), *seed, out, a.appraise)
}

func newAppraiser() *appraiser {
	a := &appraiser{searcher: search.New(search.Options{Hash: 1})}
	a.line.Reset(nnue.BuiltIn(8))
	return a
}

// appraise labels positions with the network's score without rights, plus the difference that one
// player's rights, or both players', make to a search.
func (a *appraiser) appraise(games []sample.Sample, random *rand.Rand) (samples []sample.Sample) {
	const lopsided = 300
	taken := 0
	for _, i := range random.Perm(len(games)) {
		both, white, black, none := games[i], games[i].Without(board.Black), games[i].Without(board.White), games[i].Without(board.White, board.Black)
		if both == none || max(both.Score(), -both.Score()) > lopsided {
			continue
		}
		choices := []sample.Sample{both}
		if white != none && black != none {
			choices = append(choices, white, black)
		}
		bare := none.Board(variants.DFRC)
		a.line.Set(0, &bare)
		static, searched := a.line.Score(0), a.search(&bare)
		for _, s := range choices {
			b := s.Board(variants.DFRC)
			samples = append(samples, sample.Of(&b, static+min(max(a.search(&b)-searched, -lopsided), lopsided)))
		}
		if taken++; taken == a.count {
			break
		}
	}
	return samples
}

func (a *appraiser) search(b *board.Board) int {
	a.searcher.Clear()
	request := search.Request{Start: engine.Position(*b), Limits: search.Limits{Nodes: a.nodes}}
	return int(a.searcher.Search(context.Background(), request, nil).Lines[0].Score)
}
