package editor

import (
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/desk"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/variants"
)

// A Session edits a draft, and remembers the ones before it.
type Session struct {
	session.Base
	Draft Draft
	past  []Draft
}

// Open returns the editor with a position on its board.
func Open(host session.Host, to route.Editor) *Session {
	return &Session{Base: session.Base{Host: host}, Draft: Of(to.Position)}
}

// Board has no position until the draft is one.
func (s *Session) Board() session.Board {
	board := session.Board{Flipped: s.Turned}
	if p, err := s.Draft.Position(); err == nil {
		board.At = movetree.New(p)
	}
	return board
}

// Change makes an edit, or says why it was refused.
func (s *Session) Change(next Draft, err error) session.Reply {
	if err != nil {
		return session.Reply{Err: err}
	}
	s.Draft, s.past = next, append(s.past, s.Draft)
	return session.Reply{Aloud: "Done."}
}

// Read takes a FEN, or edits such as Ke1, xe4 and e2e4. It makes all of them or none.
func (s *Session) Read(line string) session.Reply {
	if strings.Contains(line, "/") {
		return s.Change(s.Draft.loaded(line))
	}
	next, err := s.Draft, error(nil)
	for edit := range strings.FieldsSeq(strings.ReplaceAll(line, ",", " ")) {
		if next, err = next.edited(edit); err != nil {
			break
		}
	}
	return s.Change(next, err)
}

// Commands implements session.Session.
func (s *Session) Commands() []session.Command {
	d, board := s.Draft, s.Board()
	edit := func(name, args, does string, do func(string) (Draft, error)) session.Command {
		return session.Phrase(name, args, does, func(args string) session.Reply { return s.Change(do(args)) })
	}
	side := func(c engine.Color) session.Command {
		return edit(c.String(), "[PIECE SQUARE]", c.Title()+" is to move", func(args string) (Draft, error) { return d.forSide(c, args) })
	}
	var unsound string
	if _, err := d.Position(); err != nil {
		unsound = err.Error()
	}
	return []session.Command{
		side(engine.White), side(engine.Black),
		edit("right", "h1", "give or take a rook's right", d.rightOn).Asking(session.Question{Text: "The rook's square?"}),
		edit("ep", "d6", "allow en passant", d.withEnPassant).Asking(session.Question{Text: "The square passed over, or none?"}),
		edit("adjust", "[SIDE]", "switch the adjustment", d.adjusted),
		edit("clear", "", "leave only the kings", func(string) (Draft, error) { return d.cleared(), nil }),
		edit("start", "[START]", "the usual, or start 294", d.started),
		session.ChooseVariant(func(v *variants.Variant) session.Reply { return s.Change(d.inVariant(v), nil) }),
		session.Word("undo", "take back an edit", s.undo).If(len(s.past) > 0, "there is no edit to take back"),
		session.Word("play", "start a game from here", func() session.Reply {
			p, err := d.playable()
			if err != nil {
				return session.Reply{Err: err}
			}
			return session.Reply{Go: route.NewGame{Position: p}}
		}),
		session.Word("study", "analyse it", func() session.Reply { return session.Reply{Go: route.ToStudy(board.At.Position)} }).If(board.At != nil, unsound),
		desk.Question(&s.Base, board.At).If(board.At != nil, unsound),
		session.Phrase("fen", "[FEN]", "copy the position", func(fen string) session.Reply {
			if fen != "" {
				return s.Change(d.loaded(fen))
			}
			p, err := d.Position()
			if err != nil {
				return session.Reply{Err: err}
			}
			return session.Reply{Tone: session.Good, Text: "Sent to the clipboard: " + p.FEN(), Copy: p.FEN()}
		}).Or("copy"),
		session.GuideCommand(func() session.Guide { return session.Nearest(board.At.Position, d.Turn) }).If(board.At != nil, unsound),
		s.Flip(), session.Help, s.leave(),
	}
}

func (s *Session) undo() session.Reply {
	last := len(s.past) - 1
	s.Draft, s.past = s.past[last], s.past[:last]
	return session.Reply{Aloud: "Undone."}
}

func (s *Session) leave() session.Command {
	leave := session.Leave
	if len(s.past) > 0 {
		leave.Do = func(string) session.Reply {
			return s.Confirm("Leave, and lose this position?", session.Then(session.Reply{Close: true}), session.Reply{})
		}
	}
	return leave
}
