package computer

import (
	"context"
	"sync"

	"github.com/backrank/backrank/variants"
)

// A Seat holds an engine that is started when it is first needed, on the goroutine that needs it.
type Seat struct {
	Spec    Spec
	Variant *variants.Variant
	Seed    uint64

	mu     sync.Mutex
	engine Engine
}

// Load starts the engine, if it has not been started.
func (s *Seat) Load(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.open(ctx)
}

func (s *Seat) open(ctx context.Context) (err error) {
	if err = ctx.Err(); err == nil && s.engine == nil {
		s.engine, err = Open(ctx, s.Spec, s.Variant, s.Seed)
	}
	return err
}

// Search is the engine's.
func (s *Seat) Search(ctx context.Context, r Request) (Report, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.open(ctx); err != nil {
		return Report{}, err
	}
	return s.engine.Search(ctx, r, nil)
}

// Close ends the engine, and may be slow. Its searches must have been cancelled.
func (s *Seat) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.engine != nil {
		_ = s.engine.Close() // it is gone either way
		s.engine = nil
	}
}
