package club

import "slices"

type tieBreaks struct {
	Scoring
	swiss bool
	cards [][]Entry
	// adjusted holds each player's score as their opponents' tie-breaks count it.
	adjusted []Points
}

// voluntary reports whether a player was not there to play (16.1.2).
func (m Mark) voluntary() bool { return m == HalfBye || m == ZeroBye || m == ForfeitLoss }

// adjust counts as draws the requested byes after which a player never came back (16.3).
func (t tieBreaks) adjust(card []Entry) Points {
	score := t.Total(card)
	for _, entry := range slices.Backward(card) {
		if !t.swiss || !entry.Mark.voluntary() {
			break
		} else if entry.Opponent == 0 {
			score += t.Draw - t.Of(entry.Mark)
		}
	}
	return score
}

func (t tieBreaks) standing(number int) Standing {
	card := t.cards[number-1]
	s := Standing{Number: number, Points: t.Total(card)}
	var all, voluntary []Points
	for _, entry := range card {
		if entry.Mark == Awaited || !t.swiss && entry.Opponent == 0 {
			continue
		}
		// An unplayed round of a Swiss is against a dummy with the player's own score, up to a limit (16.4).
		opponent := t.Draw * Points(len(card))
		if entry.Opponent != 0 {
			opponent = t.adjusted[entry.Opponent-1]
		}
		if t.swiss && !entry.Mark.Played() {
			opponent = min(opponent, s.Points)
		}
		s.SonnebornBerger += opponent * t.Of(entry.Mark)
		if t.Of(entry.Mark) == t.Win {
			s.Wins++
		}
		if all = append(all, opponent); entry.Mark.voluntary() {
			voluntary = append(voluntary, opponent)
		}
	}
	if !t.swiss || len(all) == 0 {
		return s
	}
	for _, opponent := range all {
		s.Buchholz += opponent
	}
	if len(voluntary) > 0 { // 16.5
		all = voluntary
	}
	s.BuchholzCut1 = s.Buchholz - slices.Min(all)
	return s
}

// directEncounter is Article 6.
func (t tieBreaks) directEncounter(tied []Standing) [][]Standing {
	score, most := t.among(tied)
	groups := by(func(s Standing) Points { return score[s.Number] })(tied)
	if len(groups) <= 1 {
		return groups
	}
	if !slices.ContainsFunc(tied, func(s Standing) bool { return most[s.Number] > score[s.Number] }) {
		return each(groups, t.directEncounter)
	}
	// Some have not met. In a Swiss, whoever could not be caught is placed all the same (6.3).
	rest, placed := slices.Concat(groups...), [][]Standing{}
	for t.swiss && len(rest) > 0 && !slices.ContainsFunc(rest[1:], func(s Standing) bool { return most[s.Number] >= score[rest[0].Number] }) {
		placed, rest = append(placed, rest[:1]), rest[1:]
	}
	if len(placed) == 0 {
		return [][]Standing{tied}
	}
	return append(placed, t.directEncounter(rest)...)
}

// among returns what tied players scored against each other, and the most that they could have if all had met.
func (t tieBreaks) among(tied []Standing) (score, most map[int]Points) {
	score, most = map[int]Points{}, map[int]Points{}
	for _, s := range tied {
		score[s.Number] = 0
	}
	for _, s := range tied {
		games := map[int][]Entry{}
		for _, entry := range t.cards[s.Number-1] {
			if _, isTied := score[entry.Opponent]; isTied && (entry.Mark.Played() || !t.swiss && entry.Mark != Awaited) {
				games[entry.Opponent] = append(games[entry.Opponent], entry)
			}
		}
		for _, against := range games {
			score[s.Number] += t.Total(against) / Points(len(against)) // 6.1.2
		}
		most[s.Number] = score[s.Number] + t.Win*Points(len(tied)-1-len(games))
	}
	return score, most
}
