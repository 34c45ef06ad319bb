package club

import (
	"errors"
	"fmt"
	"slices"

	"github.com/backrank/backrank/internal/words"
)

// A Player is a person in an event.
type Player struct {
	Person
	// Withdrawn keeps them out of the rounds to come.
	Withdrawn bool `json:"withdrawn,omitzero"`
	// Byes holds the rounds that they asked to miss, past and future.
	Byes map[int]Mark `json:"byes,omitempty"`
}

// Away reports whether a player is to be left out of a round that has yet to be paired.
func (p Player) Away(round int) bool { return p.Withdrawn || p.Byes[round] != "" }

// Add enters people, each at the number that their rating gives them, and passes over any who are in
// already. Those who come late have no points for the rounds that they missed.
func (e *Event) Add(people ...Person) (string, error) {
	var added, known []string
	begun := len(e.Rounds) > 0
	for _, p := range slices.SortedStableFunc(slices.Values(people), byStrength) { // so that few have to make way
		p, err := e.admit(p, 0)
		switch {
		case errors.Is(err, errNamesake) && len(people) > 1:
			known = append(known, p.Name)
			continue
		case err != nil:
			return "", err
		case len(e.Players) == MaxPlayers:
			return "", fmt.Errorf("an event has at most %d players", MaxPlayers)
		case !begun || e.System == Swiss:
			e.insert(Player{Person: p})
		case len(e.Players)%2 == 1:
			e.takeRestingPlace(p)
		default:
			return "", errors.New("a round-robin that has begun has no place for a late entry, unless one player has been resting each round")
		}
		added = append(added, p.Name)
	}
	if len(added) == 0 {
		return "", errors.New("there is nobody new to add")
	}
	did := "Added " + some(added)
	if begun && e.System != Swiss {
		did += ", who has a game to make up against each player who has rested"
	} else if begun && len(e.Rounds) < e.Length() {
		did += fmt.Sprintf(", from round %d", len(e.Rounds)+1)
	}
	if len(known) > 0 {
		did += ", and passed over " + some(known) + ", already entered"
	}
	return words.Sentence(did), e.withinLimits()
}

func some(names []string) string {
	if len(names) > 2 {
		return words.Count(len(names), "player")
	}
	return words.And(names)
}

var errNamesake = errors.New("is in the event already; add something to the name to tell two players apart")

// admit tidies a person, and refuses a name that any player has but the one with a number.
func (e *Event) admit(p Person, number int) (Person, error) {
	p, err := p.Tidy()
	if i := slices.IndexFunc(e.Players, func(q Player) bool { return q.Is(p.Name) }); i >= 0 && i+1 != number {
		return p, fmt.Errorf("%s %w", p.Name, errNamesake)
	}
	return p, err
}

func (e *Event) insert(p Player) {
	at := len(e.Players)
	for at > 0 && byStrength(p.Person, e.Players[at-1].Person) < 0 {
		at--
	}
	e.Players = slices.Insert(e.Players, at, p)
	e.renumber(at+1, +1)
}

// renumber moves every pairing number from one on.
func (e *Event) renumber(from, by int) {
	move := func(number *int) {
		if *number >= from {
			*number += by
		}
	}
	for n := range e.Rounds {
		r := &e.Rounds[n]
		move(&r.Bye)
		for i := range r.Boards {
			move(&r.Boards[i].White)
			move(&r.Boards[i].Black)
		}
	}
}

// changePlayer runs a step on the player whom a text names.
func (e *Event) changePlayer(who string, change func(p *Player, number int) (string, error)) (string, error) {
	number, err := e.Find(who)
	if err != nil {
		return "", err
	}
	return change(&e.Players[number-1], number)
}

// Edit corrects a player's details. Their number follows their rating until a round is paired.
func (e *Event) Edit(who string, to Person) (string, error) {
	return e.changePlayer(who, func(p *Player, number int) (string, error) {
		to, err := e.admit(to, number)
		if err != nil {
			return "", err
		}
		for _, r := range e.Rounds {
			for i := range r.Basis {
				for _, name := range []*string{&r.Basis[i].White, &r.Basis[i].Black} {
					if *name == p.Name {
						*name = to.Name
					}
				}
			}
		}
		p.Person = to
		if edited := *p; len(e.Rounds) == 0 {
			e.Players = slices.Delete(e.Players, number-1, number)
			e.insert(edited)
		}
		return words.Sentence("Changed the details of " + to.Name), nil
	})
}

// Remove strikes out a player who has never been paired.
func (e *Event) Remove(who string) (string, error) {
	return e.changePlayer(who, func(p *Player, number int) (string, error) {
		name := p.Name
		if len(e.Rounds) > 0 && e.System != Swiss || slices.ContainsFunc(e.Rounds, func(r Round) bool { return r.Has(number) }) {
			return "", fmt.Errorf("%s has been paired, so withdraw them instead", name)
		}
		e.Players = slices.Delete(e.Players, number-1, number)
		e.renumber(number+1, -1)
		return words.Sentence("Removed " + name), nil
	})
}
