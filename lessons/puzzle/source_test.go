package puzzle

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/material"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/variants"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func deal(v *variants.Variant, kind Kind, count int) []Puzzle {
	s, puzzles := NewSource(v, seeded(1)), make([]Puzzle, count)
	for i := range puzzles {
		puzzles[i] = s.Deal(kind)
	}
	return puzzles
}

// generated finds a castling among the generator's moves, without the explainer.
func generated(p engine.Position, side variants.Side) (engine.Move, bool) {
	moves := p.Moves()
	if i := slices.IndexFunc(moves, func(m engine.Move) bool { return m.IsCastling() && engine.CastlingSide(m) == side }); i >= 0 {
		return moves[i], true
	}
	return 0, false
}

func TestAnswersAgreeWithTheMoveGenerator(t *testing.T) {
	for _, v := range variants.All() {
		colors := map[engine.Color]bool{}
		for _, p := range slices.Concat(deal(v, Landing, 10), deal(v, Legal, 20)) {
			c, fen := p.Castling, p.Position.FEN()
			colors[c.Color] = true
			if read, err := engine.ParseFEN(v, fen); err != nil || read != p.Position || c.Color != read.Turn() {
				t.Fatalf("%s %s does not read back with the castler to move: %v", v, fen, err)
			}
			m, legal := generated(p.Position, c.Side)
			if legal != c.Legal() || p.Kind == Landing && !legal {
				t.Fatalf("%s %s: the generator says %v, and the puzzle %q", v, fen, legal, p.Explanation)
			}
			if !legal {
				continue
			}
			if after := p.Position.Play(m); after.King(c.Color) != c.King.To || after.At(c.Rook.To) != engine.PieceOf(c.Color, engine.Rook) {
				t.Errorf("%s %s: castling gives %s, not %q", v, fen, after.FEN(), p.Explanation)
			}
		}
		if len(colors) != 2 {
			t.Errorf("%s: only %v castles", v, colors)
		}
	}
}

func TestPositionsLookLikeGames(t *testing.T) {
	for _, kind := range []Kind{Landing, Legal, prepare} {
		for _, p := range deal(variants.Chess960, kind, 30) {
			loot, _ := material.Hanging(p.Position)
			if lead := material.Lead(p.Position, p.Position.Turn()) + loot; lead < -material.Pawn || lead > material.Pawn || p.Position.MoveNumber() < 5 {
				t.Errorf("%s is lopsided by %d, or hardly begun", p.Position.FEN(), lead)
			}
		}
	}
}

func TestPuzzlesGoRoundEveryPairOfFiles(t *testing.T) {
	for kind, count := range map[Kind]int{Legal: 100, prepare: 100} {
		pairs := map[[2]int]bool{}
		for _, p := range deal(variants.Chess960, kind, count) {
			if c := p.Castling; c.Rook.From != engine.NoSquare {
				pairs[[2]int{c.King.From.File(), c.Rook.From.File()}] = true
			}
		}
		if len(pairs) != 42 {
			t.Errorf("%d %s puzzles meet %d pairs", count, kind, len(pairs))
		}
	}
}

func TestALandingNeedsALookAtTheBoard(t *testing.T) {
	for _, v := range variants.All() {
		answers := map[string]map[variants.Side]bool{}
		for _, p := range deal(v, Landing, 24) {
			if answers[p.Prompt] == nil {
				answers[p.Prompt] = map[variants.Side]bool{}
			}
			answers[p.Prompt][p.Castling.Side] = true
			if _, both := generated(p.Position, p.Castling.Side.Other()); both || len(NewAttempt(p).State().Scene.Pointed) > 0 {
				t.Errorf("%s %s has two answers, or shows its own", v, p.Position.FEN())
			}
		}
		for prompt, sides := range answers {
			if len(sides) != 2 {
				t.Errorf("%s: %q always has the same answer", v, prompt)
			}
		}
	}
}

func TestHalfAreLegalAndEveryFaultComesUp(t *testing.T) {
	counts := map[engine.Rule]int{}
	for _, p := range deal(variants.Chess480, Legal, 120) {
		counts[append(p.Rules(), "legal")[0]]++
	}
	if len(counts) != 7 || counts["legal"] < 48 || counts["legal"] > 72 {
		t.Errorf("answers: %v", counts)
	}
}

func TestEveryMotifCanBeFound(t *testing.T) {
	for _, m := range motifs {
		s, found := NewSource(variants.Chess960, seeded(2)), false
		if m.rule == engine.NoRoom {
			s.variant = variants.Chess480
		}
		for tries := 0; tries < 5 && !found; tries++ {
			_, found = s.try(Legal, m.allows, m.in)
		}
		if !found {
			t.Errorf("no game showed %q", m.name)
		}
	}
}

func TestASeedGivesTheSamePuzzles(t *testing.T) {
	same := func(a, b Puzzle) bool { return a.ID() == b.ID() && a.Explanation == b.Explanation }
	if !slices.EqualFunc(deal(variants.Chess960, Mixed, 12), deal(variants.Chess960, Mixed, 12), same) {
		t.Error("two runs differ")
	}
}

// BenchmarkNextPuzzle times the whole of choosing and making a puzzle, and reports the slow end too.
func BenchmarkNextPuzzle(b *testing.B) {
	for _, v := range variants.All() {
		for _, kind := range Kinds(v) {
			b.Run(v.Name()+"/"+string(kind), func(b *testing.B) {
				drill, now := NewDrill(v, kind, seeded(1)), time.Now()
				var record practice.Record
				var took []time.Duration
				for b.Loop() {
					began := time.Now()
					p, _ := drill.Next(record, now)
					took = append(took, time.Since(began))
					record.Note(now, len(took)%4 != 0, p.Topics...)
				}
				slices.Sort(took)
				b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "ms-p99")
				b.ReportMetric(took[len(took)-1].Seconds()*1000, "ms-worst")
			})
		}
	}
}
