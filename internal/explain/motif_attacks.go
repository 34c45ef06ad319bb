package explain

import (
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/material"
)

// menaced lists the enemy pieces that the moved piece menaces.
func (s strike) menaced() []engine.Square {
	after := s.after()
	return slices.DeleteFunc(enemies(after), func(target engine.Square) bool {
		return !slices.ContainsFunc(s.landings(), func(prong engine.Square) bool { return menaces(after, prong, target) })
	})
}

// standsFirm reports whether the reply does anything but take the piece that has moved.
func (s strike) standsFirm() bool {
	return len(s.line) > 1 && (s.line[1].IsCastling() || !slices.Contains(s.landings(), s.line[1].To()))
}

func fork(s strike) Fact {
	after, menaced := s.after(), s.menaced()
	// What is then taken was menaced too, though a check may have hidden that.
	targets := slices.DeleteFunc(enemies(after), func(target engine.Square) bool {
		return !slices.Contains(menaced, target) && (!after.InCheck() || !attacks(after, s.landings()[0], target) || !s.reapsInPlace(target))
	})
	reaped := slices.IndexFunc(targets, s.reapsInPlace)
	if s.mates || len(targets) < 2 || reaped < 0 || !s.standsFirm() || !slices.Contains(s.landings(), s.line[2].From()) {
		return Fact{}
	}
	// Pawns that are attacked by the way are not worth a word.
	targets = targets[:max(reaped+1, 2)]
	return s.fact(targets, "attacks %s at once", named(after, targets...))
}

// doubleAttack is a threat of mate, with an attack on something else.
func doubleAttack(s strike) Fact {
	after := s.after()
	if after.InCheck() || !s.standsFirm() {
		return Fact{}
	}
	passed := after.Play(engine.NullMove)
	targets, mate := s.menaced(), MateInOne(passed)
	if reaped := slices.IndexFunc(targets, s.reapsInPlace); mate != 0 && reaped >= 0 && mate.To() != targets[reaped] {
		return s.fact(squares(targets[reaped], after.King(s.them())), "threatens both %s and %s", passed.SAN(mate), named(after, targets[reaped]))
	}
	return Fact{}
}

func discovered(s strike) Fact {
	after, own := s.after(), s.menaced()
	for _, target := range enemies(after) {
		for _, slider := range after.Attackers(target, s.us()) {
			if slices.Contains(s.landings(), slider) || attacks(s.before, slider, target) || !menaces(after, slider, target) {
				continue
			}
			switch isCheck := target == after.King(s.them()); {
			case isCheck && slices.Contains(own, target):
				return s.fact(squares(target), "is a double check, with %s", named(after, slider))
			case isCheck && (s.mates || s.pays() || slices.ContainsFunc(own, s.reapsInPlace)):
				return s.fact(squares(target), "uncovers a check from %s", named(after, slider))
			case !isCheck && (s.reapsInPlace(target) && s.line[2].From() == slider || slices.ContainsFunc(own, s.reapsInPlace)):
				return s.fact(squares(target), "uncovers %s against %s", named(after, slider), named(after, target))
			}
		}
	}
	return Fact{}
}

func trapped(s strike) Fact {
	after := s.after()
	if after.InCheck() || s.mates {
		return Fact{}
	}
	for _, target := range enemies(after) {
		kind := after.At(target).Kind()
		isMenaced := slices.ContainsFunc(after.Attackers(target, s.us()), func(from engine.Square) bool { return menaces(after, from, target) })
		if kind == engine.King || kind == engine.Pawn || !isMenaced || !s.reaps(target, 2) || pinner(after, target) != engine.NoSquare || !s.standsFirm() && s.line[1].From() != target {
			continue
		}
		escapes := func(m engine.Move) bool {
			next := after.Play(m)
			return m.From() == target && !slices.ContainsFunc(material.CapturesOn(next, m.To()), func(capture engine.Move) bool {
				return material.Exchange(next, capture)-material.Gain(after, m) >= material.Pawn
			})
		}
		if !slices.ContainsFunc(after.Moves(), escapes) {
			return s.fact(squares(target), "traps %s, which has no safe square", named(after, target))
		}
	}
	return Fact{}
}

func hanging(s strike) Fact {
	net := material.Exchange(s.before, s.move())
	if !s.pays() || s.mates || 2*net < s.gain {
		return Fact{}
	}
	victim, how := material.Victim(s.move()), " and comes out ahead in the exchanges there"
	switch {
	case len(material.CapturesOn(s.after(), s.move().To())) == 0:
		how = ", and nothing can take back"
	case worth(s.before, s.move().From()) < worth(s.before, victim):
		how = " with a lesser piece"
	}
	return s.fact(squares(victim), "takes %s%s", named(s.before, victim), how)
}

// inBetween puts off a capture that is there already, for a check or another capture.
func inBetween(s strike) Fact {
	later := s.next()
	if s.mates || len(later.line) == 0 || !later.pays() || !s.after().InCheck() || s.line[1].To() == later.move().To() ||
		!s.before.IsLegal(later.move()) || later.move().From() == s.move().To() || material.Exchange(s.before, later.move()) <= 0 {
		return Fact{}
	}
	victim := material.Victim(later.move())
	return s.fact(squares(victim), "comes first, with check, and %s can still be taken", named(s.before, victim))
}
