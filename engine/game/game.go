package game

import (
	"errors"
	"fmt"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// ErrOver is returned for anything done to a game that has ended, by a flag that has just fallen too.
var ErrOver = errors.New("the game is over")

// A Game is a game in progress or finished. It is not safe for concurrent use.
type Game struct {
	record Record
	// ranks and positions hold the state after each placement and each move, and before the first.
	ranks     []variants.PlayStart
	positions []engine.Position

	running bool
	since   time.Time
}

// New begins a game from a position, with the clocks stopped.
func New(start engine.Position, controls [2]TimeControl) *Game {
	g := &Game{record: Record{Variant: start.Variant(), Controls: controls}}
	g.begin(start)
	return g
}

// NewPlayStart begins a game whose start the players build, with the clocks stopped.
func NewPlayStart(v *variants.Variant, controls [2]TimeControl) (*Game, error) {
	empty, err := v.PlayStart()
	if err != nil {
		return nil, err
	}
	return &Game{record: Record{Variant: v, PlayStart: true, Controls: controls}, ranks: []variants.PlayStart{empty}}, nil
}

// Variant returns the rules that the game is played by.
func (g *Game) Variant() *variants.Variant { return g.record.Variant }

// Placing reports whether the players are still building the start.
func (g *Game) Placing() bool { return len(g.positions) == 0 }

// PlayStart returns the rank built so far, or the zero value in a game without Play&Start.
func (g *Game) PlayStart() variants.PlayStart {
	if len(g.ranks) == 0 {
		return variants.PlayStart{}
	}
	return g.ranks[len(g.ranks)-1]
}

// Plies is the number of moves made by both players together.
func (g *Game) Plies() int { return len(g.record.Moves) }

// Position returns the position on the board, or the zero value while the players are placing.
func (g *Game) Position() engine.Position { return g.PositionAt(g.Plies()) }

// PositionAt returns the position after so many plies, or the zero value if there is none.
func (g *Game) PositionAt(plies int) engine.Position {
	if plies < 0 || plies >= len(g.positions) {
		return engine.Position{}
	}
	return g.positions[plies]
}

// Moves returns the moves so far.
func (g *Game) Moves() []engine.Move {
	moves := make([]engine.Move, g.Plies())
	for i, ply := range g.record.Moves {
		moves[i] = ply.Move
	}
	return moves
}

// Turn is the player who places or moves next.
func (g *Game) Turn() engine.Color {
	if g.Placing() {
		return engine.Color(len(g.record.Placements) % 2)
	}
	return g.Position().Turn()
}

// Outcome returns how the game ended. A flag is noticed by CheckFlag or by the next turn.
func (g *Game) Outcome() Outcome { return g.record.Outcome }

// Place takes a turn of Play&Start, on a file of the placing player's own rank.
func (g *Game) Place(file int, now time.Time) error {
	if err := g.goesOn(now); err != nil {
		return err
	}
	if !g.Placing() {
		return errors.New("the start is complete")
	}
	next, err := g.PlayStart().Place(file)
	if err == nil {
		g.place(next, Placement{file, g.press(now)})
	}
	return err
}

// Play makes a move.
func (g *Game) Play(m engine.Move, now time.Time) error {
	switch err := g.goesOn(now); {
	case err != nil:
		return err
	case g.Placing():
		return errors.New("the start is not complete")
	case !g.Position().IsLegal(m):
		return fmt.Errorf("%s: %w", m, engine.ErrIllegal)
	}
	g.push(Ply{m, g.press(now)})
	return nil
}

// Undo takes back the last move or placement, and any result. Both clocks read as they did when
// that turn began.
func (g *Game) Undo(now time.Time) error {
	r := &g.record
	switch {
	case len(r.Moves) > 0:
		r.Moves, g.positions = r.Moves[:len(r.Moves)-1], g.positions[:len(r.Moves)]
	case len(r.Placements) > 0:
		r.Placements, g.ranks = r.Placements[:len(r.Placements)-1], g.ranks[:len(r.Placements)]
		r.Start, g.positions = engine.Position{}, nil
	default:
		return errors.New("there is nothing to take back")
	}
	r.Outcome, r.Spent, r.Given, g.since = Outcome{}, 0, [2]time.Duration{}, now
	return nil
}

func (g *Game) begin(start engine.Position) {
	g.record.Start, g.positions = start, []engine.Position{start}
	g.record.Outcome = judge(g.positions)
}

func (g *Game) place(next variants.PlayStart, placement Placement) {
	g.ranks, g.record.Placements = append(g.ranks, next), append(g.record.Placements, placement)
	if start, done := next.Start(); done {
		g.begin(engine.NewPosition(start))
	}
}

func (g *Game) push(ply Ply) {
	g.positions = append(g.positions, g.Position().Play(ply.Move))
	g.record.Moves = append(g.record.Moves, ply)
	g.record.Outcome = judge(g.positions)
}
