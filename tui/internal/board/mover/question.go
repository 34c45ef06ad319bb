package mover

import (
	"errors"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/tui/internal/screen"
)

// A question asks which of some moves was meant.
type question struct {
	screen.Choice
	moves []engine.Move
}

// Offer opens the promotion chooser if a move was refused for naming no piece, and reports whether it did.
func (m *Mover) Offer(err error, p engine.Position) bool {
	refusal, ok := errors.AsType[*engine.MoveError](err)
	if !ok {
		return false
	}
	moves := refusal.Candidates
	differs := func(move engine.Move) bool {
		return move.Promotion() == engine.NoKind || move.From() != moves[0].From()
	}
	if len(moves) == 0 || slices.ContainsFunc(moves, differs) {
		return false
	}
	m.ask(moves, p)
	return true
}

func (m *Mover) ask(moves []engine.Move, p engine.Position) {
	q := &question{moves: moves}
	for _, move := range moves {
		answer := answerFor(move, p)
		answer.Label = m.shell.Theme.Moves(answer.Label)
		q.Answers = append(q.Answers, answer)
	}
	switch {
	case len(moves) > 4: // six promotions fill the row
	case moves[0].Promotion() != engine.NoKind:
		q.Question = "Promote to"
	case len(moves) > 1:
		q.Question = "Which do you mean?"
	default:
		q.Question = "Do you mean this?"
		q.Answers = append(q.Answers, screen.Answer{Key: "n", Label: "no"})
	}
	m.question = q
}

func answerFor(move engine.Move, p engine.Position) screen.Answer {
	switch kind := move.Promotion(); {
	case kind != engine.NoKind:
		return screen.Answer{Key: string(engine.PieceOf(engine.Black, kind).Letter()), Label: kind.String()}
	case move.IsCastling():
		return screen.Answer{Key: "o", Label: "castle " + p.SAN(move)}
	case move.IsAdjustment():
		return screen.Answer{Key: "s", Label: text.Adjustment(p, move)}
	}
	return screen.Answer{Key: "k", Label: "king step " + p.SAN(move)}
}

func (m *Mover) answer(msg tea.Msg) Event {
	q := m.question
	switch picked := q.Pick(m.shell, msg); {
	case picked == screen.Undecided:
		if _, isKey := msg.(tea.KeyPressMsg); !isKey {
			return Event{}
		}
	case picked >= 0 && picked < len(q.moves):
		return m.moved(q.moves[picked])
	default:
		m.PutDown()
	}
	return Event{Kind: Used}
}
