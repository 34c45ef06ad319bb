package study

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/lessons/atlas"
	"github.com/backrank/backrank/variants"
)

var staysPut = session.Reply{Aloud: "The board stays as it is."}

// Show puts a position on the board.
func (s *Session) Show(at *movetree.Node) session.Reply {
	if at == s.at && s.unplaced == 0 && s.Telling == nil {
		return staysPut
	}
	s.at, s.unplaced, s.Telling, s.sealed = at, 0, nil, nil
	if s.preview.first != nil && !at.Within(s.preview.first) {
		s.closePreview()
	}
	return session.Reply{}
}

// Placed returns the Play&Start as far as it is on the board, and false if the board shows a position.
func (s *Session) Placed() (variants.PlayStart, bool) {
	if s.Board().At != nil {
		return variants.PlayStart{}, false
	}
	files := s.Game.PlayStart.Files()
	built, _ := s.Game.Variant.PlayStart() // it has been built once
	for _, file := range files[:len(files)-s.unplaced] {
		built, _ = built.Place(file)
	}
	return built, true
}

// Placements counts the turns of the game's Play&Start, if it had one.
func (s *Session) Placements() int {
	if s.Game.PlayStart == nil {
		return 0
	}
	return len(s.Game.PlayStart.Files())
}

// ShowPlaced puts the Play&Start on the board after so many turns. After the last, that is the start.
func (s *Session) ShowPlaced(turns int) session.Reply {
	unplaced := s.Placements() - min(max(turns, 0), s.Placements())
	if s.at == s.Root() && s.unplaced == unplaced && s.Telling == nil {
		return staysPut
	}
	s.Show(s.Root())
	s.unplaced = unplaced
	return session.Reply{}
}

// Placing returns the review's word on each turn of the Play&Start, if it has any.
func (s *Session) Placing() []atlas.Judgement { return s.reviewer.Placing() }

func (s *Session) lastPlacement() string {
	built, _ := s.Placed()
	turn := len(built.Files()) - 1
	if turn < 0 {
		return "Play&Start: nothing is placed yet. " + text.StartsLeft(built)
	}
	if judged := s.Placing(); turn < len(judged) {
		return fmt.Sprintf("Placement %d of %d: %s", turn+1, len(built.Order()), judged[turn])
	}
	return fmt.Sprintf("Placement %d of %d: %s puts a %s on the %c-file. %s", turn+1, len(built.Order()), engine.Color(turn%2).Title(),
		engine.KindOf(built.Order()[turn]), 'a'+built.Files()[turn], text.StartsLeft(built))
}

// step goes on or back by one move or placement.
func (s *Session) step(by int) session.Reply {
	if s.Board().At == nil || s.at.Parent == nil && by < 0 {
		return s.ShowPlaced(s.Placements() - s.unplaced + by)
	}
	return s.Show(s.at.At(s.at.Ply + by))
}

// toStart goes to the first position, and from there to before any placements. With a start, it sets that up.
func (s *Session) toStart(start string) session.Reply {
	switch {
	case start != "":
		return s.setUp(start)
	case s.at == s.Root():
		return s.ShowPlaced(0)
	}
	return s.Show(s.Root())
}

func (s *Session) toEnd() session.Reply {
	if s.at == nil {
		return s.ShowPlaced(s.Placements())
	}
	return s.Show(s.at.End())
}

func (s *Session) follow(number string) session.Reply {
	n, _ := strconv.Atoi(number)
	if n < 1 || n > len(s.at.Children) {
		return session.Refuse(fmt.Sprintf("the lines here run from 1 to %d", len(s.at.Children)))
	}
	return s.Show(s.at.Children[n-1])
}

// switchLine goes round the moves that could be played in place of the one on the board, or of its variation.
func (s *Session) switchLine(by int) session.Reply {
	from := s.at
	if len(from.Alternatives()) == 0 {
		from = from.Variation()
	}
	if from == nil {
		return session.Say("No other move has been tried in place of this one.")
	}
	ways := from.Parent.Children
	return s.Show(ways[(slices.Index(ways, from)+by+len(ways))%len(ways)])
}

// toFork goes along the line to the nearest position with several ways on, or else to the line's end.
func (s *Session) toFork(by int) session.Reply {
	at := s.at.At(s.at.Ply + by)
	for len(at.Children) == 1 && at.Parent != nil {
		at = at.At(at.Ply + by)
	}
	return s.Show(at)
}

// leave closes the story, or goes back to where the variation began.
func (s *Session) leave() session.Reply {
	switch {
	case s.Telling != nil:
		return s.Show(s.at)
	case s.preview.from != nil:
		return s.Show(s.preview.from)
	}
	return s.Show(s.at.Variation().Parent)
}
