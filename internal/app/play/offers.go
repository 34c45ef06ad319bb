package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/render/text"
)

// speaker decides who said a word: the colour named after it, the only human, or the player to move.
func (s *Session) speaker(named string) (engine.Color, error) {
	humans := s.Humans()
	switch i := slices.IndexFunc(humans, func(c engine.Color) bool { return strings.EqualFold(c.String(), named) }); {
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

func (s *Session) resign(named string) session.Reply {
	c, err := s.speaker(named)
	if err == nil {
		s.Confirm("Does "+c.Title()+" resign?",
			func() session.Reply { return s.conclude(s.game.Resign(c, s.Now())) }, session.Reply{})
	}
	return session.Reply{Err: err}
}

func (s *Session) offerDraw(named string) session.Reply {
	c, err := s.speaker(named)
	switch {
	case err != nil:
		return session.Reply{Err: err}
	case s.game.Placing() || s.game.Position().MoveNumber() == 1:
		return session.Refuse("a draw can be agreed only once each player has made a move")
	case len(s.game.Claims()) > 0:
		s.Confirm(c.Title()+" can claim a draw here. Claim it?",
			func() session.Reply { return s.conclude(s.game.Claim(s.Now())) }, session.Reply{})
	case s.players[c.Other()].Who.IsHuman():
		s.Confirm(fmt.Sprintf("%s offers a draw. Does %s accept?", c.Title(), c.Other().Title()),
			func() session.Reply { return s.conclude(s.game.Agree(s.Now())) }, session.Reply{Text: c.Other().Title() + " declines the draw."})
	default:
		s.Confirm("Does "+c.Title()+" offer a draw?",
			func() session.Reply { return s.askComputerForDraw(c.Other()) }, session.Reply{})
	}
	return session.Reply{}
}

// undo takes back the last turn, and against a computer goes back to the human's own last turn.
func (s *Session) undo() session.Reply {
	turns, humans := 1, s.Humans()
	if len(humans) == 1 && s.game.Turn() == humans[0] {
		turns = 2
	}
	switch reason := s.game.Outcome().Reason; {
	case reason == game.Resignation || reason == game.Agreement || reason == game.TimeForfeit:
		return session.Refuse("the game was not decided by a move, so there is none to take back")
	case turns > s.game.Plies()+len(s.game.PlayStart().Files()):
		return session.Refuse("there is nothing to take back")
	case len(humans) == 2 && s.Timed():
		other := s.game.Turn().Title()
		s.Confirm(fmt.Sprintf("May %s take back %s, %s?", s.game.Turn().Other().Title(), s.lastTurn(), other),
			func() session.Reply { return s.takeBack(1) }, session.Reply{Text: other + " says no."})
		return session.Reply{}
	}
	return s.takeBack(turns)
}

func (s *Session) takeBack(turns int) session.Reply {
	var undone string
	for range turns {
		undone = s.lastTurn()
		if err := s.game.Undo(s.Now()); err != nil {
			return session.Reply{Err: err}
		}
	}
	s.commit()
	s.Wake()
	if len(s.Humans()) == 0 {
		s.Pause() // or the computer would make the move again at once
	}
	return session.Reply{Text: "Took back " + undone + "."}
}

// lastTurn names the last move or placement. There must be one.
func (s *Session) lastTurn() string {
	if n := s.game.Plies(); n > 0 {
		return text.Numbered(s.game.PositionAt(n-1), s.game.Moves()[n-1])
	}
	built := s.game.PlayStart()
	return "the " + engine.KindOf(built.Order()[len(built.Files())-1]).String()
}
