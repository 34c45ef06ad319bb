package main

import (
	"context"
	"slices"
	"strconv"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/material"
	"github.com/backrank/backrank/lessons/atlas"
	"github.com/backrank/backrank/variants"
)

const (
	// Every move gets a glance, and one that looks bad then gets a proof.
	glanceNodes = 2_000
	proofNodes  = 120_000
	// A mistake leaves its player at least so far behind, and with a refutation no longer than this.
	losing          = 130
	refutationPlies = 4

	mostTraps = 3
)

// traps finds first moves that lose material: White's, and Black's after each best move of White's and each
// that makes a threat. Of those that lose in the same way it keeps the most natural.
func traps(searcher *search.Searcher, start variants.Start) (fields []string) {
	p := engine.NewPosition(start)
	openings := [][]engine.Move{nil}
	for _, line := range atlas.Lines(start) {
		openings = append(openings, line.Moves[:1:1])
	}
	for _, m := range natural(p, 0) {
		threat, _ := material.Hanging(p.Play(m).Play(engine.NullMove))
		if threat > 0 && !slices.ContainsFunc(openings[1:], func(known []engine.Move) bool { return known[0] == m }) {
			openings = append(openings, []engine.Move{m})
		}
	}
	f := finder{searcher: searcher, explainer: explain.New(), start: p, blows: map[engine.Move]bool{}}
	var found []trap
	for _, opening := range openings {
		if line, ok := f.trapAfter(opening); ok && len(found) < mostTraps {
			found = append(found, trap{line, len(opening)})
		}
	}
	for _, t := range found {
		if f.lasts(t) {
			fields = append(fields, strconv.Itoa(t.mistake)+" "+field(p, t.Score, t.Moves))
		}
	}
	return fields
}

// A trap is a line from the start, and the index of its bad move.
type trap struct {
	search.Line
	mistake int
}

// lasts looks afresh from the end of a trap. A queen that wins a piece in the corner may never get out.
func (f finder) lasts(t trap) bool {
	if _, mates := t.Score.Mate(); mates {
		return true
	}
	f.searcher.Clear()
	score := f.best(t.Moves, proofNodes).Score
	if (len(t.Moves)-t.mistake)%2 == 0 {
		score = -score
	}
	return score >= losing*3/4
}

// A finder looks for the traps of one start.
type finder struct {
	searcher  *search.Searcher
	explainer explain.Explainer
	start     engine.Position
	// blows holds the first moves of the refutations that have had a proof.
	blows map[engine.Move]bool
}

// trapAfter returns a whole line from the start, with White's score.
func (f finder) trapAfter(opening []engine.Move) (line search.Line, found bool) {
	p, last := f.start, engine.Move(0)
	for _, last = range opening {
		p = p.Play(last)
	}
	for _, m := range natural(p, last) {
		played, after := append(slices.Clip(opening), m), p.Play(m)
		if gift, capture := material.Hanging(after); gift > 0 && capture.To() == m.To() {
			continue // nobody needs telling
		}
		glance := f.best(played, glanceNodes)
		_, mates := glance.Score.Mate()
		if won := explain.Winning(after, glance.Moves, 0); glance.Score < losing*2/3 || f.blows[glance.Moves[0]] || !mates && (won == nil || len(won) > refutationPlies) {
			continue
		}
		proof := f.best(played, proofNodes)
		idea := f.explainer.Line(context.Background(), after, proof, 0)
		refutation := idea.Line
		if proof.Score < losing || idea.Gain < explain.All || len(refutation) > refutationPlies || f.blows[refutation[0]] {
			continue
		}
		f.blows[refutation[0]] = true
		if after.Turn() == engine.Black {
			proof.Score = -proof.Score
		}
		return search.Line{Score: proof.Score, Moves: slices.Concat(played, refutation)}, true
	}
	return line, false
}

func (f finder) best(moves []engine.Move, nodes int64) search.Line {
	return f.searcher.Search(context.Background(), search.Request{Start: f.start, Moves: moves, Limits: search.Limits{Nodes: nodes}}, nil).Lines[0]
}

// natural sorts the moves by how readily a player would make them: copying the last move, and then those
// toward the centre.
func natural(p engine.Position, last engine.Move) []engine.Move {
	mirrored := func(s engine.Square) engine.Square { return engine.SquareAt(s.File(), engine.Ranks-1-s.Rank()) }
	liking := func(m engine.Move) int {
		if last != 0 && m.From() == mirrored(last.From()) && m.To() == mirrored(last.To()) {
			return 100
		}
		return 2*min(m.To().File(), p.Variant().Files()-1-m.To().File()) + min(m.To().Rank(), engine.Ranks-1-m.To().Rank())
	}
	moves := p.Moves()
	slices.SortStableFunc(moves, func(a, b engine.Move) int { return liking(b) - liking(a) })
	return moves
}
