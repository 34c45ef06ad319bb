package study

import (
	"strings"

	"github.com/backrank/backrank/engine/orthodox"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/atlas"
)

// A Session is the study board, with one game on it.
type Session struct {
	session.Base
	// Game is the study as it stands. An edit makes a new one, so it may go to another goroutine.
	Game *pgn.Game
	// To is the route that opened it. Ending is empty while there is no result. Opening is known from the
	// tags, or a moment later from the book.
	To                     route.Study
	Title, Ending, Opening string

	// at is nil in a game that stopped during Play&Start. Unplaced counts the placements that have been stepped back.
	at       *movetree.Node
	unplaced int
	// several is set if the file has other games. Sought is the last that was asked for, which may
	// have been unreadable, so that the next try gets past it.
	several bool
	sought  int
	// warning and greeting are told as the session begins.
	warning  error
	greeting string

	arrived, closed bool

	editing
	saving
	analysing
	reviewing
}

// Arrive implements session.Session.
func (s *Session) Arrive() session.Reply {
	if s.arrived {
		return session.Reply{Aloud: "Back in the " + strings.ToLower(s.Name()) + "."}
	}
	s.arrived = true
	s.nameOpening()
	reply := session.Warn(s.warning)
	if s.Review() != nil {
		reply = s.analyse(s.reviewer.warn(s.warning))
	}
	reply.Text = words.Join(" ", reply.Text, s.greeting)
	return reply
}

// Close implements session.Session.
func (s *Session) Close() {
	if s.closed {
		return
	}
	s.closed = true
	s.Base.Close()
	s.analysisOn, s.threatAt = false, nil
	s.analyst.Dismiss()
	s.endRun()
	s.putAway()
}

// Name is what the session is called.
func (s *Session) Name() string {
	if s.Review() != nil {
		return "Review"
	}
	return "Study"
}

// load puts a game on the board, at the move with that address.
func (s *Session) load(g *pgn.Game, address []int) {
	s.Game, s.at, s.preview = g, nil, preview{}
	if g.Start.Variant() != nil {
		s.at = movetree.FromPGN(g).Follow(address)
	}
}

// describe words the start and the end of the game.
func (s *Session) describe() {
	if s.Title, s.Ending = text.GameTitle(s.Game.Variant, s.Game.Start), ""; s.Game.Result != pgn.Unfinished {
		s.Ending = text.Ending(s.Game)
	}
}

func (s *Session) nameOpening() {
	g := s.Game
	if name := pgnfile.Known(g.Tags, "Opening"); name != "" {
		s.Opening = words.Join(" ", pgnfile.Known(g.Tags, "ECO"), name)
		return
	}
	opening, _ := orthodox.OpeningOf(g.Start, g.Main.Moves())
	s.Opening = words.Join(" ", opening.Code, opening.Name)
}

// Board is the position on show, of which there is none during the placements. A review puts the only
// learner at the near side.
func (s *Session) Board() session.Board {
	board := session.Board{Flipped: s.Turned != s.blackLearns}
	if s.unplaced == 0 {
		board.At = s.at
	}
	return board
}

// Root is the start of the tree, or nil if the game stopped during Play&Start.
func (s *Session) Root() *movetree.Node {
	if s.at == nil {
		return nil
	}
	return s.at.Root()
}

// Remarks returns what there is to say about the position on the board: its comment, an engine's
// score and, at the start, how the players built it.
func (s *Session) Remarks() string {
	var built, score string
	if s.unplaced > 0 {
		return s.lastPlacement()
	}
	if s.Game.PlayStart != nil && (s.at == nil || s.at.Parent == nil) {
		built = words.Join(" ", atlas.Summary(s.Placing()), text.Placements(*s.Game.PlayStart))
	}
	notes := s.Game.Main.Before
	if s.at != nil {
		notes = s.at.Notes()
	}
	if score, _, _ = strings.Cut(notes.Command("eval"), ","); score != "" {
		score = "(Engine: " + score + ")"
	}
	return words.Join(" ", built, notes.Prose(), score)
}
