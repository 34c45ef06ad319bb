package game

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// A Record is all there is to a game.
type Record struct {
	Variant *variants.Variant
	// PlayStart is set when the players build the start, and Placements holds their turns so far.
	PlayStart  bool
	Placements []Placement
	// Start is where the moves begin. It is the zero Position until a Play&Start is complete.
	Start engine.Position
	Moves []Ply
	// Controls is indexed by colour.
	Controls [2]TimeControl
	// Spent is the time already used on the turn that is not yet made.
	Spent time.Duration
	// Given is the time that each player has been given since their last turn.
	Given   [2]time.Duration
	Outcome Outcome
}

// A Placement is one turn of Play&Start.
type Placement struct {
	// File is on the placing player's own rank, counted from 0.
	File int
	// Clock is what that player had left afterwards, bonus included, or 0 without a clock.
	Clock time.Duration
}

// A Ply is one player's move.
type Ply struct {
	Move engine.Move
	// Clock is what that player had left afterwards, bonus included, or 0 without a clock.
	Clock time.Duration
}

// Record returns the game as it stands. Spent is as of the last turn or call to Stop.
func (g *Game) Record() Record {
	r := g.record
	r.Placements, r.Moves = slices.Clone(r.Placements), slices.Clone(r.Moves)
	return r
}

// Restore checks a record and returns its game, with the clocks stopped. Moves may run on past a
// draw that nobody noticed, and may include null moves. If the record has no outcome, the last
// position decides whether there is one.
func Restore(r Record) (*Game, error) {
	g, err := r.begin()
	if err != nil {
		return nil, err
	}
	for i, ply := range r.Moves {
		p := g.Position()
		if passes := ply.Move == engine.NullMove && !p.InCheck(); !passes && !p.IsLegal(ply.Move) {
			return nil, fmt.Errorf("ply %d, %s, is illegal", i+1, ply.Move)
		}
		g.push(ply)
	}
	g.record.Spent, g.record.Given = max(r.Spent, 0), r.Given
	if r.Outcome.Over() {
		g.record.Outcome = r.Outcome
	}
	return g, nil
}

// begin restores a game up to its first move.
func (r *Record) begin() (*Game, error) {
	if !r.PlayStart {
		if r.Start.Variant() == nil {
			return nil, errors.New("the record has neither a start nor placements")
		}
		return New(r.Start, r.Controls), nil
	}
	if r.Variant == nil {
		return nil, errors.New("the record names no variant")
	}
	g, err := NewPlayStart(r.Variant, r.Controls)
	if err != nil {
		return nil, err
	}
	for i, placement := range r.Placements {
		next, err := g.PlayStart().Place(placement.File)
		if err != nil {
			return nil, fmt.Errorf("placement %d: %w", i+1, err)
		}
		g.place(next, placement)
	}
	switch {
	case g.Placing() && len(r.Moves) > 0:
		return nil, errors.New("there are moves before the last placement")
	case r.Start.Variant() != nil && r.Start != g.record.Start:
		return nil, errors.New("the placements do not give the start")
	}
	return g, nil
}
