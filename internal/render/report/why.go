package report

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/club/dutch"
	"github.com/backrank/backrank/internal/words"
)

// Why returns paragraphs that tell a player why they have their opponent and colour in the round, or the
// bye. If other names a second player, it tells why the two do not meet.
func (r Report) Why(ctx context.Context, who, other string) ([]string, error) {
	round, err := r.Event.Round(r.Round)
	if err != nil {
		return nil, err
	}
	number, err := r.Find(who)
	if err != nil {
		return nil, err
	}
	said := []string{r.seat(number, round.Pairs())}
	rival := 0
	if other != "" {
		if rival, err = r.Find(other); err != nil {
			return nil, err
		}
	}
	switch board := round.BoardOf(number); {
	case rival == number:
		return nil, fmt.Errorf("name a second player, other than %s", r.Name(number))
	case board >= 0 && board == round.BoardOf(rival):
		return append(said, "So the two do meet."), nil
	case !round.Has(number):
		return said, nil
	case r.System != club.Swiss:
		return append(said, r.byTheTable(ctx, number)), nil
	}
	if len(round.Basis) > 0 {
		said = append(said, "A result has been corrected since. These are the scores on which the round was paired.")
	}
	r.Event = r.AsPaired(r.Round)
	field := r.Field(r.Round)
	a, err := field.Why(ctx, number)
	if err != nil {
		return nil, err
	}
	due := dutch.Pair{number, a.Opponent.Number}
	if a.Colour == engine.Black && due[1] != 0 {
		due = dutch.Pair{due[1], due[0]}
	}
	if len(round.Lacks([]dutch.Pair{due})) > 0 {
		said = append(said, r.departure()+" "+r.seat(number, []dutch.Pair{due}))
	}
	if rival != 0 {
		not, err := r.whyNot(ctx, field, a, rival)
		return append(said, not), err
	}
	said = append(said, r.stages(a)...)
	if breaches := field.Breaches([]dutch.Pair{due}); len(breaches) > 0 {
		said = append(said, "The round has no legal pairing. In the one that breaks the rules least, "+few(r.Breaches(breaches))+".")
	}
	if a.Opponent.Number == 0 {
		return append(said, r.bye(a)), nil
	}
	return append(said, r.colours(a)), nil
}

func (r Report) seat(number int, pairs []dutch.Pair) string {
	for _, pair := range pairs {
		for c, player := range pair {
			switch {
			case player != number:
			case pair[1] == 0 && r.System != club.Swiss:
				return fmt.Sprintf("%s rests in round %d.", r.Name(number), r.Round)
			case pair[1] == 0:
				return fmt.Sprintf("%s has the bye in round %d.", r.Name(number), r.Round)
			default:
				return fmt.Sprintf("%s has %s against %s in round %d.", r.Name(number), engine.Color(c).Title(), r.Name(pair[1-c]), r.Round)
			}
		}
	}
	if bye := r.Players[number-1].Byes[r.Round]; bye != "" {
		return fmt.Sprintf("%s asked for a %s bye in round %d.", r.Name(number), club.ByeNames[bye], r.Round)
	}
	return fmt.Sprintf("%s was not there to be paired in round %d.", r.Name(number), r.Round)
}

func (r Report) departure() string {
	if r.Rounds[r.Round-1].Overruled {
		return "The organiser overruled the pairing. By the rules:"
	}
	return "That is not what the rules give from the earlier rounds. By the rules:"
}

func (r Report) byTheTable(ctx context.Context, number int) string {
	p, _ := r.ByTheRules(ctx, r.Round) // a table is only looked up
	text := fmt.Sprintf("In a round-robin the Berger table fixes every opponent, colour and rest by pairing number, and %s is number %d of %d.", r.Name(number), number, len(r.Players))
	if due := r.seat(number, p.Pairs); r.seat(number, r.Rounds[r.Round-1].Lacks(p.Pairs)) == due {
		return r.departure() + " " + due + " " + text
	}
	return text
}

func (r Report) whyNot(ctx context.Context, field dutch.Field, a dutch.Account, other int) (string, error) {
	switch first := slices.IndexFunc(a.Stages, func(s dutch.Stage) bool { return s.First == other }); {
	case other == a.Opponent.Number:
		return "So the rules would have the two meet.", nil
	case field.Entrants[other-1].Absent:
		return r.seat(other, nil), nil
	case first >= 0:
		return fmt.Sprintf("Not %s, because %s.", r.Name(other), r.refusal(a.Stages[first])), nil
	}
	v, err := field.WhyNot(ctx, dutch.Pair{a.Player.Number, other})
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("Not %s, because %s.", r.Name(other), r.fault(v)), nil
}

func score(halves int) string {
	return fmt.Sprint(club.Points(halves)/2, map[bool]string{true: " point", false: " points"}[halves == 1 || halves == 2])
}

// stages tells a player's way down the brackets, a paragraph for each.
func (r Report) stages(a dutch.Account) (said []string) {
	for i, s := range a.Stages {
		text := r.firstTry(a, s)
		switch {
		case s.Refused.Criterion == 0:
		case s.Role == dutch.LeftOver && !s.Whole:
			text += fmt.Sprintf(" Not %s, because %s.", r.Name(s.First), r.refusal(s))
		case i+1 < len(a.Stages) || a.Opponent.Number == 0:
			text += fmt.Sprintf(" But %s. In the best pairing of the group, %s is left over.", r.refusal(s), r.Name(a.Player.Number))
		default:
			text += fmt.Sprintf(" But %s. Of the best pairings of the group, the first in the rules' order gives %s.", r.refusal(s), r.Name(a.Opponent.Number))
		}
		said = append(said, text)
	}
	return said
}

func (r Report) refusal(s dutch.Stage) string {
	if s.Whole {
		return "with the whole group paired in order, " + r.fault(s.Refused)
	}
	return r.fault(s.Refused)
}

// firstTry tells what a bracket's first candidate has for a player.
func (r Report) firstTry(a dutch.Account, s dutch.Stage) string {
	me, points := r.Name(a.Player.Number), score(s.Score)
	place := fmt.Sprintf("%s is in place %d of the %d players on %s.", me, s.Place, s.Size, points)
	if s.Size < s.Group {
		place = fmt.Sprintf("Of the %d players on %s, %d must meet someone who moved down. %s is in place %d of the other %d.", s.Group, points, s.Group-s.Size, me, s.Place, s.Size)
	}
	lowest := "the lowest"
	if s.Spare > 1 {
		lowest += fmt.Sprint(" ", s.Spare)
	}
	switch {
	case s.Role == dutch.MovedDown:
		return fmt.Sprintf("%s moves down to the group on %s, where the first choice is its highest free player, %s.", me, points, r.Name(s.First))
	case s.Role == dutch.Host:
		return fmt.Sprintf("%s, on %s, moved down to the group on %s. %s is the highest player there with whom the round can be paired at its best.",
			r.Name(s.First), score(a.Opponent.Score), points, me)
	case s.Role == dutch.Limbo:
		return fmt.Sprintf("%s moves down to the group on %s, and its best pairing has no game for them either.", me, points)
	case s.Size == 1:
		return fmt.Sprintf("Nobody else on %s is left for %s.", points, me)
	case s.Spare == s.Size:
		return place + " No two of them can be paired."
	case s.Role == dutch.LeftOver:
		return fmt.Sprintf("%s They cannot all have a game, and the first try leaves out %s.", place, lowest)
	case s.Spare > 0:
		return fmt.Sprintf("%s The first try leaves out %s, and the top half meets the bottom half in order, which gives %s.", place, lowest, r.Name(s.First))
	}
	return fmt.Sprintf("%s The top half meets the bottom half in order, which gives %s.", place, r.Name(s.First))
}

func (r Report) bye(a dutch.Account) string {
	text := "The number of players is odd. The bye goes to as low a score as it can, and never to anyone who has had a bye or a win by forfeit."
	for _, other := range a.Spared {
		text += fmt.Sprintf(" Not to %s, because %s.", r.Name(other.Number), r.fault(other.Refused))
	}
	return text
}

func (r Report) colours(a dutch.Account) string {
	favoured := a.Player
	if a.Player.Wants.Colour != a.Colour {
		favoured = a.Opponent
	}
	name := r.Name(favoured.Number)
	rule := map[dutch.ColourRule]string{
		dutch.Both:      "Nobody is denied their colour.",
		dutch.Stronger:  name + " has the stronger claim.",
		dutch.Wider:     name + " has had the more uneven colours, and so has the stronger claim.",
		dutch.Alternate: "Their claims are equal, so they swap the colours of the last time that theirs differed.",
		dutch.Higher:    "Their claims and their colours so far are the same, so the higher ranked, " + name + ", has theirs.",
		dutch.Drawn: fmt.Sprintf("The colours then follow the lot that was drawn for the event: the higher ranked of a pair has %s if their pairing number is odd, and %s if it is even.",
			r.Initial.Title(), r.Initial.Other().Title()),
	}[a.Rule]
	if a.Rule == dutch.Drawn {
		return fmt.Sprintf("Neither has played a game. %s Among those who have come, %s has number %d and %s has %d.",
			rule, r.Name(a.Player.Number), a.Player.Seed, r.Name(a.Opponent.Number), a.Opponent.Seed)
	}
	return words.Join(" ", r.claim(a.Player), r.claim(a.Opponent), rule, map[bool]string{true: "That is for the first of their two games."}[r.TwoGames])
}

func (r Report) claim(s dutch.Seat) string {
	if s.Wants.Strength == dutch.None {
		return r.Name(s.Number) + " has played no game."
	}
	var had []string
	for _, c := range s.Colours {
		had = append(had, c.Title())
	}
	claim := map[dutch.Strength]string{dutch.Mild: "is due %s, to alternate", dutch.Strong: "is due %s, to even that up", dutch.Absolute: "must have %s"}[s.Wants.Strength]
	return fmt.Sprintf("%s has had %s, and "+claim+".", r.Name(s.Number), strings.Join(had, ", "), s.Wants.Colour.Title())
}
