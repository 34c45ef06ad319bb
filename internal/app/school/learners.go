package school

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
)

// Learners is where a class chooses, adds, renames and removes those who share a machine.
type Learners struct {
	session.Base
	All []store.Learner
	// Current is the learner of the session underneath, and Cursor the index of the one pointed at.
	// A cursor past the last points at nobody.
	Current string
	Cursor  int

	unread     error
	removal    session.Removal
	restorable []string
}

// OpenLearners reads the class.
func OpenLearners(host session.Host, to route.Learners) *Learners {
	l := &Learners{Base: session.Base{Host: host}, Current: to.Current}
	l.removal.Change = func(name string, done session.Reply, change func(*store.Store) error) session.Reply {
		return l.changeListed(name, name, done, change)
	}
	host.Progress.Wait()
	class, err := host.Store.Progress()
	l.unread, l.restorable = err, host.Store.Removed()
	if l.Current == "" && len(class.Learners) > 0 {
		l.Current = class.CurrentName()
	}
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
		session.Phrase("add", "NAMES", "add learners", l.add).On("a", "enter").Asking(session.Question{Text: "A name, or several with commas between:"}),
		session.Phrase("rename", "NAME", "give "+name+" another name", func(to string) session.Reply { return l.rename(name, to) }).
			On("r").Asking(session.Question{Text: "A new name for " + name + "?"}).If(name != "", nobody),
		session.Phrase("remove", "[NAME]", "remove "+name, func(named string) session.Reply { return l.remove(cmp.Or(named, name)) }).
			On("d", "delete").If(name != "", nobody),
		l.removal.Undo(&l.Base, l.restorable),
		session.Help, session.Leave,
	}
}

// learnerKeys leaves out those of the commands. Past the last, a learner is chosen with the cursor.
const learnerKeys = "123456789bcefghijklmnopstvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// Key is the one that chooses a learner of the list, or is empty.
func (l *Learners) Key(index int) string {
	return learnerKeys[min(index, len(learnerKeys)):min(index+1, len(learnerKeys))]
}

// add goes on as a learner who is the only one named. A whole class stays in the list.
func (l *Learners) add(typed string) session.Reply {
	var names []string
	for part := range strings.SplitSeq(strings.Trim(typed, ",; "), ",") {
		name, err := store.LearnerName(part)
		if err != nil {
			return session.Reply{Err: err}
		}
		if slices.ContainsFunc(l.restorable, func(removed string) bool { return strings.EqualFold(removed, name) }) {
			return session.Refuse(name + " was removed, and undo brings them back; give another pupil of that name an initial")
		}
		names = append(names, name)
	}
	done := session.Reply{Aloud: "Hello, " + names[0] + ".", Close: true}
	if len(names) > 1 {
		done = session.Done("Added "+words.Count(len(names), "learner")+".", nil)
	}
	return l.change(names[0], len(names) == 1, done, func(disk *store.Store) error {
		return disk.UpdateProgress(func(class *store.Progress) error {
			for _, name := range names {
				if other, err := class.Find(name); err == nil {
					return fmt.Errorf("two learners cannot both be called %q; add a surname or an initial", other.Name)
				}
				enrol(class, name)
			}
			if len(names) > 1 {
				return nil
			}
			return class.Choose(names[0])
		})
	})
}

// Read goes on as a learner, who is added if the name is new.
func (l *Learners) Read(typed string) session.Reply {
	name, err := store.LearnerName(typed)
	if err != nil {
		return session.Reply{Err: err}
	}
	return l.change(name, true, session.Reply{Aloud: "Hello, " + name + ".", Close: true}, choosing(name))
}

func choosing(name string) func(*store.Store) error {
	return func(disk *store.Store) error {
		return disk.UpdateProgress(func(class *store.Progress) error { return class.Choose(name) })
	}
}

// changeListed first stores the current learner, if it is they who are changed: they may have done nothing yet.
func (l *Learners) changeListed(name, cursorOn string, done session.Reply, apply func(*store.Store) error) session.Reply {
	isCurrent := name == l.Current
	return l.change(cursorOn, isCurrent, done, func(disk *store.Store) error {
		if isCurrent {
			_ = choosing(name)(disk) // apply meets the same trouble
		}
		return apply(disk)
	})
}

func (l *Learners) rename(from, to string) session.Reply {
	return l.changeListed(from, to, session.Reply{}, func(disk *store.Store) error { return disk.RenameLearner(from, to) })
}

func (l *Learners) remove(typed string) session.Reply {
	learner, err := (&store.Progress{Learners: l.All}).Find(typed)
	if err != nil {
		return session.Reply{Err: err}
	}
	name := learner.Name
	return l.removal.Remove(&l.Base, name, func(disk *store.Store) error { return disk.RemoveLearner(name) })
}

// change stores a change, and passes on the store's current learner if the change bears on that.
func (l *Learners) change(cursorOn string, changesCurrent bool, done session.Reply, apply func(*store.Store) error) session.Reply {
	var class store.Progress
	var err error
	disk := l.Store
	written := l.Progress.Do(func() {
		if err = apply(disk); err == nil {
			class, err = disk.Progress()
		}
	})
	return l.Await("Saving", func(context.Context) func() session.Reply {
		<-written
		restorable := disk.Removed()
		return func() session.Reply {
			if err != nil {
				return session.Reply{Err: err}
			}
			if changesCurrent {
				l.Current = class.CurrentName()
				l.ChosenLearner = new(l.Current)
			}
			l.restorable = restorable
			l.list(class, cursorOn)
			return done
		}
	})
}
