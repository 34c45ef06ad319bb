package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/engine/internal/train/sample"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/variants"
)

// A game is given up once it has nothing more to teach.
const (
	wonScore     = 700
	wonPlies     = 10
	stalledPlies = 24
)

// selfPlay is the terms of the engine's games against itself.
type selfPlay struct {
	files, games, plies int
	nodes               int64
	thinned             float64

	random   *rand.Rand
	searcher *search.Searcher
}

// play writes shards of positions from the engine's own games, with its scores and their results.
func play(args []string, out io.Writer) error {
	var s selfPlay
	flags := flag.NewFlagSet("train play [flags] FOLDER", flag.ContinueOnError)
	flags.IntVar(&s.files, "files", 8, "the board's width: 8 or 10")
	flags.Int64Var(&s.nodes, "nodes", 250, "nodes for each move")
	flags.IntVar(&s.games, "games", 500, "games in each shard")
	flags.IntVar(&s.plies, "plies", 240, "the most plies of a game")
	flags.Float64Var(&s.thinned, "thinned", 0.4, "the share of games that lose men at random, which makes endings")
	shards := flags.Uint64("shards", 100, "how many shards to make")
	seed := flags.Uint64("seed", 1, "decides the games")
	if err := parse(flags, args, 1); err != nil {
		return err
	}
	for shard := range *shards {
		path := filepath.Join(flags.Arg(0), fmt.Sprintf("%d-%04d%s", *seed, shard, sample.Extension))
		err := sample.WriteOnce(path, func() (samples []sample.Sample, _ error) {
			s.random, s.searcher = rand.New(rand.NewPCG(*seed, shard)), search.New(search.Options{Hash: 1})
			for range s.games {
				samples = s.appendGame(samples)
			}
			fmt.Fprintf(out, "%s: %d positions\n", path, len(samples))
			return samples, nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// start draws a start, in which one right in eight is gone so that the network can tell what a right is worth.
func (s *selfPlay) start() engine.Position {
	mix := []*variants.Variant{variants.Classical, variants.Chess960, variants.DFRC}
	v := mix[min((s.random.IntN(12)+5)/6, 2)]
	if s.files != v.Files() {
		v = [...]*variants.Variant{variants.MCRC, variants.MCRC, variants.CRC}[s.random.IntN(3)]
	}
	setup := engine.NewPosition(v.Random(s.random)).Setup()
	setup.Rights = slices.DeleteFunc(setup.Rights, func(engine.Square) bool { return s.random.IntN(8) == 0 })
	p, _ := setup.Position() // a start stays legal with fewer rights
	return p
}

// thin takes men off the board, mostly one of a kind from each side at a time.
func (s *selfPlay) thin(p engine.Position) engine.Position {
	setup := p.Setup()
	setup.Rights, setup.HalfMoves = nil, 0
	share := 0.3 + 0.6*s.random.Float64()
	for kind := engine.Pawn; kind < engine.King; kind++ {
		chance := share
		if kind == engine.Pawn {
			chance *= share * 0.8
		}
		men := [2][]engine.Square{p.Find(engine.PieceOf(engine.White, kind)), p.Find(engine.PieceOf(engine.Black, kind))}
		for _, own := range men {
			s.random.Shuffle(len(own), func(i, j int) { own[i], own[j] = own[j], own[i] })
		}
		for i := range min(len(men[0]), len(men[1])) {
			goes := s.random.Float64() < chance
			for _, own := range men {
				if goes != (s.random.IntN(30) == 0) {
					delete(setup.Pieces, own[i])
				}
			}
		}
	}
	if thinned, err := setup.Position(); err == nil {
		return thinned
	}
	return p
}

func (s *selfPlay) appendGame(samples []sample.Sample) []sample.Sample {
	request := search.Request{Start: s.start(), Limits: search.Limits{Nodes: s.nodes}}
	p, randomPlies, thinAt := request.Start, 2+s.random.IntN(4), -1
	if s.random.Float64() < s.thinned {
		thinAt = 16 + s.random.IntN(30)
	}
	first, result, won := len(samples), sample.Unknown, 0
	var movers []engine.Color
	for ply := 0; ply < s.plies && result == sample.Unknown; ply++ {
		if ply == thinAt {
			p, first, movers = s.thin(p), len(samples), nil
			request.Start, request.Moves = p, nil
		}
		report := s.searcher.Search(context.Background(), request, nil)
		if len(report.Lines) == 0 {
			result = resultOf(p.Turn().Other(), p.InCheck())
			break
		}
		move, score := report.Best(), report.Lines[0].Score
		if _, mates := score.Mate(); !mates && !p.InCheck() && p.Captured(move) == engine.NoPiece && move.Promotion() == engine.NoKind {
			samples, movers = append(samples, sample.Of((*board.Board)(&p), int(score))), append(movers, p.Turn())
		}

		if won++; max(score, -score) < wonScore {
			won = 0
		}
		if won >= wonPlies && score > 0 || p.HalfMoves() >= stalledPlies && (max(score, -score) < 150 || p.HalfMoves() >= 2*stalledPlies) {
			result = resultOf(p.Turn(), won >= wonPlies && score > 0)
		}
		if ply < randomPlies {
			moves := p.Moves()
			move = moves[s.random.IntN(len(moves))]
		}
		if p, request.Moves = p.Play(move), append(request.Moves, move); p.HalfMoves() == 0 {
			request.Start, request.Moves = p, request.Moves[:0]
		}
	}
	for i, mover := range movers {
		if samples[first+i].SetResult(result); mover == engine.Black && result != sample.Unknown {
			samples[first+i].SetResult(sample.Won - result)
		}
	}
	return samples
}

// resultOf is White's result when a player has won, or else the game is drawn.
func resultOf(player engine.Color, hasWon bool) sample.Result {
	switch {
	case !hasWon:
		return sample.Drawn
	case player == engine.White:
		return sample.Won
	}
	return sample.Lost
}
