package club

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/atlas"
	"github.com/backrank/backrank/variants"
)

const (
	// MaxText is the length of an event's name, and of its other texts.
	MaxText  = 80
	maxStudy = 120
)

// Rules are what the organiser announces before the first round.
type Rules struct {
	Title string `json:"name"`
	// Date is written as [time.DateOnly], or is empty.
	Date       string `json:"date,omitzero"`
	Place      string `json:"place,omitzero"`
	Federation string `json:"federation,omitzero"`
	Arbiter    string `json:"arbiter,omitzero"`

	System System `json:"system"`
	// Planned is the number of rounds of a Swiss.
	Planned  int     `json:"planned"`
	TwoGames bool    `json:"two_games,omitzero"`
	Scoring  Scoring `json:"scoring"`

	Starts Starts `json:"starts"`
	// Clock is a time control as it is typed, and Study the minutes for looking at a start.
	Clock string `json:"clock"`
	Study int    `json:"study"`
}

// Usual returns the rules of an ordinary club night.
func Usual(title string) Rules {
	return Rules{Title: title, System: Swiss, Planned: 5, Scoring: Standard,
		Starts: Starts{Variant: variants.Chess960.String(), Method: Random}, Clock: "10+5", Study: 5}
}

// New begins an event, and draws its first colour.
func New(r Rules, random *rand.Rand) (*Event, error) {
	e := &Event{Rules: r, Initial: engine.Color(random.IntN(2))}
	return e, e.Validate()
}

// Variant returns what the games are played by.
func (r Rules) Variant() *variants.Variant {
	v, _ := variants.Named(r.Starts.Variant) // validated
	return v
}

var systems = []string{string(Swiss), string(RoundRobin), string(DoubleRoundRobin)}

func (r Rules) validate() error {
	for _, text := range []string{r.Title, r.Place, r.Federation, r.Arbiter} {
		if text != OneLine(text) || len([]rune(text)) > MaxText {
			return fmt.Errorf("%.30q is not one line of at most %d characters", text, MaxText)
		}
	}
	switch {
	case r.Title == "":
		return errors.New("an event needs a name")
	case !slices.Contains(systems, string(r.System)):
		return fmt.Errorf("the system must be swiss, round-robin or double-round-robin, not %.30q", r.System)
	case r.Planned < 1 || r.Planned > MaxRounds:
		return fmt.Errorf("an event has from 1 to %d rounds, not %d", MaxRounds, r.Planned)
	case r.Study < 0 || r.Study > maxStudy:
		return fmt.Errorf("the time for study must be from 0 to %d minutes, not %d", maxStudy, r.Study)
	}
	_, err := game.ParseTimeControl(r.Clock)
	return cmp.Or(err, validDate(r.Date), r.Scoring.validate(), r.Starts.validate())
}

func validDate(date string) error {
	if _, err := time.Parse(time.DateOnly, date); date != "" && err != nil {
		return fmt.Errorf("a date is written as 2026-03-31, not %.30q", date)
	}
	return nil
}

func (s Starts) validate() error {
	v, err := variants.Named(s.Variant)
	switch {
	case err != nil:
	case s.Method == PlayStart:
		_, err = v.PlayStart()
	case s.Dice() != nil:
		_, err = v.Dice(s.Dice())
	case s.Method != Random:
		err = fmt.Errorf("the starts must be %s, not %.30q", words.Or(Methods()), s.Method)
	}
	if err == nil && s.Balanced {
		return atlas.Check(v)
	}
	return err
}

// Amend changes the rules, as far as the rounds so far allow.
func (e *Event) Amend(r Rules) (string, error) {
	if err := r.validate(); err != nil {
		return "", err
	}
	if len(e.Rounds) > 0 && (r.System != e.System || r.TwoGames != e.TwoGames) {
		return "", errors.New("the system and the games a round cannot change once a round is paired")
	} else if r.Variant() != e.Variant() && slices.ContainsFunc(e.Rounds, func(r Round) bool { return r.Start != "" }) {
		return "", errors.New("the variant cannot change once a round has a start")
	}
	for n, round := range e.Rounds {
		if start, err := r.Variant().ParseRank(round.Start); err == nil && round.Revealed.IsZero() && r.Starts.bars(start) != "" && e.Starts.bars(start) == "" {
			return "", fmt.Errorf("that would leave out the start that is chosen for round %d; choose another first", n+1)
		}
	}
	e.Rules = r
	return "Changed the event's rules.", e.withinLimits()
}
