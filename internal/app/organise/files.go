package organise

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/club/roster"
	"github.com/backrank/backrank/internal/club/trf"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/userpath"
)

// maxSource is above the report file of the largest event.
const maxSource = 8 << 20

// A Source is a file to import. If its name is "-" and it has a Pipe, that is read in its place.
type Source struct {
	Name string
	Pipe io.Reader
}

func (s Source) text(host session.Host) (string, error) {
	in := s.Pipe
	if in == nil || s.Name != "-" {
		file, err := os.Open(userpath.Full(s.Name))
		if err != nil {
			return "", userpath.Cause(err)
		}
		defer file.Close()
		in = file
	}
	data, err := io.ReadAll(io.LimitReader(host.Files().Decode(in), maxSource+1))
	if len(data) > maxSource {
		err = fmt.Errorf("it is larger than the limit of %d MB", maxSource>>20)
	}
	return string(data), userpath.Cause(err)
}

func (s Source) blame(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot read %s: %w", s.Name, err)
}

// People reads a list of players, a spreadsheet's CSV or a report file. A note names any rows that it passes over.
func (s Source) People(host session.Host) (people []club.Person, notes []error, err error) {
	text, err := s.text(host)
	if err == nil {
		people, notes, err = roster.Read(text)
	}
	return people, notes, s.blame(err)
}

// Event reads a report file. The notes name what it holds that Backrank does not follow.
func (s Source) Event(host session.Host) (e *club.Event, notes []error, err error) {
	text, err := s.text(host)
	if err == nil {
		e, notes, err = trf.Read(text)
	}
	return e, notes, s.blame(err)
}

// Import makes a report file one of the club's events. If it is given no name it keeps its own, with a number if that is taken.
func (s Source) Import(host session.Host, name string) (saved store.Event, notes []error, err error) {
	e, notes, err := s.Event(host)
	if err != nil {
		return saved, nil, err
	}
	own := e.Title
	e.Title = cmp.Or(club.OneLine(name), own)
	for n := 2; ; n++ {
		if saved, err = host.Store.NewEvent(e); name != "" || !errors.Is(err, store.ErrEventNamed) {
			if n > 2 && err == nil {
				notes = append(notes, fmt.Errorf("there is an event called %s already, so this one is %s", own, e.Title))
			}
			return saved, notes, err
		}
		e.Title = club.OneLine(fmt.Sprintf("%.40s (%d)", own, n))
	}
}
