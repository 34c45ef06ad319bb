package cli

import (
	"math"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/app/study"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/lessons/review"
)

type reviewedMoveJSON struct {
	Ply   int    `json:"ply"`
	Color string `json:"color"`
	SAN   string `json:"san"`
	UCI   string `json:"uci"`
	// One of CP and Mate scores the position after the move, for White.
	CP      *int    `json:"cp,omitempty"`
	Mate    *int    `json:"mate,omitempty"`
	Best    string  `json:"best"`
	Verdict string  `json:"verdict"`
	Drop    float64 `json:"drop"`

	BestLine   string             `json:"best_line,omitempty"`
	Refutation string             `json:"refutation,omitempty"`
	Reasons    []reviewRemarkJSON `json:"reasons,omitempty"`
	Castling   []reviewRemarkJSON `json:"castling,omitempty"`
	// Placements is for the first move of a game that began with Play&Start.
	Placements []reviewedPlacementJSON `json:"placements,omitempty"`
}

type reviewedPlacementJSON struct {
	File string       `json:"file"`
	Best string       `json:"best"`
	Cost search.Score `json:"cost"`
	Text string       `json:"text"`
}

type reviewRemarkJSON struct {
	Kind   string `json:"kind"`
	Text   string `json:"text"`
	Lesson string `json:"lesson,omitempty"`
}

func printReviewJSON(cmd *cobra.Command, reviewer study.Reviewer) error {
	r := reviewer.Review
	castling := map[int][]reviewRemarkJSON{}
	for _, e := range r.Story() {
		castling[r.MoveOf(e)] = append(castling[r.MoveOf(e)], reviewRemarkJSON{string(e.Kind), e.Text, e.Lesson})
	}
	for i, m := range r.Moves {
		if !m.Judged {
			continue
		}
		line := reviewedMove(r, i)
		line.Castling = castling[i]
		if i == 0 {
			for _, turn := range reviewer.Placing() {
				line.Placements = append(line.Placements, reviewedPlacementJSON{turn.Played.Letter(), turn.Best.Letter(), turn.Cost, turn.String()})
			}
		}
		if err := printJSON(cmd, line); err != nil {
			return err
		}
	}
	return nil
}

func reviewedMove(r *review.Review, i int) reviewedMoveJSON {
	m := r.Moves[i]
	line := reviewedMoveJSON{
		Ply: i + 1, Color: m.Before.Turn().String(), SAN: m.Before.SAN(m.Played), UCI: m.Played.String(),
		Verdict: m.Verdict.String(), Drop: math.Floor(1000*m.Drop) / 1000,
	}
	score, _ := r.Score(i + 1)
	if moves, isMate := score.Mate(); isMate {
		line.Mate = &moves
	} else {
		line.CP = new(int(score))
	}
	if len(m.Best) > 0 {
		line.Best = m.Before.SAN(m.Best[0])
	}
	if m.Verdict != review.OK {
		line.BestLine, line.Refutation = movetree.Written(m.Before, m.Best), movetree.Written(m.After(), m.Reply)
	}
	for _, reason := range m.Reasons {
		line.Reasons = append(line.Reasons, reviewRemarkJSON{Kind: reason.Kind, Text: reason.Text})
	}
	return line
}
