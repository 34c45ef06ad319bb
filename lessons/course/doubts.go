package course

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/explain"
)

const (
	doubtingNodes = 150_000
	// A move is bad if it costs what a review calls a mistake, and another is as good within a third of a pawn.
	badDrop = 0.2
	asGood  = 33
)

// Doubts has the engine try each move that the steps from one on ask the learner to find. It says which of them
// are bad, and which have a rival that is as good but would be refused.
func (l *Lesson) Doubts(ctx context.Context, from int) (doubts []string) {
	searcher := search.New(search.Options{Hash: 4})
	best := func(p engine.Position, only []engine.Move) search.Line {
		request := search.Request{Start: p, Only: only, Limits: search.Limits{Nodes: doubtingNodes}}
		return append(searcher.Search(ctx, request, nil).Lines, search.Line{})[0]
	}
	for i := from; i < len(l.steps); i++ {
		if l.steps[i].tellsItsAnswer() {
			doubts = append(doubts, fmt.Sprintf("step %d: its words name the answer, and it is marked", i+1))
		}
		for q := l.steps[i].first; q != nil; q = q.answered().next {
			p := q.Scene.Position
			if len(q.sought) == 0 || explain.IsMate(p.Play(q.sought[0])) {
				continue
			}
			others := slices.DeleteFunc(p.Moves(), func(m engine.Move) bool { return slices.Contains(q.sought, m) })
			if len(others) == 0 {
				continue
			}
			rival := best(p, others)
			for _, m := range q.sought {
				if own := best(p, []engine.Move{m}); ctx.Err() != nil {
					return nil
				} else if doubt := weighed(p, own, rival); doubt != "" {
					doubts = append(doubts, fmt.Sprintf("step %d: %s", i+1, doubt))
					break
				}
			}
		}
	}
	return doubts
}

// tellsItsAnswer passes over a pawn's step, which is written as a square is.
func (s step) tellsItsAnswer() bool {
	bare := func(word string) string { return strings.TrimRight(word, "+#") }
	answer := bare(s.first.solution)
	return s.Check && len(s.first.sought) > 0 && len(answer) > 2 &&
		slices.ContainsFunc(strings.FieldsFunc(s.Text, isPunctuation), func(word string) bool { return bare(word) == answer })
}

func weighed(p engine.Position, own, rival search.Line) string {
	asked, other := p.SAN(own.Moves[0]), p.SAN(rival.Moves[0])
	switch {
	case computer.WinningChances(rival.Score)-computer.WinningChances(own.Score) >= badDrop || explain.IsMate(p.Play(rival.Moves[0])):
		return fmt.Sprintf("the engine finds %s bad (%s), and would play %s (%s)", asked, own.Score, other, rival.Score)
	case rival.Score > own.Score+asGood:
		return fmt.Sprintf("the engine prefers %s (%s) to %s (%s), but it would be refused", other, rival.Score, asked, own.Score)
	case rival.Score >= own.Score-asGood && (rival.Score >= own.Score || !explain.IsMating(own.Score)):
		return fmt.Sprintf("the engine finds %s (%s) about as good as %s (%s), but it would be refused", other, rival.Score, asked, own.Score)
	}
	return ""
}
