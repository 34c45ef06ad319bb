package uci

import (
	"errors"
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
)

func (s *server) resetPosition() {
	s.start, s.moves, s.refused = engine.NewPosition(s.settings.variant.Default()), nil, false
}

// setPosition leaves no position when it fails, since a move of the last one would be played in this.
func (s *server) setPosition(args []string) error {
	s.refused = true
	setup, words := cutAt(args, "moves")
	start, err := s.readStart(setup)
	if err != nil {
		return err
	}
	moves := readLine(start, words)
	if n := len(moves); n < len(words) {
		return fmt.Errorf("move %d of the list, %q, is not legal", n+1, shorten(words[n]))
	}
	s.start, s.moves, s.refused = start, moves, false
	return nil
}

func (s *server) readStart(words []string) (engine.Position, error) {
	switch {
	case len(words) == 1 && strings.EqualFold(words[0], "startpos"):
		return engine.NewPosition(s.settings.variant.Default()), nil
	case len(words) > 1 && strings.EqualFold(words[0], "fen"):
		start, dropped, err := engine.RepairFEN(s.settings.variant, strings.Join(words[1:], " "))
		for _, reason := range dropped {
			s.say("info string warning: %v, so the right is dropped", reason)
		}
		return start, err
	}
	return engine.Position{}, errors.New("the form is 'position startpos' or 'position fen FEN', then 'moves' and any moves")
}
