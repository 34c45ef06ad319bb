package board

// Attackers returns both players' pieces that attack s when only the occupied squares block.
// It includes pieces that stand outside occupied; mask them out if they have been taken.
func (b *Board) Attackers(s Square, occupied Set) Set {
	pawns := PawnAttacks(White, s).And(b.colors[Black]).Or(PawnAttacks(Black, s).And(b.colors[White]))
	return pawns.And(b.pawns).
		Or(KnightAttacks(s).And(b.leapers)).
		Or(KingAttacks(s).And(SetOf(b.kings[White]).Or(SetOf(b.kings[Black])))).
		Or(BishopAttacks(s, occupied).And(b.diagonals)).
		Or(RookAttacks(s, occupied).And(b.straights))
}

// safe reports whether the mover's king could stand on s, were just those squares occupied.
func (b *Board) safe(s Square, occupied Set) bool {
	them := b.turn.Other()
	enemies := b.Side(them).And(occupied)
	near := PawnAttacks(b.turn, s).And(b.pawns).Or(KnightAttacks(s).And(b.leapers)).
		Or(KingAttacks(s).And(SetOf(b.King(them))))
	if near.Meets(enemies) {
		return false
	}
	for snipers := b.slidersFacing(s).And(enemies); snipers.Any(); snipers = snipers.Rest() {
		if !Between(s, snipers.First()).Meets(occupied) {
			return false
		}
	}
	return true
}

// slidersFacing returns the pieces that would attack s along a line on an empty board.
func (b *Board) slidersFacing(s Square) Set {
	l := &rays[s%Squares]
	return l.diagonal().And(b.diagonals).Or(l.straight().And(b.straights))
}

func (b *Board) findChecksAndPins() {
	king, enemies, occupied := b.King(b.turn), b.Side(b.turn.Other()), b.Occupied()
	checkers := PawnAttacks(b.turn, king).And(b.pawns).Or(KnightAttacks(king).And(b.leapers)).And(enemies)
	var shields Set
	for snipers := b.slidersFacing(king).And(enemies); snipers.Any(); snipers = snipers.Rest() {
		sniper := snipers.First()
		switch blockers := Between(king, sniper).And(occupied); {
		case !blockers.Any():
			checkers = checkers.Or(SetOf(sniper))
		case !blockers.Rest().Any():
			shields = shields.Or(blockers)
		}
	}
	b.checkers, b.pinned = checkers, shields.Without(enemies)
}

// Threats holds the squares that the side not to move attacks.
type Threats struct {
	All Set
	// To holds, by kind, those attacked by a man that is worth clearly less.
	To [Kinds]Set
}

// FindThreats fills them in. A queen or compound piece counts as worth as much as any other.
func (b *Board) FindThreats(t *Threats) {
	them, occupied := b.turn.Other(), b.Occupied()
	own := b.Side(them)
	byPawns := b.pawns.And(own).Forward(them).Beside()
	byMinors, byRooks, byOthers := byPawns, Set{}, KingAttacks(b.King(them))
	for s := own.Without(b.pawns).Without(SetOf(b.King(them))); s.Any(); s = s.Rest() {
		switch from := s.First(); b.At(from).Kind() {
		case Knight:
			byMinors = byMinors.Or(KnightAttacks(from))
		case Bishop:
			byMinors = byMinors.Or(BishopAttacks(from, occupied))
		case Rook:
			byRooks = byRooks.Or(RookAttacks(from, occupied))
		default:
			byOthers = byOthers.Or(Attacks(b.At(from), from, occupied))
		}
	}
	byRooks = byRooks.Or(byMinors)
	t.All, t.To[Knight], t.To[Bishop], t.To[Rook] = byOthers.Or(byRooks), byPawns, byPawns, byMinors
	t.To[Archbishop], t.To[Chancellor], t.To[Queen] = byRooks, byRooks, byRooks
}
