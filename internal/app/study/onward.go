package study

import (
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
)

func (s *Session) playOn() session.Reply {
	if !s.at.Position.HasMoves() {
		return session.Refuse("no move is left here; step back, and play on from there")
	}
	return session.Reply{Go: route.NewGame{Position: s.at.Position}}
}

// continuing is the command that takes up whatever has been stopped: the review, or else a game that was played here.
func (s *Session) continuing() session.Command {
	if s.Review() != nil && !s.Review().Done() && s.run == nil && !s.failed {
		return session.Word("continue", "finish the review", func() session.Reply { return s.analyse(s.reviewer) })
	}
	resume := session.Fixed("continue", "go on with this game", session.Reply{Go: route.Resume{File: s.Home.File, PlayOn: true}, Close: true})
	return resume.If(s.Home.File != "" && !s.several && mayGoOn(s.saved), "this game cannot go on; say play to start one from the position on the board").
		If(!s.Unsaved(), "save the changes first, or discard them")
}

// mayGoOn reports whether a game was played here, and is unfinished or was resigned by a computer to a person.
func mayGoOn(g *pgn.Game) bool {
	who, reason := store.Played(g.Tags)
	isPerson := func(c int) bool {
		spec, _ := computer.ParseSpec(who[c])
		return spec.IsHuman()
	}
	switch game.Result(g.Result) {
	case game.WhiteWins:
		return reason == game.Resignation && isPerson(0) && !isPerson(1)
	case game.BlackWins:
		return reason == game.Resignation && isPerson(1) && !isPerson(0)
	}
	return g.Result == pgn.Unfinished && who != [2]string{}
}
