package study

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/review"
)

// mostCollected keeps one bad game from filling a player's puzzles.
const mostCollected = 3

// collect puts the players' worst mistakes among their puzzles. Moves that are only being tried out are nobody's.
func (s *Session) collect() {
	if !sameMoves(s.Game, s.saved) {
		return
	}
	host, reviewer, asked := s.Host, s.current(), s.learner()
	s.Start("collecting", func(ctx context.Context) func() session.Reply {
		var told []string
		for c, name := range reviewer.owners(asked) {
			if added, err := reviewer.collect(ctx, host, engine.Color(c), name); err != nil {
				return session.Then(session.Warn(fmt.Errorf("the mistakes have not joined the puzzles: %w", err)))
			} else if added > 0 {
				told = append(told, fmt.Sprintf("%s will come back in %s's puzzles.", words.Count(added, "mistake"), name))
			}
		}
		return session.Then(session.Reply{Text: words.Join(" ", told...)})
	})
}

// owners names the learner who played each colour, where that is known. One who plays the computer without
// giving a name is the learner who was asked for, or else the current one.
func (r Reviewer) owners(asked string) [2]string {
	names := r.learnerNames("")
	if people := r.Learners(); len(people) == 1 {
		learner, _ := r.store.Learner(cmp.Or(asked, names[people[0]])) // collect reports a record that cannot be read
		names[people[0]] = learner.Name
	}
	return names
}

// collect counts the positions that are new to the learner.
func (r Reviewer) collect(ctx context.Context, host session.Host, c engine.Color, name string) (added int, err error) {
	if name == "" {
		return 0, nil
	}
	host.Progress.Wait()
	learner, err := r.store.Learner(name)
	for _, ply := range r.worst(c) {
		before := r.Review.Moves[ply].Before
		position := practice.Position{Variant: before.Variant().Name(), FEN: before.FEN()}
		if _, known := learner.Practice.Positions[position.Topic()]; known || err != nil {
			continue
		}
		if position, err = r.Review.Puzzle(ctx, r.BuiltIn().Analyst(), ply); err == nil {
			added++
			<-host.Progress.Do(func() {
				_, err = r.store.UpdateLearner(name, func(l *store.Learner) { l.Practice.AddPosition(host.Now(), position) })
			})
		}
	}
	return added, err
}

// worst lists the plies of a player's costliest mistakes and blunders.
func (r Reviewer) worst(c engine.Color) (plies []int) {
	moves := r.Review.Moves
	for ply, m := range moves {
		if m.Verdict >= review.Mistake && m.Before.Turn() == c {
			plies = append(plies, ply)
		}
	}
	slices.SortStableFunc(plies, func(a, b int) int { return cmp.Compare(moves[b].Drop, moves[a].Drop) })
	return plies[:min(len(plies), mostCollected)]
}
