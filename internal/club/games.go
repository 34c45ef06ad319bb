package club

import (
	"fmt"
	"slices"

	"github.com/backrank/backrank/internal/words"
)

// A Fixture names a game in a way that outlasts changes to the numbers and the boards.
type Fixture struct {
	Round int    `json:"round"`
	White string `json:"white"`
	Black string `json:"black"`
}

// A Former is a result as it was before a correction.
type Former struct {
	Fixture
	Result Result `json:"result"`
}

// A Slot is a game, and where it stands. Board and Index count from 0.
type Slot struct {
	Fixture
	Board, Index int
	Sides        [2]int
	*Game
}

// Slots lists a round's games, board by board.
func (e *Event) Slots(round int) (slots []Slot) {
	if round < 1 || round > len(e.Rounds) {
		return nil
	}
	for i, b := range e.Rounds[round-1].Boards {
		for g := range b.Games {
			sides := b.Sides(g)
			slots = append(slots, Slot{Fixture{round, e.Name(sides[0]), e.Name(sides[1])}, i, g, sides, &b.Games[g]})
		}
	}
	return slots
}

// Label is the board's number, with a or b where it has two games.
func (e *Event) Label(s Slot) string {
	if e.TwoGames {
		return fmt.Sprintf("%d%c", s.Board+1, 'a'+s.Index)
	}
	return fmt.Sprint(s.Board + 1)
}

// Labelled finds a game by its label.
func (e *Event) Labelled(round int, label string) (Slot, error) {
	if _, err := e.Round(round); err != nil {
		return Slot{}, err
	}
	slots := e.Slots(round)
	if i := slices.IndexFunc(slots, func(s Slot) bool { return e.Label(s) == Fold(label) }); i >= 0 {
		return slots[i], nil
	} else if len(slots) == 0 {
		return Slot{}, fmt.Errorf("round %d has no games", round)
	}
	return Slot{}, fmt.Errorf("round %d has no board %.20q: its boards run from %s to %s", round, label, e.Label(slots[0]), e.Label(slots[len(slots)-1]))
}

// Slot finds a fixture's game.
func (e *Event) Slot(f Fixture) (Slot, error) {
	slots := e.Slots(f.Round)
	if i := slices.IndexFunc(slots, func(s Slot) bool { return s.Fixture == f }); i >= 0 {
		return slots[i], nil
	}
	return Slot{}, fmt.Errorf("%s no longer has White against %s in round %d", f.White, f.Black, f.Round)
}

// Enter sets a game's result, or corrects it. Rounds that were paired since stay as they are.
func (e *Event) Enter(f Fixture, result Result) (string, error) {
	s, err := e.Slot(f)
	if err != nil {
		return "", err
	}
	was := s.Result
	s.Result = result
	did := fmt.Sprintf("Round %d, board %s: %s %s %s", f.Round, e.Label(s), f.White, result, f.Black)
	if result == Pending {
		did = fmt.Sprintf("Round %d, board %s has no result", f.Round, e.Label(s))
	}
	if was == Pending && result != Pending && (f.Round == len(e.Rounds) || f.Round == e.Projected()) && e.Rounds[f.Round-1].Waiting() == 0 {
		e.Showing = ShowStandings
	}
	if was == Pending || was == result {
		return words.Sentence(did), nil
	}
	stands := ""
	for n := f.Round; n < len(e.Rounds) && e.System == Swiss; n++ {
		stands = "Later rounds stay as they were paired."
		if r := &e.Rounds[n]; !slices.ContainsFunc(r.Basis, func(old Former) bool { return old.Fixture == f }) {
			r.Basis = append(r.Basis, Former{f, was})
		}
	}
	return words.Join(" ", fmt.Sprintf("%s, in place of %s.", did, was), stands), nil
}

// Recorded lists the games that have been saved.
func (e *Event) Recorded() (slots []Slot) {
	for round := range e.Rounds {
		slots = append(slots, slices.DeleteFunc(e.Slots(round+1), func(s Slot) bool { return s.Record.File == "" })...)
	}
	return slots
}

// LetGo tells of the saved games that an earlier state of the event had and this lacks, or is empty.
func (e *Event) LetGo(before *Event) string {
	kept := map[string]bool{}
	for _, s := range e.Recorded() {
		kept[s.Record.File] = true
	}
	switch lost := slices.DeleteFunc(before.Recorded(), func(s Slot) bool { return kept[s.Record.File] }); len(lost) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("The game that %s and %s began stays saved, but leaves the event.", lost[0].White, lost[0].Black)
	default:
		return fmt.Sprintf("The %d games that were begun stay saved, but leave the event.", len(lost))
	}
}

// Inherit takes over from the event one step later what undoing that step must not lose: the starts that were
// drawn, and the saved games of the boards that both have.
func (e *Event) Inherit(later *Event) {
	e.Drawn = later.Drawn
	for _, s := range later.Recorded() {
		// A step changes the numbers by adding or removing a player, or else may change a name.
		for _, then := range e.Slots(s.Round) {
			if then.Fixture == s.Fixture || then.Sides == s.Sides && len(e.Players) == len(later.Players) {
				then.Record = s.Record
			}
		}
	}
}
