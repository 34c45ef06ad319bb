package course

import (
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/quiz"
)

// prepareTask accepts any sound move after which a castling that is now illegal would be legal.
func prepareTask(s *setting, args []string) (*question, error) {
	c, err := s.landable(s.Position.Turn(), args)
	if err != nil {
		return nil, err
	} else if c.Legal() {
		return nil, fmt.Errorf("%s is legal already", c.Name)
	}
	q, ok := s.askToChange(c, "Make a move after which "+c.Name+" will be legal.")
	if !ok {
		return nil, fmt.Errorf("no single move makes %s legal", c.Name)
	}
	q.hints = append(pathHint(c), s.ruling(c))
	return q, nil
}

// preventTask accepts any sound move after which the opponent's castling, now legal, is not.
func preventTask(s *setting, args []string) (*question, error) {
	c, err := s.landable(s.Position.Turn().Other(), args)
	if err != nil {
		return nil, err
	} else if !c.Legal() {
		return nil, fmt.Errorf("%s's %s is illegal already", c.Color.Title(), c.Name)
	}
	q, ok := s.askToChange(c, fmt.Sprintf("Make a move that stops %s's %s.", c.Color.Title(), c.Name))
	if !ok {
		return nil, fmt.Errorf("no single move stops %s", c.Name)
	}
	q.hints = append(pathHint(c), saying("Attack a square that the king needs.", append(c.King.Squares(), c.King.From)...))
	return q, nil
}

// askToChange asks for a move that turns a castling from legal to illegal, or the other way. It
// reports false if there is none.
func (s *setting) askToChange(c engine.Castling, text string) (*question, bool) {
	p := s.Position
	changes := func(m engine.Move) bool { return p.Play(m).Castling(c.Color, c.Side).Legal() != c.Legal() }
	moves := slices.DeleteFunc(p.Moves(), func(m engine.Move) bool { return !changes(m) })
	if len(moves) == 0 {
		return nil, false
	}
	// Where every such move seems to lose something, the author must have meant that.
	safe := slices.IndexFunc(moves, func(m engine.Move) bool { return judge.Suspect(p, m) == 0 })
	solution := moves[max(safe, 0)]
	return &question{
		Text: text, Wants: quiz.Move, Scene: s.Scene, solution: p.SAN(solution),
		weigh: func(a answer) outcome {
			if a.refusal != nil {
				return refused(p, a.refusal)
			}
			if changes(a.move) && safe >= 0 {
				if reply, refuted := judge.Refutation(p, a.move, solution); refuted {
					r := judge.Punishment(p, a.move, reply)
					r.Text = fmt.Sprintf("%s would do it, but then %s. Find a safer way.", p.SAN(a.move), r.Text)
					return wrong(r)
				}
			}
			after := p.Play(a.move)
			changed := after.Castling(c.Color, c.Side)
			r := judge.Ruling(after, changed)
			switch {
			case changes(a.move) && changed.Legal():
				r.Text = words.Join(" ", "Now nothing forbids "+c.Name+".", r.Text)
			case changes(a.move):
				r.Text = words.Join(" ", c.Name+" is off, for now.", r.Text)
			case changed.Breaks(engine.NoRight):
				return notThatMove(p, a.move, fmt.Sprintf("%s gives up the right to %s for good.", p.SAN(a.move), c.Name))
			case changed.Legal():
				r.Text = words.Join(" ", fmt.Sprintf("After %s, %s is still legal.", p.SAN(a.move), c.Name), r.Text)
				return wrong(r)
			default:
				r.Text = words.Join(" ", fmt.Sprintf("After %s, %s is still illegal.", p.SAN(a.move), c.Name), r.Text)
				return wrong(r)
			}
			return solved(r, s.After(a.move), quiz.Motion{Before: p, Move: a.move})
		},
	}, true
}
