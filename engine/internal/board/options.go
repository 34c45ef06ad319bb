package board

// The ways a pawn moves.
const (
	singleStep = iota
	doubleStep
	takesWest
	takesEast
)

// pawnStrides is how far each way of moving takes a pawn, by colour.
var pawnStrides = [2][4]int8{
	White: {rankStride, 2 * rankStride, rankStride - 1, rankStride + 1},
	Black: {-rankStride, -2 * rankStride, -rankStride - 1, -rankStride + 1},
}

// MaxMoves is room for the legal moves of any position: nineteen queens and a king on ten files.
const MaxMoves = 19*30 + 8

// Options holds legal moves as sets of destinations, which are quick to count and are only turned
// into moves when asked. One value can be reused for any number of positions.
type Options struct {
	// Each of twenty pieces may move in two ways.
	from   [4 * MaxFiles]Square
	to     [4 * MaxFiles]Set
	groups int

	pawns [4]Set

	// specials are castlings, captures en passant and adjustments.
	specials     [2 + 2 + MaxFiles]Move
	specialCount int

	rules *rules
	turn  Color
}

func (o *Options) reset(b *Board) {
	o.groups, o.specialCount, o.rules, o.turn = 0, 0, b.rules, b.Turn()
}

func (o *Options) add(from Square, to Set) {
	o.from[o.groups], o.to[o.groups] = from, to
	o.groups++
}

func (o *Options) addSpecial(m Move) {
	o.specials[o.specialCount] = m
	o.specialCount++
}

// Count is the number of moves.
func (o *Options) Count() int {
	steps := o.pawns[singleStep].Or(o.pawns[doubleStep])
	count := o.specialCount + steps.Count() + o.pawns[takesWest].Count() + o.pawns[takesEast].Count()
	for _, to := range o.to[:o.groups] {
		count += to.Count()
	}
	if steps.Or(o.pawns[takesWest]).Or(o.pawns[takesEast]).Meets(homeRanks) {
		for _, to := range &o.pawns {
			count += to.And(homeRanks).Count() * (len(o.rules.promotions) - 1)
		}
	}
	return count
}

// Append appends the moves.
func (o *Options) Append(moves []Move) []Move {
	for way, targets := range &o.pawns {
		stride := Square(pawnStrides[o.turn&1][way])
		for s := targets.Without(homeRanks); s.Any(); s = s.Rest() {
			to := s.First()
			moves = append(moves, newMove(to-stride, to, NoKind))
		}
		for s := targets.And(homeRanks); s.Any(); s = s.Rest() {
			for _, kind := range o.rules.promotions {
				moves = append(moves, newMove(s.First()-stride, s.First(), kind))
			}
		}
	}
	for i, s := range o.to[:o.groups] {
		for from := o.from[i]; s.Any(); s = s.Rest() {
			moves = append(moves, newMove(from, s.First(), NoKind))
		}
	}
	return append(moves, o.specials[:o.specialCount]...)
}
