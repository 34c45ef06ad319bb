package nnue

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/variants"
)

// afresh sums a player's rows with none of the Stack's shortcuts.
func afresh(n *Network, b *board.Board, c board.Color) Row {
	view := n.View(c, b.King(c))
	rows := []uint16{uint16(n.BiasRow())}
	for _, s := range b.Occupied().List() {
		rows = append(rows, view.Man(b.At(s), s))
	}
	for owner := range board.Color(2) {
		for side := range variants.Side(2) {
			if b.Right(owner, side) != board.NoSquare {
				rows = append(rows, view.Right(owner, side))
			}
		}
	}
	var sum Row
	for _, row := range rows {
		for i := range sum {
			sum[i] += n.Rows[row][i]
		}
	}
	return sum
}

func kindOf(m board.Move) string {
	switch {
	case m == board.NullMove:
		return "null"
	case m.IsCastling():
		return "castling"
	case m.IsAdjustment():
		return "adjustment"
	case m.IsEnPassant():
		return "en passant"
	case m.Promotion() != board.NoKind:
		return "promotion"
	}
	return "plain"
}

// rareFirst draws a move, most often one of a special kind, and seldom one that gives up a right.
func rareFirst(random *rand.Rand, b *board.Board, moves []board.Move) board.Move {
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	wanted := func(m board.Move) bool { return kindOf(m) != "plain" }
	switch roll := random.IntN(20); {
	case roll == 0 && !b.Checkers().Any():
		return board.NullMove
	case roll < 3:
		return moves[0]
	case !slices.ContainsFunc(moves, wanted):
		wanted = func(m board.Move) bool { next := *b; next.Play(m); return next.Rights() == b.Rights() }
	}
	return moves[max(slices.IndexFunc(moves, wanted), 0)]
}

func TestAnUpdatedAccumulatorEqualsAFreshOne(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 2)), map[string]int{}
	s, line := new(Stack), make([]board.Board, Plies)
	for _, v := range variants.All() {
		n := BuiltIn(v.Files())
		s.Reset(n)
		for range 12 {
			line[0] = board.Board(engine.NewPosition(v.Random(random)))
			s.Set(0, &line[0])
			// Like a search, the line is scored only now and then, and goes back on itself.
			for ply, steps := 0, 0; ply+1 < Plies && steps < 300 && line[ply].Perft(1) > 0; steps++ {
				m := rareFirst(random, &line[ply], line[ply].AppendMoves(nil))
				seen[kindOf(m)]++
				ply++
				line[ply] = line[ply-1]
				line[ply].Play(m)
				if s.Set(ply, &line[ply]); random.IntN(3) > 0 {
					s.Score(ply)
					if want := [2]Row{afresh(n, &line[ply], board.White), afresh(n, &line[ply], board.Black)}; s.sums[ply] != want {
						t.Fatalf("%s: wrong after %s in %s", v, m, engine.Position(line[ply-1]))
					}
				}
				if random.IntN(8) == 0 {
					ply -= random.IntN(min(ply, 5) + 1)
				}
			}
		}
	}
	for _, kind := range []string{"null", "castling", "adjustment", "en passant", "promotion"} {
		if seen[kind] < 5 {
			t.Errorf("only %d moves of the kind %q were tried", seen[kind], kind)
		}
	}
}

func randomRow(random *rand.Rand, limit int) (row Row) {
	for i := range row {
		row[i] = int16(random.IntN(2*limit+1) - limit)
	}
	return row
}

func TestAssemblyEqualsPlainGo(t *testing.T) {
	if !vectorised {
		t.Skip("there is no assembly for this processor")
	}
	random := rand.New(rand.NewPCG(3, 4))
	rows := make([]Row, 300)
	for i := range rows {
		rows[i] = randomRow(random, math.MaxInt16)
	}
	some := func() []uint16 {
		chosen := make([]uint16, random.IntN(2)*random.IntN(maxInputs)+random.IntN(2))
		for i := range chosen {
			chosen[i] = uint16(random.IntN(len(rows)))
		}
		return chosen
	}
	for range 500 {
		var got, want Row
		src, added, removed := randomRow(random, math.MaxInt16), some(), some()
		sumVector(&got, &src, &rows[0], added, removed)
		sumPlain(&want, &src, rows, added, removed)
		if sumVector(&src, &src, &rows[0], added, removed); got != want || src != want {
			t.Fatalf("the sums of %v less %v differ", added, removed)
		}

		own, theirs := randomRow(random, 2*InputScale), randomRow(random, 1<<random.IntN(15))
		head := [2]Row{randomRow(random, MaxHeadWeight), randomRow(random, MaxHeadWeight)}
		if got, want := weighVector(&own, &theirs, &head), weighPlain(&own, &head[0])+weighPlain(&theirs, &head[1]); got != want {
			t.Fatalf("weighed %d, want %d", got, want)
		}
	}
}

// The bounds hold for any men at all, as many as two ranks a side can hold, and so for every position of the editor.
func TestNoPositionOverflows(t *testing.T) {
	for _, files := range []int{8, board.MaxFiles} {
		n := BuiltIn(files)
		for i := range Width {
			var sizes []int
			for _, row := range n.Rows[:n.BiasRow()+1] {
				sizes = append(sizes, max(int(row[i]), -int(row[i])))
			}
			slices.Sort(sizes)
			// No row is summed twice: there are the men, four rights and the bias.
			most := 0
			for _, size := range sizes[len(sizes)-(4*files+5):] {
				most += size
			}
			if most > math.MaxInt16 {
				t.Errorf("%d files: value %d of an accumulator could reach %d", files, i, most)
			}
		}
		for head := range Heads {
			up, down := 0, 0
			for _, weight := range slices.Concat(n.Rows[n.HeadRow(head)][:], n.Rows[n.HeadRow(head)+1][:]) {
				if up, down = up+max(int(weight), 0), down+max(-int(weight), 0); max(weight, -weight) > MaxHeadWeight {
					t.Errorf("%d files: head %d has a weight of %d", files, head, weight)
				}
			}
			if max(up, down)*InputScale*InputScale > math.MaxInt32 {
				t.Errorf("%d files: the sum of head %d could overflow", files, head)
			}
		}
		if least, most := n.Head(2), n.Head(4*files); least != 0 || most != Heads-1 {
			t.Errorf("%d files: the heads run from %d to %d", files, least, most)
		}
	}
}

func TestTheFilesRoundTripAndStaySmall(t *testing.T) {
	if !slices.Equal(eight().Encode(), eightFile) || !slices.Equal(ten().Encode(), tenFile) {
		t.Error("a network is not written as it was read")
	}
	if size := len(eightFile) + len(tenFile); size >= 2_000_000 {
		t.Errorf("the networks take %d bytes", size)
	}
	if _, err := Decode(NewShape(8), tenFile); err == nil {
		t.Error("the network for ten files was taken for eight")
	}
}
