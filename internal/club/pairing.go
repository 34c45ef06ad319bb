package club

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/backrank/backrank/internal/club/dutch"
	"github.com/backrank/backrank/internal/words"
)

// Field returns what the Dutch system pairs a round from: one that has been paired, or the next. With
// two games a round, the colour that counts is that of the first.
func (e *Event) Field(round int) dutch.Field {
	games := e.Games()
	halves := func(p Points) int { return int(2 * p) }
	f := dutch.Field{Initial: e.Initial, Final: round == e.Length(), Win: games * halves(e.Scoring.Win), Loss: games * halves(e.Scoring.Loss)}
	for i, card := range e.Cards() {
		var rounds []dutch.Round
		for entries := range slices.Chunk(card[:min(round*games, len(card))], games) {
			first := entries[0]
			rounds = append(rounds, dutch.Round{
				Paired: first.Opponent != 0 || first.Mark == AllocatedBye, Opponent: first.Opponent, Colour: first.Colour,
				Played: slices.ContainsFunc(entries, func(g Entry) bool { return g.Mark.Played() || g.Mark == Awaited }),
				Points: halves(e.Scoring.Total(entries)),
			})
		}
		absent := e.Players[i].Away(round)
		if round <= len(e.Rounds) {
			absent = !rounds[round-1].Paired
		}
		f.Entrants = append(f.Entrants, dutch.Entrant{Rounds: rounds[:round-1], Absent: absent})
	}
	return f
}

// AsPaired returns a copy of the event with the results on which a round was paired.
func (e *Event) AsPaired(round int) *Event {
	then := e.Clone()
	for _, old := range e.Rounds[round-1].Basis {
		if s, err := then.Slot(old.Fixture); err == nil {
			s.Result = old.Result
		}
	}
	return then
}

// A Proposal is a round as the rules would pair it.
type Proposal struct {
	Round int
	// Pairs has any bye last.
	Pairs []dutch.Pair
	// Breaches is empty unless no pairing is legal. Pairs is then the one that breaks the rules least.
	Breaches []dutch.Breach

	field dutch.Field
}

// ByTheRules pairs a round from those before it.
func (e *Event) ByTheRules(ctx context.Context, round int) (p Proposal, err error) {
	p = Proposal{Round: round, field: e.Field(round)}
	if e.System != Swiss {
		p.Pairs = e.scheduled(round)
		return p, nil
	}
	p.Pairs, err = p.field.Pair(ctx)
	p.Breaches = p.field.Breaches(p.Pairs)
	return p, err
}

// Pairable says why the next round cannot be paired, if it cannot.
func (e *Event) Pairable() error {
	next, present := len(e.Rounds)+1, 0
	for _, p := range e.Players {
		if !p.Away(next) {
			present++
		}
	}
	switch n := e.Unfinished(); {
	case len(e.Rounds) > 0 && next > e.Length():
		return fmt.Errorf("round %d was the last", next-1)
	case n > 0 && e.System == Swiss:
		return fmt.Errorf("round %d still lacks %s", n, words.Count(e.Rounds[n-1].Waiting(), "result"))
	case present < 2:
		return fmt.Errorf("round %d needs at least two players", next)
	}
	return nil
}

// Propose pairs the next round. That can take seconds, so it changes nothing: see [Event.Accept].
func (e *Event) Propose(ctx context.Context) (Proposal, error) {
	if err := e.Pairable(); err != nil {
		return Proposal{}, err
	}
	return e.ByTheRules(ctx, len(e.Rounds)+1)
}

// Accept adds a proposed round, unless the event has changed under it.
func (e *Event) Accept(p Proposal, now time.Time) (string, error) {
	if p.Round != len(e.Rounds)+1 || e.Pairable() != nil || !reflect.DeepEqual(p.field, e.Field(p.Round)) {
		return "", errors.New("the event was changed in another window while it was being paired; look, and pair again")
	}
	r := Round{Date: now.Format(time.DateOnly)}
	for _, pair := range p.Pairs {
		if pair[1] == 0 {
			r.Bye = pair[0]
			continue
		}
		r.Boards = append(r.Boards, e.dueBoard(pair))
	}
	did := fmt.Sprintf("Paired round %d.", p.Round)
	if n := e.Unfinished(); n > 0 {
		did += fmt.Sprintf(" Round %d still lacks %s; turn back to it for those.", n, words.Count(e.Rounds[n-1].Waiting(), "result"))
	}
	e.Rounds, e.Showing, e.ShowingRound = append(e.Rounds, r), ShowPairings, 0
	return did, nil
}

// forfeits gives a game's result by whether White and Black are missing.
var forfeits = map[[2]bool]Result{{true, false}: WhiteForfeits, {false, true}: BlackForfeits, {true, true}: BothForfeit}

func (e *Event) board(pair dutch.Pair) Board {
	return Board{White: pair[0], Black: pair[1], Games: make([]Game, e.Games())}
}

// dueBoard is a board that the system gives, on which whoever has withdrawn forfeits.
func (e *Event) dueBoard(pair dutch.Pair) Board {
	b := e.board(pair)
	for g := range b.Games {
		sides := b.Sides(g)
		b.Games[g].Result = forfeits[[2]bool{e.Players[sides[0]-1].Withdrawn, e.Players[sides[1]-1].Withdrawn}]
	}
	return b
}

// End makes the latest round of a Swiss its last.
func (e *Event) End() (string, error) {
	e.Planned = len(e.Rounds)
	return fmt.Sprintf("The event ends with round %d.", e.Planned), nil
}

// Unpair takes back the latest round, unless one of its games has been played.
func (e *Event) Unpair() (string, error) {
	n := len(e.Rounds)
	if _, err := e.Round(n); err != nil {
		return "", err
	}
	for _, s := range e.Slots(n) {
		if s.Result.Marks()[0].Played() {
			return "", fmt.Errorf("board %s of round %d has a result; clear that first, or overrule single boards", e.Label(s), n)
		}
	}
	before := e.Clone()
	e.Rounds, e.Showing = e.Rounds[:n-1], ShowStandings
	return words.Join(" ", fmt.Sprintf("Took back the pairing of round %d.", n), e.LetGo(before)), nil
}

// Pairs returns the round's boards, and then any bye.
func (r Round) Pairs() (pairs []dutch.Pair) {
	for _, b := range r.Boards {
		pairs = append(pairs, dutch.Pair{b.White, b.Black})
	}
	if r.Bye != 0 {
		pairs = append(pairs, dutch.Pair{r.Bye, 0})
	}
	return pairs
}

// Lacks returns those of some pairs that the round does not have, with those colours.
func (r Round) Lacks(pairs []dutch.Pair) []dutch.Pair {
	has := map[dutch.Pair]bool{{r.Bye, 0}: true}
	for _, b := range r.Boards {
		has[dutch.Pair{b.White, b.Black}], has[dutch.Pair{b.Black, b.White}] = true, b.Colourless
	}
	return slices.DeleteFunc(slices.Clone(pairs), func(p dutch.Pair) bool { return has[p] })
}

func (r Round) is(pairs []dutch.Pair) bool { return len(r.Lacks(pairs)) == 0 }
