package club

import (
	"errors"
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
)

// Validate checks an event that has come from outside. No other code doubts one.
func (e *Event) Validate() error {
	if err := e.validate(); err != nil {
		return err
	}
	if err := e.withinLimits(); err != nil {
		return err
	}
	if e.Initial > engine.Black || e.Showing != "" && !slices.Contains(Views, e.Showing) {
		return errors.New("its first colour or its projector's view is unknown")
	}
	names := map[string]bool{}
	for i, p := range e.Players {
		tidy, err := p.Tidy()
		if err != nil {
			return fmt.Errorf("player %d: %w", i+1, err)
		} else if tidy != p.Person || names[p.Key()] {
			return fmt.Errorf("player %d has a name twice used, or text that cannot be shown", i+1)
		}
		names[p.Key()] = true
		for round, m := range p.Byes {
			if round < 1 || round > MaxRounds || m != HalfBye && m != ZeroBye && m != FullBye {
				return fmt.Errorf("player %d has an impossible bye in round %d", i+1, round)
			}
		}
	}
	for i, r := range e.Rounds {
		if err := e.validateRound(r); err != nil {
			return fmt.Errorf("round %d: %w", i+1, err)
		}
	}
	return nil
}

func (e *Event) withinLimits() error {
	switch {
	case len(e.Players) > MaxPlayers:
		return fmt.Errorf("an event has at most %d players, and this would have %d", MaxPlayers, len(e.Players))
	case e.Length() > MaxRounds:
		return fmt.Errorf("an event has at most %d rounds, and this would have %d", MaxRounds, e.Length())
	case len(e.Rounds) > e.Length():
		return fmt.Errorf("%d rounds are paired already, and the event would have only %d", len(e.Rounds), e.Length())
	}
	return nil
}

func (e *Event) validateRound(r Round) error {
	var seated []int
	if r.Bye != 0 {
		seated = append(seated, r.Bye)
	}
	for i, b := range r.Boards {
		seated = append(seated, b.White, b.Black)
		if len(b.Games) != e.Games() || slices.ContainsFunc(b.Games, func(g Game) bool { return !g.Result.known() || !g.Record.Result.known() }) {
			return fmt.Errorf("board %d has the wrong number of games, or an unknown result", i+1)
		}
	}
	slices.Sort(seated)
	for i, number := range seated {
		if number < 1 || number > len(e.Players) || i > 0 && number == seated[i-1] {
			return fmt.Errorf("player %d is not in the event, or is paired twice", number)
		}
	}
	if slices.ContainsFunc(r.Basis, func(f Former) bool { return !f.Result.known() }) {
		return errors.New("it rests on an unknown result")
	}
	if r.Start == "" {
		return validDate(r.Date)
	}
	_, err := e.Variant().ParseRank(r.Start)
	return errors.Join(err, validDate(r.Date))
}
