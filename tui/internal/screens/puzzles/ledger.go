package puzzles

import (
	"fmt"
	"sync"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/tui/internal/screen"
)

// A ledger keeps a learner's record up to date at once, and on disk soon after. Changes that could
// not be written wait for the next try.
type ledger struct {
	store *store.Store
	// learner belongs to the screen's goroutine.
	learner store.Learner

	// writing is held for a whole write, and mu only to look at the fields below it.
	writing, mu sync.Mutex
	unwritten   []func(*practice.Record)
	trouble     error
}

// writtenMsg has the screen drawn again, in case the write failed.
type writtenMsg struct{}

func openLedger(s *store.Store, name string) *ledger {
	l := &ledger{store: s}
	l.learner, l.trouble = s.Learner(name)
	return l
}

// refresh picks up what other screens have recorded.
func (l *ledger) refresh() {
	if stored, err := l.store.Learner(l.learner.Name); err == nil {
		l.learner.Practice.Merge(stored.Practice)
	}
}

// record makes a change, and returns the command that writes it.
func (l *ledger) record(change func(*practice.Record)) tea.Cmd {
	change(&l.learner.Practice)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.unwritten = append(l.unwritten, change)
	name := l.learner.Name
	return func() tea.Msg {
		l.write(name)
		return writtenMsg{}
	}
}

// flush returns once every change has been written, or has failed to be.
func (l *ledger) flush() { l.write(l.learner.Name) }

func (l *ledger) write(name string) {
	l.writing.Lock()
	defer l.writing.Unlock()
	l.mu.Lock()
	changes := l.unwritten
	l.mu.Unlock()
	if len(changes) == 0 {
		return
	}
	_, err := l.store.UpdateLearner(name, func(learner *store.Learner) {
		for _, change := range changes {
			change(&learner.Practice)
		}
	})
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.trouble = err; err == nil {
		l.unwritten = l.unwritten[len(changes):]
	}
}

// notice says why answers are not being recorded, if they are not.
func (l *ledger) notice() screen.Notice {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.trouble == nil {
		return screen.Notice{}
	}
	return screen.Refusal(fmt.Errorf("your answers are not being recorded: %w", l.trouble))
}
