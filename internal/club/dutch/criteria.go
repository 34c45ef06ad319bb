package dutch

import (
	"slices"

	"github.com/backrank/backrank/engine"
)

// A Criterion is [C1] to [C21] by its number, or one of the two that stand for the order of candidates.
type Criterion int

// The criteria of Article 2, and the orders of Article 4.
const (
	Rematch Criterion = iota + 1
	SecondBye
	ColourLimit
	Completion
	ByeScore
	FloaterCount
	FloaterScores
	NextBracket
	ByeUnplayed
	TopscorerDifference
	TopscorerRun
	Preferences
	StrongPreferences
	DownAgain
	UpAgain
	DownAfterTwo
	UpAfterTwo
	FarDownAgain
	FarUpAgain
	FarDownAfterTwo
	FarUpAfterTwo
	Exchange
	Transposition
)

// absolute holds the criteria that no pair may break. Of the two players, b may be the bye.
var absolute = []struct {
	Criterion
	brokenBy func(a, b *player) bool
}{
	{Rematch, func(a, b *player) bool { return slices.Contains(a.met, b.number) }},
	{SecondBye, func(a, b *player) bool { return b.number == 0 && a.hadBye }},
	{ColourLimit, func(a, b *player) bool { return clash(a, b) == Absolute && !a.topscorer && !b.topscorer }},
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// legal applies [C1] to [C5], which concern the whole round. [C4] needs no step: the set holds only
// complete pairings.
func (s *search) legal() {
	for _, rule := range absolute {
		s.minimise(Verdict{Criterion: rule.Criterion}, len(s.players), func(u, v int) int {
			return count(rule.brokenBy(s.players[u], s.players[v]))
		})
	}
	s.byeScore = s.minimise(Verdict{Criterion: ByeScore}, len(s.players), func(u, v int) int {
		return count(s.isBye(v)) * s.players[u].score
	})
}

// fewestFloaters applies [C6] and [C7] to a bracket. Applied before the bracket above it is paired, they
// are that one's [C8].
func (b *bracket) fewestFloaters() {
	b.floaters = b.least(FloaterCount, func(_, v int) bool { return b.below(v) })
	b.byScore(FloaterScores, func(_, v int) bool { return b.below(v) })
}

// quality applies [C9] to [C21].
func (b *bracket) quality() {
	p := b.players
	// Nobody below has the score for the bye, so a lone floater must get it.
	if b.floaters == 1 && b.isBye(len(p)-1) && b.byeScore >= b.score {
		b.price(ByeUnplayed, func(u, v int) int { return count(b.isBye(v)) * p[u].unplayed })
	}

	b.topscorers(TopscorerDifference, func(p *player, c engine.Color) bool { return abs(p.difference+sign(c)) > 2 })
	b.topscorers(TopscorerRun, (*player).hadTwice)
	b.least(Preferences, func(u, v int) bool { return !b.below(v) && clash(p[u], p[v]) != None })
	b.least(StrongPreferences, func(u, v int) bool { return !b.below(v) && clash(p[u], p[v]) == Strong })

	downAgain := func(ago, u, v int) bool { return b.below(v) && p[u].floats[ago] == down }
	upAgain := func(ago, u, v int) bool { return b.movedDown(u) && !b.below(v) && p[v].floats[ago] == up }
	for ago, c := range [][2]Criterion{{DownAgain, UpAgain}, {DownAfterTwo, UpAfterTwo}} {
		b.least(c[0], func(u, v int) bool { return !b.movedDown(u) && downAgain(ago, u, v) })
		b.least(c[1], func(u, v int) bool { return upAgain(ago, u, v) })
	}
	// Among players moved down from one score, those who move on again have the larger difference.
	for ago, c := range [][2]Criterion{{FarDownAgain, FarUpAgain}, {FarDownAfterTwo, FarUpAfterTwo}} {
		b.byScore(c[0], func(u, v int) bool { return downAgain(ago, u, v) })
		b.byScore(c[1], func(u, v int) bool { return upAgain(ago, u, v) })
	}
}

// topscorers minimises the topscorers, and their opponents, whom their colour would take past a limit.
func (b *bracket) topscorers(c Criterion, past func(*player, engine.Color) bool) {
	if !b.players[0].topscorer {
		return
	}
	b.price(c, func(u, v int) int {
		high, low := b.players[u], b.players[v]
		if b.below(v) || !high.topscorer {
			return 0
		}
		colour, _ := allocate(high, low, b.initial)
		return count(past(high, colour)) + count(past(low, colour.Other()))
	})
}
