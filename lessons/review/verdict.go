package review

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/computer"
)

// A Verdict says how much a move cost. Worse is greater.
type Verdict uint8

// The verdicts. Any but OK makes the move an error.
const (
	OK Verdict = iota
	Inaccuracy
	Mistake
	Blunder
)

// Errors lists the verdicts on errors, mildest first.
var Errors = []Verdict{Inaccuracy, Mistake, Blunder}

var verdicts = [...]struct {
	name, plural, phrase string
	glyph                pgn.Glyph
	// drop is the least fall in winning chances that earns the verdict.
	drop float64
}{
	OK:         {name: "ok"},
	Inaccuracy: {"inaccuracy", "inaccuracies", "an inaccuracy", pgn.Dubious, 0.1},
	Mistake:    {"mistake", "mistakes", "a mistake", pgn.Mistake, 0.2},
	Blunder:    {"blunder", "blunders", "a blunder", pgn.Blunder, 0.3},
}

func (v Verdict) String() string { return verdicts[v].name }

// Plural names several errors of the kind.
func (v Verdict) Plural() string { return verdicts[v].plural }

// Phrase names one error of the kind, with its article.
func (v Verdict) Phrase() string { return verdicts[v].phrase }

// Mark is what follows the move in print: "?!", "?", "??" or nothing.
func (v Verdict) Mark() string {
	if v == OK {
		return ""
	}
	return verdicts[v].glyph.String()
}

// dropBetween compares the mover's score before a move with the opponent's after it.
func dropBetween(before, after computer.Score) float64 {
	return computer.WinningChances(before) - computer.WinningChances(-after)
}

// verdictOn follows Lichess. A move that allows a mate, or lets one go, is judged by how one-sided the game was
// or stays, and any other by its drop.
func verdictOn(before, after computer.Score) Verdict {
	_, wasMate := before.Mate()
	_, isMate := after.Mate()
	switch {
	case !wasMate && isMate && after > 0:
		return mateVerdict(-before)
	case wasMate && before > 0 && !isMate:
		return mateVerdict(-after)
	case wasMate && before > 0 && after > 0:
		return Blunder
	case wasMate || isMate:
		return OK
	}
	v := Blunder
	for v > OK && dropBetween(before, after) < verdicts[v].drop {
		v--
	}
	return v
}

func mateVerdict(lead computer.Score) Verdict {
	switch {
	case lead > 999:
		return Inaccuracy
	case lead > 700:
		return Mistake
	}
	return Blunder
}

// judged gives a move its verdict from the findings on either side of it.
func judged(p engine.Position, played engine.Move, before, after finding) Move {
	m := Move{Before: p, Played: played}
	if before.look == 0 || after.look == 0 {
		return m
	}
	m.Judged, m.Best, m.Reply = true, before.line, after.line
	// If the score falls after the engine's own choice, it is the engine that was wrong.
	if played == engine.NullMove || len(m.Best) == 0 || played == m.Best[0] {
		return m
	}
	m.Drop = max(dropBetween(before.score, after.score), 0)
	m.Verdict = verdictOn(before.score, after.score)
	return m
}

// After is the position that the move leads to.
func (m Move) After() engine.Position { return m.Before.Play(m.Played) }

// WasBest reports whether the move is the engine's own choice.
func (m Move) WasBest() bool { return len(m.Best) > 0 && m.Best[0] == m.Played }
