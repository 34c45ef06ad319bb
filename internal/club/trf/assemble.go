package trf

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/club"
)

// assemble makes an event of the players' lines.
func (r *reader) assemble() error {
	if err := r.enrol(); err != nil {
		return err
	}
	columns := 0
	for _, p := range r.players {
		columns = max(columns, len(p.cells))
	}
	for n := range columns {
		round, err := r.round(n)
		if err != nil {
			return err
		}
		r.Rounds = append(r.Rounds, round)
	}
	// The last columns may hold only byes that have been asked for.
	for len(r.Rounds) > 0 && len(r.Rounds[len(r.Rounds)-1].Pairs()) == 0 {
		r.Rounds = r.Rounds[:len(r.Rounds)-1]
	}
	r.foldTwoGames()
	if planned := (max(r.rounds, columns) + r.Games() - 1) / r.Games(); planned > 0 {
		r.Planned = planned
	}
	if r.System == club.RoundRobin && len(r.Rounds) > r.Length() {
		r.System = club.DoubleRoundRobin
	}
	r.keepByes()
	r.findInitial()
	r.findScoring()
	r.sortBoards()
	return nil
}

// enrol puts the players in order, and tells namesakes apart by their numbers.
func (r *reader) enrol() error {
	slices.SortStableFunc(r.players, func(a, b player) int { return a.number - b.number })
	taken := map[string]bool{}
	for i, p := range r.players {
		if p.number != i+1 {
			return atLine(p.line, fmt.Errorf("the pairing numbers must run from 1 with none missing or twice, and this is %d where %d is due", p.number, i+1))
		}
		if taken[p.Key()] {
			p.Name = fmt.Sprintf("%s (%d)", p.Name, p.number)
		}
		taken[p.Key()] = true
		r.Players = append(r.Players, club.Player{Person: p.Person})
	}
	for _, q := range r.requests {
		if q.number < 1 || q.number > len(r.players) {
			return atLine(q.line, fmt.Errorf("there is no player %d", q.number))
		}
		p := &r.players[q.number-1]
		for len(p.cells) < q.round {
			p.cells = append(p.cells, cell{mark: club.Awaited})
		}
		if c := p.cells[q.round-1]; c.opponent != 0 || c.mark == club.AllocatedBye {
			return atLine(q.line, fmt.Errorf("player %d has a bye in round %d, and is paired there too", q.number, q.round))
		}
		p.cells[q.round-1].mark = q.bye
	}
	return nil
}

// round reads a column, and checks that the two lines of each game agree.
func (r *reader) round(n int) (club.Round, error) {
	at := firstRound + n*roundWidth
	round := club.Round{Date: date(r.dates.at(at, at+7), "06/01/02")}
	for _, p := range r.players {
		c := p.cell(n)
		fail := func(format string, args ...any) (club.Round, error) {
			return round, atLine(p.line, fmt.Errorf("round %d: %s", n+1, fmt.Sprintf(format, args...)))
		}
		switch {
		case c.mark == club.AllocatedBye && round.Bye != 0:
			return fail("player %d has the pairing's bye, U, as well", round.Bye)
		case c.mark == club.AllocatedBye:
			round.Bye = p.number
		case c.opponent > len(r.players) || c.opponent == p.number:
			return fail("player %d cannot be the opponent", c.opponent)
		}
		if c.opponent == 0 {
			continue
		}
		q := r.players[c.opponent-1]
		other := q.cell(n)
		result, fits := club.ResultOf(c.mark, other.mark)
		switch {
		case other.opponent != p.number:
			return fail("the opponent is player %d, whose line %d does not say so", q.number, q.line)
		case other.colour != map[string]string{"w": "b", "b": "w"}[c.colour]:
			return fail("the colour does not go with the opponent's on line %d", q.line)
		case !fits:
			return fail("the result %q does not go with the opponent's %q on line %d", c.mark, other.mark, q.line)
		case c.colour == "w" || c.colour == "" && p.number < q.number:
			round.Boards = append(round.Boards, club.Board{White: p.number, Black: q.number, Games: []club.Game{{Result: result}}, Colourless: c.colour == ""})
		}
	}
	// The format has no mark for a round-robin's rest, which is that of the one player without a game.
	if r.System != club.Swiss && len(round.Boards) > 0 && 2*len(round.Boards)+1 == len(r.players) {
		round.Bye = 1 + slices.IndexFunc(r.players, func(p player) bool { return p.cell(n).opponent == 0 })
	}
	return round, nil
}

// foldTwoGames makes one round of every two, if each second one is the first with the colours swapped.
func (r *reader) foldTwoGames() {
	if len(r.Rounds) == 0 || len(r.Rounds)%2 == 1 || r.System == club.DoubleRoundRobin && len(r.Rounds) == r.Length() && len(r.Players) == 2 {
		return
	}
	var folded []club.Round
	for two := range slices.Chunk(r.Rounds, 2) {
		round, second := two[0], two[1]
		if round.Bye != second.Bye || len(round.Boards) != len(second.Boards) {
			return
		}
		round.Boards = slices.Clone(round.Boards)
		for i, b := range round.Boards {
			j := second.BoardOf(b.White)
			if j < 0 || second.Boards[j].White != b.Black {
				return
			}
			round.Boards[i].Games = slices.Concat(b.Games, second.Boards[j].Games)
		}
		folded = append(folded, round)
	}
	r.Rounds, r.TwoGames = folded, true
}

// keepByes gives the players the byes that bring points or are still to come. One who is to miss all the
// remaining rounds has withdrawn.
func (r *reader) keepByes() {
	for i, p := range r.players {
		byes, missed := map[int]club.Mark{}, 0
		for n := range min(r.Length(), club.MaxRounds) {
			mark := p.cell(n * r.Games()).mark
			if future := n >= len(r.Rounds); mark == club.ZeroBye && future {
				byes[n+1], missed = mark, missed+1
			} else if mark == club.HalfBye || mark == club.FullBye {
				byes[n+1] = mark
			}
		}
		if r.Players[i].Withdrawn = missed > 0 && missed == r.Length()-len(r.Rounds); r.Players[i].Withdrawn {
			for n := range missed {
				delete(byes, r.Length()-n)
			}
		}
		if len(byes) > 0 && r.System == club.Swiss {
			r.Players[i].Byes = byes
		}
	}
}

// findInitial reads the colour that was drawn from the first board of the first round.
func (r *reader) findInitial() {
	if r.colour || len(r.Rounds) == 0 {
		return
	}
	seed := 0
	for _, p := range r.players {
		c := p.cell(0)
		if c.colour != "" && c.opponent > p.number {
			r.Initial = engine.Color((seed + strings.Index("wb", c.colour)) % 2)
			return
		} else if c.opponent != 0 || c.mark == club.AllocatedBye {
			seed++
		}
	}
}

// scorings are those that a TRF16 file can have without saying so. Its column of points tells which.
var scorings = []club.Scoring{club.Standard, {Win: 1, Draw: 0.5, Bye: 0.5}, {Win: 1, Draw: 0.5}, {Win: 3, Draw: 1, Bye: 3}, {Win: 3, Draw: 1, Bye: 1}, {Win: 2, Draw: 1, Bye: 2}}

func (r *reader) findScoring() {
	cards := r.Cards()
	misfit := func(s club.Scoring) int {
		return slices.IndexFunc(r.players, func(p player) bool {
			stated, err := club.ParsePoints(p.points)
			withByesToCome := club.Points(0)
			for _, c := range p.cells {
				withByesToCome += s.Of(c.mark)
			}
			return p.points != "" && (err != nil || stated != s.Total(cards[p.number-1]) && stated != withByesToCome)
		})
	}
	if i := slices.IndexFunc(scorings, func(s club.Scoring) bool { return misfit(s) < 0 }); i >= 0 && !r.scoring {
		r.Scoring = scorings[i]
	} else if i := misfit(r.Scoring); i >= 0 {
		p := r.players[i]
		r.notes = append(r.notes, atLine(p.line, fmt.Errorf("the points are given as %q, and the results add up to %s, which is what counts here", p.points, r.Scoring.Total(cards[i]))))
	}
}

// sortBoards puts the boards in their usual order, which the format does not keep.
func (r *reader) sortBoards() {
	cards := r.Cards()
	for n, round := range r.Rounds {
		score := func(number int) club.Points { return r.Scoring.Total(cards[number-1][:n*r.Games()]) }
		key := func(b club.Board) []club.Points {
			high, low := b.White, b.Black
			if cmp.Or(cmp.Compare(score(low), score(high)), high-low) > 0 {
				high, low = low, high
			}
			return []club.Points{-score(high), -score(low), club.Points(high)}
		}
		slices.SortFunc(round.Boards, func(a, b club.Board) int { return slices.Compare(key(a), key(b)) })
	}
}
