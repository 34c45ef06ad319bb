package play

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/app/setup"
)

// halfPoints returns the match score by colour, with the present game if it is over.
func (s *Session) halfPoints() [2]int {
	score := s.score
	if winner, decisive := s.game.Outcome().Winner(); decisive {
		score[winner] += 2
	} else if s.game.Outcome().Over() {
		score[engine.White]++
		score[engine.Black]++
	}
	return score
}

// InMatch reports whether the game is a rematch.
func (s *Session) InMatch() bool { return s.score != [2]int{} }

// Points returns a player's score in the match, such as "1½".
func (s *Session) Points(c engine.Color) string {
	half := s.halfPoints()[c]
	if half%2 == 0 {
		return strconv.Itoa(half / 2)
	}
	return strings.TrimPrefix(strconv.Itoa(half/2), "0") + "½"
}

// MatchScore gives both players' points in a line.
func (s *Session) MatchScore() string {
	return fmt.Sprintf("%s %s, %s %s", s.Name(engine.White), s.Points(engine.White), s.Name(engine.Black), s.Points(engine.Black))
}

// rematch swaps the colours. Each player keeps their own clock, so odds stay with who had them.
func (s *Session) rematch(sameStart bool) session.Reply {
	record, score := s.game.Record(), s.halfPoints()
	next := setup.Game{Variant: record.Variant, Controls: [2]game.TimeControl{record.Controls[1], record.Controls[0]}}
	for c, player := range s.players {
		if len(s.Humans()) == 2 { // "White" will no longer say whose the points are
			player.Name = cmp.Or(player.Name, "Player "+strconv.Itoa(c+1))
		}
		next.Players[1-c] = player
	}
	switch {
	case sameStart:
		next.Start = record.Start
	case !record.PlayStart:
		next = next.From(record.Variant.Random(s.Random))
	}
	g, err := next.Begin()
	if err != nil {
		return session.Reply{Err: err}
	}
	s.Close()
	s.score = [2]int{score[1], score[0]}
	s.sit(g, next.Players, saving{file: s.Store.NewGameFile(), began: s.Now()}, Ready)
	return session.Reply{Text: "Colours are swapped. " + s.MatchScore() + "."}
}
