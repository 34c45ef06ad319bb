package main

import (
	"context"
	"slices"
	"strconv"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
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
	refutationPlies = 5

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
	f := finder{searcher: searcher, start: p, blows: map[engine.Move]bool{}}
	for _, opening := range openings {
		if line, found := f.trapAfter(opening); found && len(fields) < mostTraps {
			fields = append(fields, strconv.Itoa(len(opening))+" "+field(p, line.Score, line.Moves))
		}
	}
	return fields
}

// A finder looks for the traps of one start.
type finder struct {
	searcher *search.Searcher
	start    engine.Position
	// blows holds the first moves of the refutations that have had a proof.
	blows map[engine.Move]bool
}

// trapAfter returns a whole line from the start, with White's score.
func (f finder) trapAfter(opening []engine.Move) (trap search.Line, found bool) {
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
		if glance.Score < losing*2/3 || f.blows[glance.Moves[0]] || !isForcing(after, glance) {
			continue
		}
		proof := f.best(played, proofNodes)
		refutation := refutationIn(after, proof)
		if proof.Score < losing || refutation == nil || f.blows[refutation[0]] || !isForcing(after, proof) {
			continue
		}
		f.blows[refutation[0]] = true
		if after.Turn() == engine.Black {
			proof.Score = -proof.Score
		}
		return search.Line{Score: proof.Score, Moves: slices.Concat(played, refutation)}, true
	}
	return trap, false
}

func (f finder) best(moves []engine.Move, nodes int64) search.Line {
	return f.searcher.Search(context.Background(), search.Request{Start: f.start, Moves: moves, Limits: search.Limits{Nodes: nodes}}, nil).Lines[0]
}

// isForcing reports whether a line mates, or its first move wins material whatever the reply. A move that only
// leads to a bad game is no trap.
func isForcing(p engine.Position, line search.Line) bool {
	blow := line.Moves[0]
	if _, mates := line.Score.Mate(); mates || material.Exchange(p, blow) >= material.Pawn {
		return true
	}
	next := p.Play(blow)
	return !slices.ContainsFunc(next.Moves(), func(reply engine.Move) bool {
		return material.Profit(next, reply)-material.Gain(p, blow) > -material.Pawn
	})
}

// refutationIn cuts a line where it has mated, or has first won all that it keeps. It returns nil if that takes too long.
func refutationIn(p engine.Position, line search.Line) []engine.Move {
	if moves, mates := line.Score.Mate(); mates && len(line.Moves) == 2*moves-1 && len(line.Moves) <= refutationPlies {
		return line.Moves
	}
	kept := material.TradeIn(p, material.Settled(p, line.Moves[:min(len(line.Moves), 12)])).Gain
	for plies := 1; kept >= material.Pawn && plies <= min(len(line.Moves), refutationPlies); plies++ {
		isOver := len(material.Settled(p, line.Moves[:plies])) == plies &&
			(plies == len(line.Moves) || material.TradeIn(p, line.Moves[:plies+1]).Gain >= kept)
		if isOver && material.TradeIn(p, line.Moves[:plies]).Gain == kept {
			return line.Moves[:plies]
		}
	}
	return nil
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
