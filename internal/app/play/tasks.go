package play

import "context"

// A Task is slow work. Run it on any goroutine, and give its Result to Finish.
type Task func() Result

// A Result is a finished Task.
type Result struct {
	session *Session
	ctx     context.Context
	job     job
	apply   func() Reply
}

// A job is a kind of task. At most one of each kind is under way.
type job uint8

const (
	thinking job = iota
	judging
	hinting
	analysing
	naming
	jobs
)

// work is done off the session's goroutine, so it must not touch the session. What it returns may.
type work func(ctx context.Context) (apply func() Reply)

type taskList struct {
	cancels [jobs]context.CancelFunc
	queued  []Task
}

// start queues work in place of any of its kind.
func (l *taskList) start(j job, w work) {
	l.cancel(j)
	ctx, cancel := context.WithCancel(context.Background())
	l.cancels[j] = cancel
	l.queued = append(l.queued, func() Result {
		if ctx.Err() != nil {
			return Result{}
		}
		return Result{ctx: ctx, job: j, apply: w(ctx)}
	})
}

func (l *taskList) busy(j job) bool { return l.cancels[j] != nil }

func (l *taskList) cancel(which ...job) {
	for _, j := range which {
		if l.busy(j) {
			l.cancels[j]()
			l.cancels[j] = nil
		}
	}
}

func (l *taskList) cancelAll() {
	for j := range jobs {
		l.cancel(j)
	}
}

// Tasks returns the work that has fallen due. Call it after anything has been done to the session.
func (s *Session) Tasks() []Task {
	if s.ComputersTurn() && s.hold == NotHeld && !s.tasks.busy(thinking) {
		s.think()
	}
	if s.analysisIsDue() {
		s.analyse()
	}
	tasks := make([]Task, len(s.tasks.queued))
	for i, task := range s.tasks.queued {
		tasks[i] = func() Result {
			result := task()
			result.session = s
			return result
		}
	}
	s.tasks.queued = nil
	return tasks
}

// Finish acts on a task's result, and reports whether it did. A result for another session, or for
// a position that has gone, is dropped.
func (s *Session) Finish(r Result) (Reply, bool) {
	if r.session != s || r.apply == nil || r.ctx.Err() != nil {
		return Reply{}, false
	}
	s.tasks.cancel(r.job)
	return r.apply(), true
}
