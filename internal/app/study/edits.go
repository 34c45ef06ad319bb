package study

import (
	"errors"
	"slices"
	"strconv"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
)

// A study stays within what package pgn reads, so that it can always be opened again.
const (
	maxMoves   = 250_000
	maxNesting = 200
	maxTags    = 900 // writing adds some
)

// Undo goes back a thousand edits, and fewer in a large study, since each keeps a copy of its moves.
const (
	mostUndone, leastUndone = 1000, 10
	movesRemembered         = 500_000
)

// editing is the part of a session that changes its game.
type editing struct {
	past, future []version
	waiting      waiting
	// concluded is the game as it was when it was opened, or last given a result.
	concluded *pgn.Game
	// refusedAt is the position in which a typed move was last refused.
	refusedAt *movetree.Node
	// Ink is the colour of the next arrow or mark.
	Ink movetree.Ink
}

// A version is the study at some time, the address of the move that was on the board, and the moves that waited.
type version struct {
	game    *pgn.Game
	at      []int
	waiting waiting
}

func (s *Session) version() version {
	if s.at == nil {
		return version{game: s.Game}
	}
	return version{s.Game, s.at.Address(), s.waiting}
}

// change makes an edit, which may alter the tree, move the board, and alter all but the moves in the game
// that it is given. It reports whether it has done anything.
func (s *Session) change(edit func(next *pgn.Game) (reply session.Reply, done bool)) session.Reply {
	before, next := s.version(), new(*s.Game)
	next.Tags = slices.Clone(next.Tags)
	reply, done := edit(next)
	if !done {
		return reply
	}
	moves, nesting := 0, 0
	if s.at != nil {
		next = s.at.ToPGN(next)
		moves, nesting = s.Root().Size()
	}
	if err := withinLimits(moves, nesting, len(next.Tags)); err != nil {
		s.load(before.game, before.at)
		s.waiting = before.waiting
		return session.Reply{Err: err}
	}
	if !sameMoves(before.game, next) {
		keepTrue(next, before.game)
	}
	if next.Result != before.game.Result {
		store.ForgetEnding(&next.Tags)
	}
	remembered := min(max(movesRemembered/(moves+1), leastUndone), mostUndone)
	s.past = append(slices.Delete(s.past, 0, max(len(s.past)+1-remembered, 0)), before)
	s.Game, s.future, s.preview = next, nil, preview{}
	return s.changed(before.game, reply)
}

// edit is change for one that is always made, and only to the tree.
func (s *Session) edit(do func() session.Reply) session.Reply {
	return s.change(func(*pgn.Game) (session.Reply, bool) { return do(), true })
}

func withinLimits(moves, nesting, tags int) error {
	switch {
	case moves > maxMoves:
		return errors.New("the study would have more than the limit of 250,000 moves")
	case nesting > maxNesting:
		return errors.New("variations would be nested deeper than the limit of 200")
	case tags > maxTags:
		return errors.New("the study would have more than the limit of 900 tags")
	}
	return nil
}

// changed brings all that depends on the game up to date.
func (s *Session) changed(before *pgn.Game, reply session.Reply) session.Reply {
	s.unplaced, s.Telling, s.sealed = 0, nil, nil
	s.keepDraft()
	if before.Result != s.Game.Result {
		s.concluded = s.Game
	}
	moved := !sameMoves(before, s.Game)
	if moved || before.Result != s.Game.Result {
		s.describe()
	}
	if moved || !slices.Equal(before.Tags, s.Game.Tags) {
		s.nameOpening()
	}
	if moved && s.Review() != nil {
		reply.Text = words.Join(" ", reply.Text, s.reviewAnew().Text)
	}
	return reply
}

func sameMoves(a, b *pgn.Game) bool {
	return a.Start == b.Start && slices.EqualFunc(a.Main.Plies, b.Main.Plies, func(x, y pgn.Ply) bool { return x.Move == y.Move })
}

// keepTrue mends what a game says about its main line, now that this has changed. A result that the board
// gave goes with the moves that brought it about.
func keepTrue(g, before *pgn.Game) {
	if g.Tags.Get("PlyCount") != "" {
		g.Tags.Set("PlyCount", strconv.Itoa(len(g.Main.Plies)))
	}
	if result := resultOnBoard(g); result != pgn.Unfinished || g.Result == before.Result && resultOnBoard(before) == before.Result {
		g.Result = result
	}
}

func resultOnBoard(g *pgn.Game) string {
	switch end, started := g.End(); {
	case !started || end.HasMoves():
		return pgn.Unfinished
	case !end.InCheck():
		return string(game.Draw)
	case end.Turn() == engine.White:
		return string(game.BlackWins)
	}
	return string(game.WhiteWins)
}

// travel takes the last version of one list, and puts the present one on the other.
func (s *Session) travel(from, to *[]version, said string) session.Reply {
	last := len(*from) - 1
	now, then := s.version(), (*from)[last]
	*from, *to, s.waiting = (*from)[:last], append(*to, now), then.waiting
	s.load(then.game, then.at)
	return s.changed(now.game, session.Reply{Text: said})
}

func (s *Session) undo() session.Reply { return s.travel(&s.past, &s.future, "Undone.") }

func (s *Session) redo() session.Reply { return s.travel(&s.future, &s.past, "Done again.") }

func named(n *movetree.Node) string { return text.Numbered(n.Parent.Position, n.Move) }

func (s *Session) promote() session.Reply {
	return s.edit(func() session.Reply {
		first := s.at.Variation()
		if s.at.Promote(); s.at.Variation() == nil {
			return s.newMainLine("%s is now the main line.", first)
		}
		return session.Say("%s is promoted.", named(first))
	})
}

// newMainLine points out a result that may have belonged to the old one.
func (s *Session) newMainLine(format string, n *movetree.Node) session.Reply {
	reply := session.Say(format, named(n))
	if s.Game.Result != pgn.Unfinished && s.Game.Result != resultOnBoard(s.Game) {
		reply.Text += " The result is still " + s.Game.Result + "; say result to change it."
	}
	return reply
}

func (s *Session) makeMainLine() session.Reply {
	return s.edit(func() session.Reply {
		s.at.MakeMainLine()
		return s.newMainLine("%s is now in the main line.", s.at)
	})
}

func (s *Session) delete() session.Reply {
	return s.edit(func() session.Reply {
		gone := named(s.at)
		if after, _ := s.at.Size(); after > 0 {
			gone += " and " + words.Count(after, "move") + " after it"
		}
		s.at = s.at.Delete()
		return session.Say("Deleted %s. Say undo to take that back.", gone)
	})
}
