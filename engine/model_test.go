package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// A model is a second statement of the rules, written for plainness alone: it tries every piece on
// every square. No outside program knows Chess480 or the Bishop Adjustment, so it is their peer.
type model struct {
	variant *variants.Variant
	board   [10][8]engine.Piece
	turn    engine.Color
	// rights and swaps are in order from a1.
	rights, swaps []engine.Square
	passant       engine.Square
	halfMoves     int
}

func modelOf(p engine.Position) model {
	s := p.Setup()
	m := model{variant: s.Variant, turn: s.Turn, rights: s.Rights, swaps: s.Swaps, passant: s.EnPassant, halfMoves: s.HalfMoves}
	for square, piece := range s.Pieces {
		*m.at(square) = piece
	}
	return m
}

func (m *model) at(s engine.Square) *engine.Piece { return &m.board[s.File()][s.Rank()] }

func (m *model) holds(s engine.Square, c engine.Color) bool {
	return *m.at(s) != engine.NoPiece && m.at(s).Color() == c
}

func abs(n int) int { return max(n, -n) }

func forward(c engine.Color) int { return 1 - 2*int(c) }

// between lists the squares strictly between two on one line.
func between(from, to engine.Square) []engine.Square {
	var squares []engine.Square
	files, ranks := to.File()-from.File(), to.Rank()-from.Rank()
	for i, steps := 1, max(abs(files), abs(ranks)); i < steps; i++ {
		squares = append(squares, engine.SquareAt(from.File()+i*files/steps, from.Rank()+i*ranks/steps))
	}
	return squares
}

func (m *model) occupied(s engine.Square) bool { return *m.at(s) != engine.NoPiece }

func (m *model) attacks(from, to engine.Square) bool {
	piece, files, ranks := *m.at(from), abs(to.File()-from.File()), abs(to.Rank()-from.Rank())
	is := func(letters string) bool { return strings.IndexByte(letters, piece.Kind().Letter()) >= 0 }
	switch {
	case from == to:
		return false
	case is("P"):
		return files == 1 && to.Rank()-from.Rank() == forward(piece.Color())
	case is("K"):
		return max(files, ranks) == 1
	case files*ranks == 2:
		return is("NAC")
	}
	return (is("BAQ") && files == ranks || is("RCQ") && files*ranks == 0) && !slices.ContainsFunc(between(from, to), m.occupied)
}

func (m *model) attackers(s engine.Square, by engine.Color) []engine.Square {
	var attackers []engine.Square
	for _, from := range allSquares(m.variant) {
		if m.holds(from, by) && m.attacks(from, s) {
			attackers = append(attackers, from)
		}
	}
	return attackers
}

func (m *model) king(c engine.Color) engine.Square {
	squares := allSquares(m.variant)
	return squares[slices.IndexFunc(squares, func(s engine.Square) bool { return *m.at(s) == engine.PieceOf(c, engine.King) })]
}

func (m *model) inCheck(c engine.Color) bool { return len(m.attackers(m.king(c), c.Other())) > 0 }

// moved returns the model after two pieces are lifted and set down, one of which may be none.
func (m model) moved(from, to, otherFrom, otherTo engine.Square) model {
	piece, other, king := *m.at(from), *m.at(otherFrom), m.king(m.turn)
	m.halfMoves++
	if piece.Kind() == engine.Pawn || m.holds(to, m.turn.Other()) {
		m.halfMoves = 0
	}
	*m.at(from), *m.at(otherFrom) = engine.NoPiece, engine.NoPiece
	*m.at(to), *m.at(otherTo) = piece, other
	touched := func(s engine.Square) bool { return s == from || s == otherFrom || s == to }
	m.rights = slices.DeleteFunc(slices.Clone(m.rights), func(rook engine.Square) bool {
		return touched(rook) || touched(king) && rook.Rank() == m.turn.HomeRank()
	})
	unmoved := slices.DeleteFunc(slices.Clone(m.swaps), touched)
	m.swaps = slices.DeleteFunc(slices.Clone(unmoved), func(s engine.Square) bool {
		return !slices.ContainsFunc(unmoved, func(near engine.Square) bool { return m.canSwap(s, near) || m.canSwap(near, s) })
	})
	m.turn, m.passant = m.turn.Other(), engine.NoSquare
	return m
}

func (m *model) canSwap(bishop, partner engine.Square) bool {
	return m.at(bishop).Kind() == engine.Bishop && m.at(partner).Kind() != engine.Bishop &&
		bishop.Rank() == partner.Rank() && abs(bishop.File()-partner.File()) == 1
}

// tries returns what a piece's move would lead to, by its coordinates, whether or not the king is safe.
func (m *model) tries(from, to engine.Square) map[string]model {
	name, us := from.String()+to.String(), m.turn
	isPawn, ahead := m.at(from).Kind() == engine.Pawn, (to.Rank()-from.Rank())*forward(us)
	steps := isPawn && from.File() == to.File() && !m.occupied(to) &&
		(ahead == 1 || ahead == 2 && abs(from.Rank()-us.HomeRank()) == 1 && !m.occupied(between(from, to)[0]))
	switch {
	case from == m.king(us) && slices.Contains(m.rights, to) && m.holds(to, us):
		if faults, castled := m.castle(from, to); len(faults) == 0 {
			return map[string]model{name: castled}
		}
	case slices.Contains(m.swaps, from) && slices.Contains(m.swaps, to) && m.canSwap(from, to):
		next := m.moved(from, to, to, from)
		next.swaps = slices.DeleteFunc(next.swaps, func(s engine.Square) bool { return s.Rank() == from.Rank() })
		return map[string]model{name: next}
	case steps || m.attacks(from, to) && !m.holds(to, us) && (!isPawn || m.occupied(to) || to == m.passant):
		next := m.moved(from, to, from, to)
		if isPawn && to == m.passant {
			*next.at(engine.SquareAt(to.File(), from.Rank())) = engine.NoPiece
		} else if steps && ahead == 2 {
			next.passant = between(from, to)[0]
		}
		if !isPawn || to.Rank() != us.Other().HomeRank() {
			return map[string]model{name: next}
		}
		promotions := map[string]model{}
		for _, letter := range []byte("qrbnca"[:m.variant.Files()-4]) {
			*next.at(to) = engine.PieceOf(us, engine.KindOf(letter))
			promotions[name+string(letter)] = next
		}
		return promotions
	}
	return nil
}

func (m *model) moves() map[string]model {
	moves, squares := map[string]model{}, allSquares(m.variant)
	for _, from := range squares {
		if !m.holds(from, m.turn) {
			continue
		}
		for _, to := range squares {
			for name, next := range m.tries(from, to) {
				if !next.inCheck(m.turn) {
					moves[name] = next
				}
			}
		}
	}
	return moves
}

// dropIdleEnPassant forgets a square on which no capture is legal.
func (m *model) dropIdleEnPassant() {
	if m.passant != engine.NoSquare && !slices.ContainsFunc(m.attackers(m.passant, m.turn), func(from engine.Square) bool {
		next := m.tries(from, m.passant)[from.String()+m.passant.String()]
		return m.at(from).Kind() == engine.Pawn && !next.inCheck(m.turn)
	}) {
		m.passant = engine.NoSquare
	}
}

func (m *model) equals(o model) bool {
	return m.board == o.board && m.turn == o.turn && m.passant == o.passant && m.halfMoves == o.halfMoves &&
		slices.Equal(m.rights, o.rights) && slices.Equal(m.swaps, o.swaps)
}

func TestMovesAndTheirResultsAgreeWithThePlainModel(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v *variants.Variant) {
		for p := range randomPositions(v, sample(200)) {
			m := modelOf(p)
			want, moves := m.moves(), p.Moves()
			if len(moves) != len(want) {
				t.Fatalf("%s: %v, and the model has %d moves", p, coordinates(moves), len(want))
			}
			for _, move := range moves {
				next, legal := want[move.String()]
				if !legal {
					t.Fatalf("%s: the model has no %s", p, move)
				}
				if next.dropIdleEnPassant(); !next.equals(modelOf(p.Play(move))) {
					t.Fatalf("%s: %s gives %s, and in the model %+v", p, move, p.Play(move), next)
				}
			}
		}
	})
}
