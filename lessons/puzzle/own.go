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
	wanted, best := bestMovePrompt(p.Position), p.Position.SAN(p.good[0])
	if len(p.good) > 1 {
		wanted = fmt.Sprintf("%s Any of %d will do.", wanted, len(p.good))
	}
	p.Prompt, p.Explanation = fmt.Sprintf("In your game you played %s here. %s", p.Position.SAN(p.played), wanted), words.Clean(stored.Explanation)
	if !strings.Contains(p.Explanation, best) {
		p.Explanation = words.Join(" ", "The best move is "+best+".", p.Explanation)
	}
	return p, nil
}
