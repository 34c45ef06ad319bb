package starts

import (
	"cmp"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/variants"
)

// A Session shows one start at a time.
type Session struct {
	session.Base
	Shown variants.Start
}

// Open returns the session at a variant's default start.
func Open(host session.Host, to route.Starts) *Session {
	return &Session{Base: session.Base{Host: host}, Shown: cmp.Or(to.Variant, variants.Chess960).Default()}
}

// Board is the start on show.
func (s *Session) Board() session.Board {
	return session.Board{At: movetree.New(engine.NewPosition(s.Shown)), Flipped: s.Turned}
}

// Commands implements session.Session.
func (s *Session) Commands() []session.Command {
	v, board := s.Shown.Variant, s.Board()
	return []session.Command{
		session.Fixed("play", "play from here", session.Reply{Go: route.NewGame{Position: board.At.Position}}).On("enter"),
		session.Fixed("edit", "open in the editor", session.Reply{Go: route.Editor{Position: board.At.Position}}).On("ctrl+e"),
		session.Word("next", "the next start", func() session.Reply { return s.show(v.Start(s.Shown.Number + 1)) }),
		session.Word("previous", "the one before", func() session.Reply { return s.show(v.Start(s.Shown.Number - 1)) }),
		session.Word("random", "any start", func() session.Reply { return s.show(v.Random(s.Random), nil) }).On("space"),
		session.ChooseVariant(s.inVariant), board.Guide().On(), board.FEN(), session.Help, session.Leave,
	}
}

// Read goes to a start by its number or its letters.
func (s *Session) Read(line string) session.Reply { return s.show(s.Shown.Variant.Parse(line)) }

func (s *Session) show(start variants.Start, err error) session.Reply {
	if err == nil {
		s.Shown = start
	}
	return session.Reply{Err: err}
}

// inVariant keeps the rank if it can, since the same rank under other rules shows best how they differ.
func (s *Session) inVariant(v *variants.Variant) session.Reply {
	same, err := v.ParseRank(s.Shown.White)
	if err != nil || s.Shown == s.Shown.Variant.Default() {
		same = v.Default()
	}
	return s.show(same, nil)
}
