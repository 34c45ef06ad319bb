package session

import (
	"slices"

	"github.com/backrank/backrank/internal/store"
)

// A Removal takes pupils out of a list, after asking, and brings them back.
type Removal struct {
	// Change does something to the store about a pupil, and replies if that went well.
	Change func(name string, done Reply, change func(*store.Store) error) Reply
	latest string
}

// Remove asks first.
func (r *Removal) Remove(b *Base, name string, remove func(*store.Store) error) Reply {
	return b.Confirm("Remove "+name+" and all their progress?", func() Reply {
		r.latest = name
		return r.Change(name, Say("%s has been removed. Undo brings them back.", name), remove)
	}, Reply{})
}

// Undo returns the command that restores one of those who have been removed. It asks which, unless one has just been.
func (r *Removal) Undo(b *Base, removed []string) Command {
	restore := func(name string) Reply {
		return r.Change(name, Say("%s is back.", name), func(s *store.Store) error { return s.RestoreLearner(name) })
	}
	return Word("undo", "bring back who was removed", func() Reply {
		if slices.Contains(removed, r.latest) {
			return restore(r.latest)
		}
		return b.Ask(Question{Text: "Bring back whom?", Choices: removed}, restore)
	}).Or("restore").On("u").If(len(removed) > 0, "nobody has been removed")
}
