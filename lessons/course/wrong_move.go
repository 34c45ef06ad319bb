package course

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/quiz"
)

// wrongMove says how an answer differs from the move that was wanted. Unless the question named that
// move, it first looks for the reply that punishes the answer.
func wrongMove(p engine.Position, wanted engine.Move, a answer, named bool) outcome {
	m := a.move
	if a.refusal == nil && !named {
		if reply, refuted := judge.Refutation(p, m, wanted); refuted {
			r := judge.Punishment(p, m, reply)
			r.Text = fmt.Sprintf("After %s, %s.", p.SAN(m), r.Text)
			return wrong(r)
		}
	}
	switch {
	case wanted.IsCastling():
		return notThatCastling(p, p.Castling(p.Turn(), engine.CastlingSide(wanted)), a)
	case a.refusal != nil:
		return refused(p, a.refusal)
	case m.IsCastling():
		r := judge.Ruling(p, p.Castling(p.Turn(), engine.CastlingSide(m)))
		return wrong(quiz.Remark{Text: fmt.Sprintf("That is %s, and this is not the moment for it.", p.SAN(m)), Moves: r.Moves})
	}
	return notThatMove(p, m, shortfall(p, m, wanted))
}

// shortfall says what a move fails to do that the wanted one does.
func shortfall(p engine.Position, m, wanted engine.Move) string {
	after, san := p.Play(m), p.SAN(m)
	switch {
	case !after.HasMoves() && !after.InCheck():
		return fmt.Sprintf("After %s, %s has no move and is not in check: stalemate, which is a draw.", san, after.Turn().Title())
	case explain.IsMate(p.Play(wanted)) && after.InCheck() && after.HasMoves():
		return fmt.Sprintf("%s is check, but %s can answer %s.", san, after.Turn().Title(), after.SAN(after.Moves()[0]))
	case p.Play(wanted).InCheck() && !after.InCheck():
		return san + " gives no check. Look for a move that does."
	case p.Captured(wanted) != engine.NoPiece && p.Captured(m) == engine.NoPiece:
		return san + " takes nothing, and there is something to take."
	case m.From() != wanted.From():
		return san + " is legal, but another piece is wanted."
	}
	return fmt.Sprintf("That is the right piece, but %s is not what was asked for.", san)
}

func notThatCastling(p engine.Position, c engine.Castling, a answer) outcome {
	m := a.move
	switch {
	case a.refusal != nil:
		if aim, ok := kingsAim(c, a.refusal); ok && aim != c.King.To {
			return wrong(judge.Landing(p, c, engine.King, aim))
		}
		return refused(p, a.refusal)
	case m.IsCastling():
		return notThatMove(p, m, fmt.Sprintf("That is %s, with the rook on %s. %s uses the rook on %s.",
			p.Variant().CastlingName(c.Side.Other()), m.To(), c.Name, c.Rook.From))
	case m.From() == c.King.From && !m.IsAdjustment():
		return notThatMove(p, m, fmt.Sprintf("%s is only a king's step: the rook stays on %s, and the right is lost. "+
			"Type %s, or put the king on that rook.", p.SAN(m), c.Rook.From, c.Name))
	case m.From() == c.Rook.From:
		return notThatMove(p, m, fmt.Sprintf("%s is a plain rook move, and gives up the right. "+
			"Type %s, or put the king on that rook.", p.SAN(m), c.Name))
	}
	return notThatMove(p, m, p.SAN(m)+" is legal, but it is not castling.")
}

// kingsAim finds the square of the home rank to which a refused move tried to send the king.
func kingsAim(c engine.Castling, refusal *engine.MoveError) (engine.Square, bool) {
	typed := strings.ToLower(refusal.Text)
	if refusal.Castling != nil || len(typed) < 3 || typed[0] != 'k' && !strings.HasPrefix(typed, c.King.From.String()) {
		return engine.NoSquare, false
	}
	aim, err := engine.ParseSquare(typed[len(typed)-2:])
	return aim, err == nil && aim.Rank() == c.King.From.Rank()
}

func notThatMove(p engine.Position, m engine.Move, text string) outcome {
	r := quiz.Remark{Text: text, Bad: []engine.Square{m.To()}}
	if p.At(m.To()) == engine.NoPiece {
		r.Moves = []engine.Path{{From: m.From(), To: m.To()}}
	}
	return wrong(r)
}

// refused explains an illegal move.
func refused(p engine.Position, refusal *engine.MoveError) outcome {
	if c := refusal.Castling; c != nil {
		return wrong(verdict(*c, judge.Ruling(p, *c)))
	}
	return wrongAt(words.Sentence(refusal.Error()), refusal.Squares...)
}
