package explain

import (
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/material"
)

// pinner returns the piece that pins one of the side to move, to its king or to a piece that it would then
// lose, or NoSquare.
func pinner(p engine.Position, front engine.Square) engine.Square {
	for _, slider := range p.Attackers(front, p.Turn().Other()) {
		rear := behind(p, slider, front)
		if rear == engine.NoSquare || worth(p, rear) <= worth(p, front) {
			continue
		}
		guards := slices.DeleteFunc(p.Attackers(rear, p.Turn()), func(s engine.Square) bool { return s == front })
		if worth(p, rear) > worth(p, slider) || len(guards) == 0 {
			return slider
		}
	}
	return engine.NoSquare
}

// pin makes a pin, attacks a pinned piece, or goes where only a pinned piece could take.
func pin(s strike) Fact {
	after, to := s.after(), s.landings()[0]
	for _, front := range enemies(after) {
		slider := pinner(after, front)
		if slider == engine.NoSquare {
			continue
		}
		rear := behind(after, slider, front)
		both, isWon := squares(front, rear), !s.mates && s.reaps(front, 2)
		switch {
		case slider == to && isWon && (s.standsFirm() || s.line[1].From() == front && after.At(rear).Kind() == engine.King):
			return s.fact(both, "pins %s to %s", named(after, front), named(after, rear))
		case slider != to && isWon && s.standsFirm() && menaces(after, to, front):
			return s.fact(both, "attacks %s, which is pinned to %s", named(after, front), named(after, rear))
		case slider != to && attacks(after, front, to) && (s.pays() || s.mates && after.InCheck() || slices.ContainsFunc(s.menaced(), s.reapsInPlace)) &&
			(len(s.line) == 1 || s.standsFirm()) && wouldPay(s, front) && behind(after, slider, to) != front && behind(after, slider, front) != to:
			return s.fact(both, "works because %s is pinned to %s", named(after, front), named(after, rear))
		}
	}
	return Fact{}
}

// wouldPay reports whether taking the moved piece would spoil the strike, if the guard were free to.
func wouldPay(s strike, guard engine.Square) bool {
	after, to := s.after(), s.move().To()
	backed := 0
	if len(after.Attackers(to, s.us())) > 0 {
		backed = worth(after, guard)
	}
	return s.mates || material.Gain(s.before, s.move())-worth(after, to)+backed < material.Pawn
}

func skewer(s strike) Fact {
	after, slider := s.after(), s.landings()[0]
	for _, front := range s.menaced() {
		rear := behind(after, slider, front)
		if !s.mates && rear != engine.NoSquare && worth(after, front) >= worth(after, rear) && s.reapsInPlace(rear) && s.line[1].From() == front && s.line[2].From() == slider {
			return s.fact(squares(front, rear), "skewers %s and %s behind it", named(after, front), named(after, rear))
		}
	}
	return Fact{}
}

func backRank(s strike) Fact {
	after := s.after()
	king := after.King(s.them())
	if !IsMate(after) || king.Rank() != s.them().HomeRank() || after.Attackers(king, s.us())[0].Rank() != king.Rank() {
		return Fact{}
	}
	shut, ahead := 0, min(max(king.Rank(), 1), engine.Ranks-2)
	for file := max(king.File()-1, 0); file <= min(king.File()+1, after.Variant().Files()-1); file++ {
		if piece := after.At(engine.SquareAt(file, ahead)); piece != engine.NoPiece && piece.Color() == s.them() {
			shut++
		}
	}
	if shut < 2 {
		return Fact{}
	}
	return s.fact(squares(king), "mates on the back rank, where the king's own men shut it in")
}

func promotion(s strike) Fact {
	if kind := s.move().Promotion(); kind != engine.NoKind {
		return s.fact(nil, "makes a new %s", kind)
	}
	return Fact{}
}
