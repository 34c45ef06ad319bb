package puzzle

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/material"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/variants"
)

// A game is a quick, plausible game in which one player keeps one castling in hand. Puzzles are
// positions from such games, so every one of them could arise.
type game struct {
	random   *rand.Rand
	position engine.Position
	// played holds every move so far.
	played []quiz.Motion
	// plan is the castling as it stood in the start.
	plan engine.Castling
	// checked is set once the castler has been in check and has got out of it.
	checked bool
	// exposed, if it is a square, is one whose lines the castler tends to open.
	exposed engine.Square
	// anchored, if it is a square, holds a piece that the castler tends to leave there.
	anchored engine.Square
	// hurried leans the castler toward clearing the way.
	hurried bool
	// raid leans both players toward a trade of queens on the exposed square.
	raid bool
}

const (
	// lastMove is the move number at which a game is given up.
	lastMove = 22
	// whim is how much chance adds to a move's appeal.
	whim = 36
	// considered is how many moves are tried in turn for one that loses nothing.
	considered = 24
)

func newGame(random *rand.Rand, start engine.Position, c engine.Color, side variants.Side) *game {
	return &game{random: random, position: start, plan: start.Castling(c, side), exposed: engine.NoSquare, anchored: engine.NoSquare, hurried: true}
}

func (g *game) castling(p engine.Position) engine.Castling {
	return p.Castling(g.plan.Color, g.plan.Side)
}

func (g *game) play(m engine.Move) {
	g.checked = g.checked || g.position.Turn() == g.plan.Color && g.position.InCheck()
	g.position, g.played = g.position.Play(m), append(g.played, quiz.Motion{Before: g.position, Move: m})
}

// needs reports whether the castling needs a square to be empty.
func (g *game) needs(s engine.Square) bool {
	on := func(path engine.Path) bool {
		return path.To != engine.NoSquare && min(path.From, path.To) <= s && s <= max(path.From, path.To)
	}
	return s != g.plan.King.From && s != g.plan.Rook.From && (on(g.plan.King) || on(g.plan.Rook))
}

// blockers counts the pieces in the castling's way, far faster than the explainer can.
func (g *game) blockers(p *engine.Position) int {
	count := 0
	for file := range p.Variant().Files() {
		if s := engine.SquareAt(file, g.plan.Color.HomeRank()); p.At(s) != engine.NoPiece && g.needs(s) {
			count++
		}
	}
	return count
}

// spoils reports whether a move would end the right that is being kept.
func (g *game) spoils(m engine.Move) bool {
	kept := func(s engine.Square) bool { return s == g.plan.King.From || s == g.plan.Rook.From }
	return kept(m.From()) || kept(m.To())
}

// candidates lists the moves that keep the right, the most natural first.
func (g *game) candidates() []engine.Move {
	type scored struct {
		move  engine.Move
		score int
	}
	p := &g.position
	moves := slices.DeleteFunc(p.Moves(), g.spoils)
	all := make([]scored, len(moves))
	for i, m := range moves {
		all[i] = scored{m, appeal(p, m) + g.purpose(m) + g.random.IntN(whim)}
	}
	slices.SortStableFunc(all, func(a, b scored) int { return cmp.Compare(b.score, a.score) })
	for i, s := range all {
		moves[i] = s.move
	}
	return moves
}

// purpose leans the castler toward clearing the way, and toward opening the exposed square.
func (g *game) purpose(m engine.Move) int {
	score := 0
	if g.raid {
		score = g.raiding(m)
	}
	if g.position.Turn() != g.plan.Color {
		return score
	}
	if g.needs(m.From()) && g.hurried {
		score += 35
	}
	if g.needs(m.To()) || m.From() == g.anchored {
		score -= 50
	}
	if offset := m.From().File() - g.exposed.File(); g.exposed != engine.NoSquare && offset*offset <= 1 &&
		advance(m.From(), g.plan.Color) == 1 {
		score += 30
	}
	return score
}

// raiding keeps the long diagonal from the exposed corner open, and brings the opponent's queen to it.
func (g *game) raiding(m engine.Move) int {
	onDiagonal := func(s engine.Square) bool { return s.File() == advance(s, g.plan.Color) }
	switch raider := g.position.At(m.From()) == engine.PieceOf(g.plan.Color.Other(), engine.Queen); {
	case raider && onDiagonal(m.To()):
		return 120
	case m.From() == g.exposed, onDiagonal(m.To()), raider && onDiagonal(m.From()):
		return -120
	case raider && m.From().File() < m.To().File(), onDiagonal(m.From()):
		return 50
	}
	return 0
}

// sensible picks the most natural move that takes what hangs and leaves nothing hanging, or failing
// that the least bad.
func (g *game) sensible(candidates []engine.Move) (best engine.Move) {
	loot, capture := material.Hanging(g.position)
	if slices.Contains(candidates, capture) && material.Profit(g.position, capture) >= loot {
		return capture
	}
	most := 0
	for _, m := range candidates[:min(len(candidates), considered)] {
		gain := material.Profit(g.position, m)
		if best == 0 || gain > most {
			best, most = m, gain
		}
		if gain >= loot {
			break
		}
	}
	return best
}

// step plays one sensible move, and reports false when the game has gone wrong.
func (g *game) step(candidates []engine.Move) bool {
	if len(candidates) == 0 || g.position.MoveNumber() > lastMove {
		return false
	}
	g.play(g.sensible(candidates))
	return true
}
