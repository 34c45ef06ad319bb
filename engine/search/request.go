package search

import (
	"time"

	"github.com/backrank/backrank/engine"
)

// A Request says what to search and for how long.
type Request struct {
	// Start and the legal Moves played since give the position, and show which positions would repeat.
	Start engine.Position
	Moves []engine.Move

	Limits Limits
	// Lines is how many of the best moves to report, each with its own score. The default is one.
	Lines int
	// Only, if it holds any legal move, restricts the choice to those moves.
	Only []engine.Move
	// Level weakens the search, from 1 for a beginner up to MaxLevel. Zero is full strength too.
	Level int
}

// Position returns the position to be searched.
func (r Request) Position() engine.Position {
	p := r.Start
	for _, m := range r.Moves {
		p = p.Play(m)
	}
	return p
}

// Limits end a search as soon as any one is reached. A zero field sets no limit, and a search
// with none runs until its context ends or it can go no deeper.
type Limits struct {
	Nodes    int64
	Depth    int
	MoveTime time.Duration
	// Clocks holds White's clock, then Black's. The search decides how much of the mover's to use.
	Clocks [2]Clock
}

// A Clock is one player's time. The zero value is no clock.
type Clock struct {
	Left time.Duration
	// Increment is added after each move, as a Bronstein delay is at most.
	Increment time.Duration
	// Delay passes before the clock starts to run down.
	Delay time.Duration
	// MovesToGo counts the moves until more time is added, or is zero if none will be.
	MovesToGo int
}

// A Report is what a search has found.
type Report struct {
	// Lines holds the best first. It is empty only when no move is legal.
	Lines   []Line
	Nodes   int64
	Elapsed time.Duration
}

// A Line is a move and the best play expected after it.
type Line struct {
	Score Score
	Moves []engine.Move
	Depth int
}

// Best returns the move to play, or the zero Move if none is legal.
func (r Report) Best() engine.Move {
	if len(r.Lines) == 0 {
		return 0
	}
	return r.Lines[0].Moves[0]
}
