package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/words"
)

const regularsVersion = 1

type regularsFile struct {
	versioned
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
	gone := map[string]bool{club.Person{Name: forget}.Key(): true}
	for _, p := range remember {
		gone[p.Key()] = true
	}
	all = append(slices.DeleteFunc(all, func(p club.Person) bool { return gone[p.Key()] }), remember...)
	slices.SortFunc(all, club.ByName)
	return WriteFile(s.regularsPath(), indented(regularsFile{versioned{regularsVersion}, all}))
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
		p.Name = withAccents(regulars, p)
		people[i], _ = recall(regulars, p)
	}
	return f.remembering("", people, func(e *club.Event) (string, error) { return e.Add(people...) })
}

// withAccents takes a bare name for that of the one regular who differs from it only by accents.
func withAccents(regulars []club.Person, p club.Person) string {
	typed := club.Fold(p.Name)
	if p.Rating > 0 || typed != p.Key() {
		return p.Name
	}
	if alike := slices.DeleteFunc(slices.Clone(regulars), func(r club.Person) bool { return club.Fold(r.Name) != typed }); len(alike) == 1 {
		return alike[0].Name
	}
	return p.Name
}

// recall fills in what a person lacks from their namesake among the regulars, if they have one.
func recall(regulars []club.Person, p club.Person) (_ club.Person, known bool) {
	at := slices.IndexFunc(regulars, func(r club.Person) bool { return r.Is(p.Name) })
	if at < 0 {
		return p, false
	}
	r := regulars[at]
	return club.Person{Name: r.Name, Rating: cmp.Or(p.Rating, r.Rating), Title: cmp.Or(p.Title, r.Title), Sex: cmp.Or(p.Sex, r.Sex),
		Federation: cmp.Or(p.Federation, r.Federation), ID: cmp.Or(p.ID, r.ID), Born: cmp.Or(p.Born, r.Born)}, true
}

// Edit corrects a player's title, name and rating, in the event and among the regulars. A name that is another
// regular's, or nothing like the old one, is someone else: they inherit nothing, and nobody is forgotten.
func (f EventFile) Edit(from, to club.Person) (e Event, did string, err error) {
	if to, err = to.Tidy(); err != nil {
		return e, "", err
	}
	regulars, _ := f.store.Regulars() // remembering will say what is wrong
	other, known := recall(regulars, club.Person{Name: to.Name, Rating: to.Rating, Title: to.Title})
	if !from.Is(to.Name) && (known || !from.RespeltAs(to.Name)) {
		return f.remembering("", []club.Person{other}, func(e *club.Event) (string, error) {
			_, err := e.Edit(from.Name, other)
			return fmt.Sprintf("%s takes the place of %s.", other.Name, from.Name), err
		})
	}
	// The club may know more of a player than an imported event does, and keeps what the edit leaves alone.
	kept, _ := recall(regulars, from)
	if kept.Name = to.Name; to.Rating != from.Rating {
		kept.Rating = to.Rating
	}
	if to.Title != from.Title {
		kept.Title = to.Title
	}
	return f.remembering(from.Name, []club.Person{kept}, func(e *club.Event) (string, error) { return e.Edit(from.Name, to) })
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
