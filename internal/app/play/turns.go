package play

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/render/text"
)

// Do carries out a typed line: a word, a placement or a move.
func (s *Session) Do(line string) Reply {
	s.Tick()
	s.Show(s.game.Plies())
	name, rest, _ := strings.Cut(strings.ToLower(strings.TrimSpace(line)), " ")
	if word, ok := wordNamed(name); ok {
		return s.say(word, strings.TrimSpace(rest))
	}
	if refused, ok := s.mayTakeTurn(); !ok {
		return refused
	}
	if s.game.Placing() {
		return s.placeTyped(line)
	}
	m, err := s.game.Position().ParseMove(moveNumber.ReplaceAllString(line, ""))
	if err != nil {
		return s.Refuse(err)
	}
	return s.move(m)
}

var moveNumber = regexp.MustCompile(`^\s*\d+\s*(\.+|…)`)

// Move makes a human's move.
func (s *Session) Move(m engine.Move) Reply {
	if refused, ok := s.mayTakeTurn(); !ok {
		return refused
	}
	return s.move(m)
}

// Place puts a human's piece on a square of their home rank. On the other player's home rank, it
// takes the square to mean where the copy should stand.
func (s *Session) Place(square engine.Square) Reply {
	if refused, ok := s.mayTakeTurn(); !ok {
		return refused
	}
	switch c := s.game.Turn(); square.Rank() {
	case c.HomeRank():
		return s.place(square.File())
	case c.Other().HomeRank():
		return s.place(s.game.Variant().FacingFile(square.File()))
	default:
		return refusal(fmt.Sprintf("%s places on rank %d", c.Title(), c.HomeRank()+1))
	}
}

func (s *Session) mayTakeTurn() (refused Reply, ok bool) {
	switch s.Tick(); {
	case s.game.Outcome().Over():
		return Reply{Err: game.ErrOver}, false
	case s.ComputersTurn():
		return s.notYourTurn(), false
	}
	s.Wake()
	return Reply{}, true
}

func (s *Session) notYourTurn() Reply {
	return refusal("it is " + s.game.Turn().Title() + "'s turn, and the computer is thinking")
}

// placeTyped reads a file letter or a square, with or without the piece's letter before it.
func (s *Session) placeTyped(line string) Reply {
	word := strings.ToLower(strings.Join(strings.Fields(line), ""))
	kind := NextPiece(s.game).Kind()
	if len(word) > 1 && engine.KindOf(word[0]) == kind && word[1] >= 'a' {
		word = word[1:]
	}
	if len(word) == 1 && word[0] >= 'a' && word[0] <= 'z' {
		return s.place(int(word[0] - 'a'))
	}
	square, err := engine.ParseSquare(word)
	if err != nil || square.File() >= s.game.Variant().Files() {
		return refusal(fmt.Sprintf("say where the %s goes, by a file letter or a square", kind))
	}
	return s.Place(square)
}

// NextPiece is the piece that a game in Play&Start waits for.
func NextPiece(g *game.Game) engine.Piece {
	built := g.PlayStart()
	return engine.PieceOf(g.Turn(), engine.KindOf(built.Order()[len(built.Files())]))
}

func (s *Session) place(file int) Reply {
	piece := NextPiece(s.game)
	if err := s.game.Place(file, s.host.Now()); err != nil {
		return s.conclude(err)
	}
	s.commit()
	c := piece.Color()
	reply := Reply{Turn: fmt.Sprintf("%s: %s on %s, copied to %s.", c.Title(), piece.Kind(),
		engine.SquareAt(file, c.HomeRank()), engine.SquareAt(s.game.Variant().FacingFile(file), c.Other().HomeRank()))}
	if start, done := s.game.PlayStart().Start(); done {
		reply.Text = "The start is " + start.String() + ". White to move."
	}
	return reply
}

func (s *Session) move(m engine.Move) Reply {
	p := s.game.Position()
	if err := s.game.Play(m, s.host.Now()); err != nil {
		return s.conclude(err)
	}
	s.commit()
	reply := Reply{Turn: p.Turn().Title() + ": " + text.Spoken(p, m) + "."}
	claims, humans := s.game.Claims(), s.Humans()
	switch {
	case len(claims) == 0:
		return reply
	case len(humans) == 0: // two computers would only shuffle on
		s.conclude(s.game.Claim(s.host.Now()))
		return reply
	case len(humans) == 1:
		s.weighDraw(humans[0].Other(), s.game.Claim, func(string) Reply { return Reply{} })
	}
	reply.Text = fmt.Sprintf("%s can be claimed: type claim.", game.Outcome{Result: game.Draw, Reason: claims[0]})
	return reply
}

// conclude follows an attempt on the game that may have ended it. A flag can fall in the attempt.
func (s *Session) conclude(err error) Reply {
	if s.game.Outcome().Over() {
		s.commit()
		return Reply{}
	}
	return Reply{Err: err}
}
