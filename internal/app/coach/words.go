package coach

import (
	"context"
	"errors"
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/lessons/review"
)

// NoStory is said in place of a castling story that has no events.
const NoStory = "Neither player had a right to castle when this game began."

// Stopped words the error that ended an analysis, with how far it had come.
func (s Session) Stopped(err error) error {
	if errors.Is(err, context.Canceled) {
		err = errors.New("the review was stopped")
	}
	switch judged, all := s.Review.Judged(), len(s.Review.Moves); judged {
	case 0:
		return err
	case all:
		return fmt.Errorf("%w; every move is judged, but not every close verdict is checked", err)
	default:
		return fmt.Errorf("%w; %d of the %d moves are judged", err, judged, all)
	}
}

// Chances says what a judged move did to its player's chances: "White's chances: 62% to 20%".
func Chances(r *review.Review, ply int) string {
	c := r.Moves[ply].Before.Turn()
	percent := func(plies int) float64 {
		score, _ := r.Score(plies)
		if c == engine.Black {
			score = -score
		}
		return review.Percent(score)
	}
	return fmt.Sprintf("%s's chances: %.0f%% to %.0f%%", c.Title(), percent(ply), percent(ply+1))
}

// Task sets an error as an exercise.
func Task(m review.Move) string {
	return fmt.Sprintf("%s played %s, %s. Find a better move.", m.Before.Turn().Title(), text.Numbered(m.Before, m.Played), m.Verdict.Phrase())
}

// Hint gives away the piece that the best move moves.
func Hint(m review.Move) string {
	from := m.Best[0].From()
	return fmt.Sprintf("Look at the %s on %s.", m.Before.At(from).Kind(), from)
}
