package school

import (
	"context"
	"fmt"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/practice"
)

// A Ledger is the part of a session that keeps one learner's record: up to date at once, and on disk
// soon after.
type Ledger struct {
	session.Base
	Learner store.Learner
	// Trouble says why the record cannot be read or written, or is nil.
	Trouble error

	// unwritten waits for the next try, and belongs to the host's lane of progress.
	unwritten       *[]func() error
	arrived, closed bool
	// heeded is the host's ChosenLearner as it was at the last arrival.
	heeded *string
}

// OpenLedger reads a learner, or the one who was here last. If that fails, learning goes on unrecorded.
func OpenLedger(host session.Host, name string) Ledger {
	l := Ledger{Base: session.Base{Host: host}, unwritten: new([]func() error)}
	host.Progress.Wait()
	l.Learner, l.Trouble = host.Store.Learner(name)
	return l
}

// reading returns work that reads the learner again, for what other sessions have recorded.
func (l *Ledger) reading(then func() session.Reply) session.Work {
	host, name := l.Host, l.Learner.Name
	return func(context.Context) func() session.Reply {
		host.Progress.Wait()
		stored, err := host.Store.Learner(name)
		return func() session.Reply {
			if l.Learner.Name != name {
				return session.Reply{} // another has been chosen meanwhile
			}
			if l.Trouble != nil || err != nil {
				stored.Practice.Merge(l.Learner.Practice)
			}
			l.Learner, l.Trouble = stored, err
			return then()
		}
	}
}

// noteArrival reports whether the player has been here before. If so, it takes on any learner who has been
// chosen since, however many sessions above.
func (l *Ledger) noteArrival() (again bool) {
	if again = l.arrived; again && l.ChosenLearner != l.heeded {
		l.Learner = store.Learner{Name: *l.ChosenLearner}
	}
	l.arrived, l.heeded = true, l.ChosenLearner
	return again
}

// Arrive implements session.Session.
func (l *Ledger) Arrive() session.Reply {
	if l.noteArrival() {
		l.Start("reading", l.reading(session.Then(session.Reply{})))
	}
	return session.Reply{}
}

// Practise changes the learner's practice.
func (l *Ledger) Practise(change func(*practice.Record), done session.Reply) {
	disk, name, begun := l.Store, l.Learner.Name, len(l.Learner.Practice.Topics) > 0
	change(&l.Learner.Practice)
	l.write(&done, func() error {
		return disk.RecordPractice(name, func(stored *store.Learner) {
			if begun && len(stored.Practice.Topics) == 0 {
				done = session.Warn(fmt.Errorf("another window has renamed or removed %s, so a new record is begun under that name", name))
			}
			change(&stored.Practice)
		})
	})
}

// write makes the changes that have failed before, and then these, which may alter the reply.
func (l *Ledger) write(done *session.Reply, changes ...func() error) {
	unwritten := l.unwritten
	l.Write(&l.Progress, func() func() session.Reply {
		var err error
		for *unwritten = append(*unwritten, changes...); len(*unwritten) > 0; *unwritten = (*unwritten)[1:] {
			if err = (*unwritten)[0](); err != nil {
				err = fmt.Errorf("your progress is not being recorded: %w", err)
				break
			}
		}
		return func() session.Reply {
			l.Trouble = err
			switch {
			case err == nil:
				return *done
			case l.closed: // nothing shows the trouble any more
				return session.Warn(err)
			}
			return session.Reply{}
		}
	})
}

// Close implements session.Session, and tries once more to write what could not be.
func (l *Ledger) Close() {
	l.Base.Close()
	l.closed = true
	l.write(new(session.Reply))
}

// switchLearner returns the command that hands the session to another learner, whom Arrive then reads.
func (l *Ledger) switchLearner() session.Command {
	return session.Fixed("learner", "choose who is learning", session.Reply{Go: route.Learners{Current: l.Learner.Name}}).On("l")
}

func (l *Ledger) showProgress() session.Command {
	return session.Fixed("progress", "what is mastered", session.Reply{Go: route.Progress{Learner: l.Learner.Name}}).On("p")
}
