package board

// Generate finds the legal moves whose To is among the targets. Castlings and adjustments go to a
// square of the mover's own, and a capture en passant counts as going to the pawn it takes, too.
// So All finds every move, and the opponent's Side every capture.
func (b *Board) Generate(o *Options, targets Set) {
	o.reset(b)
	us := b.Turn()
	king, own, occupied := b.King(us), b.Side(us), b.Occupied()
	open := targets.And(b.rules.all).Without(own)

	var steps Set
	withoutKing := occupied.Without(SetOf(king))
	for near := KingAttacks(king).And(open); near.Any(); near = near.Rest() {
		if to := near.First(); b.safe(to, withoutKing) {
			steps = steps.Or(SetOf(to))
		}
	}

	switch {
	case !b.checkers.Any():
		for _, rook := range b.rights[us] {
			if rook != NoSquare && b.canCastle(king, rook, occupied) && targets.Has(rook) {
				o.addSpecial(newMove(king, rook, castlingTag))
			}
		}
	case b.checkers.Rest().Any():
		open = Set{}
	default:
		open = open.And(Between(king, b.checkers.First()).Or(b.checkers))
	}

	b.addPawnMoves(o, open)
	b.addPieceMoves(o, open)
	o.add(king, steps)
	if b.passant != NoSquare && (targets.Has(b.passant) || targets.Has(Ahead(b.passant, us.Other()))) {
		for takers := b.enPassantTakers(b.passant); takers.Any(); takers = takers.Rest() {
			o.addSpecial(newMove(takers.First(), b.passant, enPassantTag))
		}
	}
	if b.swaps.Meets(own) {
		b.addAdjustments(o, targets)
	}
}

// addPieceMoves takes each way of moving in turn, so a queen or a compound piece is added twice.
func (b *Board) addPieceMoves(o *Options, open Set) {
	own, occupied := b.Side(b.turn), b.Occupied()
	free := own.Without(b.pinned)
	for s := b.leapers.And(free); s.Any(); s = s.Rest() {
		from := s.First()
		o.add(from, KnightAttacks(from).And(open))
	}
	for s := b.diagonals.And(free); s.Any(); s = s.Rest() {
		from := s.First()
		o.add(from, BishopAttacks(from, occupied).And(open))
	}
	for s := b.straights.And(free); s.Any(); s = s.Rest() {
		from := s.First()
		o.add(from, RookAttacks(from, occupied).And(open))
	}
	for s := b.pinned.Without(b.pawns); s.Any(); s = s.Rest() {
		from := s.First()
		o.add(from, Attacks(b.At(from), from, occupied).And(open).And(lineThrough(b.King(b.turn), from)))
	}
}

// thirdRanks holds the rank that each colour's pawns cross in a double step.
var thirdRanks = [2]Set{RankSet(2), RankSet(Ranks - 3)}

func (b *Board) addPawnMoves(o *Options, open Set) {
	us := b.Turn()
	pawns, occupied := b.pawns.And(b.Side(us)), b.Occupied()
	pushers, westward, eastward := pawns, pawns, pawns
	if pinned := pawns.And(b.pinned); pinned.Any() {
		l := &rays[b.King(us)%Squares]
		west, east := l.falling, l.rising
		if us == Black {
			west, east = east, west
		}
		pushers = pawns.Without(pinned.Without(l.file))
		westward = pawns.Without(pinned.Without(west))
		eastward = pawns.Without(pinned.Without(east))
	}
	stepped, victims := pushers.Forward(us).Without(occupied), open.And(occupied)
	o.pawns[singleStep] = stepped.And(open)
	o.pawns[doubleStep] = stepped.And(thirdRanks[us]).Forward(us).Without(occupied).And(open)
	o.pawns[takesWest] = westward.Forward(us).West().And(victims)
	o.pawns[takesEast] = eastward.Forward(us).East().And(victims)
}

// AppendMoves appends every legal move. It allocates only if the slice has to grow.
func (b *Board) AppendMoves(moves []Move) []Move {
	var o Options
	b.Generate(&o, b.All())
	return o.Append(moves)
}
