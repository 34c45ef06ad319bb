package dutch

import (
	"cmp"
	"context"
	"slices"

	"github.com/backrank/backrank/engine"
)

// A Verdict names the first criterion by which one pairing is worse than another. The zero value is none.
type Verdict struct {
	Criterion Criterion
	// Score is the bracket's, from FloaterCount on.
	Score int
	// Player is the one who would get a later opponent, for a Transposition, or who would float again, from
	// DownAgain to FarUpAfterTwo.
	Player int
	// Pair is the one that breaks an absolute criterion, where that is not the pair that was asked about.
	Pair Pair
}

// A Role is where a bracket's first candidate puts a player.
type Role uint8

// The roles. A Host is the opponent of a player who was moved down, and one in Limbo is moved down again.
const (
	UpperHalf Role = iota
	LowerHalf
	LeftOver
	MovedDown
	Host
	Limbo
)

// A Stage is a player's time in one bracket.
type Stage struct {
	Role  Role
	Score int
	// For the first three roles: Size of the Group on this score meet nobody who was moved down, and Spare of
	// those get no game here. Place counts from 1 among the Size.
	Place, Size, Group, Spare int
	// First is the opponent that was tried first, or 0.
	First int
	// Refused says why the player did not get what their role gives. If Whole is set, the fault is not in their
	// own lot but elsewhere in the bracket's first candidate.
	Refused Verdict
	Whole   bool

	// tried is that candidate, as far as it was made.
	tried []Pair
}

func (b *bracket) note(u int, stage Stage, first int) {
	stage.Score = b.score
	if first != none {
		stage.First = b.players[first].number
	}
	b.stages[b.players[u].number] = append(b.stages[b.players[u].number], stage)
}

func (s *search) pair(u, v int) Pair { return Pair{s.players[u].number, s.players[v].number} }

// noteRemainder notes the first candidate of those who are left after the pairs of the moved-down players.
func (b *bracket) noteRemainder(remainder []int, pairs int, tried []Pair) {
	for i := range pairs {
		tried = append(tried, b.pair(remainder[i], remainder[i+pairs]))
	}
	spare := len(remainder) - 2*pairs
	if spare == 1 && b.end < len(b.players) && b.isBye(b.end) {
		tried = append(tried, b.pair(remainder[2*pairs], b.end))
	}
	for i, u := range remainder {
		stage, first := Stage{Role: LeftOver, Place: i + 1, Size: len(remainder), Group: b.end - b.start, Spare: spare, tried: tried}, none
		switch {
		case i < pairs:
			stage.Role, first = UpperHalf, remainder[i+pairs]
		case i < 2*pairs:
			stage.Role, first = LowerHalf, remainder[i-pairs]
		case pairs == 0 && spare > 1:
			first = remainder[(i+1)%spare]
		}
		b.note(u, stage, first)
	}
}

// A Seat is a player's claim to a colour.
type Seat struct {
	Number, Score int
	Colours       []engine.Color
	Wants         Preference
	// Seed is the pairing number among those who have arrived.
	Seed int
}

// An Account is what the pairing established about one player.
type Account struct {
	// Player and Opponent have the number 0 for the bye.
	Player, Opponent Seat
	Stages           []Stage
	Colour           engine.Color
	Rule             ColourRule
	// Spared, for the player with the bye, holds the few lowest in the ranking who might have had it.
	Spared []Alternative
}

// An Alternative is another player, and why they were not chosen.
type Alternative struct {
	Number  int
	Refused Verdict
}

// maxSpared keeps an account short, since each alternative may cost a pairing.
const maxSpared = 3

// Why accounts for the pairing of a player who is not absent.
func (f Field) Why(ctx context.Context, number int) (Account, error) {
	s := f.search(ctx, nil)
	u := s.vertex(number)
	v := s.set.Mate(u)
	p, q := s.players[u], s.players[v]
	a := Account{Player: Seat{p.number, p.score, p.colours, p.wants, p.seed}, Opponent: Seat{q.number, q.score, q.colours, q.wants, q.seed}, Stages: s.stages[number]}
	a.Colour, a.Rule = allocate(s.players[min(u, v)], s.players[max(u, v)], f.Initial)
	a.Colour ^= engine.Color(count(u > v))
	for i, stage := range a.Stages {
		switch at := &a.Stages[i]; {
		case stage.First != 0 && stage.First != q.number:
			// To lose by the order of candidates is no reason: the first candidate lost by a criterion.
			if at.Refused = f.refuse(s, Pair{number, stage.First}); at.Refused.Criterion >= Exchange {
				at.Refused, at.Whole = f.refuseAll(s, stage.Score, stage.tried), stage.Role != MovedDown
			}
		case stage.Role == LeftOver && !s.isBye(v) && q.score == stage.Score:
			at.Refused, at.Whole = f.refuseAll(s, stage.Score, stage.tried), true
		}
	}
	for w := v - 1; s.isBye(v) && w > u && len(a.Spared) < maxSpared; w-- {
		other := s.players[w].number
		a.Spared = append(a.Spared, Alternative{other, f.refuse(s, Pair{other, 0})})
	}
	return a, ctx.Err()
}

// WhyNot says why two players who are not absent do not meet.
func (f Field) WhyNot(ctx context.Context, pair Pair) (Verdict, error) {
	return f.refuse(f.search(ctx, nil), pair), ctx.Err()
}

// refuse pairs the round again around one pair, keeping the brackets above it, and sees what suffers first.
func (f Field) refuse(best *search, pair Pair) Verdict {
	u, v := best.vertex(pair[0]), best.vertex(pair[1])
	u, v = min(u, v), max(u, v)
	if c := best.bars(u, v); c != 0 {
		return Verdict{Criterion: c}
	}
	// The bracket at stake is the first that would lose a pair or gain one.
	score := 0
	for _, w := range []int{v, max(u, best.set.Mate(u)), max(v, best.set.Mate(v))} {
		score = max(score, best.players[w].score)
	}
	return f.refuseAll(best, score, []Pair{pair})
}

// bars returns the absolute criterion that a pair breaks, or 0.
func (s *search) bars(u, v int) Criterion {
	for _, rule := range absolute {
		if rule.brokenBy(s.players[min(u, v)], s.players[max(u, v)]) {
			return rule.Criterion
		}
	}
	return 0
}

// refuseAll is refuse for several pairs of the bracket with a score.
func (f Field) refuseAll(best *search, score int, pairs []Pair) Verdict {
	for _, pair := range pairs {
		if u, v := best.vertex(pair[0]), best.vertex(pair[1]); best.set.Mate(u) != v && best.bars(u, v) != 0 {
			return Verdict{Criterion: best.bars(u, v), Pair: pair}
		}
	}
	given := slices.Clone(pairs)
	for w, p := range best.players {
		if mate := best.set.Mate(w); mate < w && p.score > score {
			given = append(given, Pair{best.players[mate].number, p.number})
		}
	}
	verdict := best.against(f.search(best.ctx, given))
	switch c := verdict.Criterion; {
	case c >= Rematch && c <= ColourLimit:
		verdict.Criterion = Completion
	case (c == FloaterCount || c == FloaterScores) && verdict.Score < score:
		verdict.Criterion = NextBracket
	}
	return verdict
}

// against finds where another search first did worse. Until then the two take the same steps.
func (s *search) against(other *search) Verdict {
	for i, step := range s.trace[:min(len(s.trace), len(other.trace))] {
		if step != other.trace[i] {
			return s.blame(other, step.Verdict)
		}
	}
	return Verdict{}
}

// blame names the player who would float again in another search, and does not in this one, or not as far.
func (s *search) blame(other *search, v Verdict) Verdict {
	if v.Criterion < DownAgain || v.Criterion > FarUpAfterTwo {
		return v
	}
	ago, way := (v.Criterion-DownAgain)/2%2, [...]float{down, up}[(v.Criterion-DownAgain)%2]
	for u, p := range s.players {
		ours, theirs := s.players[s.set.Mate(u)], s.players[other.set.Mate(u)]
		suffers := p.score == v.Score && other.floatOf(u) == way && s.floatOf(u) != way
		switch {
		case v.Criterion < FarDownAgain:
		case way == down:
			suffers = p.score > v.Score && ours.number != 0 && ours.score == v.Score && (theirs.number == 0 || theirs.score < v.Score)
		default:
			suffers = p.score == v.Score && theirs.score > max(ours.score, p.score)
		}
		if suffers && p.floats[ago] == way {
			v.Player = p.number
		}
	}
	return v
}

func (s *search) floatOf(u int) float {
	if v := s.set.Mate(u); !s.isBye(v) {
		return float(cmp.Compare(s.players[v].score, s.players[u].score))
	}
	return down
}

// Judge says by which criterion a pairing of all who are not absent is worse than that of the rules.
func (f Field) Judge(ctx context.Context, pairs []Pair) (Verdict, error) {
	return f.search(ctx, nil).against(f.search(ctx, pairs)), ctx.Err()
}

// A Breach is a pair that breaks an absolute criterion.
type Breach struct {
	Criterion Criterion
	Pair      Pair
	// Player, for ColourLimit, is the one who gets a colour once too often.
	Player int
}

// Breaches lists what is illegal in some pairs, with their colours as they stand.
func (f Field) Breaches(pairs []Pair) (all []Breach) {
	for _, pair := range pairs {
		a, b := f.player(pair[0], 0), &player{}
		if pair[1] != 0 {
			b = f.player(pair[1], 0)
		}
		for _, rule := range absolute[:SecondBye] {
			if rule.brokenBy(a, b) {
				all = append(all, Breach{Criterion: rule.Criterion, Pair: pair})
			}
		}
		excused := b.number == 0 || clash(a, b) == Absolute && (a.topscorer || b.topscorer)
		for colour, p := range []*player{a, b} {
			if !excused && p.wants == (Preference{engine.Color(colour).Other(), Absolute}) {
				all = append(all, Breach{ColourLimit, pair, p.number})
			}
		}
	}
	return all
}

// Seat gives their colours to any two players, as 5.2 does.
func (f Field) Seat(pair Pair) Pair {
	f.Entrants = slices.Clone(f.Entrants)
	f.Entrants[pair[0]-1].Absent, f.Entrants[pair[1]-1].Absent = false, false
	s := search{players: f.ranked()}
	return seat(s.players[s.vertex(pair[0])], s.players[s.vertex(pair[1])], f.Initial)
}
