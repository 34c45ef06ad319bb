package demo

import (
	"reflect"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/variants"
)

func TestWaysHaveGhostsOnlyUntilTheyAreGone(t *testing.T) {
	p, err := engine.ParseFEN(variants.Chess960, "k7/8/8/8/8/8/8/5K1R w H -")
	if err != nil {
		t.Fatal(err)
	}
	c := p.Castling(engine.White, variants.High)
	feedback := quiz.Feedback{Remark: quiz.Remark{Moves: []engine.Path{c.King, c.Rook}}}
	got, want := board.Unmarked(p), board.Unmarked(p)
	Mark(&got, feedback)
	if want.ShowCastling(c); !reflect.DeepEqual(got, want) {
		t.Error("before the castling, its ways are not those of the guide")
	}

	m, _ := p.CastlingMove(variants.High)
	got = board.Unmarked(p.Play(m))
	mover.MarkMove(&got, p, m)
	want = got
	want.Arrow(board.Blue, c.King.From, c.King.To)
	want.Arrow(board.Green, c.Rook.From, c.Rook.To)
	if Mark(&got, feedback); !reflect.DeepEqual(got, want) {
		t.Error("after the castling, there is more or less than its two arrows")
	}
}
