package eval

import "github.com/backrank/backrank/engine/internal/board"

const (
	// Limit bounds every evaluation.
	Limit = 20000

	fullPhase = 24
	fullScale = 64
)

// phases is how much each kind of piece makes a position a middlegame.
var phases = [board.Kinds]int{
	board.Knight: 1, board.Bishop: 1, board.Rook: 2, board.Archbishop: 3, board.Chancellor: 4, board.Queen: 4,
}

// An Evaluator judges positions of one variant and remembers their pawn structures. The zero
// value is ready to use, by one goroutine.
type Evaluator struct {
	sides      [2]side
	structures [1 << structureBits]structure
}

// A side gathers one player's half of an evaluation.
type side struct {
	sum pair
	// uses, when set, counts how often each weight is added.
	uses *[MaxWeights]int

	color board.Color
	king  board.Square
	pawns board.Set
	phase int

	attacks             [board.Kinds]board.Set
	attacked, attacked2 board.Set
	// zone is the king's surroundings. The enemy pieces that bear on it are its besiegers, and
	// pressure counts the squares of it that each attacks.
	zone                board.Set
	besiegers, pressure int
}

func (s *side) add(weight, times int) {
	s.sum += weights[uint(weight)%MaxWeights] * pair(times)
	if s.uses != nil {
		s.uses[uint(weight)%MaxWeights] += times
	}
}

func (s *side) rank(sq board.Square) int { return sq.Rank() ^ s.color.HomeRank() }

// Evaluate returns the position's worth to the side to move, in hundredths of a pawn.
func (e *Evaluator) Evaluate(b *board.Board) int {
	total := e.sum(b).weight()
	phase := e.phase()
	score := (total.Middle*phase + total.End*(fullPhase-phase)) * e.scale(b, total.End) / (fullPhase * fullScale)
	if hunt := e.hunt(b); hunt != 0 {
		score = hunt
	}
	score = min(max(score, -Limit), Limit)
	if b.Turn() == board.Black {
		return -score
	}
	return score
}

func (e *Evaluator) phase() int { return min(e.sides[0].phase+e.sides[1].phase, fullPhase) }

// sum adds up every weight from White's point of view.
func (e *Evaluator) sum(b *board.Board) pair {
	white, black := &e.sides[board.White], &e.sides[board.Black]
	white.begin(b, board.White)
	black.begin(b, board.Black)
	passers := e.addStructure(b)
	white.addPieces(b, black)
	black.addPieces(b, white)
	for c := range e.sides {
		us, them := &e.sides[c], &e.sides[c^1]
		us.addKingSafety(b, them)
		us.addCastling(b)
		us.addThreats(b, them)
		us.addPasserPaths(b, them, passers.And(us.pawns))
	}
	e.sides[b.Turn()].add(tempo, 1)
	return white.sum - black.sum
}

func (s *side) begin(b *board.Board, c board.Color) {
	s.sum, s.phase, s.besiegers, s.pressure = 0, 0, 0, 0
	s.color, s.king, s.pawns = c, b.King(c), b.Pawns().And(b.Side(c))

	ahead, byKing := s.pawns.Forward(c), board.KingAttacks(s.king).And(b.All())
	byPawns := ahead.Beside().And(b.All())
	s.attacks = [board.Kinds]board.Set{board.Pawn: byPawns, board.King: byKing}
	s.attacked = byPawns.Or(byKing)
	s.attacked2 = ahead.West().And(ahead.East()).Or(byPawns.And(byKing))

	centre := board.SquareAt(inland(b, s.king.File()), min(max(s.king.Rank(), 1), board.Ranks-2))
	s.zone = board.KingAttacks(centre).Or(board.SetOf(centre))
}

// A Trace is an evaluation taken apart. From White's point of view it comes to the sum, over the
// weights, of Uses × (Middle × the weight's middlegame value + End × its endgame value).
type Trace struct {
	Uses        [MaxWeights]int
	Middle, End float64
}

// Trace takes an evaluation apart. It reports false for the hunt of a lone king, which the weights
// do not decide.
func (e *Evaluator) Trace(b *board.Board) (Trace, bool) {
	var t Trace
	var blackUses [MaxWeights]int
	e.sides[board.White].uses, e.sides[board.Black].uses = &t.Uses, &blackUses
	total := e.sum(b).weight()
	e.sides[board.White].uses, e.sides[board.Black].uses = nil, nil

	for i, n := range &blackUses {
		t.Uses[i] -= n
	}
	scale, middle := float64(e.scale(b, total.End))/fullScale, float64(e.phase())/fullPhase
	t.Middle, t.End = scale*middle, scale*(1-middle)
	return t, e.hunt(b) == 0
}

func lastFile(b *board.Board) int { return b.Variant().Files() - 1 }

// inland moves a file off the edge of the board.
func inland(b *board.Board, file int) int { return min(max(file, 1), lastFile(b)-1) }

func fromEdge(b *board.Board, sq board.Square) int { return min(sq.File(), lastFile(b)-sq.File()) }

// distance counts a king's steps between two squares.
func distance(a, b board.Square) int { return max(abs(a.File()-b.File()), abs(a.Rank()-b.Rank())) }

func abs(n int) int { return max(n, -n) }
