package dutch

import (
	"context"
	"slices"

	"github.com/backrank/backrank/engine"
)

// A Verdict names the first criterion by which one pairing is worse than another. The zero value is none.
type Verdict struct {
	Criterion Criterion
	// Score is the bracket's, from FloaterCount on.
	Score int
	// Player, for a Transposition, is the one who would get a later opponent.
	Player int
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
	// Place counts from 1 among the Size players who were left to be paired with each other. For the
	// last three roles Size is the whole bracket's.
	Place, Size int
	// First is the opponent that was tried first, or 0.
	First int
	// Refused says why First was not taken.
	Refused Verdict
}

func (b *bracket) note(u int, stage Stage, first int) {
	stage.Score = b.score
	if first != none {
		stage.First = b.players[first].number
	}
	b.stages[b.players[u].number] = append(b.stages[b.players[u].number], stage)
}

// A Seat is a player's claim to a colour.
type Seat struct {
	Number, Score int
	Colours       []engine.Color
	Wants         Preference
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
	a := Account{Player: Seat{p.number, p.score, p.colours, p.wants}, Opponent: Seat{q.number, q.score, q.colours, q.wants}, Stages: s.stages[number]}
	a.Colour, a.Rule = allocate(s.players[min(u, v)], s.players[max(u, v)], f.Initial)
	a.Colour ^= engine.Color(count(u > v))
	for i, stage := range a.Stages {
		if stage.First != 0 && stage.First != q.number {
			a.Stages[i].Refused = f.refuse(s, Pair{number, stage.First})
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
	for _, rule := range absolute {
		if rule.brokenBy(best.players[u], best.players[v]) {
			return Verdict{Criterion: rule.Criterion}
		}
	}
	// The bracket at stake is the first that would lose a pair or gain one.
	score := 0
	for _, w := range []int{v, max(u, best.set.Mate(u)), max(v, best.set.Mate(v))} {
		score = max(score, best.players[w].score)
	}
	given := []Pair{pair}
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
			return step.Verdict
		}
	}
	return Verdict{}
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
