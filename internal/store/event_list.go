package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/userpath"
	"github.com/backrank/backrank/internal/words"
)

// EventsDir is the folder of the club's events, one file each.
func (s *Store) EventsDir() string { return filepath.Join(s.dataDir, "events") }

var idWord = regexp.MustCompile(`[\pL\pM\pN]+`)

// eventID makes a name fit for a file and for the shell: spring-open.
func eventID(title string) string {
	id := strings.Trim(fmt.Sprintf("%.50s", strings.Join(idWord.FindAllString(strings.ToLower(title), -1), "-")), "-")
	if reserved := regexp.MustCompile(`^(|con|prn|aux|nul|com\d|lpt\d)$`); reserved.MatchString(id) { // on Windows
		id = strings.TrimPrefix(id+"-event", "-")
	}
	return id
}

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
	}
	return f.write(eventFile{Event: *e})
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
func (s *Store) Events() (all []ListedEvent) {
	entries, _ := os.ReadDir(s.EventsDir()) // there may be none yet
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == ".json" && entry.Name()[0] != '.' {
			f := EventFile{s, filepath.Join(s.EventsDir(), entry.Name())}
			file, _, err := f.read()
			all = append(all, ListedEvent{f.snapshot(file, nil), info.ModTime(), err})
		}
	}
	slices.SortStableFunc(all, func(a, b ListedEvent) int { return b.Modified.Compare(a.Modified) })
	return all
}

// FindEvent returns the event that has a name, or whose name begins so, or that is in a .json file. With
// no name it is the last one changed.
func (s *Store) FindEvent(name string) (EventFile, error) {
	if path := userpath.Full(name); filepath.Ext(path) == ".json" && exists(path) {
		return EventFile{s, path}, nil
	}
	id := eventID(name)
	if f := (EventFile{s, filepath.Join(s.EventsDir(), id+".json")}); name != "" && exists(f.Path) {
		return f, nil
	}
	var found []string
	var file EventFile
	for _, e := range s.Events() {
		if name == "" || eventID(e.Title) == id {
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
	case name == "":
		return file, errors.New("the club has no event yet")
	}
	return file, fmt.Errorf("there is no event or file called %.200q; 'backrank club list' names the events", name)
}
