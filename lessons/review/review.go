package review

import (
	"errors"
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/computer"
)

// maxPlies is the length of the longest game that is reviewed.
const maxPlies = 2000

// errNoMoves is the refusal of a game in which nothing was played.
var errNoMoves = errors.New("the game has no moves to review")

// A Review is what is known so far about a game. It never changes, so goroutines may share it.
type Review struct {
	// Moves holds every move of the game, judged or not.
	Moves []Move
	// Analyst names the engine that judged them, and is empty until one has begun.
	Analyst string

	// positions and findings each have one more than Moves.
	positions []engine.Position
	findings  []finding
}

// A finding is the engine's word on a position.
type finding struct {
	// score is for the side to move, and line is empty if that side has no move.
	score computer.Score
	line  []engine.Move
	// look counts from 1 for the first and quickest, and is 0 before that.
	look int
}

// A Move is one move of the game. Until it is Judged, only Before and Played are set.
type Move struct {
	Before engine.Position
	Played engine.Move

	Judged  bool
	Verdict Verdict
	// Drop is how far the mover's winning chances fell, on their scale from -1 to 1.
	Drop float64
	// Best is the engine's line in place of the move, and Reply its line after the move.
	Best, Reply []engine.Move
	// Reasons is set for an error once the review is Done, as far as anything can be shown.
	Reasons   []Reason
	explained bool
}

// New returns the review of a game's main line, with nothing judged yet.
func New(g *pgn.Game) (*Review, error) {
	switch plies := len(g.Main.Plies); {
	case plies == 0:
		return nil, errNoMoves
	case plies > maxPlies:
		return nil, fmt.Errorf("the game is too long to review: the limit is %d moves each", maxPlies/2)
	}
	r := &Review{positions: []engine.Position{g.Start}, findings: make([]finding, len(g.Main.Plies)+1)}
	for i, ply := range g.Main.Plies {
		r.Moves = append(r.Moves, Move{Before: r.positions[i], Played: ply.Move})
		r.positions = append(r.positions, r.positions[i].Play(ply.Move))
	}
	return r, nil
}

// Position returns the position after so many plies.
func (r *Review) Position(plies int) engine.Position { return r.positions[plies] }

// played returns the game's first moves.
func (r *Review) played(plies int) []engine.Move { return playedIn(r.Moves[:plies]) }

func playedIn(moves []Move) []engine.Move {
	played := make([]engine.Move, len(moves))
	for i, m := range moves {
		played[i] = m.Played
	}
	return played
}

// Score returns the worth to White of the position after so many plies, if that is known yet.
func (r *Review) Score(plies int) (computer.Score, bool) {
	f := r.findings[plies]
	return forWhite(f.score, r.positions[plies].Turn()), f.look > 0
}

func forWhite(score computer.Score, of engine.Color) computer.Score {
	if of == engine.Black {
		return -score
	}
	return score
}

// Judged counts the moves that have a verdict.
func (r *Review) Judged() int {
	return countIn(r.Moves, func(m Move) bool { return m.Judged })
}

// Count counts a player's moves with that verdict.
func (r *Review) Count(c engine.Color, v Verdict) int {
	return countIn(r.Moves, func(m Move) bool { return m.Judged && m.Verdict == v && m.Before.Turn() == c })
}

func countIn[T any](items []T, counts func(T) bool) (n int) {
	for _, item := range items {
		if counts(item) {
			n++
		}
	}
	return n
}

// NextError returns the index of the nearest error by one of the players that lies after an index,
// or before it if the step is -1.
func (r *Review) NextError(from, step int, players ...engine.Color) (int, bool) {
	for i := from + step; i >= 0 && i < len(r.Moves); i += step {
		if m := r.Moves[i]; m.Verdict != OK && slices.Contains(players, m.Before.Turn()) {
			return i, true
		}
	}
	return 0, false
}

// with returns the review with an analyst's new findings, by position.
func (r *Review) with(analyst string, found map[int]finding) *Review {
	next := &Review{Moves: slices.Clone(r.Moves), Analyst: analyst, positions: r.positions, findings: slices.Clone(r.findings)}
	for at, f := range found {
		next.findings[at] = f
	}
	for i, m := range next.Moves {
		if found[i].look > 0 || found[i+1].look > 0 {
			next.Moves[i] = judged(m.Before, m.Played, next.findings[i], next.findings[i+1])
		}
	}
	return next
}
