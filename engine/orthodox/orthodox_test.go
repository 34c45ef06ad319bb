package orthodox

import (
	"errors"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/notnil/chess"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/variants"
)

func newGame(t *testing.T, start variants.Start, moves string) *game.Game {
	t.Helper()
	g := game.New(engine.NewPosition(start), [2]game.TimeControl{})
	for text := range strings.FieldsSeq(moves) {
		m, err := g.Position().ParseMove(text)
		if err := errors.Join(err, g.Play(m, time.Time{})); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

// comparePosition checks the FEN, every legal move, and mate.
func comparePosition(t *testing.T, ours engine.Position, theirs *chess.Position) {
	t.Helper()
	// The library writes an en passant square even when no capture is legal.
	ourFields, theirFields := strings.Fields(ours.XFEN()), strings.Fields(theirs.String())
	if ourFields[3] == "-" {
		theirFields[3] = "-"
	}
	if !slices.Equal(ourFields, theirFields) {
		t.Fatalf("we have %s, and they %s", ours.XFEN(), theirs)
	}
	var ourMoves, theirMoves []string
	for _, m := range ours.Moves() {
		ourMoves = append(ourMoves, coordinates(ours, m))
	}
	for _, m := range theirs.ValidMoves() {
		theirMoves = append(theirMoves, m.String())
	}
	slices.Sort(ourMoves)
	if slices.Sort(theirMoves); !slices.Equal(ourMoves, theirMoves) {
		t.Fatalf("in %s\nwe have %v\nand they %v", ours.XFEN(), ourMoves, theirMoves)
	}
	if mate := !ours.HasMoves() && ours.InCheck(); mate != (theirs.Status() == chess.Checkmate) {
		t.Fatalf("in %s they see %s", ours.XFEN(), theirs.Status())
	}
}

func TestRandomGamesAgreeInEveryPosition(t *testing.T) {
	var castlings, enPassants, promotions int
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		g := newGame(t, variants.Classical.Default(), "")
		// The library's time for a game grows with the square of its length.
		for !g.Outcome().Over() && g.Plies() < 90 {
			moves := g.Position().Moves()
			m := moves[random.IntN(len(moves))]
			if other := moves[random.IntN(len(moves))]; g.Position().At(other.From()).Kind() == engine.Pawn {
				m = other // brings on promotions
			}
			if i := slices.IndexFunc(moves, func(m engine.Move) bool { return m.IsCastling() || m.IsEnPassant() }); i >= 0 {
				m = moves[i]
			}
			switch {
			case m.IsCastling():
				castlings++
			case m.IsEnPassant():
				enPassants++
			case m.Promotion() != engine.NoKind:
				promotions++
			}
			if err := g.Play(m, time.Time{}); err != nil {
				t.Fatal(err)
			}
		}
		theirs := checkBothWays(t, g)
		for ply, position := range theirs.Positions() {
			comparePosition(t, g.PositionAt(ply), position)
		}
		for ply, m := range g.Moves() {
			if san := (chess.AlgebraicNotation{}).Encode(theirs.Positions()[ply], theirs.Moves()[ply]); san != g.PositionAt(ply).SAN(m) {
				t.Fatalf("in %s they write %s as %s", g.PositionAt(ply), m, san)
			}
		}
	}
	if min(castlings, enPassants, promotions) < 2 {
		t.Errorf("too few special moves were compared: %d, %d, %d", castlings, enPassants, promotions)
	}
}

func checkBothWays(t *testing.T, g *game.Game) *chess.Game {
	t.Helper()
	theirs, err := ToChess(g.Record())
	if err != nil {
		t.Fatal(err)
	}
	if back, err := FromChess(theirs); err != nil || !reflect.DeepEqual(back, g.Record()) {
		t.Fatalf("got %+v, %v\nwant %+v", back, err, g.Record())
	}
	return theirs
}

func TestOutcomesTravel(t *testing.T) {
	for _, end := range []func(*game.Game) error{
		func(g *game.Game) error { return g.Resign(engine.White, time.Time{}) },
		func(g *game.Game) error { return g.Resign(engine.Black, time.Time{}) },
		func(g *game.Game) error { return g.Agree(time.Time{}) },
		func(g *game.Game) error { return g.Claim(time.Time{}) },
	} {
		g := newGame(t, variants.Classical.Default(), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8")
		if err := end(g); err != nil {
			t.Fatal(err)
		}
		checkBothWays(t, g)
	}
}

func TestOnlyOrdinaryChessIsConverted(t *testing.T) {
	shuffled, _ := variants.Chess960.Start(294)
	for _, start := range []variants.Start{shuffled, variants.MCRC.Default()} {
		if _, err := ToChess(newGame(t, start, "").Record()); !errors.Is(err, ErrNotOrthodox) {
			t.Errorf("%s: %v", start, err)
		}
	}
	if err := SVG(io.Discard, engine.NewPosition(variants.CRC.Default()), engine.White); !errors.Is(err, ErrNotOrthodox) {
		t.Errorf("a wide board: %v", err)
	}
	theirs, err := ToChess(newGame(t, variants.Chess960.Default(), "e4 e5 Nf3 Nf6 Be2 Be7 O-O").Record())
	if err != nil || !strings.HasSuffix(strings.Fields(theirs.FEN())[0], "RNBQ1RK1") {
		t.Errorf("start 518: %v, %v", theirs, err)
	}
}
