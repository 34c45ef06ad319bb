package store

import (
	"fmt"
	"slices"
	"strings"
)

// Progress is the learners who share this machine.
type Progress struct {
	// Current names the learner who was chosen last.
	Current string `json:"current,omitempty"`
	// Learners are in the order of their names.
	Learners []Learner `json:"learners,omitzero"`
}

// CurrentName names the learner to use when none is asked for: the one chosen last, or else the
// first, or else DefaultLearner.
func (p *Progress) CurrentName() string {
	if i := p.index(p.Current); i >= 0 {
		return p.Learners[i].Name
	} else if len(p.Learners) > 0 {
		return p.Learners[0].Name
	}
	return DefaultLearner
}

// Find returns the learner with that name, in any letter case.
func (p *Progress) Find(name string) (*Learner, error) {
	i := p.index(name)
	if i < 0 {
		return nil, fmt.Errorf("there is no learner called %q", tidyName(name))
	}
	return &p.Learners[i], nil
}

// Choose makes a learner the current one, adding them if the name is new.
func (p *Progress) Choose(name string) error {
	name, err := LearnerName(name)
	if err != nil {
		return err
	}
	p.Current = p.place(name).Name
	return nil
}

// Rename gives a learner a name that no other has.
func (p *Progress) Rename(from, to string) error {
	learner, err := p.Find(from)
	if err != nil {
		return err
	}
	if to, err = LearnerName(to); err != nil {
		return err
	}
	if other, err := p.Find(to); err == nil && other != learner {
		return fmt.Errorf("there is already a learner called %q", other.Name)
	}
	if p.CurrentName() == learner.Name {
		p.Current = to
	}
	learner.Name = to
	slices.SortFunc(p.Learners, func(a, b Learner) int { return compareName(a, b.Name) })
	return nil
}

// Remove forgets a learner and all of their progress.
func (p *Progress) Remove(name string) error {
	if _, err := p.Find(name); err != nil {
		return err
	}
	i := p.index(name)
	if i == p.index(p.Current) {
		p.Current = ""
	}
	p.Learners = slices.Delete(p.Learners, i, i+1)
	return nil
}

// Merge adds what another machine knows, and counts the learners who are new here. Learners with
// the same name are one learner. The order of merges does not matter, and a repeat changes nothing.
func (p *Progress) Merge(other Progress) (added int) {
	before := len(p.Learners)
	for _, learner := range other.Learners {
		p.place(learner.Name).merge(learner)
	}
	return len(p.Learners) - before
}

// enrol finds or adds a learner. The first learner on a machine stays its current one until
// another is chosen.
func (p *Progress) enrol(name string) (*Learner, error) {
	if name == "" {
		name = p.CurrentName()
	}
	name, err := LearnerName(name)
	if err != nil {
		return nil, err
	}
	if len(p.Learners) == 0 {
		p.Current = name
	}
	return p.place(name), nil
}

// place finds or adds the learner with a name that is known to be good.
func (p *Progress) place(name string) *Learner {
	i, found := slices.BinarySearchFunc(p.Learners, name, compareName)
	if !found {
		p.Learners = slices.Insert(p.Learners, i, Learner{Name: name})
	}
	return &p.Learners[i]
}

func (p *Progress) index(name string) int {
	if i, found := slices.BinarySearchFunc(p.Learners, tidyName(name), compareName); found {
		return i
	}
	return -1
}

func compareName(l Learner, name string) int {
	return strings.Compare(foldName(l.Name), foldName(name))
}
