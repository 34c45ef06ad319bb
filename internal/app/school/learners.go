package school

import (
	"cmp"
	"context"
	"slices"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
)

// Learners is where a class chooses, adds, renames and removes those who share a machine.
type Learners struct {
	session.Base
	All []store.Learner
	// Current is the learner of the session underneath, and Cursor the index of the one pointed at.
	// A cursor past the last points at nobody.
	Current string
	Cursor  int

	unread error
}

// OpenLearners reads the class.
func OpenLearners(host session.Host, to route.Learners) *Learners {
	l := &Learners{Base: session.Base{Host: host}, Current: to.Current}
	host.Progress.Wait()
	class, err := host.Store.Progress()
	l.unread = err
	l.list(class, l.Current)
	return l
}

// Arrive implements session.Session.
func (l *Learners) Arrive() session.Reply { return session.Reply{Err: l.unread} }

// list shows a class, with the current learner even before anything of theirs has been stored.
func (l *Learners) list(class store.Progress, cursorOn string) {
	enrol(&class, l.Current)
	l.All = class.Learners
	if learner, err := class.Find(cursorOn); err == nil {
		l.Cursor = slices.IndexFunc(l.All, func(other store.Learner) bool { return other.Name == learner.Name })
	}
	l.Cursor = min(l.Cursor, len(l.All))
}

func enrol(class *store.Progress, name string) {
	if name, err := store.LearnerName(name); err == nil {
		class.Merge(store.Progress{Learners: []store.Learner{{Name: name}}})
	}
}

// Commands implements session.Session.
func (l *Learners) Commands() []session.Command {
	const nobody = "point at a learner first"
	var name string
	if l.Cursor < len(l.All) {
		name = l.All[l.Cursor].Name
	}
	return []session.Command{
		session.Word("choose", "go on as "+name, func() session.Reply { return l.Read(name) }).On("enter").If(name != "", nobody),
		session.Phrase("add", "NAME", "add a learner", l.Read).On("a", "enter").Asking(session.Question{Text: "The new learner's name?"}),
		session.Phrase("rename", "NAME", "give "+name+" another name", func(to string) session.Reply { return l.rename(name, to) }).
			On("r").Asking(session.Question{Text: "A new name for " + name + "?"}).If(name != "", nobody),
		session.Phrase("remove", "[NAME]", "remove "+name, func(named string) session.Reply { return l.remove(cmp.Or(named, name)) }).
			On("d", "delete").If(name != "", nobody),
		session.Help, session.Leave,
	}
}

// Read goes on as a learner, who is added if the name is new.
func (l *Learners) Read(typed string) session.Reply {
	name, err := store.LearnerName(typed)
	if err != nil {
		return session.Reply{Err: err}
	}
	return l.change(name, true, session.Reply{Aloud: "Hello, " + name + ".", Close: true}, func(class *store.Progress) error { return class.Choose(name) })
}

func (l *Learners) rename(from, to string) session.Reply {
	isCurrent := from == l.Current
	return l.change(to, isCurrent, session.Reply{}, func(class *store.Progress) error {
		if isCurrent {
			_ = class.Choose(from) // the name comes from the list, so it is a good one
		}
		return class.Rename(from, to)
	})
}

func (l *Learners) remove(typed string) session.Reply {
	learner, err := (&store.Progress{Learners: l.All}).Find(typed)
	if err != nil {
		return session.Reply{Err: err}
	}
	name := learner.Name
	return l.Confirm("Remove "+name+" and all their progress?", func() session.Reply {
		return l.change("", name == l.Current, session.Say("%s has been removed.", name), func(class *store.Progress) error {
			enrol(class, name)
			return class.Remove(name)
		})
	}, session.Reply{})
}

// change stores a change, and passes on the store's current learner if the change bears on that.
func (l *Learners) change(cursorOn string, changesCurrent bool, done session.Reply, apply func(*store.Progress) error) session.Reply {
	var class store.Progress
	var err error
	disk := l.Store
	written := l.Progress.Do(func() {
		err = disk.UpdateProgress(func(stored *store.Progress) error {
			defer func() { class = *stored }()
			return apply(stored)
		})
	})
	return l.Await("Saving", func(context.Context) func() session.Reply {
		<-written
		return func() session.Reply {
			if err != nil {
				return session.Reply{Err: err}
			}
			if changesCurrent {
				l.Current = class.CurrentName()
				l.ChosenLearner = new(l.Current)
			}
			l.list(class, cursorOn)
			return done
		}
	})
}
