package uci

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
)

// fallbackTime bounds a search whose limits could not be read, so that the GUI still gets a move.
const fallbackTime = time.Second

// A task is one "go", from when it is read until its move has been given.
type task struct {
	stop context.CancelFunc
	// endPondering lets the search proper begin.
	endPondering context.CancelFunc
	// endless is set while only the GUI can end the task.
	endless, ponders bool
	done             chan struct{}
}

func (t *task) finished() bool {
	select {
	case <-t.done:
		return true
	default:
		return false
	}
}

// lastTask returns the latest search that is still to give its move, or nil.
func (s *server) lastTask() *task {
	if s.tasks = slices.DeleteFunc(s.tasks, (*task).finished); len(s.tasks) > 0 {
		return s.tasks[len(s.tasks)-1]
	}
	return nil
}

// takeSearcher returns the searcher, and whether it must first forget the last game.
func (s *server) takeSearcher() (searcher *search.Searcher, newGame bool) {
	if s.searcher == nil {
		s.searcher = search.New(search.Options{Hash: s.settings.hash, Threads: s.settings.threads, Seed: rand.Uint64()})
	}
	newGame, s.newGame = s.newGame, false
	return s.searcher, newGame
}

// getReady empties the table while the GUI waits for "readyok", so that no clock pays for that.
func (s *server) getReady() {
	if s.newGame && s.lastTask() == nil {
		searcher, _ := s.takeSearcher()
		searcher.Clear()
	}
}

// begin never waits for an earlier search, so "stop" and "quit" are always heard.
func (s *server) begin(args []string) error {
	request := search.Request{Start: s.start, Moves: s.moves, Lines: s.settings.lines, Level: s.settings.level()}
	p := request.Position()
	order, fault := readGo(p, args)
	request.Limits, request.Only = s.usable(order.limits, p.Turn()), order.only
	unlimited := request.Limits == search.Limits{}
	if unlimited && fault != nil && !order.infinite {
		request.Limits.MoveTime, unlimited = fallbackTime, false
	}

	s.stopEndless()
	ctx, stop := context.WithCancel(s.ctx)
	pondering, endPondering := context.WithCancel(ctx)
	previous, t := s.lastTask(), &task{stop, endPondering, unlimited || order.infinite, order.ponder, make(chan struct{})}
	s.tasks = append(s.tasks, t)

	searcher, newGame := s.takeSearcher()
	think, voice := searcher.Search, voice{s, p, s.settings.chess960, s.refused}
	if s.refused {
		think = noSearch
	}
	go func() {
		defer close(t.done)
		defer stop()
		if previous != nil {
			<-previous.done
		}
		if newGame {
			searcher.Clear()
		}
		if order.ponder {
			free := request
			free.Limits = search.Limits{}
			think(pondering, free, voice.info)
			<-pondering.Done()
		}
		report := think(ctx, request, voice.info)
		if order.infinite {
			<-ctx.Done()
		}
		voice.conclude(report)
	}()
	return fault
}

func noSearch(context.Context, search.Request, func(search.Report)) search.Report {
	return search.Report{}
}

// usable keeps the mover's clock alone, less the overhead.
func (s *server) usable(l search.Limits, mover engine.Color) search.Limits {
	clock := l.Clocks[mover]
	l.Clocks = [2]search.Clock{}
	if clock.Left > 0 {
		clock.Left = milliseconds(clock.Left.Milliseconds() - int64(s.settings.overhead))
		l.Clocks[mover] = clock
	}
	return l
}

func (s *server) stop() {
	for _, t := range s.tasks {
		t.stop()
	}
}

func (s *server) ponderHit() {
	for _, t := range s.tasks {
		t.ponders = false
		t.endPondering()
	}
}

func (s *server) stopEndless() {
	for _, t := range s.tasks {
		if t.endless || t.ponders {
			t.stop()
		}
	}
}

func (s *server) finish() {
	s.stopEndless()
	for _, t := range s.tasks {
		<-t.done
	}
}
