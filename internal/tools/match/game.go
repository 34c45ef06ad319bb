package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/computer"
)

const adjudication game.Reason = "adjudication"

// A game is decided when both engines have scored it beyond decidedScore for the same side for
// decidedPlies in a row. It is drawn, from ply drawnFrom on, after drawnPlies within drawnScore of level.
const (
	decidedScore = 800
	decidedPlies = 6
	drawnScore   = 10
	drawnPlies   = 12
	drawnFrom    = 70
)

type playedGame struct {
	outcome game.Outcome
	record  pgn.Game
}

func (m *match) playGame(ctx context.Context, start engine.Position, players [2]player) (playedGame, error) {
	played := playedGame{record: pgn.Game{
		Variant: m.variant, Start: start,
		Tags: pgn.Tags{{Name: "White", Value: players[0].Name()}, {Name: "Black", Value: players[1].Name()}},
	}}
	// scores holds each ply's score for White.
	var scores []computer.Score
	if err := errors.Join(players[0].Clear(ctx), players[1].Clear(ctx)); err != nil {
		return played, err
	}
	g := game.New(start, [2]game.TimeControl{m.control, m.control})
	g.Run(time.Now())
	for !played.outcome.Over() {
		p, mover := g.Position(), players[g.Turn()]
		request := mover.spec.Turn(g, time.Now())
		if m.limits != (computer.Limits{}) {
			request.Limits.Nodes, request.Limits.MoveTime = m.limits.Nodes, m.limits.MoveTime
		}
		report, err := mover.Search(ctx, request, nil)
		if err != nil {
			return played, err
		}
		if err := g.Play(report.Best(), time.Now()); err != nil && !errors.Is(err, game.ErrOver) {
			return played, fmt.Errorf("%s: %w", mover.Name(), err)
		}
		if len(g.Claims()) > 0 {
			_ = g.Claim(time.Now())
		}
		scores = append(scores, report.Lines[0].Score*computer.Score(1-2*int(p.Turn())))
		played.record.Main.Plies = append(played.record.Main.Plies, pgn.Ply{Move: report.Best()})
		if played.outcome = g.Outcome(); m.adjudicate && !played.outcome.Over() {
			played.outcome = adjudicate(scores)
		}
	}
	played.record.Result = string(played.outcome.Result)
	return played, nil
}

func adjudicate(scores []computer.Score) game.Outcome {
	if n := len(scores); n >= decidedPlies {
		switch recent := scores[n-decidedPlies:]; {
		case slices.Min(recent) >= decidedScore:
			return game.Outcome{Result: game.WhiteWins, Reason: adjudication}
		case slices.Max(recent) <= -decidedScore:
			return game.Outcome{Result: game.BlackWins, Reason: adjudication}
		}
	}
	if n := len(scores); n >= drawnFrom {
		if recent := scores[n-drawnPlies:]; slices.Min(recent) >= -drawnScore && slices.Max(recent) <= drawnScore {
			return game.Outcome{Result: game.Draw, Reason: adjudication}
		}
	}
	return game.Outcome{}
}
