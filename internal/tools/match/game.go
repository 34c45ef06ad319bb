package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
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

// A playedGame is a finished game, with what the engines thought along the way.
type playedGame struct {
	outcome game.Outcome
	plies   int
	// scores holds each ply's score for White.
	scores []computer.Score
	quiet  []sample
}

type sample struct {
	position engine.Position
	score    computer.Score
}

func (m *match) playGame(ctx context.Context, start engine.Position, players [2]player) (playedGame, error) {
	var played playedGame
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
		played.note(p, report.Lines[0])
		if played.outcome = g.Outcome(); m.adjudicate && !played.outcome.Over() {
			played.outcome = adjudicate(played.scores)
		}
	}
	played.plies = g.Plies()
	return played, nil
}

func (g *playedGame) note(p engine.Position, best computer.Line) {
	score, move := best.Score, best.Moves[0]
	if p.Turn() == engine.Black {
		score = -score
	}
	g.scores = append(g.scores, score)
	_, mates := score.Mate()
	if !mates && !p.InCheck() && p.Captured(move) == engine.NoPiece && move.Promotion() == engine.NoKind {
		g.quiet = append(g.quiet, sample{p, score})
	}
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

// writeSamples writes a line for each quiet position: variant, FEN, score for White and result.
func (g *playedGame) writeSamples(w io.Writer) error {
	var text strings.Builder
	for _, s := range g.quiet {
		fmt.Fprintf(&text, "%s;%s;%d;%s\n", s.position.Variant(), s.position, s.score, g.outcome.Result)
	}
	_, err := io.WriteString(w, text.String())
	return err
}
