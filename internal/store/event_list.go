package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/userpath"
	"github.com/backrank/backrank/internal/words"
)

// EventsDir is the folder of the club's events, one file each.
func (s *Store) EventsDir() string { return filepath.Join(s.dataDir, "events") }

// eventID makes a name fit for a file and for the shell: spring-open. Two events may differ only in their last word.
func eventID(title string) string { return fileNameOf(title, -1) }

// FileName is what the event's exports are called, by the name that it has now.
func (e Event) FileName() string { return eventID(e.Title) }

// ID is the short name by which the shell knows the event.
func (f EventFile) ID() string { return strings.TrimSuffix(filepath.Base(f.Path), ".json") }

// ErrEventNamed ends the refusal of a name that is taken.
var ErrEventNamed = errors.New("already; choose another name")

// NewEvent saves an event whose name no other has.
func (s *Store) NewEvent(e *club.Event) (Event, error) {
	f := EventFile{s, filepath.Join(s.EventsDir(), eventID(e.Title)+".json")}
	unlock, err := Lock(f.Path)
	if err != nil {
		return Event{}, err
	}
	defer unlock()
	if exists(f.Path) {
		return Event{}, fmt.Errorf("there is an event called %s %w", f.ID(), ErrEventNamed)
	} else if err := f.nameIsFree(e.Title); err != nil {
		return Event{}, err
	}
	return f.write(eventFile{Event: *e})
}

// nameIsFree refuses a name that would find another event: by its file, or by what it has been renamed.
func (f EventFile) nameIsFree(title string) error {
	id := eventID(title)
	for _, e := range f.store.Events() {
		if e.File.ID() != f.ID() && (e.File.ID() == id || e.Err == nil && eventID(e.Title) == id) {
			return fmt.Errorf("there is an event called %s %w", id, ErrEventNamed)
		}
	}
	return nil
}

// Delete removes an event for good. Its saved games stay.
func (f EventFile) Delete() error {
	unlock, err := Lock(f.Path)
	if err != nil {
		return err
	}
	defer unlock()
	if err := os.Remove(f.Path); err != nil {
		return cannot("delete", f.Path, err)
	}
	return nil
}

// A ListedEvent has an error in place of its event if the file cannot be read.
type ListedEvent struct {
	Event
	Modified time.Time
	Err      error
}

// Events returns the club's events, the last one changed first.
func (s *Store) Events() []ListedEvent {
	all := s.eventFiles()
	for i, e := range all {
		file, _, err := e.File.read()
		all[i].Event, all[i].Err = e.File.snapshot(file, nil), err
	}
	return all
}

// eventFiles is Events without reading any.
func (s *Store) eventFiles() (all []ListedEvent) {
	files, _ := filesIn(s.EventsDir(), namedHere(".json")) // saving one says what is wrong with the folder
	for _, file := range files {
		all = append(all, ListedEvent{Event: Event{File: EventFile{s, file.path}}, Modified: file.modified})
	}
	slices.SortStableFunc(all, func(a, b ListedEvent) int { return b.Modified.Compare(a.Modified) })
	return all
}

// FindEvent returns the event that has a name, or whose name begins so, or that is in a .json file. With
// no name it is the last one changed.
func (s *Store) FindEvent(name string) (EventFile, error) {
	if name == "" {
		if all := s.eventFiles(); len(all) > 0 {
			return all[0].File, nil
		}
		return EventFile{}, errors.New("the club has no event yet")
	}
	if path := userpath.Full(name); filepath.Ext(path) == ".json" && exists(path) {
		return EventFile{s, path}, nil
	}
	id := eventID(name)
	if f := (EventFile{s, filepath.Join(s.EventsDir(), id+".json")}); exists(f.Path) {
		return f, nil
	}
	var found []string
	var file EventFile
	for _, e := range s.Events() {
		if eventID(e.Title) == id {
			return e.File, nil
		} else if strings.HasPrefix(e.File.ID(), id) || strings.HasPrefix(eventID(e.Title), id) {
			found, file = append(found, e.File.ID()), e.File
		}
	}
	switch {
	case len(found) == 1:
		return file, nil
	case len(found) > 1:
		return file, fmt.Errorf("%.60q could be %s", name, words.Or(found[:min(len(found), 5)]))
	}
	return file, fmt.Errorf("there is no event or file called %.200q; 'backrank club list' names the events", name)
}
