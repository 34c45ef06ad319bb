package study

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/words"
)

// maxTyped is the most that is read as moves for this board, in bytes. A longer paste opens as a game of its own.
const maxTyped = 32 << 10

// waiting holds moves that could not be played when they were typed, or since a correction. The first was
// due after so many plies.
type waiting struct {
	moves []string
	ply   int
}

// Read takes moves, a move's number, a glyph or a result and, on an empty board, a start. A move in place of the
// error on the board is a try at it.
func (s *Session) Read(line string) session.Reply {
	if s.at == nil {
		return session.Refuse(session.NoPosition)
	}
	numbered, isNumber := s.at.Numbered(line)
	if _, isStart := s.at.Position.Start(); isStart && s.isBlank() {
		if _, _, err := s.startOf(line); err == nil || isNumber && !strings.ContainsAny(line, ".…") {
			return s.setUp(line)
		}
	}
	if end := s.at.End(); isNumber && numbered == end && end.Parent != nil && end == s.at {
		return session.Say("This line ends with %s.", named(end))
	} else if isNumber {
		return s.Show(numbered)
	}
	if _, isResult := movetree.ParseResult(line); isResult {
		return s.setResult(line)
	}
	if _, isGlyph := movetree.ParseGlyph(line); isGlyph {
		return s.glyph(line)
	}
	if s.isTry(line) {
		return s.retry(s.at.Ply-1, line)
	}
	if !isMoves(line) {
		return s.openPasted(line)
	}
	return s.enter(s.at.Read(line, s.Letters()))
}

// isMoves reports whether a text is short, and no position, file or game with tags.
func isMoves(text string) bool {
	file, err := pgnfile.Pasted(text, nil)
	return len(text) <= maxTyped && err == nil && file.Text != nil && !strings.HasPrefix(string(file.Text), "[") && !strings.Contains(text, "\n[")
}

// paste plays moves that fit the board, and opens anything else.
func (s *Session) paste(text string) session.Reply {
	if s.at != nil && isMoves(text) {
		// A whole game from another start may well begin with a move or two that fit.
		if typed := s.at.Read(text, s.Letters()); typed.Err == nil || typed.Last.Parent != nil && (s.isBlank() || typed.From.Parent != nil) {
			return s.enter(typed)
		}
	}
	return s.openPasted(text)
}

func (s *Session) openPasted(text string) session.Reply {
	file, err := pgnfile.Pasted(text, s.Game.Variant)
	if err != nil {
		return session.Reply{Err: err}
	}
	return session.Reply{Go: route.Study{File: file}}
}

// Move plays a legal move on the board.
func (s *Session) Move(m engine.Move) session.Reply {
	return s.enter(movetree.Typed{From: s.at, Last: movetree.New(s.at.Position).Add(m)})
}

// enter follows the moves as far as the tree has them, and adds the rest. Those after the end of a game
// that has a result were not played in it, so they are a variation, unless its moves are being mended.
func (s *Session) enter(typed movetree.Typed) session.Reply {
	return s.change(func(next *pgn.Game) (session.Reply, bool) {
		var end *movetree.Node
		if s.Game.Result != pgn.Unfinished && sameMoves(s.Game, s.concluded) {
			end = s.Root().End()
		}
		var reply session.Reply
		at, grown := typed.From.Graft(typed.Last, end)
		switch {
		case !grown:
		case typed.From == end && at != end:
			reply.Text = "The game has ended, so this is a variation. Say mainline if it was played."
		case typed.From != s.at && typed.From == at.Parent && at.Variation() == at:
			reply.Text = "That is a variation. Say correct if it was played in place of " + named(at.Parent.Children[0]) + "."
		}
		if grown && s.preview.first != nil && at.Within(s.preview.first) {
			s.preview = preview{}
		}
		if typed.Err == nil || typed.Last.Parent != nil {
			s.Show(at)
		}
		if typed.Result != "" && typed.Result != next.Result && at.Variation() == nil && at.End().Position.HasMoves() {
			next.Result, grown = typed.Result, true
		}
		// A slip in mending must not take the place of the moves that wait.
		if len(typed.Unread) > max(1, len(s.Waiting())) && (typed.Last.Parent != nil || !errors.Is(typed.Err, engine.ErrUnreadable)) {
			s.waiting = waiting{typed.Unread, typed.UnreadPly}
		}
		s.refusedAt, reply.Err = at, s.refusal(typed)
		return reply, grown
	})
}

// RefusedAt is the position in which the last typed line stopped, which is not on the board if its number led elsewhere.
func (s *Session) RefusedAt() *movetree.Node { return s.refusedAt }

// refusal says where a line of several moves stopped, and how to get past some faults.
func (s *Session) refusal(typed movetree.Typed) error {
	refused, isMove := errors.AsType[*engine.MoveError](typed.Err)
	switch p := typed.Last.Position; {
	case !isMove:
		return typed.Err
	case typed.Last.Parent != nil:
		return fmt.Errorf("at %s's move %d, %w", p.Turn().Title(), p.MoveNumber(), typed.Err)
	case errors.Is(refused, engine.ErrUnreadable):
		return fmt.Errorf("%w; say help for the words", typed.Err)
	case errors.Is(refused, engine.ErrIllegal) && !p.InCheck() && p.HasMoves():
		if _, err := p.Play(engine.NullMove).ParseMoveIn(s.Letters(), refused.Text); err == nil {
			return fmt.Errorf("%w; %s is to move, and -- passes", typed.Err, p.Turn().Title())
		}
	}
	return typed.Err
}

// Waiting returns the moves that are still to be played by rest, as they were written but without their notes.
func (s *Session) Waiting() (moves []string) {
	if s.at == nil || s.at.End().Ply >= s.waiting.ply+len(s.waiting.moves) {
		return nil
	}
	for _, noted := range s.waiting.moves {
		move, _, _ := strings.Cut(noted, " ")
		moves = append(moves, move)
	}
	return moves
}

// rest plays the waiting moves at the end of the line. What has been added there since may replace the
// first of them, or may have been missing before them, so the reading that gets further is taken.
func (s *Session) rest() session.Reply {
	end, l := s.at.End(), s.Letters()
	from, replaced := end.At(s.waiting.ply), slices.Clone(s.waiting.moves)
	for i, supplied := range end.Path()[from.Ply:] {
		_, notes, _ := strings.Cut(replaced[i], " ")
		replaced[i] = l.Show(supplied.SAN()) + " " + notes
	}
	typed := from.ReadAgain(strings.Join(replaced, " "), l)
	if whole := end.ReadAgain(strings.Join(s.waiting.moves, " "), l); whole.Last.Ply > 0 && len(whole.Unread) <= len(typed.Unread) {
		typed = whole
	}
	if typed.From.Ply+typed.Last.Ply == end.Ply && typed.Result == "" {
		return session.Reply{Err: cmp.Or(s.refusal(typed), errors.New("no move is left to play"))}
	}
	reply := s.enter(typed)
	if typed.Dropped > 0 {
		reply.Text = words.Join(" ", reply.Text, variationsLost(typed.Dropped))
	}
	s.waiting = waiting{typed.Unread, typed.UnreadPly}
	s.keepDraft()
	return reply
}
