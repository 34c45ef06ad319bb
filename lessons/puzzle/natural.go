package puzzle

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/material"
)

// appeal says how natural a move looks in an opening, before any thought of what it leaves hanging:
// centre pawns, minor pieces out once and toward the middle, castling, the queen late.
func appeal(p *engine.Position, m engine.Move) int {
	files, us := p.Variant().Files(), p.Turn()
	from, to := advance(m.From(), us), advance(m.To(), us)
	inward := centrality(m.To(), files) - centrality(m.From(), files)
	score := material.Value(p.Captured(m).Kind()) / 12

	switch kind := p.At(m.From()).Kind(); {
	case m.IsCastling():
		return 45
	case m.IsAdjustment():
		return 10
	case kind == engine.King:
		return score - 90
	case kind == engine.Pawn:
		score += 13*centrality(m.To(), files) - 8 + 5*(to-from) + freeing(p, m)
		if from > 1 {
			score -= 22
		}
		return score
	case kind == engine.Rook:
		score += 5*inward - 8
		if to > 0 {
			score -= 35
		}
		return score
	case kind == engine.Knight:
		score += 6*inward + 10*min(centrality(m.To(), files), 2) - 20
	case kind == engine.Bishop:
		score += 3*inward - 4
	default:
		score += 3*inward - 26 + min(p.MoveNumber(), 10)*2 - 4*max(to-2, 0)
	}
	switch {
	case to == 0:
		return score - 35
	case from == 0:
		return score + 36
	}
	return score + 3*(to-from)
}

// freeing rewards the pawn move that opens a bishop's diagonal.
func freeing(p *engine.Position, m engine.Move) int {
	for _, file := range []int{m.From().File() - 1, m.From().File() + 1} {
		if file < 0 || file >= p.Variant().Files() || advance(m.From(), p.Turn()) != 1 {
			continue
		}
		if p.At(engine.SquareAt(file, p.Turn().HomeRank())) == engine.PieceOf(p.Turn(), engine.Bishop) {
			return 20
		}
	}
	return 0
}

// advance counts a square's ranks from a player's home rank.
func advance(s engine.Square, c engine.Color) int {
	return max(s.Rank()-c.HomeRank(), c.HomeRank()-s.Rank())
}

// centrality runs from 0 on the edge to 3 on the middle files.
func centrality(s engine.Square, files int) int { return min(s.File(), files-1-s.File(), 3) }
