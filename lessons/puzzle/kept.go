package puzzle

import (
	"errors"
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/variants"
)

// A Kept puzzle is one as a file holds it, so that it is the same whatever a later release would deal.
// One that ships needs only its id.
type Kept struct {
	ID      string `json:"id,omitempty"`
	Kind    Kind   `json:"kind,omitempty"`
	Variant string `json:"variant,omitempty"`
	FEN     string `json:"fen,omitempty"`
	// Rook is the square of the rook that is to castle.
	Rook        string           `json:"rook,omitempty"`
	Side        string           `json:"side,omitempty"`
	Prompt      string           `json:"prompt,omitempty"`
	Explanation string           `json:"explanation,omitempty"`
	Topics      []practice.Topic `json:"topics,omitempty"`
}

// Keep returns a puzzle that was dealt, for a file.
func (p Puzzle) Keep() Kept {
	if !p.HasSide() {
		return Kept{ID: p.ID()}
	}
	return Kept{
		Kind: p.Kind, Variant: p.Position.Variant().Name(), FEN: p.Position.FEN(), Rook: p.Rook.String(), Side: p.Castling.Side.String(),
		Prompt: p.Prompt, Explanation: p.Explanation, Topics: p.Topics,
	}
}

// Open returns the puzzle. It comes from a file, so its answer is worked out afresh from the rules.
func (k Kept) Open() (p Puzzle, err error) {
	if k.ID != "" {
		return shipped(k.ID)
	}
	v, err := variants.Named(k.Variant)
	if err != nil {
		return p, err
	}
	p = Puzzle{Kind: k.Kind, Prompt: words.Clean(k.Prompt), Explanation: words.Clean(k.Explanation), Topics: k.Topics}
	if p.Position, err = engine.ParseFEN(v, k.FEN); err != nil {
		return p, err
	}
	side := variants.Low
	if k.Side == variants.High.String() {
		side = variants.High
	}
	p.Castling = p.Position.Castling(p.Position.Turn(), side)
	if p.Rook, err = engine.ParseSquare(k.Rook); err != nil || p.Rook.File() >= v.Files() || k.Side != side.String() || !p.solve() {
		return p, errors.New("its position does not fit its question")
	}
	return p, nil
}

// solve reports whether a puzzle on a castling has an answer, and finds the moves of one that needs them.
func (p *Puzzle) solve() bool {
	if p.Kind != prepare || p.Castling.King.To == engine.NoSquare {
		return p.Kind == Legal || p.Kind == Landing && p.Castling.Legal()
	}
	pl := newPlanner(p.Position, p.Castling.Side)
	pl.effort = gameEffort
	moves, ok := pl.shortest(p.Position, longestWay)
	if ok = ok && pl.sure() && !p.Position.InCheck(); ok {
		p.Solution, ok = pl.quietWay(p.Position, moves)
	}
	return ok
}

func shipped(id string) (Puzzle, error) {
	if i := slices.IndexFunc(combinations(), func(l listed) bool { return l.id == id }); i >= 0 {
		return combinations()[i].puzzle(), nil
	}
	if i := slices.IndexFunc(unexplained(), about(practice.Tactics.Topic(id))); i >= 0 {
		return unexplained()[i].explained(), nil
	}
	return Puzzle{}, fmt.Errorf("this Backrank has no puzzle %.40q; a newer one may", id)
}

// Answer is the right one, in a few words.
func (p Puzzle) Answer() string {
	switch p.Kind {
	case Landing:
		return p.Castling.King.To.String() + ", " + p.Castling.Rook.To.String()
	case Legal:
		return judge.Label(append(p.Rules(), judge.Legal)[0])
	case prepare:
		return soloLine(p.Position, p.Solution)
	}
	return explain.Moves(p.Position, p.Solution)
}
