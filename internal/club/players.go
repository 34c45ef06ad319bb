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

// Add enters people, each at the number that their rating gives them. Those who come late have no
// points for the rounds that they missed.
func (e *Event) Add(people ...Person) (string, error) {
	if len(people) == 0 {
		return "", errors.New("there is no name to add")
	} else if total := len(e.Players) + len(people); total > MaxPlayers {
		return "", fmt.Errorf("an event has at most %d players, and this would have %d", MaxPlayers, total)
	}
	begun := len(e.Rounds) > 0
	if begun && e.System != Swiss && len(people) > len(e.Players)%2 {
		return "", errors.New("a round-robin that has begun has no place for a late entry, unless one player has been resting each round")
	}
	for i, p := range people {
		p, err := e.admit(p, 0)
		if err != nil {
			return "", err
		}
		people[i] = p
		if begun && e.System != Swiss {
			e.takeRestingPlace(p)
		} else {
			e.insert(Player{Person: p})
		}
	}
	did := "Added " + words.Count(len(people), "player")
	if len(people) == 1 {
		did = "Added " + people[0].Name
	}
	if begun && len(e.Rounds) < e.Length() {
		did += fmt.Sprintf(", from round %d", len(e.Rounds)+1)
	}
	return did + ".", e.withinLimits()
}

// admit tidies a person, and refuses a name that any player has but the one with a number.
func (e *Event) admit(p Person, number int) (Person, error) {
	p, err := p.Tidy()
	if i := slices.IndexFunc(e.Players, func(q Player) bool { return q.Is(p.Name) }); i >= 0 && i+1 != number {
		return p, fmt.Errorf("%s is in the event already; add something to the name to tell two players apart", p.Name)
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
		return fmt.Sprintf("Changed the details of %s.", to.Name), nil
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
		return fmt.Sprintf("Removed %s.", name), nil
	})
}

// Withdraw leaves a player out of the rounds to come. In a round-robin they forfeit those.
func (e *Event) Withdraw(who string) (string, error) {
	return e.changePlayer(who, func(p *Player, number int) (string, error) {
		if p.Withdrawn {
			return "", fmt.Errorf("%s has withdrawn already", p.Name)
		}
		p.Withdrawn = true
		for _, s := range e.Slots(len(e.Rounds)) {
			if s.Result == Pending && slices.Contains(s.Sides[:], number) {
				return fmt.Sprintf("Withdrew %s, whose game on board %s still needs a result.", p.Name, e.Label(s)), nil
			}
		}
		return fmt.Sprintf("Withdrew %s.", p.Name), nil
	})
}

// Return brings back a player who withdrew.
func (e *Event) Return(who string) (string, error) {
	return e.changePlayer(who, func(p *Player, _ int) (string, error) {
		if !p.Withdrawn {
			return "", fmt.Errorf("%s has not withdrawn", p.Name)
		}
		p.Withdrawn = false
		return fmt.Sprintf("%s is back.", p.Name), nil
	})
}

// Excuse gives a player a bye that they asked for, or with an empty mark takes it away. The round is one
// to come, or one that they missed.
func (e *Event) Excuse(who string, round int, bye Mark) (string, error) {
	return e.changePlayer(who, func(p *Player, number int) (string, error) {
		switch {
		case e.System != Swiss:
			return "", errors.New("a round-robin has no byes to ask for; enter the missed game as a forfeit")
		case round < 1 || round > e.Planned:
			return "", fmt.Errorf("there is no round %d: the event has %d", round, e.Planned)
		case round <= len(e.Rounds) && e.Rounds[round-1].Has(number):
			return "", fmt.Errorf("%s is paired in round %d already; enter a forfeit, or unpair the round", p.Name, round)
		case bye == "":
			delete(p.Byes, round)
			return fmt.Sprintf("%s has no bye in round %d.", p.Name, round), nil
		case p.Byes == nil:
			p.Byes = map[int]Mark{}
		}
		p.Byes[round] = bye
		return fmt.Sprintf("%s has a %s bye in round %d.", p.Name, ByeNames[bye], round), nil
	})
}

// ByeNames words the byes that can be asked for.
var ByeNames = map[Mark]string{HalfBye: "half-point", ZeroBye: "zero-point", FullBye: "full-point"}

// ParseBye reads what a bye is worth: half, zero or full, or none for no bye.
func ParseBye(word string) (Mark, error) {
	mark, ok := map[string]Mark{"half": HalfBye, "zero": ZeroBye, "full": FullBye, "none": ""}[fold(word)]
	if !ok {
		return "", fmt.Errorf("a bye is half, zero, full or none, not %.20q", word)
	}
	return mark, nil
}
