package search

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/engine/internal/memory"
	"github.com/backrank/backrank/engine/internal/nnue"
	"github.com/backrank/backrank/variants"
)

// DefaultHash is the size of the transposition table in megabytes, unless Options gives another.
const DefaultHash = 16

// Options set up a Searcher. The zero value is one thread with the default table.
type Options struct {
	// Hash is the size of the transposition table in megabytes.
	Hash    int
	Threads int
	// Seed decides what a weakened search overlooks.
	Seed uint64
}

// A Searcher searches one position at a time. Calls from several goroutines take turns.
type Searcher struct {
	options Options

	mu      sync.Mutex
	table   table
	workers []*worker
	// variant and weakened describe the searches that filled the table.
	variant  *variants.Variant
	weakened bool
}

// New returns a Searcher. It takes its memory only when it first searches.
func New(o Options) *Searcher {
	o.Hash, o.Threads = cmp.Or(max(o.Hash, 0), DefaultHash), max(o.Threads, 1)
	return &Searcher{options: o}
}

// Clear forgets all that earlier searches have learnt.
func (s *Searcher) Clear() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.variant != nil {
		s.forget(s.variant)
	}
}

func (s *Searcher) forget(v *variants.Variant) {
	clear(s.table.buckets)
	for _, w := range s.workers {
		w.forget(v)
	}
}

// Search looks for the best move until a limit is reached or the context ends, and reports the
// best that it found by then. If progress is not nil, it is called after each depth.
func (s *Searcher) Search(ctx context.Context, r Request, progress func(Report)) Report {
	began := time.Now()
	s.mu.Lock()
	defer s.mu.Unlock()
	ctx, stopHelpers := context.WithCancel(ctx)
	defer stopHelpers()

	position := r.Position()
	handicap := handicapAt(r.Level, (*board.Board)(&position), s.options.Seed)
	s.prepare(position.Variant(), handicap.weakens())
	workers := s.workers
	if handicap.weakens() {
		workers = workers[:1]
	}
	job := &job{ctx: ctx, began: began, request: r, handicap: handicap, workers: workers}
	job.setLimits(position.Turn())
	job.awaitTablebase((*board.Board)(&position))
	for _, w := range workers {
		w.begin(job)
	}
	if len(workers[0].roots) == 0 {
		return Report{}
	}

	// The helpers search the same tree, and help only by what they leave in the table.
	var helpers sync.WaitGroup
	for _, w := range workers[1:] {
		helpers.Go(func() { w.deepen(nil) })
	}
	workers[0].deepen(progress)
	stopHelpers()
	helpers.Wait()
	return workers[0].report()
}

// prepare makes the memory fit for a search. Keys do not tell variants apart, and what a weakened
// search stores is false.
func (s *Searcher) prepare(v *variants.Variant, weakened bool) {
	switch {
	case s.workers == nil:
		s.table.buckets = memory.Huge[bucket](s.options.Hash * bucketsPerMegabyte)
		for range s.options.Threads {
			w := &worker{table: &s.table}
			w.line.Reset(nnue.BuiltIn(v.Files()))
			s.workers = append(s.workers, w)
		}
	case v != s.variant:
		s.forget(v)
	case weakened || s.weakened:
		clear(s.table.buckets)
	}
	s.variant, s.weakened = v, weakened
	s.table.age++
}
