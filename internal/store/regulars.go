package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/words"
)

const regularsVersion = 1

type regularsFile struct {
	Version int           `json:"version"`
	Players []club.Person `json:"players"`
}

func (s *Store) regularsPath() string { return filepath.Join(s.dataDir, "club-players.json") }

// Regulars returns everyone who has been entered in an event here, by name.
func (s *Store) Regulars() ([]club.Person, error) {
	var file regularsFile
	err := readVersioned(s.regularsPath(), "list of players", regularsVersion, maxEventBytes, &file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, cannot("read", s.regularsPath(), err)
	}
	for i, p := range file.Players {
		if file.Players[i], err = p.Tidy(); err != nil {
			return nil, damagedFile(s.regularsPath(), err)
		}
	}
	return file.Players, nil
}

// changeRegulars forgets a name, if one is given, and remembers some people in place of their namesakes.
func (s *Store) changeRegulars(forget string, remember ...club.Person) error {
	unlock, err := Lock(s.regularsPath())
	if err != nil {
		return err
	}
	defer unlock()
	all, err := s.Regulars()
	if err != nil {
		return err
	}
	gone := map[string]bool{strings.ToLower(forget): true}
	for _, p := range remember {
		gone[strings.ToLower(p.Name)] = true
	}
	all = append(slices.DeleteFunc(all, func(p club.Person) bool { return gone[strings.ToLower(p.Name)] }), remember...)
	slices.SortFunc(all, club.ByName)
	return WriteFile(s.regularsPath(), indented(regularsFile{regularsVersion, all}))
}

// Forget takes someone off the list of regulars, and out of no event.
func (s *Store) Forget(name string) (did string, err error) {
	all, err := s.Regulars()
	i := slices.IndexFunc(all, func(p club.Person) bool { return p.Is(club.OneLine(name)) })
	if i < 0 {
		return "", cmp.Or(err, fmt.Errorf("the club remembers nobody called %.40q", name))
	}
	return "Forgot " + all[i].Name + ".", s.changeRegulars(all[i].Name)
}

// Add enters people, with whatever the club remembers of them and they lack, and remembers them.
func (f EventFile) Add(people []club.Person) (e Event, did string, err error) {
	people = slices.Clone(people)
	regulars, _ := f.store.Regulars() // remembering will say what is wrong
	for i, p := range people {
		if p, err = p.Tidy(); err != nil {
			return e, "", err
		}
		people[i] = p
		if at := slices.IndexFunc(regulars, func(r club.Person) bool { return r.Is(p.Name) }); at >= 0 {
			r := regulars[at]
			people[i] = club.Person{Name: r.Name, Rating: cmp.Or(p.Rating, r.Rating), Title: cmp.Or(p.Title, r.Title), Sex: cmp.Or(p.Sex, r.Sex),
				Federation: cmp.Or(p.Federation, r.Federation), ID: cmp.Or(p.ID, r.ID), Born: cmp.Or(p.Born, r.Born)}
		}
	}
	return f.remembering("", people, func(e *club.Event) (string, error) { return e.Add(people...) })
}

// Edit corrects a player's details, in the event and among the regulars.
func (f EventFile) Edit(name string, to club.Person) (e Event, did string, err error) {
	if to, err = to.Tidy(); err != nil {
		return e, "", err
	}
	return f.remembering(name, []club.Person{to}, func(e *club.Event) (string, error) { return e.Edit(name, to) })
}

func (f EventFile) remembering(forget string, people []club.Person, step club.Step) (e Event, did string, err error) {
	if e, did, err = f.Change(step); err != nil {
		return e, did, err
	}
	if err := f.store.changeRegulars(forget, people...); err != nil {
		did = words.Join(" ", did, words.Sentence("they are not remembered: "+err.Error()))
	}
	return e, did, nil
}
