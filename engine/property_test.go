package engine_test

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// checkFENs needs the whole value to come back, so it also holds the keys that moves keep up to
// date to those of a fresh parse.
func checkFENs(t *testing.T, p engine.Position) {
	t.Helper()
	for _, fen := range []string{p.FEN(), p.XFEN()} {
		if again, err := engine.ParseFEN(p.Variant(), fen); err != nil || again != p {
			t.Fatalf("%s does not read back the same: %v", fen, err)
		}
	}
	if again, err := p.Setup().Position(); err != nil || again != p {
		t.Fatalf("%s does not come back from its setup: %v", p, err)
	}
}

func TestFENsRoundTripAndKeysTellPositionsApart(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v *variants.Variant) {
		fenOf := map[uint64]string{}
		for p := range randomPositions(v, sample(300)) {
			checkFENs(t, p)
			fen := strings.Join(slices.Delete(strings.Fields(p.FEN()), 4, 6), " ")
			if other, seen := fenOf[p.Key()]; seen && other != fen {
				t.Fatalf("%s and %s share a key", fen, other)
			}
			fenOf[p.Key()] = fen
		}
	})
}

func TestEveryMoveReadsBack(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v *variants.Variant) {
		for p := range randomPositions(v, sample(200)) {
			for _, m := range p.Moves() {
				san := p.SAN(m)
				for _, exact := range []string{san, m.String(), strings.ToUpper(m.String())} {
					if got, err := p.ParseMove(exact); got != m || !p.IsLegal(m) {
						t.Fatalf("%s: %s reads as %s, %v; want %s", p, exact, got, err, m)
					}
				}
				// A letter that is both piece and file may make a loose spelling mean another move.
				for _, loose := range []string{strings.ToLower(san), strings.ToUpper(san), strings.NewReplacer("x", "", "=", "").Replace(san)} {
					got, err := p.ParseMove(loose)
					twoReadings := strings.ContainsAny(loose[:1], "abcABC") && (errors.Is(err, engine.ErrAmbiguous) || got.To() == m.To())
					// A pawn's capture in capitals may be a piece's in another language.
					foreign := p.At(m.From()).Kind() == engine.Pawn && loose[0] <= 'Z' && errors.Is(err, engine.ErrUnreadable) && strings.Contains(err.Error(), "looks like")
					if got != m && !twoReadings && !foreign {
						t.Fatalf("%s: %s reads as %s, %v; want %s", p, loose, got, err, m)
					}
				}
			}
		}
	})
}

var namedPiece = regexp.MustCompile(`(pawn|knight|bishop|rook|archbishop|chancellor|queen|king) (?:stands )?on ([a-j][1-8])`)

// reasonHolds checks a refusal of from-to against the model.
func reasonHolds(m *model, from, to engine.Square, refusal *engine.MoveError) bool {
	for _, match := range namedPiece.FindAllStringSubmatch(refusal.Reason, -1) {
		if s, _ := engine.ParseSquare(match[2]); m.at(s).Kind().String() != match[1] {
			return false
		}
	}
	var checkersAfter []engine.Square
	for _, next := range m.tries(from, to) {
		checkersAfter = next.attackers(next.king(m.turn), next.turn)
	}
	checkers := m.attackers(m.king(m.turn), m.turn.Other())
	alone := model{variant: m.variant, turn: m.turn}
	*alone.at(from) = *m.at(from)
	says := func(words string) bool { return strings.Contains(refusal.Reason, words) }
	switch blamed := refusal.Squares; {
	case refusal.Castling != nil:
		return from == m.king(m.turn) && !refusal.Castling.Legal()
	case says("is pinned"):
		return slices.Equal(blamed, slices.DeleteFunc(checkersAfter, func(s engine.Square) bool { return slices.Contains(checkers, s) }))
	case says("would be in check"):
		return len(checkersAfter) > 0 && slices.Equal(blamed, checkersAfter)
	case says("does not get it out"):
		return len(checkersAfter) > 0 && slices.Equal(blamed, checkers)
	case says("en passant"):
		return m.attacks(from, to) && !m.occupied(to) && to != m.passant
	case len(checkersAfter) > 0:
		return false // only the king's safety forbids the move, and the reason is silent on that
	case says("cannot reach"), says("already"):
		return !alone.attacks(from, to)
	case says("is blocked by"):
		return slices.Contains(append(between(from, to), to), blamed[0])
	case says("nothing on"):
		return !m.occupied(to)
	case says("only one square"):
		return abs(from.Rank()-m.turn.HomeRank()) > 1
	case says("your own"):
		return m.holds(to, m.turn)
	case says("has no castling right"):
		return !slices.Contains(m.rights, to)
	}
	return (says("adjustment") || says("swap")) && (!slices.Contains(m.swaps, from) || !slices.Contains(m.swaps, to) || !m.canSwap(from, to))
}

func TestEveryRefusedMoveHasATrueReason(t *testing.T) {
	for v, count := range map[*variants.Variant]int{variants.Chess960: 30, variants.Chess480: 10, variants.MCRC: 30} {
		for p := range randomPositions(v, sample(count)) {
			m := modelOf(p)
			for _, from := range slices.DeleteFunc(slices.Clone(allSquares(v)), func(s engine.Square) bool { return !m.holds(s, m.turn) }) {
				for _, to := range allSquares(v) {
					move, err := p.ParseMove(from.String() + to.String())
					refusal, refused := errors.AsType[*engine.MoveError](err)
					switch {
					case !refused && !move.IsCastling() && !strings.EqualFold(p.SAN(move)[:2], from.String()) && (move.From() != from || move.To() != to):
						t.Fatalf("%s: %s%s reads as %s", p, from, to, move)
					case errors.Is(err, engine.ErrIllegal) && !reasonHolds(&m, from, to, refusal):
						t.Errorf("%s: %v", p, err)
					}
				}
			}
		}
	}
}

func TestEveryStartIsRecognised(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v *variants.Variant) {
		for number := 0; number < v.Count(); number += 1 + v.Count()/200 {
			start, _ := v.Start(v.First() + number)
			p := engine.NewPosition(start)
			checkFENs(t, p)
			if got, ok := p.Start(); !ok || got != start {
				t.Fatalf("%s is not recognised as %s", p, start)
			}
			if _, ok := p.Play(p.Moves()[0]).Start(); ok {
				t.Fatalf("%s is still a start after %s", p, p.Moves()[0])
			}
		}
	})
}
