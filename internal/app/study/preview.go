package study

import (
	"cmp"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/render/text"
)

// A preview is one of the review's lines on the board. It is in the tree only until the board leaves it,
// unless an edit is made meanwhile.
type preview struct {
	title string
	// first is its first move, and from is where the board stood before.
	first, from *movetree.Node
}

// Preview names the review's line that is on the board, or is empty.
func (s *Session) Preview() string { return s.preview.title }

// playOut opens one of the engine's lines at its first move, so many plies back from the judged move.
func (s *Session) playOut(title string, back int, line []engine.Move) session.Reply {
	from := cmp.Or(s.preview.from, s.at)
	s.Show(from)
	fork := from.At(from.Ply - back).Sequel()
	first := fork.Add(line...).At(fork.Ply + 1)
	s.Show(first)
	s.preview = preview{title, first, from}
	return session.Reply{Aloud: title + ": " + text.SpokenLine(fork.Position, line) + " Say forward to step through it, or leave."}
}

func (s *Session) closePreview() {
	first := s.preview.first
	s.preview = preview{}
	// The board may be on the move that was repeated only to lead into the line.
	if before := first.Delete(); s.at == first.Parent {
		s.at = before
	}
}

func (s *Session) keepPreview() session.Reply {
	return s.edit(func() session.Reply { return session.Say("The line is now part of the study.") })
}
