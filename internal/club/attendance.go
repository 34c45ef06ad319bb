package club

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/backrank/backrank/internal/words"
)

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
		return words.Sentence("Withdrew " + p.Name), nil
	})
}

// Return brings back a player who withdrew.
func (e *Event) Return(who string) (string, error) {
	return e.changePlayer(who, func(p *Player, number int) (string, error) {
		if !p.Withdrawn {
			return "", fmt.Errorf("%s has not withdrawn", p.Name)
		}
		p.Withdrawn = false
		// A forfeit that was entered by hand looks the same, so none is cleared unasked.
		var forfeited []string
		for n, r := range e.Rounds {
			if (n+1 == len(e.Rounds) || r.Waiting() > 0) && e.System != Swiss && slices.ContainsFunc(e.Slots(n+1), func(s Slot) bool {
				side := slices.Index(s.Sides[:], number)
				return side >= 0 && s.Result.Marks()[side] == ForfeitLoss
			}) {
				forfeited = append(forfeited, strconv.Itoa(n+1))
			}
		}
		if forfeited != nil {
			return fmt.Sprintf("%s is back, but still forfeits in round %s; clear the result if they are to play.", p.Name, words.And(forfeited)), nil
		}
		if n := len(e.Rounds); n > 0 && n < e.Length() && !e.Rounds[n-1].Has(number) {
			return fmt.Sprintf("%s is back, from round %d.", p.Name, n+1), nil
		}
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
	mark, ok := map[string]Mark{"half": HalfBye, "zero": ZeroBye, "full": FullBye, "none": ""}[Fold(word)]
	if !ok {
		return "", fmt.Errorf("a bye is half, zero, full or none, not %.20q", word)
	}
	return mark, nil
}
