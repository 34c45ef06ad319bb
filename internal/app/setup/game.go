package setup

import (
	"context"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/variants"
)

// A Player is who plays one side.
type Player struct {
	// Name may be empty.
	Name string
	Who  computer.Spec
}

// Title is the player's name, or what a computer is called. It is empty for a nameless human.
func (p Player) Title() string {
	if p.Who.IsHuman() {
		return p.Name
	}
	return p.Who.Title()
}

// A Game is all that is decided before a game. Its arrays are indexed by colour.
type Game struct {
	Variant *variants.Variant
	// Start is where the game begins, or the zero Position for Play&Start.
	Start engine.Position
	// Moves are legal, and are made before the clocks start.
	Moves    []engine.Move
	Players  [2]Player
	Controls [2]game.TimeControl
}

// From returns the game with that start.
func (s Game) From(start variants.Start) Game {
	s.Start = engine.NewPosition(start)
	return s
}

// CheckEngines makes sure, before the game, that each can play the variant. That takes a while.
func (s Game) CheckEngines(ctx context.Context) error {
	for _, player := range s.Players {
		if player.Who.IsHuman() {
			continue
		}
		e, err := computer.Open(ctx, player.Who, s.Variant, 0)
		if err != nil {
			return err
		}
		_ = e.Close() // it has answered, which is all that was asked
	}
	return nil
}

// Begin returns the game, with its clocks stopped.
func (s Game) Begin() (*game.Game, error) {
	record := game.Record{Variant: s.Variant, PlayStart: s.Start.Variant() == nil, Start: s.Start, Controls: s.Controls}
	for i, m := range s.Moves {
		clock := s.Controls[s.Start.Turn()^engine.Color(i%2)].Initial()
		record.Moves = append(record.Moves, game.Ply{Move: m, Clock: clock})
	}
	return game.Restore(record)
}
