package club

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/internal/club/dutch"
	"github.com/backrank/backrank/internal/words"
)

// Overrule gives a player White against another in a round, or the bye if black is that word. Those whom that
// leaves without an opponent meet each other, or the player who had the bye, or get the bye. It holds to no rule.
func (e *Event) Overrule(round int, white, black string) (string, error) {
	before := e.Clone()
	did, err := e.reseat(round, white, black)
	return words.Join(" ", did, e.LetGo(before)), err
}

func (e *Event) reseat(round int, white, black string) (string, error) {
	r, err := e.Round(round)
	if err != nil {
		return "", err
	}
	var pair dutch.Pair
	if pair[0], err = e.Find(white); err == nil && Fold(black) != "bye" {
		pair[1], err = e.Find(black)
	}
	switch {
	case err != nil:
		return "", err
	case pair[0] == pair[1]:
		return "", errors.New("nobody can play against themselves")
	case slices.Contains(r.Pairs(), pair):
		return "", errors.New("that is the pairing already")
	}
	r.Overruled = true
	if i := r.BoardOf(pair[0]); i >= 0 && i == r.BoardOf(pair[1]) {
		r.Boards[i].turn()
		return e.seated(pair), nil
	}

	freed, left, lost := r.vacate(pair)
	if r.Bye != 0 && (pair[1] == 0 || len(left) == 1) {
		left, r.Bye = append(left, r.Bye), 0
	}
	pairs := []dutch.Pair{pair}
	switch {
	case len(left) == 1 && pair[1] == 0:
		return "", fmt.Errorf("a round has one bye at most, and that would leave %s without a game too", e.Name(left[0]))
	case len(left) == 1:
		pairs = append(pairs, dutch.Pair{left[0], 0})
	case len(left) == 2:
		pairs = append(pairs, e.Field(round).Seat(dutch.Pair(left)))
	}
	did := ""
	for _, p := range pairs {
		did = words.Join(" ", did, e.seated(p))
		switch {
		case p[1] == 0:
			r.Bye = p[0]
		case len(freed) > 0:
			r.Boards[freed[0]], freed = e.board(p), freed[1:]
		default:
			r.Boards = append(r.Boards, e.board(p))
		}
		delete(e.Players[p[0]-1].Byes, round)
		if p[1] != 0 {
			delete(e.Players[p[1]-1].Byes, round)
		}
	}
	if lost {
		did += " The results of their old boards are cleared."
	}
	return did, nil
}

// vacate finds the boards of a pair's players and who else sits there, and whether those have a result.
// If one of the pair had the bye, nobody has it now.
func (r *Round) vacate(pair dutch.Pair) (boards, others []int, played bool) {
	for i, b := range r.Boards {
		if slices.Contains(pair[:], b.White) || slices.Contains(pair[:], b.Black) {
			boards, others = append(boards, i), append(others, b.White, b.Black)
			played = played || slices.ContainsFunc(b.Games, func(g Game) bool { return g.Result != Pending })
		}
	}
	if slices.Contains(pair[:], r.Bye) {
		r.Bye = 0
	}
	return boards, slices.DeleteFunc(others, func(number int) bool { return slices.Contains(pair[:], number) }), played
}

// turn swaps the colours. Each player keeps what they scored.
func (b *Board) turn() {
	b.White, b.Black, b.Colourless = b.Black, b.White, false
	if len(b.Games) == 2 {
		slices.Reverse(b.Games)
		return
	}
	marks := b.Games[0].Result.Marks()
	turned, _ := ResultOf(marks[1], marks[0])
	b.Games[0] = Game{Result: turned} // any moves that were saved had the old colours
}

func (e *Event) seated(p dutch.Pair) string {
	if p[1] == 0 && e.System != Swiss {
		return e.Name(p[0]) + " rests."
	} else if p[1] == 0 {
		return e.Name(p[0]) + " has the bye."
	}
	return fmt.Sprintf("%s has White against %s.", e.Name(p[0]), strings.TrimSuffix(e.Name(p[1]), "."))
}
