package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/variants"
)

// A match is the terms on which its games are played, and how it stands.
type match struct {
	variant *variants.Variant
	specs   [2]computer.Spec
	elo     int
	limits  computer.Limits
	control game.TimeControl

	seed                         uint64
	games, parallel, randomPlies int
	adjudicate                   bool
	// test, if set, may end the match early.
	test   *sprt
	record io.Writer

	mu         sync.Mutex
	pairsBegun int
	score      tally
}

type player struct {
	computer.Engine
	spec computer.Spec
}

// play prints a line a game. An illegal move or any other failure of an engine ends the match.
func (m *match) play(ctx context.Context, out io.Writer) error {
	boards, ctx := errgroup.WithContext(ctx)
	for range m.parallel {
		boards.Go(func() error { return m.playAtOneBoard(ctx, out) })
	}
	err := boards.Wait()
	fmt.Fprintf(out, "%s against %s: %s\n", m.specs[0], m.specs[1], &m.score)
	if m.test != nil {
		fmt.Fprintln(out, m.test.conclusion(&m.score))
	}
	return err
}

// playAtOneBoard starts two engines of its own, and has them play pairs of games until none is left.
func (m *match) playAtOneBoard(ctx context.Context, out io.Writer) error {
	var players [2]player
	for i, spec := range m.specs {
		e, err := computer.OpenWith(ctx, spec, m.variant, computer.Settings{Seed: 2*m.seed + uint64(i), Threads: 1, Elo: i * m.elo})
		if err != nil {
			return err
		}
		defer e.Close()
		players[i] = player{e, spec}
	}
	for number, more := m.nextPair(); more; number, more = m.nextPair() {
		start := m.opening(number)
		var pair [2]playedGame
		for first := range engine.Color(2) {
			var err error
			if pair[first], err = m.playGame(ctx, start, [2]player{players[first], players[first.Other()]}); err != nil {
				return fmt.Errorf("from %s: %w", start, err)
			}
		}
		if err := m.count(&pair, out); err != nil {
			return err
		}
	}
	return nil
}

func (m *match) nextPair() (number int, more bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.pairsBegun++
	return m.pairsBegun, 2*m.pairsBegun <= m.games && (m.test == nil || !m.test.decided(&m.score))
}

// count adds a pair of games, in which the first engine had White and then Black.
func (m *match) count(pair *[2]playedGame, out io.Writer) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	for first := range engine.Color(2) {
		played := &pair[first]
		m.score.add(played.outcome, first)
		fmt.Fprintf(out, "%4d  as %s  %-7s  %3d plies  %-21s  %5.1f%%\n", len(m.score.points), first,
			played.outcome.Result, len(played.record.Main.Plies), played.outcome.Reason, 100*m.score.share())
		if err := pgn.Write(m.record, &played.record); err != nil {
			return err
		}
	}
	return nil
}

// opening draws a pair's start. It has no Bishop Adjustment, which outside engines would not know.
func (m *match) opening(pair int) engine.Position {
	random := rand.New(rand.NewPCG(m.seed, uint64(pair)))
	for {
		p := engine.NewPosition(m.variant.Random(random))
		if len(p.Swaps(engine.White)) > 0 {
			continue
		}
		for i := 0; i < m.randomPlies && p.HasMoves(); i++ {
			moves := p.Moves()
			p = p.Play(moves[random.IntN(len(moves))])
		}
		if p.HasMoves() {
			return p
		}
	}
}
