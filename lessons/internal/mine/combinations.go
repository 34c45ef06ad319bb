package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"log"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/lessons/internal/combination"
	"github.com/backrank/backrank/variants"
)

const (
	// Games are between these levels, and end while the start still shows.
	weakest, strongest = 2, 6
	lastPly            = 64
	// level is the most that a player may lead by before the mistake that makes a combination.
	level = 120
	// Combinations from one game are so many plies apart at least, or they would be much alike.
	apart = 10
)

// mistakes plays a game between two weak levels, and yields each move that turns a level game into a lost one.
// That move is then taken back, since a game that is decided has no more to give.
func mistakes(glance analyst, game int) iter.Seq[moment] {
	return func(yield func(moment) bool) {
		random := rand.New(rand.NewPCG(uint64(game), 1))
		p, player := engine.NewPosition(variants.Chess960.Random(random)), search.New(search.Options{Hash: 1, Seed: uint64(game)})
		levels := [2]int{weakest + random.IntN(strongest-weakest+1), weakest + random.IntN(strongest-weakest+1)}
		for best := glance.afresh().best(p); len(best.Moves) > 0 && 2*p.MoveNumber() <= lastPly; {
			m := player.Search(context.Background(), search.Request{Start: p, Level: levels[p.Turn()]}, nil).Best()
			reply := glance.best(p.Play(m))
			if reply.Score >= won && best.Score > -level && !yield(moment{p, m}) {
				return
			}
			if reply.Score > level && m != best.Moves[0] {
				m, reply = best.Moves[0], glance.best(p.Play(best.Moves[0]))
			}
			if p, best = p.Play(m), reply; max(best.Score, -best.Score) > lopsided/2 {
				return
			}
		}
	}
}

// A collection keeps the common themes and the one-move combinations from crowding out the rest.
type collection struct {
	all     int
	oneMove int
	byTheme map[explain.Theme]int
}

func firstTheme(c combination.Combination) explain.Theme { return append(slices.Clip(c.Themes), "")[0] }

func (s *collection) add(c combination.Combination) {
	s.all++
	s.byTheme[firstTheme(c)]++
	if len(c.Solution) == 1 {
		s.oneMove++
	}
}

func (s *collection) lacks(c combination.Combination) bool {
	const margin = 20
	share := 5
	if theme := firstTheme(c); theme == "" || theme == explain.Hanging {
		share = 10
	}
	return share*s.byTheme[firstTheme(c)] <= s.all+margin && (len(c.Solution) > 1 || 5*s.oneMove <= s.all+margin)
}

// mineCombinations adds to a file until it has so many, beginning with the game after its last.
func mineCombinations(path string, want int, glance analyst, solvers []solver) error {
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	found, err := openAll(string(text))
	if err != nil {
		return err
	}
	s, game := collection{byTheme: map[explain.Theme]int{}}, 0
	for _, c := range found {
		s.add(c)
		game = c.Game + 1
	}
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	for ; s.all < want && err == nil; game++ {
		latest := -apart
		for m := range mistakes(glance, game) {
			c, ok := combination.Combination{}, 2*m.before.MoveNumber() >= latest+apart
			for _, by := range solvers {
				if ok {
					c, ok = by.solve(m)
					ok = ok && s.lacks(c)
				}
			}
			if c.Game = game; ok && err == nil {
				s.add(c)
				latest = 2 * m.before.MoveNumber()
				_, err = fmt.Fprintln(file, c)
			}
		}
		if (game+1)%200 == 0 {
			log.Println(game+1, "games:", s.all, "in all,", s.oneMove, "of one move,", s.byTheme)
		}
	}
	return errors.Join(err, file.Close())
}

func openAll(text string) (all []combination.Combination, err error) {
	entries, err := combination.List(text)
	for _, entry := range entries {
		c, err := entry.Open()
		if err != nil {
			return nil, err
		}
		all = append(all, c)
	}
	return all, err
}
