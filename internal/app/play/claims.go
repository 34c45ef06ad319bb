package play

import (
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/app/session"
)

// claim takes a draw in the position on the board or, as the Laws allow, with the move that earns it.
func (s *Session) claim(move string) session.Reply {
	if move == "" {
		return s.conclude(s.game.Claim(s.Now()))
	}
	if refused, ok := s.mayTakeTurn(); !ok {
		return refused
	} else if s.game.Placing() {
		return s.conclude(s.game.Claim(s.Now()))
	}
	m, err := s.parse(move)
	if err != nil {
		return s.Refuse(err)
	}
	p, record := s.game.Position(), s.game.Record()
	record.Moves = append(record.Moves, game.Ply{Move: m})
	if trial, err := game.Restore(record); err == nil && !trial.Outcome().Over() && len(trial.Claims()) == 0 {
		return session.Reply{Err: fmt.Errorf("%s is not played, as after it %w", s.Letters().Show(p.SAN(m)), trial.Claim(s.Now()))}
	}
	if err := s.game.Play(m, s.Now()); err != nil {
		return s.conclude(err)
	}
	reply := s.conclude(s.game.Claim(s.Now()))
	reply.Aloud = spoken(p, m)
	return reply
}

// offerClaim follows a move, and says what there is to say of a draw that it allows.
func (s *Session) offerClaim(mover engine.Color) string {
	claims, humans := s.game.Claims(), s.Humans()
	if len(claims) == 0 {
		s.waived = false
		return ""
	}
	draw := game.Outcome{Result: game.Draw, Reason: claims[0]}.String()
	switch {
	case len(humans) == 0: // two computers would only shuffle on
		s.conclude(s.game.Claim(s.Now()))
		return ""
	case len(humans) == 1 && mover != humans[0]:
		s.weighDraw(mover, s.game.Claim, func(string) session.Reply { return session.Reply{} })
	case len(humans) == 1 && !s.waived: // the computer's reply could take the draw away before a word was typed
		s.stand(Deciding)
		s.Decide(session.Question{Text: draw + " can be claimed. Claim it?", Yes: "claim"}, func() session.Reply {
			s.hold = NotHeld
			return s.claim("")
		}, func() session.Reply {
			s.hold, s.waived = NotHeld, true
			s.Wake()
			return session.Reply{}
		})
		return ""
	}
	return draw + " can be claimed: type claim."
}
