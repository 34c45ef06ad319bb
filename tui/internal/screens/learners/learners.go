// Package learners is the screen on which a class chooses, adds, renames and removes learners.
package learners

import (
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/tui/internal/screen"
)

// Key is the key with which other screens open this one.
var Key = screen.Bind("l", "learner")

var (
	keyAdd    = screen.Bind("a", "add")
	keyRename = screen.Bind("r", "rename")
	keyRemove = screen.Bind("d", "remove", "d", "delete")
)

// A Screen lists the learners on this machine.
type Screen struct {
	env *screen.Env
	// current is the name of the learner whom the screen underneath is using, and changed tells it of another.
	current string
	changed func(name string)

	learners []store.Learner
	list     screen.List
	notice   screen.Notice
	// naming is set while a name is typed: for a new learner, unless renaming.
	naming   *screen.Input
	renaming bool
	removing *screen.Choice
}

// New returns the screen, for screen.Push. It calls changed with the learner to go on with, whenever
// one is chosen or the current one is renamed or removed.
func New(env *screen.Env, current string, changed func(name string)) *Screen {
	s := &Screen{env: env, current: current, changed: changed}
	s.load(current)
	return s
}

// load reads the learners and puts the cursor on one. The current learner is listed even before
// anything of theirs has been stored.
func (s *Screen) load(cursorOn string) {
	progress, err := s.env.Store.Progress()
	if err != nil {
		s.notice = screen.Refusal(err)
	}
	s.enrolCurrent(&progress)
	s.learners = progress.Learners
	if learner, err := progress.Find(cursorOn); err == nil {
		s.list.Cursor = slices.IndexFunc(s.learners, func(l store.Learner) bool { return l.Name == learner.Name })
	}
	s.list.Cursor = min(s.list.Cursor, len(s.learners))
}

func (s *Screen) enrolCurrent(progress *store.Progress) {
	if name, err := store.LearnerName(s.current); err == nil {
		progress.Merge(store.Progress{Learners: []store.Learner{{Name: name}}})
	}
}

// rows counts the learners and the row that adds one.
func (s *Screen) rows() int { return len(s.learners) + 1 }

func (s *Screen) onLearner() bool { return s.list.Cursor < len(s.learners) }

func (s *Screen) pointedAt() string { return s.learners[s.list.Cursor].Name }

// Init implements screen.Screen.
func (s *Screen) Init() tea.Cmd { return nil }

// Typing implements screen.Typist.
func (s *Screen) Typing() bool { return s.naming != nil }

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	if _, pressed := msg.(tea.KeyPressMsg); pressed {
		s.notice = screen.Notice{}
	}
	mouse, clicked := screen.Click(msg)
	_, y, inside := s.page().At(mouse)
	switch {
	case s.naming != nil:
		return s.typeName(msg)
	case s.removing != nil:
		s.confirmRemoval(msg)
	case s.list.Update(msg, s.rows(), s.listHeight()):
	case screen.Pressed(msg, screen.KeyBack):
		return screen.Back()
	case screen.Pressed(msg, screen.KeyEnter), clicked && inside && s.list.Select(y-headingRows, s.rows()):
		if s.onLearner() {
			return s.choose(s.pointedAt())
		}
		s.askName(false)
	case screen.Pressed(msg, keyAdd):
		s.askName(false)
	case screen.Pressed(msg, keyRename) && s.onLearner():
		s.askName(true)
	case screen.Pressed(msg, keyRemove) && s.onLearner():
		s.removing = screen.YesNo(fmt.Sprintf("Remove %s and all their progress?", s.pointedAt()))
	}
	return nil
}

func (s *Screen) askName(renaming bool) {
	s.naming, s.renaming = new(screen.NewInput(store.MaxNameLength)), renaming
}

func (s *Screen) typeName(msg tea.Msg) tea.Cmd {
	switch {
	case screen.Pressed(msg, screen.KeyBack):
		s.naming = nil
	case !screen.Pressed(msg, screen.KeyEnter):
		s.naming.Update(msg)
	case s.renaming:
		s.rename(s.pointedAt(), s.naming.Text())
	default:
		return s.choose(s.naming.Text())
	}
	return nil
}

func (s *Screen) choose(name string) tea.Cmd {
	if !s.change(func(p *store.Progress) error { return p.Choose(name) }, true) {
		return nil
	}
	return screen.Back()
}

func (s *Screen) rename(from, to string) {
	isCurrent := from == s.current
	renamed := s.change(func(p *store.Progress) error {
		if isCurrent {
			_ = p.Choose(from) // the name comes from the list, so it is a good one
		}
		return p.Rename(from, to)
	}, isCurrent)
	if renamed {
		s.naming = nil
		s.load(to)
	}
}

func (s *Screen) confirmRemoval(msg tea.Msg) {
	answer := s.removing.Update(msg, s.page())
	if answer == screen.Undecided {
		return
	}
	name := s.pointedAt()
	remove := func(p *store.Progress) error {
		if name == s.current {
			s.enrolCurrent(p)
		}
		return p.Remove(name)
	}
	if s.removing = nil; answer == 0 && s.change(remove, name == s.current) {
		s.notice = screen.Notice{Text: name + " has been removed."}
		s.load("")
	}
}

// change stores a change, and passes on the store's current learner if the change bears on that.
func (s *Screen) change(apply func(*store.Progress) error, changesCurrent bool) bool {
	var current string
	err := s.env.Store.UpdateProgress(func(p *store.Progress) error {
		err := apply(p)
		current = p.CurrentName()
		return err
	})
	if s.notice = screen.Refusal(err); err == nil && changesCurrent {
		s.current = current
		s.changed(current)
	}
	return err == nil
}

// Keys implements screen.Screen.
func (s *Screen) Keys() screen.Keys {
	switch {
	case s.naming != nil:
		return screen.Keys{Footer: []key.Binding{screen.As(screen.KeyEnter, "save"), screen.As(screen.KeyBack, "cancel")}}
	case s.removing != nil:
		return s.removing.Keys()
	}
	return screen.Keys{Footer: []key.Binding{screen.KeyUpDown, screen.KeyEnter, keyAdd, keyRename, keyRemove, screen.KeyBack}}
}
