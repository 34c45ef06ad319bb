package play

import "github.com/backrank/backrank/internal/computer"

func (s *Session) newSeat(spec computer.Spec) *computer.Seat {
	return &computer.Seat{Spec: spec, Variant: s.game.Variant(), Seed: s.Random.Uint64()}
}

// dismiss ends engines in the background, since one may be slow to go. Their searches must have been cancelled.
func (s *Session) dismiss(seats ...*computer.Seat) {
	for _, seat := range seats {
		s.Engines.Do(seat.Close)
	}
}
