package club

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/backrank/backrank/engine"
)

// The limits of an event.
const (
	MaxPlayers = 2000
	MaxRounds  = 60
)

// A System is a way to pair.
type System string

// The systems.
const (
	Swiss            System = "swiss"
	RoundRobin       System = "round-robin"
	DoubleRoundRobin System = "double-round-robin"
)

// A View is something for the room to look at.
type View string

// The views.
const (
	ShowPairings  View = "pairings"
	ShowStart     View = "start"
	ShowStandings View = "standings"
)

// Views lists them in the order of a round.
var Views = []View{ShowPairings, ShowStart, ShowStandings}

// An Event is one tournament. A player's pairing number is their place in Players, from 1.
type Event struct {
	Rules
	// Initial is the colour that was drawn for the first player's first game.
	Initial engine.Color `json:"initial"`
	Players []Player     `json:"players"`
	Rounds  []Round      `json:"rounds"`
	// Showing is what the projector is to show. Read its round through [Event.Projected].
	Showing      View `json:"showing,omitzero"`
	ShowingRound int  `json:"showing_round,omitzero"`
	// Drawn holds each round's random start. It outlasts an undo and an unpairing, so that neither draws again.
	Drawn map[int]string `json:"drawn,omitempty"`
}

// Clone returns a copy on which a step can be tried.
func (e *Event) Clone() *Event {
	c := *e
	c.Players, c.Rounds, c.Drawn = slices.Clone(e.Players), slices.Clone(e.Rounds), maps.Clone(e.Drawn)
	for i, p := range c.Players {
		c.Players[i].Byes = maps.Clone(p.Byes)
	}
	for n := range c.Rounds {
		r := &c.Rounds[n]
		r.Boards, r.Basis = slices.Clone(r.Boards), slices.Clone(r.Basis)
		for i, b := range r.Boards {
			r.Boards[i].Games = slices.Clone(b.Games)
		}
	}
	return &c
}

// Projected is the round that the projector shows: the one last paired, revealed or chosen. Before the first it is 0.
func (e *Event) Projected() int {
	if e.ShowingRound < 1 {
		return len(e.Rounds)
	}
	return min(e.ShowingRound, len(e.Rounds))
}

// Show chooses what the projector shows, and of which round. That is no step to undo.
func (e *Event) Show(v View, round int) (string, error) {
	if !slices.Contains(Views, v) {
		return "", fmt.Errorf("the projector shows the pairings, start or standings, not %.20q", v)
	} else if _, err := e.Round(round); err != nil && round != 0 {
		return "", err
	}
	e.Showing, e.ShowingRound = v, round
	return "", nil
}

// A Step is one change to an event.
type Step func(*Event) (did string, err error)

// Guard makes a step refuse an event whose players or boards are no longer those of this one. It is for a
// step that was decided by looking at them.
func (e *Event) Guard(step Step) Step {
	return func(now *Event) (string, error) {
		sameBoard := func(a, b Board) bool { return a.Sides(0) == b.Sides(0) && slices.Equal(a.Games, b.Games) }
		if !slices.EqualFunc(e.Players, now.Players, func(a, b Player) bool { return a.Name == b.Name }) ||
			!slices.EqualFunc(e.Rounds, now.Rounds, func(a, b Round) bool { return a.Bye == b.Bye && slices.EqualFunc(a.Boards, b.Boards, sameBoard) }) {
			return "", ErrBehind
		}
		return step(now)
	}
}

// ErrBehind refuses a step that was decided on what is no longer so.
var ErrBehind = errors.New("the event has just been changed in another window; look, and try again")

// A Round is a pairing, with its start and its results. Whoever is not in it was away.
type Round struct {
	// Date is written as [time.DateOnly], or is empty.
	Date   string  `json:"date,omitzero"`
	Boards []Board `json:"boards"`
	// Bye is the player who was left over, or 0.
	Bye int `json:"bye,omitzero"`
	// Start holds its letters, once it is chosen. Read it through [Event.Start], which keeps it hidden.
	Start    string    `json:"start,omitzero"`
	Revealed time.Time `json:"revealed,omitzero"`
	// Overruled is set once the organiser has changed the pairing.
	Overruled bool `json:"overruled,omitzero"`
	// Basis holds the earlier results that have been corrected since, as they stood when it was paired.
	Basis []Former `json:"basis,omitzero"`
}

// A Board is two players and their games: one, or two of which the second has the colours swapped.
type Board struct {
	White int    `json:"white"`
	Black int    `json:"black"`
	Games []Game `json:"games"`
	// Colourless marks a forfeit that another program reported without its colours.
	Colourless bool `json:"colourless,omitzero"`
}

// A Game has a result once it is over.
type Game struct {
	Result Result `json:"result,omitzero"`
	Record Record `json:"record,omitzero"`
}

// A Record names the saved game that holds a game's moves. Result is the one that was last read from
// there, so that a correction by the organiser stands until the saved game changes.
type Record struct {
	File   string `json:"file"`
	Result Result `json:"result,omitzero"`
}

// Sides returns who has White and Black in one of the board's games.
func (b Board) Sides(game int) [2]int {
	if game == 1 {
		return [2]int{b.Black, b.White}
	}
	return [2]int{b.White, b.Black}
}

// Name returns the name that goes with a pairing number.
func (e *Event) Name(number int) string { return e.Players[number-1].Name }

// Games is how many games a board plays in a round.
func (r Rules) Games() int {
	if r.TwoGames {
		return 2
	}
	return 1
}

// Length is how many rounds the event is to have.
func (e *Event) Length() int {
	switch e.System {
	case RoundRobin:
		return cycle(len(e.Players))
	case DoubleRoundRobin:
		return 2 * cycle(len(e.Players))
	}
	return e.Planned
}

// Reach counts those who have played or still may, and the rounds that they can have before two must meet again.
func (e *Event) Reach() (players, rounds int) {
	for i, p := range e.Players {
		if !p.Withdrawn || slices.ContainsFunc(e.Rounds, func(r Round) bool { return r.Has(i + 1) }) {
			players++
		}
	}
	return players, cycle(players)
}

// Waiting counts the round's games that have no result.
func (r Round) Waiting() (games int) {
	for _, b := range r.Boards {
		for _, g := range b.Games {
			if g.Result == Pending {
				games++
			}
		}
	}
	return games
}

// Unfinished returns the first round that lacks a result, or 0.
func (e *Event) Unfinished() int {
	return 1 + slices.IndexFunc(e.Rounds, func(r Round) bool { return r.Waiting() > 0 })
}

// Over reports whether the last round has all its results.
func (e *Event) Over() bool {
	return len(e.Rounds) >= max(e.Length(), 1) && e.Unfinished() == 0
}

// Round returns a round by its number from 1.
func (e *Event) Round(n int) (*Round, error) {
	if len(e.Rounds) == 0 {
		return nil, errors.New("no round has been paired yet")
	} else if n < 1 || n > len(e.Rounds) {
		return nil, fmt.Errorf("there is no round %d: the latest is round %d", n, len(e.Rounds))
	}
	return &e.Rounds[n-1], nil
}

// BoardOf returns the index of a player's board, or -1.
func (r Round) BoardOf(number int) int {
	return slices.IndexFunc(r.Boards, func(b Board) bool { return b.White == number || b.Black == number })
}

// Has reports whether a player was given an opponent or the bye.
func (r Round) Has(number int) bool { return r.Bye == number || r.BoardOf(number) >= 0 }
