package organise

import (
	"context"
	"time"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/store"
)

// glance is how often the event's file is looked at.
const glance = 250 * time.Millisecond

const following session.Job = "following"

// A follower is the part of a session that keeps up with an event, whichever window changes it.
type follower struct {
	session.Base
	Event store.Event
	// Trouble is why the file cannot be read now. The event is then as it last was.
	Trouble error

	looked time.Time
	// roams is set for one that was given no event's name, and goes with whichever was changed last.
	roams bool
	// changed is told of each event that comes from elsewhere, and of the one before.
	changed func(before store.Event) session.Reply
}

func follow(host session.Host, name string) (f follower, err error) {
	host.Games.Wait()
	file, err := host.Store.FindEvent(name)
	if err == nil {
		f.Event, err = file.Load()
	}
	f.Host, f.looked, f.roams = host, host.Now(), name == ""
	return f, err
}

// Alarm implements session.Session.
func (f *follower) Alarm() time.Duration { return glance }

// Tick looks at the file, unless it has just done so.
func (f *follower) Tick() {
	if f.Now().Sub(f.looked).Abs() >= glance/2 && !f.Busy(following) && f.Awaited() == "" {
		f.Start(following, f.look())
	}
}

func (f *follower) look() session.Work {
	f.looked = f.Now()
	known, roams, disk := f.Event, f.roams, f.Store
	return func(context.Context) func() session.Reply {
		latest, err := known, error(nil)
		file := known.File
		if roams {
			file, err = disk.FindEvent("")
		}
		if err == nil && (file.Path != known.File.Path || known.Stale()) {
			latest, err = file.Load()
		}
		return func() session.Reply {
			if f.Trouble = err; err != nil || latest.Event == known.Event {
				return session.Reply{}
			}
			f.Event = latest
			return f.changed(known)
		}
	}
}
