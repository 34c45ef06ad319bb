package search

import (
	"math/rand/v2"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

func TestWeakLevelsOverlookMore(t *testing.T) {
	// Qxd5 wins a pawn and loses the queen to the bishop.
	r := from(t, variants.Chess960, "6k1/1b3ppp/8/3p4/8/8/5PPP/3Q2K1 w - - 0 1", "")
	blunders := func(level int) (count int) {
		r.Level = level
		for seed := range uint64(40) {
			if New(Options{Hash: 1, Seed: seed}).Search(t.Context(), r, nil).Best().String() == "d1d5" {
				count++
			}
		}
		return count
	}
	if beginner, master := blunders(1), blunders(9); beginner == 0 || beginner > 30 || master > 0 {
		t.Errorf("in 40 tries level 1 blunders %d times, level 9 %d", beginner, master)
	}
}

// playOut has White play at a level and Black at full strength, with few nodes, until mate or for so many plies.
func playOut(t *testing.T, r Request, level, plies int) engine.Position {
	t.Helper()
	sides := [2]*Searcher{small(), small()}
	for len(r.Moves) < plies && r.Position().HasMoves() && r.Position().HalfMoves() < fiftyMoves {
		turn := r.Position().Turn()
		if r.Level, r.Limits = level, (Limits{Nodes: endingNodes}); turn == engine.Black {
			r.Level, r.Limits.Nodes = MaxLevel, 2000
		}
		r.Moves = append(r.Moves, sides[turn].Search(t.Context(), r, nil).Best())
	}
	return r.Position()
}

func TestMatesALoneKingWithinFiftyMoves(t *testing.T) {
	for v, positions := range map[*variants.Variant][]string{
		variants.Chess960: {"8/8/8/3k4/8/8/8/1Q5K", "8/8/8/3k4/8/8/8/R6K", "8/8/8/3k4/8/8/8/BB5K", "8/8/8/3k4/8/8/8/BN5K", "k7/8/8/8/8/8/8/NB5K"},
		variants.MCRC: {
			"10/10/10/4k5/10/10/10/1Q7K", "10/10/10/4k5/10/10/10/R8K", "10/10/10/6k3/10/10/10/BB7K", "10/10/10/5k4/10/10/10/BN7K",
			"k9/10/10/10/10/10/10/NB7K", "10/10/10/4k5/10/10/10/C8K", "10/10/10/4k5/10/10/10/1A7K",
		},
	} {
		for _, position := range positions {
			if end := playOut(t, from(t, v, position+" w - - 0 1", ""), firstFinisher, fiftyMoves); !isMated(end) {
				t.Errorf("%s ended as %s", position, end)
			}
		}
	}
}

func TestFinishesAWonEnding(t *testing.T) {
	for _, position := range []string{
		"4k3/8/4K3/4P3/8/8/8/8", "6k1/5ppp/8/8/8/8/5PPP/R5K1", "2b3k1/5ppp/8/8/8/8/5PPP/2RN2K1", "6k1/6p1/8/8/8/8/P4PP1/6K1",
	} {
		if end := playOut(t, from(t, variants.Chess960, position+" w - - 0 1", ""), firstFinisher, 140); !isMated(end) || end.Turn() != engine.Black {
			t.Errorf("%s ended as %s", position, end)
		}
	}
}

func TestTheFiftyMoveRuleCutsBishopAndKnightShort(t *testing.T) {
	const position = "8/8/8/3k4/8/8/8/BN5K w - - "
	inTime, late := run(from(t, variants.Chess960, position+"0 1", "")), run(from(t, variants.Chess960, position+"80 1", ""))
	if moves, ok := inTime.Lines[0].Score.Mate(); !ok || moves < 20 || moves > 33 {
		t.Errorf("with fifty moves to go: %v", inTime)
	}
	if _, ok := late.Lines[0].Score.Mate(); ok {
		t.Errorf("with ten moves to go: %v", late)
	}
}

func TestWeakLevelsDevelopCastleAndDoNotShuffle(t *testing.T) {
	const games, plies = 20, 40
	for level := 1; level <= 5; level += 2 {
		random := rand.New(rand.NewPCG(uint64(level), 1))
		var castlings, atHome, returns int
		for game := range uint64(games) {
			r, s := Request{Start: engine.NewPosition(variants.Chess960.Random(random)), Level: level}, New(Options{Hash: 1, Seed: game})
			for p := r.Start; len(r.Moves) < plies && p.HasMoves(); p = r.Position() {
				m := s.Search(t.Context(), r, nil).Best()
				castlings += oneIf(m.IsCastling())
				if n := len(r.Moves); n >= 2 && p.Captured(m) == engine.NoPiece {
					returns += oneIf(m.From() == r.Moves[n-2].To() && m.To() == r.Moves[n-2].From())
				}
				r.Moves = append(r.Moves, m)
			}
			for _, kind := range []engine.Kind{engine.Knight, engine.Bishop} {
				for _, square := range r.Position().Find(engine.PieceOf(engine.White, kind)) {
					atHome += oneIf(r.Start.At(square) == r.Position().At(square))
				}
			}
		}
		if castlings < games || atHome > games || returns > games {
			t.Errorf("level %d, in %d games of %d plies: %d castlings, %d of White's minor pieces still at home, %d moves straight back",
				level, games, plies, castlings, atHome, returns)
		}
	}
}
