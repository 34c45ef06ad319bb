package puzzle

import (
	"errors"
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/variants"
)

// fromGame makes a puzzle of a position from the learner's own game. It comes from a file, so any part
// of it may be wrong.
func fromGame(stored practice.Position) (Puzzle, error) {
	v, err := variants.Named(stored.Variant)
	if err != nil {
		return Puzzle{}, err
	}
	p := Puzzle{Kind: Own, Topics: []practice.Topic{stored.Topic()}}
	if p.Position, err = engine.ParseFEN(v, stored.FEN); err != nil {
		return Puzzle{}, err
	}
	if p.played, err = p.Position.ParseMove(stored.Played); err != nil {
		return Puzzle{}, err
	}
	for _, text := range stored.Good {
		m, err := p.Position.ParseMove(text)
		if err != nil {
			return Puzzle{}, err
		}
		p.good = append(p.good, m)
	}
	if len(p.good) == 0 {
		return Puzzle{}, errors.New("no move is marked as good")
	}
	p.Solution = p.good[:1]
	p.Prompt = fmt.Sprintf("In your game you played %s here. %s", p.Position.SAN(p.played), bestMovePrompt(p.Position))
	p.Explanation = strings.TrimSpace(fmt.Sprintf("The best move is %s. %s", p.Position.SAN(p.good[0]), words.Clean(stored.Explanation)))
	return p, nil
}
