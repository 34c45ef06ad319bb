package session

import "context"

// A Task is slow work. Run it on any goroutine, and call its Result on the session's.
type Task func() Result

// A Result acts on what a task found. It reports false if the task was cancelled meanwhile.
type Result func() (reply Reply, fresh bool)

// Work is done off the session's goroutine, so it must not touch the session. What it returns may.
type Work func(ctx context.Context) (apply func() Reply)

// A Job is a kind of task. At most one of each kind is under way in a session.
type Job string

// Awaiting is the job that [Base.Await] starts.
const Awaiting Job = "awaiting"

// Start queues work in place of any of its kind.
func (b *Base) Start(job Job, work Work) {
	b.Cancel(job)
	ctx, cancel := context.WithCancel(context.Background())
	if b.jobs == nil {
		b.jobs = map[Job]context.CancelFunc{}
	}
	b.jobs[job] = cancel
	b.queued = append(b.queued, func() Result {
		var apply func() Reply
		if ctx.Err() == nil {
			apply = work(ctx)
		}
		return func() (Reply, bool) {
			if ctx.Err() != nil {
				return Reply{}, false
			}
			defer cancel()
			delete(b.jobs, job)
			return apply(), true
		}
	})
}

// Await starts work without which the player's next input would mean nothing, so a front end keeps
// that input until the work is done. Doing says what it is, in case it takes long.
func (b *Base) Await(doing string, work Work) Reply {
	q := b.answering
	b.Start(Awaiting, func(ctx context.Context) func() Reply {
		apply := work(ctx)
		return func() Reply { return b.askAgainIfRefused(q, apply()) }
	})
	b.awaited = doing
	return Reply{}
}

// Awaited says what the session is waiting for, or is empty.
func (b *Base) Awaited() string {
	if !b.Busy(Awaiting) {
		return ""
	}
	return b.awaited
}

// Write puts a change to the player's data in a lane. Nothing cancels it, and its reply is told even
// if the session has closed by then.
func (b *Base) Write(lane *Lane, write func() (apply func() Reply)) {
	var apply func() Reply
	done := lane.Do(func() { apply = write() })
	b.queued = append(b.queued, func() Result {
		<-done
		return func() (Reply, bool) { return apply(), true }
	})
}

// Then is the end of work that has only a reply to bring.
func Then(reply Reply) func() Reply { return func() Reply { return reply } }

// Busy reports whether a job is under way.
func (b *Base) Busy(job Job) bool { return b.jobs[job] != nil }

// Cancel stops jobs, and drops their results.
func (b *Base) Cancel(jobs ...Job) {
	for _, job := range jobs {
		if b.Busy(job) {
			b.jobs[job]()
			delete(b.jobs, job)
		}
	}
}

// Tasks implements Session.
func (b *Base) Tasks() []Task {
	tasks := b.queued
	b.queued = nil
	return tasks
}
