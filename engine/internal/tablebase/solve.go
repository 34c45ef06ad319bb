package tablebase

import "github.com/backrank/backrank/engine/internal/board"

// A solver works backwards from mate. For each placing of the hunters it treats all the squares of
// the lone king at once, as a set.
type solver struct {
	*Table
	all board.Set
	// won holds where the lone king is known to lose with the hunters to move, and lost with itself to move.
	won, lost []board.Set
	// changed marks the placings whose won has grown since their lost was worked out.
	changed []bool
}

func (t *Table) solve(all board.Set) {
	defer close(t.solved)
	placings := t.squares() * t.squares() / 2 * t.squares()
	t.moves = make([]uint8, placings*t.squares())
	s := solver{t, all, make([]board.Set, placings), make([]board.Set, placings), make([]bool, placings)}
	squares, dark := all.List(), all.And(board.DarkSquares).List()

	type loss struct {
		king, bishop, knight board.Square
		preys                board.Set
	}
	var losses []loss
	for round := uint8(1); round == 1 || len(losses) > 0; round++ {
		for _, l := range losses {
			s.takeBack(l.king, l.bishop, l.knight, l.preys)
		}
		losses = losses[:0]
		for _, king := range squares {
			for _, bishop := range dark {
				for _, knight := range squares {
					if at := t.index(king, bishop, knight); (round == 1 || s.changed[at]) && king != bishop && king != knight && bishop != knight {
						if preys := s.findLosses(king, bishop, knight, round); preys.Any() {
							losses = append(losses, loss{king, bishop, knight, preys})
						}
					}
				}
			}
		}
	}
}

// findLosses records and returns the squares on which the lone king, to move, is now first seen to be lost.
func (s *solver) findLosses(king, bishop, knight board.Square, round uint8) board.Set {
	at, hunters := s.index(king, bishop, knight), board.SetOf(king).Or(board.SetOf(bishop)).Or(board.SetOf(knight))
	possible := s.all.Without(board.KingAttacks(king)).Without(board.SetOf(king))
	checked := board.KnightAttacks(knight).Or(board.BishopAttacks(bishop, hunters))
	// An unguarded hunter's square is safe, and never won: taking it draws.
	safe := possible.Without(checked)
	notStalemated, escapes := checked.Or(around(safe)), around(safe.Without(s.won[at]))
	preys := possible.Without(hunters).And(notStalemated).Without(escapes).Without(s.lost[at])

	s.lost[at], s.changed[at] = s.lost[at].Or(preys), false
	for left := preys; left.Any(); left = left.Rest() {
		s.moves[at*s.squares()+s.number(left.First())] = round
	}
	return preys
}

// takeBack marks as won every position from which one move of a hunter leads to such a loss.
func (s *solver) takeBack(king, bishop, knight board.Square, preys board.Set) {
	hunters := board.SetOf(king).Or(board.SetOf(bishop)).Or(board.SetOf(knight))
	open := s.all.Without(hunters)
	win := func(at int, from board.Square, preys board.Set) {
		s.won[at], s.changed[at] = s.won[at].Or(preys.Without(board.SetOf(from))), true
	}
	for from := board.KingAttacks(king).And(open); from.Any(); from = from.Rest() {
		win(s.index(from.First(), bishop, knight), from.First(), preys)
	}
	for from := board.KnightAttacks(knight).And(open); from.Any(); from = from.Rest() {
		win(s.index(king, bishop, from.First()), from.First(), preys)
	}
	for from := board.BishopAttacks(bishop, hunters).And(open); from.Any(); from = from.Rest() {
		win(s.index(king, from.First(), knight), from.First(), preys.Without(board.Between(bishop, from.First())))
	}
}

// around returns the squares next to any of a set's.
func around(s board.Set) board.Set {
	row := s.Or(s.Beside())
	return s.Beside().Or(row.Forward(board.White)).Or(row.Forward(board.Black))
}
