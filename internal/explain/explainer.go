package explain

import (
	"context"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/material"
)

const (
	// nodes is the length of each search. Counting nodes makes an explanation the same on every machine.
	nodes = 30_000
	// longestLine is the most plies that a player can be asked to follow.
	longestLine = 9
	// clearly is a difference in score that a longer search seldom overturns.
	clearly search.Score = 100
	// Decisive is a lead beyond which more makes no difference to a player.
	Decisive search.Score = 1000
)

// An Explainer confirms facts by short searches with the built-in engine. It is for one goroutine at a time.
// If a context ends, what it says is not to be used.
type Explainer struct{ searcher *search.Searcher }

// New returns an Explainer.
func New() Explainer { return Explainer{search.New(search.Options{Hash: 1})} }

// lines searches afresh, so that what is said of a position does not depend on what was asked before.
func (x Explainer) lines(ctx context.Context, r search.Request) []search.Line {
	x.searcher.Clear()
	r.Limits.Nodes = nodes * int64(max(r.Lines, 1))
	return x.searcher.Search(ctx, r, nil).Lines
}

// Best returns the best line that begins with one of some moves, or with any if none is given. In a finished
// game it has a score and no moves.
func (x Explainer) Best(ctx context.Context, p engine.Position, only ...engine.Move) search.Line {
	if lines := x.lines(ctx, search.Request{Start: p, Only: only}); len(lines) > 0 {
		return lines[0]
	} else if p.InCheck() {
		return search.Line{Score: search.MateIn(0)}
	}
	return search.Line{}
}

// Lead is by how much one score beats another. Neither a second mate nor a second crushing move leaves a lead.
func Lead(better, worse search.Score) search.Score {
	return min(max(better, -Decisive), Decisive) - min(max(worse, -Decisive), Decisive)
}

// IsMating reports whether a score is that of the side that mates.
func IsMating(score search.Score) bool {
	moves, _ := score.Mate()
	return moves > 0
}

// Line says what the first move of an engine's line is sure to bring. Debt is material that the player has just
// lost: taking that back is no gain.
func (x Explainer) Line(ctx context.Context, p engine.Position, line search.Line, debt int) Idea {
	moves, gain := x.gainOf(ctx, p, line, debt)
	if gain == Nothing {
		return Idea{From: p, Line: line.Moves}
	}
	var accepted []engine.Move
	next, first := p.Play(moves[0]), moves[0]
	takes := material.CapturesOn(next, first.To())
	isDeclined := len(takes) > 0 && (len(moves) == 1 || !slices.Contains(takes, moves[1]))
	if isDeclined && material.Exchange(p, first) <= 0 && !first.IsCastling() {
		taken := x.Best(ctx, next, takes...)
		if longer, sure := x.gainOf(ctx, p, search.Line{Score: -taken.Score, Moves: append(moves[:1:1], taken.Moves...)}, debt); sure > Nothing {
			accepted = longer
		}
	}
	return Known(p, moves, accepted, gain)
}

// gainOf cuts a line where its gain is on the board.
func (x Explainer) gainOf(ctx context.Context, p engine.Position, line search.Line, debt int) ([]engine.Move, Gain) {
	if len(line.Moves) == 0 {
		return nil, Nothing
	}
	moves := x.lengthened(ctx, p, line).Moves
	if mateIn, _ := line.Score.Mate(); mateIn > 0 && len(moves) <= 2*mateIn+1 && len(moves)%2 == 1 && IsMate(After(p, moves)) {
		return moves, Mates
	}
	won := Winning(p, moves, debt)
	if won == nil {
		return nil, Nothing
	}
	// A bishop for a knight is no less than a knight for a bishop.
	switch gain, slack := material.TradeIn(p, won).Gain, material.Pawn/2; {
	case kept(p, moves, len(won)) >= gain-slack && forces(p, won, gain-slack):
		return won, All
	case gain-slack > debt+slack && forces(p, won, debt+slack):
		return won, Some
	}
	return nil, Nothing
}

// lengthened searches on from the end of a line that is too short to show what is kept.
func (x Explainer) lengthened(ctx context.Context, p engine.Position, line search.Line) search.Line {
	enough := longestLine + 3
	if mateIn, _ := line.Score.Mate(); mateIn > 0 {
		enough = 2*mateIn + 1
	}
	moves := line.Moves
	if len(moves) < enough {
		x.searcher.Clear()
	}
	for len(moves) < enough && ctx.Err() == nil {
		more := x.searcher.Search(ctx, search.Request{Start: After(p, moves), Limits: search.Limits{Nodes: nodes / 4}}, nil).Lines
		if len(more) == 0 {
			break
		}
		moves = slices.Concat(moves, more[0].Moves[:min(len(more[0].Moves), 4)])
	}
	line.Moves = moves
	return line
}

// Winning cuts a line where its first player has won material beyond a debt, with nothing about to be taken
// back, and goes on to keep some of it. It returns nil if there is no such place soon enough.
func Winning(p engine.Position, line []engine.Move, debt int) []engine.Move {
	gain := func(plies int) int { return material.TradeIn(p, line[:min(plies, len(line))]).Gain }
	for plies := 1; plies <= min(len(line), longestLine); plies++ {
		won, later := gain(plies), kept(p, line, plies)
		isQuiet := gain(plies+1) == won && (plies < len(line) || len(material.Settled(p, line)) == plies)
		if isQuiet && min(won, later)-debt > material.Pawn/2 && (later < won+2*material.Pawn || plies+afterwards > longestLine) {
			return line[:plies]
		}
	}
	return nil
}

// afterwards is how many plies a gain must last.
const afterwards = 4

// kept is a line's gain a little after so many plies.
func kept(p engine.Position, line []engine.Move, plies int) int {
	return material.TradeIn(p, material.Settled(p, line[:min(plies+afterwards, len(line))])).Gain
}

// Threat is what the opponent would really play if it were their move, and false unless that would gain something.
func (x Explainer) Threat(ctx context.Context, p engine.Position) (Idea, bool) {
	if p.InCheck() || !p.HasMoves() {
		return Idea{}, false
	}
	passed := p.Play(engine.NullMove)
	idea := x.Line(ctx, passed, x.Best(ctx, passed), 0)
	return idea, idea.Gain > Nothing
}
