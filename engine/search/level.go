package search

import "github.com/backrank/backrank/engine/internal/board"

// MaxLevel is full strength. The levels below it are bounded by nodes, not time, so that they play
// alike on every machine.
const MaxLevel = 10

// A handicap makes a search err as people do: it looks less far, misjudges positions a little, and
// has blind spots that last for the whole of one think.
type handicap struct {
	nodes int64
	depth int
	// noise is the most by which a position is misjudged, in hundredths of a pawn.
	noise int
	// oversight is the chance in a thousand of missing an ordinary reply.
	oversight int
	salt      uint64
}

var handicaps = [MaxLevel]handicap{
	1: {nodes: 100, depth: 1, noise: 375, oversight: 585},
	2: {nodes: 150, depth: 2, noise: 268, oversight: 378},
	3: {nodes: 200, depth: 2, noise: 170, oversight: 185},
	4: {nodes: 320, depth: 3, noise: 170, oversight: 132},
	5: {nodes: 430, noise: 125, oversight: 62},
	6: {nodes: 660, noise: 92, oversight: 30},
	7: {nodes: 1050, noise: 65, oversight: 12},
	8: {nodes: 1900, noise: 33, oversight: 3},
	9: {nodes: 3500},
}

// From firstFinisher up, a level sheds its handicap in a won ending, so that nobody sits through
// fifty aimless moves.
const (
	firstFinisher = 4
	endingNodes   = 10_000
)

func handicapAt(level int, b *board.Board, seed uint64) handicap {
	if level <= 0 || level >= MaxLevel {
		return handicap{}
	}
	us, them := b.Turn(), b.Turn().Other()
	lead, defenders := (b.Material(us)-b.Material(them))/board.Values[board.Pawn], b.Pieces(them).Count()
	if level >= firstFinisher && (!b.Side(them).Rest().Any() || defenders <= 1 && lead >= 2+defenders) {
		return handicap{nodes: endingNodes}
	}
	h := handicaps[level]
	h.salt = seed ^ b.Key()
	return h
}

func (h *handicap) weakens() bool { return h.nodes > 0 }

// roll turns a number into one below n that looks random, but is the same all through a search.
func (h *handicap) roll(of uint64, n int) int {
	x := (of ^ h.salt) * 0x9e3779b97f4a7c15
	x = (x ^ x>>32) * 0xc2b2ae3d27d4eb4f
	return int(x >> 32 * uint64(n) >> 32)
}

func (h *handicap) misjudgement(b *board.Board) int {
	if h.noise == 0 {
		return 0
	}
	return h.roll(b.Key(), h.noise+1) - h.roll(^b.Key(), h.noise+1)
}

// overlooks reports whether a move goes unseen. Long moves, retreats and knights' jumps are missed
// most, and taking the piece that has just moved least. Nobody overlooks a way out of check.
func (h *handicap) overlooks(b *board.Board, m, previous board.Move) bool {
	if h.oversight == 0 || b.Checkers().Any() {
		return false
	}
	from, to, home := m.From(), m.To(), b.Turn().HomeRank()
	quarters := 3 + min(board.Between(from, to).Count(), 2)
	quarters += oneIf(to.Rank()^home < from.Rank()^home) + oneIf(board.KnightAttacks(from).Has(to))
	if to == previous.To() {
		quarters /= 2
	}
	return h.roll(uint64(m), 1000) < h.oversight*quarters/4
}
