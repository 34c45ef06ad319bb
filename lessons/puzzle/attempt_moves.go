package puzzle

import (
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/internal/tactic"
	"github.com/backrank/backrank/lessons/quiz"
)

// move answers a prepare, Tactic or Own puzzle with a legal move. A wrong one is not played.
func (a *Attempt) move(m engine.Move) {
	name := a.position.SAN(m)
	switch right := slices.Contains(a.rightMoves(), m); {
	case !right && a.puzzle.Kind == prepare:
		a.say(quiz.Wrong, a.detour(m))
	case !right:
		a.say(quiz.Wrong, a.refutation(m))
	case a.advance(m):
		a.finish(quiz.Right)
	case a.puzzle.Kind == prepare:
		a.say(quiz.Right, quiz.Remark{Text: name + " is on a shortest way."})
	default:
		answer := a.plies[len(a.plies)-1]
		a.say(quiz.Right, quiz.Remark{Text: fmt.Sprintf("%s is best. %s answers %s.", name, answer.Before.Turn().Title(), answer.Before.SAN(answer.Move))})
	}
}

func (a *Attempt) planner() *planner { return newPlanner(a.position, a.puzzle.Castling.Side) }

// left counts the moves of the solution that are still to be played.
func (a *Attempt) left() int { return len(a.puzzle.Solution) - len(a.plies) }

// rightMoves lists the moves that are accepted now.
func (a *Attempt) rightMoves() []engine.Move {
	switch a.puzzle.Kind {
	case prepare:
		return a.planner().firstMoves(a.position, a.left())
	case Own:
		return a.puzzle.good
	}
	best := a.puzzle.Solution[len(a.plies)]
	mates := slices.DeleteFunc(a.position.Moves(), func(m engine.Move) bool { return m == best || !explain.IsMate(a.position.Play(m)) })
	return append([]engine.Move{best}, mates...)
}

// bestMove is the right move to hint at or to show.
func (a *Attempt) bestMove() engine.Move {
	if a.puzzle.Kind == prepare {
		return a.planner().natural(a.position, a.left())
	}
	return a.rightMoves()[0]
}

// advance plays a right move and the opponent's answer or pass, and reports whether it was the last.
func (a *Attempt) advance(m engine.Move) (last bool) {
	switch a.play(m); {
	case a.left() == 0 || explain.IsMate(a.position):
		return true
	case a.puzzle.Kind == prepare:
		a.position = a.position.Play(engine.NullMove)
	default:
		a.play(a.puzzle.Solution[len(a.plies)])
	}
	return false
}

// tried begins the reply to a wrong move by drawing it.
func (a *Attempt) tried(m engine.Move) quiz.Remark {
	if m.IsCastling() {
		c := a.position.Castling(a.position.Turn(), engine.CastlingSide(m))
		return quiz.Remark{Moves: []engine.Path{c.King, c.Rook}}
	}
	return quiz.Remark{Moves: []engine.Path{{From: m.From(), To: m.To()}}}
}

// detour says why a move is on no shortest way to the castling.
func (a *Attempt) detour(m engine.Move) quiz.Remark {
	pl, r := a.planner(), a.tried(m)
	next, name := a.position.Play(m), a.position.SAN(m)
	switch {
	case m.IsCastling():
		r.Text = fmt.Sprintf("That is the other castling. You want %s, with the rook on %s.", pl.plan.Name, pl.plan.Rook.From)
	case pl.spoils(m):
		lost := m.From()
		if m.IsAdjustment() {
			lost = m.To()
		}
		r.Text, r.Bad = fmt.Sprintf("%s moves the %s, which ends the right to castle for good.", name, a.position.At(lost).Kind()), []engine.Square{lost}
	case a.left() == 1:
		r.Text = fmt.Sprintf("%s is not needed: %s is legal now.", name, pl.plan.Name)
	case next.InCheck():
		r.Text = fmt.Sprintf("%s gives check, so %s could not stand still.", name, next.Turn().Title())
		r.Attacks = judge.Attacks(next, next.King(next.Turn()), pl.plan.Color)
	case pl.needs(m.To()):
		r.Text, r.Bad = fmt.Sprintf("%s is no help: %s must be empty too.", name, m.To()), []engine.Square{m.To()}
	default:
		next = next.Play(engine.NullMove)
		faults := judge.Ruling(next, pl.castling(next))
		r.Bad, r.Attacks = faults.Bad, faults.Attacks
		r.Text = fmt.Sprintf("After %s, %d moves are not enough. %s", name, len(a.puzzle.Solution), obstacles(next, pl.castling(next)))
	}
	return r
}

// refutation says what is wrong with a move in a Tactic or Own puzzle.
func (a *Attempt) refutation(m engine.Move) quiz.Remark {
	p, r, find := a.position, a.tried(m), a.puzzle.find
	next, name, them := p.Play(m), p.SAN(m), p.Turn().Other().Title()
	if a.step == 0 && find != nil && len(find.Contrast) > 0 && m == find.Contrast[0] {
		r.Text = find.Rebuttal()
		if answer := find.Contrast[1]; answer.IsCastling() {
			r.Moves = append(r.Moves, next.Castling(next.Turn(), engine.CastlingSide(answer)).King)
		} else {
			r.Attacks, r.Bad = []engine.Path{{From: answer.From(), To: answer.To()}}, []engine.Square{answer.To()}
		}
		return r
	}
	switch reply, refuted := judge.Refutation(p, m, a.bestMove()); {
	case refuted:
		punished := judge.Punishment(p, m, reply)
		r.Text, r.Attacks, r.Bad = fmt.Sprintf("After %s, %s.", name, punished.Text), punished.Attacks, punished.Bad
	case a.step == 0 && a.puzzle.Theme == string(tactic.Prevent) && slices.ContainsFunc(next.Moves(), engine.Move.IsCastling):
		r.Text = fmt.Sprintf("%s leaves %s free to castle.", name, them)
		r.Bad = []engine.Square{next.King(next.Turn())}
	case m == a.puzzle.played:
		r.Text = name + " is what you played. There is better."
	case a.puzzle.Kind == Own:
		r.Text = name + " is not one of the best moves that the review found."
	case a.givesUpCastling(m):
		r.Text, r.Bad = name+" gives up a castling that is worth more.", []engine.Square{m.From()}
	default:
		return a.outdone(m)
	}
	return r
}

// outdone replies to a move that has no plain refutation. It shows the engine's answer, and claims nothing of that.
func (a *Attempt) outdone(m engine.Move) quiz.Remark {
	r, next, name := a.tried(m), a.position.Play(m), a.position.SAN(m)
	r.Text = name + " is not the best: another move does clearly better."
	if explain.IsMate(explain.After(a.puzzle.Position, a.puzzle.Solution)) {
		r.Text = name + " is not the best: there is a mate."
	}
	if reply := judge.Answer(next); reply != 0 && !reply.IsCastling() {
		r.Text += fmt.Sprintf(" The engine would answer %s.", next.SAN(reply))
		r.Attacks = []engine.Path{{From: reply.From(), To: reply.To()}}
	}
	return r
}

// givesUpCastling reports whether a move shifts the king or rook that the solution goes on to castle.
func (a *Attempt) givesUpCastling(m engine.Move) bool {
	return slices.ContainsFunc(a.puzzle.Solution[len(a.plies):], func(later engine.Move) bool {
		return later.IsCastling() && (m.From() == later.From() || m.From() == later.To())
	})
}
