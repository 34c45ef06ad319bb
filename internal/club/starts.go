package club

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/backrank/backrank/lessons/atlas"
	"github.com/backrank/backrank/variants"
)

// The ways to a start, apart from the dice methods, which have their own names.
const (
	Random    = "random"
	PlayStart = "playstart"
)

// Methods lists the ways to a start.
func Methods() []string {
	names := []string{Random}
	for _, m := range variants.Methods() {
		names = append(names, m.Name())
	}
	return append(names, PlayStart)
}

// Starts says how each round gets its start.
type Starts struct {
	Variant string `json:"variant"`
	Method  string `json:"method"`
	// NoClassical leaves out 518 and 534, and Balanced the starts that the atlas finds lopsided.
	NoClassical bool `json:"no_classical,omitzero"`
	Balanced    bool `json:"balanced,omitzero"`
}

// Dice returns the method by which the organiser rolls, or nil.
func (s Starts) Dice() *variants.Method {
	for _, m := range variants.Methods() {
		if m.Name() == s.Method {
			return m
		}
	}
	return nil
}

// bars says why a start is left out, or is empty.
func (s Starts) bars(start variants.Start) string {
	familiar := func(rank string) bool { return rank == "RNBQKBNR" || rank == "RNBKQBNR" }
	switch {
	case s.NoClassical && start.Advanced == "" && (familiar(start.White) || familiar(start.Black)):
		return "the classical start and its mirror are left out"
	case s.Balanced && atlas.IsLopsided(start):
		return "lopsided starts are left out"
	}
	return ""
}

// Draw returns up to count starts, none twice and none of the used letters, without listing those that it
// does not draw.
func (s Starts) Draw(v *variants.Variant, count int, r *rand.Rand, used ...string) (starts []variants.Start) {
	for drawn := map[int]bool{}; len(starts) < count && len(drawn) < v.Count(); {
		start := v.Random(r)
		if !drawn[start.Number] && s.bars(start) == "" && !slices.Contains(used, start.Letters()) {
			starts = append(starts, start)
		}
		drawn[start.Number] = true
	}
	return starts
}

// Start returns a round's start, once it has been revealed.
func (e *Event) Start(round int) (variants.Start, bool) {
	r, err := e.Round(round)
	if err != nil || r.Revealed.IsZero() {
		return variants.Start{}, false
	}
	start, err := e.Variant().ParseRank(r.Start)
	return start, err == nil
}

// StudyLeft is how much longer the players may look at a round's start.
func (e *Event) StudyLeft(round int, now time.Time) time.Duration {
	return max(e.Rounds[round-1].Revealed.Add(time.Duration(e.Study)*time.Minute).Sub(now), 0)
}

// Hidden says why a round has no start to choose or reveal, or is nil if it has.
func (e *Event) Hidden(round int) error {
	r, err := e.Round(round)
	switch {
	case err != nil:
		return err
	case e.Starts.Method == PlayStart:
		return errors.New("each board builds its own start, by Play&Start")
	case !r.Revealed.IsZero():
		return fmt.Errorf("the start of round %d has been revealed already", round)
	}
	return nil
}

// Choose gives a round the start that the organiser rolled or picked, and keeps it hidden.
func (e *Event) Choose(round int, start variants.Start) (string, error) {
	if err := e.Hidden(round); err != nil {
		return "", err
	}
	e.Rounds[round-1].Start = ""
	if n := slices.Index(e.usedStarts(), start.Letters()); n >= 0 {
		return "", fmt.Errorf("%s was the start of round %d; take another", start, n+1)
	} else if why := e.Starts.bars(start); why != "" {
		return "", fmt.Errorf("that gives %s, and %s; take another", start, why)
	}
	e.Rounds[round-1].Start = start.Letters()
	return fmt.Sprintf("Round %d has its start, hidden until you reveal it.", round), nil
}

// Pick is Choose for a start's number or letters.
func (e *Event) Pick(round int, text string) (string, error) {
	start, err := e.Variant().Parse(text)
	if err != nil {
		return "", err
	}
	return e.Choose(round, start)
}

// Die returns the method by which the organiser rolls, which in an event without one is Die6tart.
func (e *Event) Die() *variants.Method { return cmp.Or(e.Starts.Dice(), variants.Die6tart) }

// Roll is Choose for the faces that the organiser threw.
func (e *Event) Roll(round int, faces string) (string, error) {
	dice, err := e.Variant().Dice(e.Die())
	if err == nil {
		dice, err = dice.Follow(faces)
	}
	if err != nil {
		return "", err
	}
	start, _ := dice.Start() // without an error, the dice are done
	return e.Choose(round, start)
}

// usedStarts holds each round's. A variant with only one start may repeat it.
func (e *Event) usedStarts() (letters []string) {
	for _, r := range e.Rounds {
		if e.Variant().Count() > 1 {
			letters = append(letters, r.Start)
		}
	}
	return letters
}

// Reveal shows a round's start, and begins the time for study. A random start is drawn only now, so that
// nobody can have seen it.
func (e *Event) Reveal(round int, random *rand.Rand, now time.Time) (string, error) {
	if err := e.Hidden(round); err != nil {
		return "", err
	}
	r := &e.Rounds[round-1]
	if r.Start == "" && e.Starts.Dice() != nil {
		return "", fmt.Errorf("the dice have not been rolled for round %d", round)
	} else if r.Start == "" {
		if err := e.draw(round, random); err != nil {
			return "", err
		}
		r.Start = e.Drawn[round]
	}
	r.Revealed, e.Showing, e.ShowingRound = now.UTC().Truncate(time.Second), ShowStart, round
	start, _ := e.Start(round)
	return fmt.Sprintf("Revealed the start of round %d: %s.", round, start), nil
}

// draw gives a round a random start in Drawn, unless it has one there that the rules still allow.
func (e *Event) draw(round int, random *rand.Rand) error {
	used := e.usedStarts()
	if old, err := e.Variant().ParseRank(e.Drawn[round]); err == nil && e.Starts.bars(old) == "" && !slices.Contains(used, old.Letters()) {
		return nil
	}
	drawn := e.Starts.Draw(e.Variant(), 1, random, used...)
	if len(drawn) == 0 {
		return fmt.Errorf("%s has no start left that these rules allow", e.Variant().Title())
	} else if e.Drawn == nil {
		e.Drawn = map[int]string{}
	}
	e.Drawn[round] = drawn[0].Letters()
	return nil
}
