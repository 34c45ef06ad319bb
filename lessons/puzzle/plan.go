package puzzle

import (
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// A plan is a start and the squares of one of its castlings, without the faults.
type plan struct {
	engine.Castling
	start variants.Start
}

// rank is the castler's home rank in the start.
func (p plan) rank() string {
	return [...]string{engine.White: p.start.White, engine.Black: p.start.Black}[p.Color]
}

func (p plan) files() (king, rook int) { return p.King.From.File(), p.Rook.From.File() }

// A filter tells which plans will do.
type filter func(plan) bool

func anyPlan(plan) bool { return true }

func hasRoom(p plan) bool { return p.King.To != engine.NoSquare }

// soonClear is for a second try. A long way is seldom cleared in a short game, above all on ten files.
func soonClear(p plan) bool { return hasRoom(p) && len(needed(p.Castling)) <= 4 }

func (f filter) and(other filter) filter {
	return func(p plan) bool { return f(p) && other(p) }
}

// sample is how many starts are drawn for a choice of plans. The rarest pair of files is in about one
// Chess960 start in 50, so it is all but always among them.
const sample = 400

// plans draws starts, and lists the wanted castlings in them for one colour.
func (s *Source) plans(wanted filter) []plan {
	c := engine.Color(s.random.IntN(2))
	var plans []plan
	// Drawing is slow on ten files, so most of the last sample stays.
	for s.starts = s.starts[len(s.starts)/4:]; len(s.starts) < sample; {
		s.starts = append(s.starts, s.variant.Random(s.random))
	}
	for _, i := range s.random.Perm(sample) {
		for _, p := range plansOf(s.starts[i], c) {
			if wanted(p) {
				plans = append(plans, p)
			}
		}
	}
	return plans
}

// plansOf lists a player's castlings that have a right in a start. It only chooses among starts, too
// many to put to the explainer, and no answer comes from it.
func plansOf(start variants.Start, c engine.Color) []plan {
	p := plan{engine.Castling{Color: c}, start}
	home := func(file int) engine.Square { return engine.SquareAt(file, c.HomeRank()) }
	king := strings.IndexByte(p.rank(), 'K')
	var plans []plan
	for rook, letter := range p.rank() {
		if letter != 'R' || !start.Variant.CanHoldRight(king, rook) {
			continue
		}
		if p.Side = variants.Low; rook > king {
			p.Side = variants.High
		}
		p.King, p.Rook = engine.Path{From: home(king), To: engine.NoSquare}, engine.Path{From: home(rook), To: engine.NoSquare}
		if kingTo, rookTo, room := start.Variant.Landing(king, rook); room {
			p.King.To, p.Rook.To = home(kingTo), home(rookTo)
		}
		plans = append(plans, p)
	}
	return plans
}
