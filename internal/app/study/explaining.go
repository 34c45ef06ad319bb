package study

import (
	"context"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/lessons/review"
)

const explaining session.Job = "explaining"

// why explains the move on the board. Of a review's error it gives the answer away.
func (s *Session) why() session.Reply {
	m := s.Judged()
	switch s.sealed = nil; {
	case m.Verdict != review.OK:
		said := m.Comment() + "\nBest line: " + text.SpokenLine(m.Before, m.Best)
		if len(m.Reply) > 0 {
			said += "\nRefutation: " + text.SpokenLine(m.After(), m.Reply)
		}
		return session.Reply{Aloud: said}
	case s.at.Parent == nil || s.at.Move == engine.NullMove:
		return session.Refuse("there is no move on the board to explain")
	case m.Judged && s.preview.from == nil:
		return session.Say("The review finds no error in this move.")
	}
	before, move := s.at.Parent.Position, s.at.Move
	return s.explain(func(ctx context.Context, x explain.Explainer) string { return x.Judge(ctx, before, move) })
}

func (s *Session) explainThreat() session.Reply {
	p := s.at.Position
	return s.explain(func(ctx context.Context, x explain.Explainer) string {
		if threat, ok := x.Threat(ctx, p); ok {
			return threat.Threatened() + "."
		}
		return "A quick search finds no threat to win material or to mate."
	})
}

// explain drops its words if the board has moved on by then.
func (s *Session) explain(say func(context.Context, explain.Explainer) string) session.Reply {
	at := s.at
	s.Start(explaining, func(ctx context.Context) func() session.Reply {
		said := say(ctx, explain.New())
		return func() session.Reply {
			if s.at != at {
				return session.Reply{}
			}
			return session.Reply{Text: said}
		}
	})
	return session.Reply{}
}
