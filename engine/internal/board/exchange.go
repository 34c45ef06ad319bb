package board

// Values are rough worths, for ordering captures and counting exchanges.
var Values = [Kinds]int{
	Pawn: 100, Knight: 350, Bishop: 350, Rook: 550,
	Archbishop: 900, Chancellor: 1000, Queen: 1050,
}

// Material adds up the Values of a player's men.
func (b *Board) Material(c Color) (sum int) {
	for men := b.Side(c); men.Any(); men = men.Rest() {
		sum += Values[b.At(men.First()).Kind()]
	}
	return sum
}

// IsNoisy reports whether a move captures or makes a queen.
func (b *Board) IsNoisy(m Move) bool {
	return b.Captured(m) != NoPiece || m.Promotion() == Queen
}

// NoisyTargets returns the squares that all of the mover's noisy moves go to, as do a few others.
func (b *Board) NoisyTargets() Set {
	us, them := b.Turn(), b.Turn().Other()
	return b.Side(them).Or(b.pawns.And(b.Side(us)).Forward(us).And(homeRanks))
}

// SEE is the static exchange evaluation. It reports whether a move wins at least so much when both
// sides go on capturing on its square, cheapest piece first, for as long as it pays. Pins are ignored.
func (b *Board) SEE(m Move, least int) bool {
	if m.IsCastling() || m.IsAdjustment() {
		return least <= 0
	}
	to, standing := m.To(), b.At(m.From()).Kind()
	surplus := Values[b.Captured(m).Kind()] - least
	if promoted := m.Promotion(); promoted != NoKind {
		surplus, standing = surplus+Values[promoted]-Values[Pawn], promoted
	}
	if surplus < 0 || surplus >= Values[standing] {
		return surplus >= 0
	}

	occupied := b.Occupied().Without(SetOf(m.From()))
	attackers := b.Attackers(to, occupied)
	// Each turn begins with the side that has just captured content, by surplus.
	for taker := b.Turn().Other(); ; taker = taker.Other() {
		attackers = attackers.And(occupied)
		own := attackers.And(b.Side(taker))
		surplus = Values[standing] - surplus - 1
		if !own.Any() || surplus < 0 {
			return taker != b.Turn()
		}
		for standing = Pawn; !own.Meets(b.OfKind(standing)); {
			standing++
		}
		if standing == King {
			return attackers.Meets(b.Side(taker.Other())) == (taker != b.Turn())
		}
		occupied = occupied.Without(SetOf(own.And(b.OfKind(standing)).First()))
		if standing != Knight {
			attackers = attackers.Or(BishopAttacks(to, occupied).And(b.Diagonals())).
				Or(RookAttacks(to, occupied).And(b.Straights()))
		}
	}
}
