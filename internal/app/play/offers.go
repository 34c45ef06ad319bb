package play

import (
	"errors"
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/render/text"
)

// A Question wants a yes or a no before anything else is typed. The clocks keep running.
type Question struct {
	Text string

	yes func() Reply
	no  Reply
}

// Question returns the open question, or nil.
func (s *Session) Question() *Question { return s.question }

// Answer settles the open question.
func (s *Session) Answer(yes bool) Reply {
	s.Tick()
	q := s.question
	s.question = nil
	switch {
	case q == nil:
		return Reply{}
	case yes:
		return q.yes()
	}
	return q.no
}

// speaker decides who said a word: the colour named after it, the only human, or the player to move.
func (s *Session) speaker(named string) (engine.Color, error) {
	humans := s.Humans()
	switch i := slices.IndexFunc(humans, func(c engine.Color) bool { return c.String() == named }); {
	case i >= 0:
		return humans[i], nil
	case len(humans) == 0:
		return 0, errors.New("both sides are the computer's; type menu to leave the game")
	case named != "":
		return 0, fmt.Errorf("%q is not a side that a person plays here", named)
	case len(humans) == 1:
		return humans[0], nil
	}
	return s.game.Turn(), nil
}

func (s *Session) resign(named string) Reply {
	c, err := s.speaker(named)
	if err == nil {
		s.question = &Question{
			Text: "Does " + c.Title() + " resign?",
			yes:  func() Reply { return s.conclude(s.game.Resign(c, s.host.Now())) },
		}
	}
	return Reply{Err: err}
}

func (s *Session) offerDraw(named string) Reply {
	c, err := s.speaker(named)
	switch {
	case err != nil:
		return Reply{Err: err}
	case len(s.game.Claims()) > 0:
		s.question = &Question{
			Text: c.Title() + " can claim a draw here. Claim it?",
			yes:  func() Reply { return s.conclude(s.game.Claim(s.host.Now())) },
		}
	case s.players[c.Other()].Who.IsHuman():
		s.question = &Question{
			Text: fmt.Sprintf("%s offers a draw. Does %s accept?", c.Title(), c.Other().Title()),
			yes:  func() Reply { return s.conclude(s.game.Agree(s.host.Now())) },
			no:   Reply{Text: c.Other().Title() + " declines the draw."},
		}
	default:
		s.question = &Question{
			Text: "Does " + c.Title() + " offer a draw?",
			yes:  func() Reply { return s.askComputerForDraw(c.Other()) },
		}
	}
	return Reply{}
}

// undo takes back the last turn, and against a computer goes back to the human's own last turn.
func (s *Session) undo(string) Reply {
	turns, humans := 1, s.Humans()
	if len(humans) == 1 && s.game.Turn() == humans[0] {
		turns = 2
	}
	switch reason := s.game.Outcome().Reason; {
	case reason == game.Resignation || reason == game.Agreement || reason == game.TimeForfeit:
		return refusal("the game was not decided by a move, so there is none to take back")
	case turns > s.game.Plies()+len(s.game.PlayStart().Files()):
		return refusal("there is nothing to take back")
	case len(humans) == 2 && s.Timed():
		other := s.game.Turn().Title()
		s.question = &Question{
			Text: fmt.Sprintf("May %s take back %s, %s?", s.game.Turn().Other().Title(), s.lastTurn(), other),
			yes:  func() Reply { return s.takeBack(1) },
			no:   Reply{Text: other + " says no."},
		}
		return Reply{}
	}
	return s.takeBack(turns)
}

func (s *Session) takeBack(turns int) Reply {
	var undone string
	for range turns {
		undone = s.lastTurn()
		if err := s.game.Undo(s.host.Now()); err != nil {
			return Reply{Err: err}
		}
	}
	s.commit()
	if s.Wake(); len(s.Humans()) == 0 {
		s.Pause() // or the computer would make the move again at once
	}
	return Reply{Text: "Took back " + undone + "."}
}

// lastTurn names the last move or placement. There must be one.
func (s *Session) lastTurn() string {
	if n := s.game.Plies(); n > 0 {
		return text.Numbered(s.game.PositionAt(n-1), s.game.Moves()[n-1])
	}
	built := s.game.PlayStart()
	return "the " + engine.KindOf(built.Order()[len(built.Files())-1]).String()
}
