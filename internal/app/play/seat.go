package play

import (
	"context"
	"sync"

	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/variants"
)

// A seat holds an engine that is started when it is first needed, off the session's goroutine.
type seat struct {
	spec    computer.Spec
	variant *variants.Variant
	seed    uint64

	mu     sync.Mutex
	engine computer.Engine
}

func (s *Session) newSeat(spec computer.Spec) *seat {
	return &seat{spec: spec, variant: s.game.Variant(), seed: s.Random.Uint64()}
}

func (s *seat) load(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.open(ctx)
}

func (s *seat) open(ctx context.Context) (err error) {
	if err = ctx.Err(); err == nil && s.engine == nil {
		s.engine, err = computer.Open(ctx, s.spec, s.variant, s.seed)
	}
	return err
}

func (s *seat) search(ctx context.Context, r computer.Request) (computer.Report, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.open(ctx); err != nil {
		return computer.Report{}, err
	}
	return s.engine.Search(ctx, r, nil)
}

// dismiss ends engines in the background, since one may be slow to go. Their searches must have been cancelled.
func (s *Session) dismiss(seats ...*seat) {
	for _, seat := range seats {
		s.Engines.Do(seat.close)
	}
}

func (s *seat) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.engine != nil {
		_ = s.engine.Close() // it is gone either way
		s.engine = nil
	}
}
