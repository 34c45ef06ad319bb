package explain

import (
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/material"
)

// unguards returns what the attacker's next move hits, if that move pays only because a guard has gone from a
// square: "the rook on a8", or "f8". Otherwise it is empty.
func (s strike) unguards(guard engine.Square) string {
	later := s.next()
	if !later.pays() {
		return ""
	}
	post := later.move().To()
	stillGuards := s.line[1].From() == guard && attacks(later.after(), s.line[1].To(), post)
	paidBefore := s.before.IsLegal(later.move()) &&
		(IsMate(s.before.Play(later.move())) || !s.mates && material.Exchange(s.before, later.move()) >= material.Exchange(later.before, later.move()))
	switch {
	case post == s.move().To() || post == s.line[1].To() || !attacks(s.before, guard, post) || stillGuards || paidBefore:
		return ""
	case later.takes() && !s.mates:
		return named(s.before, post)
	}
	return post.String()
}

func removingGuard(s strike) Fact {
	if len(s.line) < 3 {
		return Fact{}
	}
	if guard := material.Victim(s.move()); s.takes() {
		if post := s.unguards(guard); post != "" {
			return s.fact(squares(guard), "removes %s, which guards %s", named(s.before, guard), post)
		}
	}
	if guard := s.line[1].From(); s.standsFirm() && slices.Contains(s.menaced(), guard) && !fork(s).found() && !skewer(s).found() {
		if post := s.unguards(guard); post != "" {
			return s.fact(squares(guard), "drives off %s, which guards %s", named(s.before, guard), post)
		}
	}
	return Fact{}
}

// lured returns the piece that takes the one that has moved, and what it then no longer guards.
func (s strike) lured() (guard engine.Square, post string) {
	if len(s.line) < 3 || s.standsFirm() {
		return engine.NoSquare, ""
	}
	return s.line[1].From(), s.unguards(s.line[1].From())
}

func overload(s strike) Fact {
	if guard, post := s.lured(); post != "" && s.takes() {
		return s.fact(squares(guard), "overloads %s, which cannot guard both %s and %s", named(s.before, guard), named(s.before, material.Victim(s.move())), post)
	}
	return Fact{}
}

func deflection(s strike) Fact {
	if guard, post := s.lured(); post != "" && !s.takes() {
		return s.fact(squares(guard), "lures %s away from guarding %s", named(s.before, guard), post)
	}
	return Fact{}
}

// decoy gives something up to bring the king or the queen where the next move hits it.
func decoy(s strike) Fact {
	if len(s.line) < 3 || s.standsFirm() || material.Exchange(s.before, s.move()) >= 0 {
		return Fact{}
	}
	piece, later := s.line[1].From(), s.next()
	hits := slices.Contains(fork(later).Squares, s.move().To()) || slices.Contains(skewer(later).Squares, s.move().To()) ||
		slices.Contains(pin(later).Squares, s.move().To()) || slices.Contains(discovered(later).Squares, s.move().To())
	if hits || s.mates && piece == s.before.King(s.them()) && later.after().InCheck() {
		return s.fact(squares(piece), "draws %s to %s", named(s.before, piece), s.move().To())
	}
	return Fact{}
}

func (f Fact) found() bool { return f.Text != "" }
