package report

import (
	"context"
	"fmt"
	"slices"

	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/club/dutch"
	"github.com/backrank/backrank/internal/words"
)

// faults says what goes wrong by each criterion, in a pairing that is worse by it. Those that name a player are not here.
var faults = map[dutch.Criterion]string{
	dutch.Rematch:             "they have met already",
	dutch.SecondBye:           "nobody may have the bye after a bye or a win by forfeit",
	dutch.ColourLimit:         "both must have the same colour",
	dutch.Completion:          "the other players could not then all be paired",
	dutch.ByeScore:            "the bye would go to a player with more points",
	dutch.FloaterCount:        "more players would have to leave their score group",
	dutch.FloaterScores:       "a player with more points would have to move further down",
	dutch.NextBracket:         "the score groups below would be paired less evenly",
	dutch.ByeUnplayed:         "the bye would go to a player who has missed more games",
	dutch.TopscorerDifference: "more players would end with three more games of one colour",
	dutch.TopscorerRun:        "more players would have one colour three times running",
	dutch.Preferences:         "fewer players would get the colour that they are due",
	dutch.StrongPreferences:   "more players would get the colour that they have had more often",
	dutch.Exchange:            "the top and bottom halves of the group would be mixed more than they need be",
}

// fault words a verdict, with its number in FIDE's text.
func (r Report) fault(v dutch.Verdict) string {
	text := faults[v.Criterion]
	switch {
	case v.Criterion == dutch.Exchange:
		return text + " (Article 4.3)"
	case v.Criterion == dutch.Transposition:
		return fmt.Sprintf("opponents are given out in order, and an earlier one suits %s just as well (Article 4)", r.Name(v.Player))
	case v.Player != 0:
		text = r.floatsAgain(v)
	case v.Pair[0] != 0 && v.Criterion == dutch.SecondBye:
		text = r.Name(v.Pair[0]) + " would have the bye after a bye or a win by forfeit"
	case v.Pair[0] != 0:
		text = fmt.Sprintf("%s would meet %s, and %s", r.Name(v.Pair[0]), r.Name(v.Pair[1]), text)
	}
	return fmt.Sprintf("%s (rule C%d)", text, v.Criterion)
}

func (r Report) floatsAgain(v dutch.Verdict) string {
	name, round := r.Name(v.Player), r.Round-1
	if (v.Criterion-dutch.DownAgain)%4 >= 2 {
		round--
	}
	wider, further := "", ""
	if v.Criterion >= dutch.FarDownAgain {
		wider, further = ", and by a wider gap", ", and further"
	}
	switch then := r.Field(r.Round).Entrants[v.Player-1].Rounds[round-1]; {
	case (v.Criterion-dutch.DownAgain)%2 == 1:
		return fmt.Sprintf("%s would meet a higher score again, as in round %d%s", name, round, wider)
	case then.Played:
		return fmt.Sprintf("%s would be moved down again, as in round %d%s", name, round, further)
	case then.Opponent != 0:
		return fmt.Sprintf("%s would be moved down again%s, since their win by forfeit in round %d counts as a move down", name, further, round)
	}
	return fmt.Sprintf("%s would be moved down again%s, since their bye in round %d counts as a move down", name, further, round)
}

// Breaches words what is illegal in a pairing.
func (r Report) Breaches(all []dutch.Breach) (clauses []string) {
	for _, b := range all {
		switch b.Criterion {
		case dutch.Rematch:
			clauses = append(clauses, fmt.Sprintf("%s and %s meet a second time (rule C1)", r.Name(b.Pair[0]), r.Name(b.Pair[1])))
		case dutch.SecondBye:
			clauses = append(clauses, r.Name(b.Pair[0])+" has the bye after a bye or a win by forfeit (rule C2)")
		default:
			colour := map[bool]string{true: "White", false: "Black"}[b.Player == b.Pair[0]]
			clauses = append(clauses, fmt.Sprintf("%s has %s three times running, or three times more than the other colour (rule C3)", r.Name(b.Player), colour))
		}
	}
	return clauses
}

// Impasse says that a round has no legal pairing, and what the least bad one breaks.
func (r Report) Impasse(p club.Proposal) string {
	return fmt.Sprintf("round %d has no legal pairing: at best %s", p.Round, few(r.Breaches(p.Breaches)))
}

func few(clauses []string) string {
	if len(clauses) > 3 {
		clauses = append(clauses[:2:2], fmt.Sprintf("%d more rules are broken", len(clauses)-2))
	}
	return words.And(clauses)
}

// objection names the gravest rule that the round breaks as it stands, or is empty if it is the rules' own pairing, p.
func (r Report) objection(ctx context.Context, p club.Proposal) (string, error) {
	round := r.Rounds[r.Round-1]
	if len(round.Lacks(p.Pairs)) == 0 {
		return "", nil
	} else if r.System != club.Swiss {
		return "it departs from the Berger table, so colours may be uneven, or some may meet twice and others never", nil
	}
	field := r.Field(r.Round)
	if breaches := field.Breaches(round.Pairs()); len(breaches) > 0 {
		return few(r.Breaches(breaches)), nil
	}
	v, err := field.Judge(ctx, round.Pairs())
	if v.Criterion == 0 {
		turned := round.Lacks(p.Pairs)[0]
		return fmt.Sprintf("%s is due White against %s (Article 5.2)", r.Name(turned[0]), r.Name(turned[1])), err
	}
	return "it is legal, but compared with the rules' own pairing " + r.fault(v), err
}

// Overruling tries [club.Event.Overrule] on a copy, and returns what it would do and a warning of the rule that
// this round or a later one would then break, or else of a game that it would lose.
func (r Report) Overruling(ctx context.Context, white, black string) (did, warning string, err error) {
	before := r.Event
	r.Event = r.Clone()
	if did, err = r.Overrule(r.Round, white, black); err != nil {
		return "", "", err
	}
	var later []string
	for n := r.Round + 1; n <= len(r.Rounds) && r.System == club.Swiss; n++ {
		old := breachesIn(before, n)
		for _, clause := range r.Breaches(slices.DeleteFunc(breachesIn(r.Event, n), func(b dutch.Breach) bool { return slices.Contains(old, b) })) {
			later = append(later, fmt.Sprintf("in round %d %s", n, clause))
		}
	}
	if later != nil {
		return did, few(append(r.Breaches(breachesIn(r.Event, r.Round)), later...)), nil
	}
	p, err := r.ByTheRules(ctx, r.Round)
	if err != nil {
		return "", "", err
	}
	if warning, err = r.objection(ctx, p); warning == "" && r.LetGo(before) != "" {
		warning = "a game has been begun"
	}
	return did, warning, err
}

func breachesIn(e *club.Event, round int) []dutch.Breach {
	return e.Field(round).Breaches(e.Rounds[round-1].Pairs())
}

// A Checked is a round as the rules would pair it, given the rounds before.
type Checked struct {
	club.Proposal
	Agrees bool
	// Text says so, or how the round differs.
	Text string
}

// Check pairs the round again.
func (r Report) Check(ctx context.Context) (Checked, error) {
	p, err := r.ByTheRules(ctx, r.Round)
	round := r.Rounds[r.Round-1]
	lacks := round.Lacks(p.Pairs)
	switch {
	case err != nil:
		return Checked{}, err
	case len(p.Breaches) > 0:
		return Checked{Proposal: club.Proposal{Round: r.Round}, Text: words.Sentence(r.Impasse(p))}, nil
	case len(lacks) == 0:
		return Checked{p, true, fmt.Sprintf("Round %d agrees with the rules.", r.Round)}, nil
	}
	var due []string
	for _, pair := range lacks {
		if pair[1] == 0 {
			due = append(due, "the bye for "+r.Name(pair[0]))
		} else {
			due = append(due, r.Name(pair[0])+" v "+r.Name(pair[1]))
		}
	}
	objection, err := r.objection(ctx, p)
	text := fmt.Sprintf("Round %d differs: %s. The rules give %s.", r.Round, objection, words.And(due))
	if len(round.Basis) > 0 {
		text += " An earlier result was corrected after it was paired."
	}
	return Checked{p, false, text}, err
}
