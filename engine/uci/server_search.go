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
	if s.searcher == nil {
		s.searcher = search.New(search.Options{Hash: s.settings.hash, Threads: s.settings.threads, Seed: rand.Uint64()})
	}

	s.stopEndless()
	ctx, stop := context.WithCancel(s.ctx)
	pondering, endPondering := context.WithCancel(ctx)
	t := &task{stop, endPondering, unlimited || order.infinite, order.ponder, make(chan struct{})}
	var previous *task
	if s.tasks = slices.DeleteFunc(s.tasks, (*task).finished); len(s.tasks) > 0 {
		previous = s.tasks[len(s.tasks)-1]
	}
	s.tasks = append(s.tasks, t)

	searcher, newGame, voice := s.searcher, s.newGame, voice{s, p, s.settings.chess960}
	s.newGame = false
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
			searcher.Search(pondering, free, voice.info)
			<-pondering.Done()
		}
		report := searcher.Search(ctx, request, voice.info)
		if order.infinite {
			<-ctx.Done()
		}
		voice.conclude(report)
	}()
	return fault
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

// A voice words the reports of one search.
type voice struct {
	*server
	position engine.Position
	chess960 bool
}

func (v voice) info(r search.Report) {
	speed := int64(float64(r.Nodes) / max(r.Elapsed, time.Microsecond).Seconds())
	for i, line := range r.Lines {
		v.say("info depth %d multipv %d score %s nodes %d nps %d time %d pv %s", line.Depth, i+1,
			spellScore(line.Score), r.Nodes, speed, r.Elapsed.Milliseconds(), spellLine(v.position, line.Moves, v.chess960))
	}
}

func (v voice) conclude(r search.Report) {
	if len(r.Lines) == 0 {
		var score search.Score
		if v.position.InCheck() {
			score = search.MateIn(0)
		}
		v.say("info depth 0 score %s\nbestmove %s", spellScore(score), noMove)
		return
	}
	v.info(r)
	v.say("bestmove %s", spell(v.position, r.Best(), v.chess960))
}
