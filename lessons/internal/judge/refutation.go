package judge

import (
	"context"
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/material"
	"github.com/backrank/backrank/lessons/quiz"
)

const (
	// confirmingNodes keeps an answer instant. The tests hold what it finds to Stockfish.
	confirmingNodes = 2000
	// clearLoss is how much worse than a sound move a refuted one must be.
	clearLoss = 150
)

// Suspect finds the mate or the capture that seems to punish a move, or else returns no move.
func Suspect(p engine.Position, m engine.Move) engine.Move {
	after := p.Play(m)
	if mate := explain.MateInOne(after); mate != 0 {
		return mate
	}
	if loot, capture := material.Hanging(after); loot-material.Gain(p, m) >= material.Pawn {
		return capture
	}
	return 0
}

// Refutation returns the reply that punishes a move, if a search confirms one. Sound is a move that it
// could have been.
func Refutation(p engine.Position, m, sound engine.Move) (engine.Move, bool) {
	after, reply := p.Play(m), Suspect(p, m)
	switch {
	case reply != 0 && explain.IsMate(after.Play(reply)):
		return reply, true
	case reply == 0 || !p.Play(sound).HasMoves():
		return 0, false
	case material.Profit(p, sound) < material.Profit(p, m):
		return 0, false // where a sacrifice is right, to lose less is no reason, and a short search misjudges it
	}
	searcher := search.New(search.Options{Hash: 1})
	score := func(p engine.Position, only ...engine.Move) search.Score {
		request := search.Request{Start: p, Only: only, Limits: search.Limits{Nodes: confirmingNodes}}
		return searcher.Search(context.Background(), request, nil).Lines[0].Score
	}
	// A poisoned piece is no gain, even where the sound move would have done better still.
	taken := score(after, reply)
	return reply, taken >= score(p.Play(sound))+clearLoss && taken > score(after)-clearLoss
}

// Answer is the move that a glance would play, or none if the game is over.
func Answer(p engine.Position) engine.Move {
	request := search.Request{Start: p, Limits: search.Limits{Nodes: confirmingNodes}}
	return search.New(search.Options{Hash: 1}).Search(context.Background(), request, nil).Best()
}

// Punishment words a refutation as a clause, and draws it.
func Punishment(p engine.Position, m, reply engine.Move) quiz.Remark {
	after := p.Play(m)
	r := quiz.Remark{Bad: []engine.Square{reply.To()}, Attacks: []engine.Path{{From: reply.From(), To: reply.To()}}}
	r.Text = fmt.Sprintf("%s takes the %s with %s", after.Turn().Title(), after.Captured(reply).Kind(), after.SAN(reply))
	if explain.IsMate(after.Play(reply)) {
		r.Text = fmt.Sprintf("%s mates with %s", after.Turn().Title(), after.SAN(reply))
	}
	if !m.IsCastling() {
		r.Moves = []engine.Path{{From: m.From(), To: m.To()}}
	}
	return r
}
