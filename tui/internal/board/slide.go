package board

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/backrank/backrank/engine"
)

const (
	// slideTime is long enough for the eye to find a move, and too short to keep anyone waiting.
	slideTime = 160 * time.Millisecond
	// SlideFrame is the time between two frames of a slide.
	SlideFrame = 20 * time.Millisecond
)

// A trip is a piece on its way, from 0 to 1 of it.
type trip struct {
	piece engine.Piece
	engine.Path
	done float64
}

// A Slide watches one picture follow another, and shows a move between them as movement. So every
// screen has that, forwards and backwards, by marking its last move. The zero value has seen nothing.
type Slide struct {
	before, latest Picture
	// trips go one after the other, from began.
	trips []trip
	began time.Time
	// midway is set while the picture last given out was not the final one.
	midway bool
}

// Moving reports whether another frame is due.
func (s *Slide) Moving(now time.Time) bool {
	return s.midway && now.Sub(s.began) < time.Second // or else the board has left the screen
}

// Follow returns the picture as it is to be shown now.
func (s *Slide) Follow(p Picture, now time.Time) Picture {
	if changed := changes(&s.latest, &p); len(changed) > 0 || p.files != s.latest.files {
		s.before, s.trips, s.began = s.latest, tripsBetween(&s.latest, &p, changed), now
	}
	s.latest = p
	elapsed := float64(now.Sub(s.began)+SlideFrame) / float64(slideTime)
	if s.midway = elapsed < float64(len(s.trips)) && !p.Hidden; !s.midway {
		return p
	}
	for i, t := range s.trips {
		// Whatever is taken stays until the piece arrives.
		p.at(t.To).piece = s.before.at(t.To).piece
		if slices.ContainsFunc(s.trips, func(other trip) bool { return other.From == t.To }) {
			p.at(t.To).piece = engine.NoPiece
		}
		t.done = 1 - math.Pow(1-min(max(elapsed-float64(i), 0), 1), 2)
		p.trips = append(p.trips, t)
	}
	return p
}

func changes(before, after *Picture) (changed []engine.Square) {
	for rank := range engine.Ranks {
		for file := range after.files {
			if before.squares[rank][file].piece != after.squares[rank][file].piece {
				changed = append(changed, engine.SquareAt(file, rank))
			}
		}
	}
	return changed
}

// tripsBetween finds the move that the later picture marks, or else the taking back of the one that the
// earlier marks. A castling changes four squares, and any more is a jump to another position.
func tripsBetween(before, after *Picture, changed []engine.Square) (trips []trip) {
	if len(changed) > 4 || before.files != after.files {
		return nil
	}
	for _, marked := range [...]*Picture{after, before} {
		for _, to := range changed {
			for _, from := range changed {
				left, came := before.at(from).piece, after.at(to).piece
				promoted := after.at(from).piece == engine.NoPiece && to.Rank() == left.Color().Other().HomeRank() &&
					left.Kind() == engine.Pawn && came.Color() == left.Color()
				if came != engine.NoPiece && (left == came || promoted) && marked.at(from).has(LastMove) && marked.at(to).has(LastMove) {
					trips = append(trips, trip{piece: left, Path: engine.Path{From: from, To: to}})
				}
			}
		}
		if len(trips) > 0 {
			break
		}
	}
	slices.SortFunc(trips, func(a, b trip) int { return int(b.piece.Kind()) - int(a.piece.Kind()) }) // the king goes first
	return trips[:min(len(trips), 2)]
}

// A glider is a trip between two places of the board as it is seen.
type glider struct {
	piece    engine.Piece
	from, to image.Point
	done     float64
}

// at is the top left of the piece, on a board whose squares have that size.
func (g glider) at(square image.Point) image.Point {
	along := func(from, to, size int) int {
		return int(math.Round((float64(from) + float64(to-from)*g.done) * float64(size)))
	}
	return image.Pt(along(g.from.X, g.to.X, square.X), along(g.from.Y, g.to.Y, square.Y))
}
