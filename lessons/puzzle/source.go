package puzzle

import (
	"math/rand/v2"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/variants"
)

// A Source deals one variant's puzzles without end. It goes round the kinds, the pairs of king and
// rook files, the faults and the tactics, so that a short run is already varied. It never looks at a
// clock, so a seed gives the same puzzles on any machine.
type Source struct {
	// Theme, if it is set, is one that every combination has.
	Theme string

	// deck holds the combinations that are still to be dealt.
	deck []listed
	// starts is the sample that games begin from, the oldest first.
	starts  []variants.Start
	variant *variants.Variant
	random  *rand.Rand
	// dealt counts how often each choice has been made.
	dealt map[choice]int
}

// A choice is one of the things that a Source takes in turn.
type choice struct {
	kind       Kind
	name       string
	king, rook int
}

// NewSource returns a source that draws on random, which it then owns.
func NewSource(v *variants.Variant, random *rand.Rand) *Source {
	return &Source{variant: v, random: random, dealt: map[choice]int{}}
}

// Deal returns a puzzle of a kind that [ParseKind] accepts for the variant.
func (s *Source) Deal(kind Kind) Puzzle {
	if kind == Mixed {
		kind = s.nextOf(Kinds(s.variant))
	}
	return kind.design().deal(s)
}

func (s *Source) nextOf(kinds []Kind) Kind {
	return inTurn(s, kinds, func(k Kind) choice { return choice{kind: k, name: "kind"} })
}

// inTurn picks at random among the options that have been picked least.
func inTurn[T any](s *Source, options []T, key func(T) choice) T {
	options = slices.Clone(options)
	s.random.Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
	picked := slices.MinFunc(options, func(a, b T) int { return s.dealt[key(a)] - s.dealt[key(b)] })
	s.dealt[key(picked)]++
	return picked
}

// anyRule tosses a coin between a legal castling and the next fault in turn.
func (s *Source) anyRule() engine.Rule {
	if s.random.IntN(2) == 0 {
		return judge.Legal
	}
	return inTurn(s, judge.RulesOf(s.variant), func(r engine.Rule) choice { return choice{kind: Legal, name: string(r)} })
}

// patience is how many games are played for a rare idea before a plainer one will do.
const patience = 12

func (s *Source) landing(wanted filter) Puzzle {
	for {
		if p, ok := s.try(Landing, wanted.and(hasRoom), landingIn); ok {
			return p
		}
	}
}

// legal deals a Legal puzzle with that answer, which must be possible in the variant.
func (s *Source) legal(rule engine.Rule) Puzzle {
	options := slices.DeleteFunc(slices.Clone(motifs), func(m motif) bool { return m.rule != rule })
	m := inTurn(s, options, func(m motif) choice { return choice{kind: Legal, name: m.name} })
	for ; ; m = options[0] {
		if p, ok := s.try(Legal, m.allows, m.in); ok {
			return p
		}
	}
}

func (s *Source) prepare() Puzzle {
	for easy, wanted := s.random.IntN(4) == 0, filter(hasRoom); ; easy, wanted = true, soonClear {
		if p, ok := s.try(prepare, wanted, func(g *game) (Puzzle, bool) { return prepareIn(g, easy) }); ok {
			return p
		}
	}
}

// try plays a few games for the pair of files whose turn it is, until one holds a puzzle.
func (s *Source) try(kind Kind, wanted filter, find func(*game) (Puzzle, bool)) (Puzzle, bool) {
	plans := s.plans(wanted)
	if len(plans) == 0 {
		return Puzzle{}, false
	}
	key := func(p plan) choice {
		king, rook := p.files()
		return choice{kind: kind, king: king, rook: rook}
	}
	picked := key(inTurn(s, plans, key))
	plans = slices.DeleteFunc(plans, func(p plan) bool { return key(p) != picked })
	for i := range patience {
		plan := plans[i%len(plans)]
		if p, ok := find(newGame(s.random, engine.NewPosition(plan.start), plan.Color, plan.Side)); ok {
			return p, true
		}
	}
	return Puzzle{}, false
}
