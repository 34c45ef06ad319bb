package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"

	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/words"
)

const (
	eventVersion  = 1
	maxEventBytes = 32 << 20
	// An event keeps so many steps to undo, as far as they fit the bytes. It always keeps the last.
	maxUndoSteps = 50
	maxUndoBytes = 1 << 20
)

// An EventFile is where a club's event is kept. Every change is made under a lock to the event as it
// then is on disk, so any number of windows can share it.
type EventFile struct {
	store *Store
	Path  string
}

// An Event is the file as it was at some moment. It is only to be read.
type Event struct {
	*club.Event
	File EventFile
	// Last is the step that Undo would take back, or is empty.
	Last string

	// data and games are what it was read from, to tell when it is out of date.
	data  []byte
	games string
	last  undoStep
}

type eventFile struct {
	versioned
	Event club.Event `json:"event"`
	// Undo holds the event as it was before each of the latest steps, the last one first.
	Undo []undoStep `json:"undo,omitempty"`
}

type undoStep struct {
	Did    string          `json:"did"`
	Before json.RawMessage `json:"before"`
}

func (f EventFile) read() (file eventFile, data []byte, err error) {
	if data, err = readWithin(f.Path, maxEventBytes); err == nil {
		err = decodeSaved(data, "event", eventVersion, &file)
	}
	if err != nil {
		return eventFile{}, nil, cannot("read", f.Path, err)
	} else if err = file.Event.Validate(); err != nil {
		return eventFile{}, nil, damagedFile(f.Path, err)
	}
	return file, data, nil
}

func (f EventFile) write(file eventFile) (Event, error) {
	if err := file.Event.Validate(); err != nil {
		return Event{}, err
	}
	file.Version = eventVersion
	data, err := json.Marshal(file)
	if err != nil {
		return Event{}, err
	}
	if data = append(data, '\n'); len(data) > maxEventBytes {
		return Event{}, cannot("write", f.Path, errors.New("the event would be too large to open again"))
	}
	return f.snapshot(file, data), WriteFile(f.Path, data)
}

func (f EventFile) snapshot(file eventFile, data []byte) Event {
	e := Event{Event: &file.Event, File: f, data: data}
	if len(file.Undo) > 0 {
		e.Last, e.last = club.OneLine(file.Undo[0].Did), file.Undo[0]
	}
	return e
}

// Load reads the event, after entering the result of any of its saved games that has a new one.
func (f EventFile) Load() (Event, error) {
	file, data, err := f.read()
	if err != nil {
		return Event{}, err
	}
	e, games := f.snapshot(file, data), f.store.gameStamps(&file.Event)
	if did, _ := f.store.collectResults(e.Event); did != "" {
		if saved, _, err := f.Change(f.store.collectResults); err == nil { // or else they are shown all the same
			e = saved
		}
	}
	e.games = games
	return e, nil
}

// Stale reports whether the file, or one of the event's saved games, may have changed.
func (e Event) Stale() bool {
	data, _ := readWithin(e.File.Path, maxEventBytes)
	return !bytes.Equal(data, e.data) || e.File.store.gameStamps(e.Event) != e.games
}

func (f EventFile) update(change func(*eventFile) (string, error)) (e Event, did string, err error) {
	unlock, err := Lock(f.Path)
	if err != nil {
		return e, "", err
	}
	defer unlock()
	file, _, err := f.read()
	if err == nil {
		did, err = change(&file)
	}
	if err == nil {
		e, err = f.write(file)
	}
	return e, did, err
}

// Change takes a step, and returns once it is on disk. One that fails changes nothing, and one that has
// nothing to say is not for undoing.
func (f EventFile) Change(step club.Step) (e Event, did string, err error) {
	return f.update(func(file *eventFile) (string, error) {
		before, err := json.Marshal(file.Event)
		title := file.Event.Title
		did, refusal := step(&file.Event)
		if refusal == nil && eventID(file.Event.Title) != eventID(title) {
			refusal = f.nameIsFree(file.Event.Title)
		}
		if did != "" {
			file.Undo = append([]undoStep{{did, before}}, file.Undo...)
		}
		size := 0
		for i, u := range file.Undo {
			if size += len(u.Before); i > 0 && (size > maxUndoBytes || i == maxUndoSteps) {
				file.Undo = file.Undo[:i]
				break
			}
		}
		return did, cmp.Or(refusal, err)
	})
}

// Undo takes back the step that Last names, whichever window took it, unless another has followed.
func (e Event) Undo() (after Event, did string, err error) {
	return e.File.update(func(file *eventFile) (string, error) {
		if len(file.Undo) == 0 {
			return "", errors.New("there is no step to undo")
		}
		var before club.Event
		last := file.Undo[0]
		if last.Did != e.last.Did || !bytes.Equal(last.Before, e.last.Before) {
			return "", club.ErrBehind
		} else if err := cmp.Or(decodeWhole(last.Before, &before), before.Validate()); err != nil {
			return "", damagedFile(e.File.Path, err)
		}
		before.Inherit(&file.Event)
		did := words.Join(" ", "Undone:", club.OneLine(last.Did), before.LetGo(&file.Event))
		file.Event, file.Undo = before, file.Undo[1:]
		return did, nil
	})
}
