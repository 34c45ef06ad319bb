package play

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
)

// Read takes a placement, a move or a premove. A move that is typed at an earlier position may have
// been meant for that one, so it is not played unasked.
func (s *Session) Read(line string) session.Reply {
	if line = moveNumber().ReplaceAllString(line, ""); s.LookingBack() && !s.game.Outcome().Over() {
		m, err := s.parse(line)
		if err != nil {
			s.ShowLive()
			return s.Refuse(err)
		}
		return s.Confirm(fmt.Sprintf("This is move %d. Play %s at move %d?", s.shown.Position.MoveNumber(), s.game.Position().SAN(m), s.game.Position().MoveNumber()), func() session.Reply {
			s.ShowLive()
			return s.Read(line)
		}, session.Reply{})
	}
	if s.MayPremove() {
		return s.premoveTyped(line)
	}
	if refused, ok := s.mayTakeTurn(); !ok {
		return refused
	}
	if s.game.Placing() {
		return s.placeTyped(line)
	}
	m, err := s.parse(line)
	if err != nil {
		return s.Refuse(err)
	}
	return s.move(m)
}

func (s *Session) parse(text string) (engine.Move, error) {
	return s.game.Position().ParseMoveIn(s.Letters(), text)
}

var moveNumber = words.Pattern(`^\s*\d+\s*(\.+|…)`)

// Move makes a human's move.
func (s *Session) Move(m engine.Move) session.Reply {
	if refused, ok := s.mayTakeTurn(); !ok {
		return refused
	}
	return s.move(m)
}

// Place puts a human's piece on a square of their home rank. On the other player's home rank, it
// takes the square to mean where the copy should stand.
func (s *Session) Place(square engine.Square) session.Reply {
	if refused, ok := s.mayTakeTurn(); !ok {
		return refused
	}
	switch c := s.game.Turn(); square.Rank() {
	case c.HomeRank():
		return s.place(square.File())
	case c.Other().HomeRank():
		return s.place(s.game.Variant().FacingFile(square.File()))
	default:
		return session.Refuse(fmt.Sprintf("%s places on rank %d", c.Title(), c.HomeRank()+1))
	}
}

func (s *Session) mayTakeTurn() (refused session.Reply, ok bool) {
	s.Tick()
	switch {
	case s.game.Outcome().Over():
		return session.Reply{Err: game.ErrOver}, false
	case s.ComputersTurn():
		return s.notYourTurn(), false
	}
	s.Wake()
	return session.Reply{}, true
}

func (s *Session) notYourTurn() session.Reply {
	return session.Refuse("it is " + s.game.Turn().Title() + "'s turn, and the computer is thinking")
}

// placeTyped reads a file letter or a square, with or without the piece's letter before it.
func (s *Session) placeTyped(line string) session.Reply {
	word := strings.ToLower(strings.Join(strings.Fields(line), ""))
	kind := NextPiece(s.game).Kind()
	if rest, named := strings.CutPrefix(word, strings.ToLower(s.Letters().Of(kind))); named && rest >= "a" {
		word = rest
	}
	if len(word) == 1 && word[0] >= 'a' && word[0] <= 'z' {
		return s.place(int(word[0] - 'a'))
	}
	square, err := engine.ParseSquare(word)
	if err != nil || square.File() >= s.game.Variant().Files() {
		return session.Refuse(fmt.Sprintf("say where the %s goes, by a file letter or a square", kind))
	}
	return s.Place(square)
}

// NextPiece is the piece that a game in Play&Start waits for.
func NextPiece(g *game.Game) engine.Piece {
	built := g.PlayStart()
	return engine.PieceOf(g.Turn(), engine.KindOf(built.Order()[len(built.Files())]))
}

func (s *Session) place(file int) session.Reply {
	piece := NextPiece(s.game)
	if err := s.game.Place(file, s.Now()); err != nil {
		return s.conclude(err)
	}
	s.commit()
	c := piece.Color()
	reply := session.Reply{Aloud: fmt.Sprintf("%s: %s on %s, copied to %s.", c.Title(), piece.Kind(),
		engine.SquareAt(file, c.HomeRank()), engine.SquareAt(s.game.Variant().FacingFile(file), c.Other().HomeRank()))}
	if start, done := s.game.PlayStart().Start(); done {
		reply.Text = "The start is " + start.String() + ". White to move."
	}
	return reply
}

func (s *Session) move(m engine.Move) session.Reply {
	p := s.game.Position()
	if err := s.game.Play(m, s.Now()); err != nil {
		return s.conclude(err)
	}
	s.commit()
	return session.Reply{Aloud: spoken(p, m), Text: s.offerClaim(p.Turn())}
}

func spoken(p engine.Position, m engine.Move) string {
	return p.Turn().Title() + ": " + text.Spoken(p, m) + "."
}

// conclude follows an attempt on the game that may have ended it. A flag can fall in the attempt.
func (s *Session) conclude(err error) session.Reply {
	if s.game.Outcome().Over() {
		s.commit()
		return session.Reply{}
	}
	return session.Reply{Err: err}
}
