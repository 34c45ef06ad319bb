package study

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/orthodox"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/words"
)

// A Session goes through one game. It never changes the game's moves.
type Session struct {
	session.Base
	Game *pgn.Game
	// To is the route that opened it. Opening is known from the tags, or a moment later from the book.
	To                     route.Study
	Title, Ending, Opening string

	at *movetree.Node
	// cameFrom is where the board stood before one of the engine's lines was opened.
	cameFrom *movetree.Node
	// several is set if the file has other games. Sought is the last that was asked for, which may
	// have been unreadable, so that the next try gets past it.
	several bool
	sought  int
	// warning is told as the session begins.
	warning error
	arrived bool

	reviewing
}

// Open reads the game that a route names, or returns the picker if it names none of several.
func Open(ctx context.Context, host session.Host, to route.Study) (session.Session, error) {
	if to.At != nil {
		g := to.At.ToPGN(&pgn.Game{Tags: slices.Clone(to.Tags), Variant: to.At.Position.Variant(), Result: pgn.Unfinished})
		at := movetree.FromPGN(g).Merge(to.At.Moves()...)
		return &Session{Base: session.Base{Host: host}, Game: g, To: to, Title: text.GameTitle(g.Variant, g.Start), Ending: text.Ending(g), at: at}, nil
	}
	host.Games.Wait()
	changed := to.Index != nil && to.Index.Changed()
	if to.Index == nil || changed {
		var err error
		if to.Index, err = host.Files().Index(to.File); err != nil {
			return nil, err
		}
	}
	listed, _, _ := to.Index.List(ctx, 2) // the game or the list will say what is wrong
	several := listed > 1
	if to.Game == 0 && several {
		return openPicker(host, to), nil
	}
	to.Game = cmp.Or(to.Game, 1)
	g, warnings, err := to.Index.Game(ctx, to.Game)
	if err != nil {
		return nil, err
	}
	s := &Session{Base: session.Base{Host: host}, Game: g, To: to, Title: text.GameTitle(g.Variant, g.Start), Ending: text.Ending(g), several: several, sought: to.Game}
	if g.Start.Variant() != nil {
		s.at = movetree.FromPGN(g)
	}
	if len(warnings) > 0 {
		s.warning = warnings[0]
	}
	if changed {
		s.warning = together(s.warning, errors.New("the file has changed, so this game is from the file as it now is"))
	}
	if to.Review {
		if err := s.hire(); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// Arrive implements session.Session.
func (s *Session) Arrive() session.Reply {
	if s.arrived {
		return session.Reply{Aloud: "Back in the " + strings.ToLower(s.Name()) + "."}
	}
	s.arrived = true
	s.nameOpening()
	if s.Review() != nil {
		return s.analyse(s.reviewer.warn(s.warning))
	}
	return session.Warn(s.warning)
}

// Name is what the session is called.
func (s *Session) Name() string {
	if s.Review() != nil {
		return "Review"
	}
	return "Replay"
}

func (s *Session) nameOpening() {
	g := s.Game
	if name := pgnfile.Known(g.Tags, "Opening"); name != "" {
		s.Opening = words.Join(" ", pgnfile.Known(g.Tags, "ECO"), name)
		return
	}
	s.Start("naming the opening", func(context.Context) func() session.Reply {
		opening, found := orthodox.OpeningOf(g.Start, g.Main.Moves())
		return func() session.Reply {
			if found {
				s.Opening = opening.String()
			}
			return session.Reply{}
		}
	})
}

// Board is the position on show. A review puts the only learner at the near side.
func (s *Session) Board() session.Board {
	return session.Board{At: s.at, Flipped: s.Turned != s.blackLearns}
}

// Show puts a position on the board.
func (s *Session) Show(at *movetree.Node) session.Reply {
	if at == s.at && s.Telling == nil {
		return session.Reply{Aloud: "The board stays as it is."}
	}
	s.at, s.Telling = at, nil
	if at.Variation() == nil {
		s.cameFrom = nil
	}
	return session.Reply{}
}

// Read takes a move's number, or a move. A move in place of the error on the board is a try at it, and
// one that the game lacks is a trial.
func (s *Session) Read(line string) session.Reply {
	if s.at == nil {
		return session.Refuse(session.NoPosition)
	}
	if at, ok := s.at.Numbered(line); ok {
		return s.Show(at)
	}
	if s.onError() {
		if _, err := s.Judged().Before.ParseMoveIn(s.Letters(), line); err == nil {
			return s.retry(s.at.Ply-1, line)
		}
	}
	m, err := s.at.Position.ParseMoveIn(s.Letters(), line)
	switch {
	case errors.Is(err, engine.ErrUnreadable):
		return session.Reply{Err: fmt.Errorf("%w; say help for the words", err)}
	case err != nil:
		return session.Reply{Err: err}
	case s.at.Child(m) != nil:
		return s.Show(s.at.Child(m))
	}
	s.Show(s.at.Try(m))
	return session.Say("That move is your own, so the game is not changed.")
}

// Commands implements session.Session.
func (s *Session) Commands() []session.Command {
	board, viewing := s.Board(), s.Review() == nil
	forward, backward, start, end := board.Steps(s.Show)
	forward, backward = forward.On("right", "pgdown"), backward.On("left", "pgup").Or("back")
	if viewing {
		forward, backward = forward.Short("", "next", "n"), backward.Short("previous")
	}
	here := func(name, does string, do func() session.Reply) session.Command {
		return session.Word(name, does, do).If(s.at != nil, session.NoPosition)
	}
	return slices.Concat(s.reviewCommands(), []session.Command{
		here("play", "play on from here", s.playOn).On("p"),
		here("review", "review with the engine", s.review).On("ctrl+r", "r").If(viewing, "this is the review"),
		s.Flip().On("f"), board.Guide(), board.FEN().On("c"), board.XFEN(),
		here("edit", "edit the position", func() session.Reply { return session.Reply{Go: route.Editor{Position: s.at.Position}} }),
		session.Word("pgn", "copy the game", func() session.Reply {
			exported, err := pgnfile.Text(s.Game)
			return session.Copy("the game", exported, err)
		}).On("g"),
		session.Paste(s.Game.Variant),
		session.Word("next game", "of this file", func() session.Reply { return s.seek(max(s.sought, s.To.Game) + 1) }).
			Or("next").On("n").If(s.several, "the file has no other game"),
		session.Word("previous game", "the one before", func() session.Reply { return s.seek(min(s.sought, s.To.Game) - 1) }).
			Or("previous").On("b").If(min(s.sought, s.To.Game) > 1, "there is no earlier game"),
		session.Phrase("line", "NUMBER", "follow that way on", s.follow).Asking(session.Question{Text: "Which line?"}).
			If(s.at != nil && len(s.at.Children) > 1, "there is no other line here"),
		forward, backward, start, end,
		session.Word("leave", "back to the game", s.leave).On("esc").If(s.Telling != nil || s.at != nil && s.at.Variation() != nil, "this is the game's own line"),
		s.stop(), session.Help, session.Fixed("done", "leave", session.Reply{Close: true}).Or("menu").On("esc"),
	})
}

func (s *Session) playOn() session.Reply {
	if !s.at.Position.HasMoves() {
		return session.Refuse("no move is left here; step back, and play on from there")
	}
	return session.Reply{Go: route.NewGame{Position: s.at.Position}}
}

func (s *Session) seek(number int) session.Reply {
	to := s.To
	s.sought, to.Game = number, number
	return session.Reply{Go: to, Close: true}
}

func (s *Session) follow(number string) session.Reply {
	n, _ := strconv.Atoi(number)
	if n < 1 || n > len(s.at.Children) {
		return session.Refuse(fmt.Sprintf("the lines here run from 1 to %d", len(s.at.Children)))
	}
	return s.Show(s.at.Children[n-1])
}

// leave closes the story, or goes back to where the variation began.
func (s *Session) leave() session.Reply {
	switch {
	case s.Telling != nil:
		return s.Show(s.at)
	case s.cameFrom != nil:
		return s.Show(s.cameFrom)
	}
	return s.Show(s.at.Variation().Parent)
}

// Remarks returns what there is to say about the position on the board: its comment, an engine's
// score and, at the start, how the players built it.
func (s *Session) Remarks() string {
	var built, score string
	if s.Game.PlayStart != nil && (s.at == nil || s.at.Parent == nil) {
		built = text.Placements(*s.Game.PlayStart)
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
