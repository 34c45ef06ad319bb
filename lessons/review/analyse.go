package review

import (
	"context"
	"slices"
	"sync"

	"github.com/backrank/backrank/internal/computer"
)

// Analyse works until the review is Done, and returns it. It calls progress, unless that is nil,
// with each new state, one call at a time. If the context ends or the engine fails, it returns what
// it has with the error.
func (r *Review) Analyse(ctx context.Context, a Analyst, progress func(*Review)) (*Review, error) {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	job := &analysis{analyst: a, latest: r, progress: progress, engines: make([]computer.Engine, a.copies)}
	defer job.close()
	for level, due := r.plan(); len(due) > 0; level, due = job.latest.plan() {
		queue := make(chan []int, len(due))
		for _, stretch := range stretches(due, looks[level].nodes) {
			queue <- stretch
		}
		close(queue)
		var workers sync.WaitGroup
		for i := range min(a.copies, len(queue)) {
			workers.Go(func() {
				if err := job.work(ctx, r, &job.engines[i], level, queue); err != nil {
					fail(err)
				}
			})
		}
		if workers.Wait(); ctx.Err() != nil {
			return job.latest, context.Cause(ctx)
		}
	}
	job.explain(ctx)
	return job.latest, context.Cause(ctx)
}

// An analysis is what the workers of one Analyse share.
type analysis struct {
	analyst  Analyst
	progress func(*Review)
	// engines has a place for each worker, which is empty until that worker is needed.
	engines []computer.Engine

	mu     sync.Mutex
	latest *Review
}

// work goes backwards through each stretch, so that the search of a position already knows where
// the game's move led. It begins each afresh, so that results do not depend on who took which.
func (j *analysis) work(ctx context.Context, game *Review, e *computer.Engine, level int, queue <-chan []int) error {
	for stretch := range queue {
		var err error
		if *e == nil {
			*e, err = j.analyst.open(ctx, game.positions[0].Variant())
		} else {
			err = (*e).Clear(ctx)
		}
		if err != nil {
			return err
		}
		for _, at := range slices.Backward(stretch) {
			f, err := j.analyst.examine(ctx, *e, game.request(at), looks[level].nodes)
			if err != nil {
				return err
			}
			f.look = level
			j.change(func(r *Review) *Review { return r.with(j.analyst.Name, map[int]finding{at: f}) })
		}
	}
	return nil
}

func (j *analysis) change(to func(*Review) *Review) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.latest = to(j.latest); j.progress != nil {
		j.progress(j.latest)
	}
}

func (j *analysis) close() {
	for _, e := range j.engines {
		if e != nil {
			_ = e.Close() // its findings are in, however it ends
		}
	}
}
