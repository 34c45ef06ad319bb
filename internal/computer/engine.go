package computer

import (
	"context"
	"fmt"

	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/variants"
)

// The words of a search are package search's.
type (
	// A Request says what to search. Its Level is the engine's to set.
	Request = search.Request
	// Limits end a search. With none, it runs until its context ends or its level is spent.
	Limits = search.Limits
	// A Report holds the best lines.
	Report = search.Report
	// A Line is a move, the play expected after it, and its Score.
	Line = search.Line
	// A Score is from the point of view of the side to move.
	Score = search.Score
)

// An Engine searches positions. Calls from several goroutines take turns, so a new search may be
// asked for as soon as the last one's context is cancelled.
type Engine interface {
	Name() string
	// Search calls progress, unless that is nil, as the search deepens. If the context ends, it
	// returns the best so far with the context's error. Any other error is a clause that says how
	// the engine failed, after which it is of no more use.
	Search(ctx context.Context, r Request, progress func(Report)) (Report, error)
	// Clear forgets what earlier searches learnt.
	Clear(ctx context.Context) error
	// Close ends any process that the engine has.
	Close() error
}

// Settings adjust an engine. A zero field leaves the engine's default.
type Settings struct {
	// Seed decides what the weaker built-in levels overlook.
	Seed uint64
	// Hash is the table's size in megabytes.
	Hash    int
	Threads int
	// Elo limits the strength of an outside engine.
	Elo int
}

// Open starts an engine for a variant, or says why it cannot play it. For an outside engine that
// takes a while, and the context bounds only that wait.
func Open(ctx context.Context, spec Spec, v *variants.Variant, seed uint64) (Engine, error) {
	return OpenWith(ctx, spec, v, Settings{Seed: seed})
}

// OpenWith is Open with every setting.
func OpenWith(ctx context.Context, spec Spec, v *variants.Variant, s Settings) (Engine, error) {
	switch {
	case spec.Path != "":
		return openOutside(ctx, spec.Path, v, s)
	case spec.Level < 1 || spec.Level > len(Levels):
		return nil, fmt.Errorf("%s is not an engine", spec)
	case spec != Strongest && s.Hash == 0:
		s.Hash = 1
	}
	return builtIn{spec, search.New(search.Options{Hash: s.Hash, Threads: s.Threads, Seed: s.Seed})}, nil
}

type builtIn struct {
	spec     Spec
	searcher *search.Searcher
}

func (b builtIn) Name() string { return b.spec.Title() }

func (b builtIn) Search(ctx context.Context, r Request, progress func(Report)) (Report, error) {
	r.Level = b.spec.Level
	return b.searcher.Search(ctx, r, progress), ctx.Err()
}

func (b builtIn) Clear(context.Context) error {
	b.searcher.Clear()
	return nil
}

func (builtIn) Close() error { return nil }
