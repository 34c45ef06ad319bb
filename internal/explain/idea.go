package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/material"
	"github.com/backrank/backrank/internal/words"
)

// A Gain is what a line has been shown to bring, whatever the defence.
type Gain uint8

// The gains. Greater is surer or better.
const (
	Nothing Gain = iota
	// Some is material, though a defence may lose less of it than the line does.
	Some
	// All is as much material as the line wins.
	All
	Mates
)

// An Idea is a line, and what it has been shown to do for the player who begins it.
type Idea struct {
	From engine.Position
	// Line stops where the gain is on the board. With no gain it is the best play as far as that is known.
	Line []engine.Move
	Gain Gain
	// Accepted is set where the line declines a sacrifice or a trade. It begins with the same move, and shows why.
	Accepted []engine.Move
	// Facts are the tactics by which it gains, in the order of the line.
	Facts []Fact
}

// A Fact is one tactic in a line.
type Fact struct {
	Theme Theme
	// Ply is the index in the line of the move that it is about.
	Ply int
	// Text is a clause that begins with that move.
	Text string
	// Squares holds the enemy pieces that suffer by it, as they stand before that move.
	Squares []engine.Square
}

// Known describes a line whose gain has been shown before, as a puzzle's has. It searches nothing.
func Known(p engine.Position, line, accepted []engine.Move, gain Gain) Idea {
	idea := Idea{From: p, Line: line, Accepted: accepted, Gain: gain}
	if len(accepted) > 0 {
		idea.find(strikeIn(p, accepted), 0)
	}
	for s := strikeIn(p, line); gain > Nothing && len(s.line) > 0; s = s.next() {
		idea.find(s, len(line)-len(s.line))
	}
	return idea
}

func (i *Idea) find(s strike, ply int) {
	for _, m := range motifs {
		// Every combination ends by taking something that hangs, and a late tactic is only one of many lines.
		isLate := m.theme == Hanging && (ply > 0 || len(i.Facts) > 0) || ply > 2 && m.theme != BackRank && m.theme != Promotion
		if isLate || i.Has(m.theme) {
			continue
		}
		if fact := m.find(s); fact.found() {
			fact.Theme, fact.Ply = m.theme, ply
			i.Facts = append(i.Facts, fact)
		}
	}
}

// Has reports whether the idea has a theme.
func (i Idea) Has(t Theme) bool { return slices.Contains(i.Themes(), t) }

// Themes lists the idea's themes, the one to tell first.
func (i Idea) Themes() (themes []Theme) {
	for _, fact := range i.Facts {
		themes = append(themes, fact.Theme)
	}
	if i.Gain == Mates {
		themes = append(themes, Mate)
	}
	return themes
}

// Move is the first of the line in SAN.
func (i Idea) Move() string { return i.From.SAN(i.Line[0]) }

// Won names the material that is gained: "a rook for a bishop".
func (i Idea) Won() string {
	trade := material.TradeIn(i.From, i.Line)
	if i.Gain == Some || trade.Promotes {
		return "material"
	}
	return trade.Won()
}

// Outcome is a clause that gives the line and its gain: "Nc7+ Kd8 Nxa8 wins a rook". It is empty without a gain.
func (i Idea) Outcome() string {
	switch line := Moves(i.From, i.Line); {
	case i.Gain == Nothing:
		return ""
	case i.Gain == Mates && len(i.Line) == 1:
		return line + " is mate"
	case i.Gain == Mates:
		return fmt.Sprintf("%s forces mate, as in %s", i.Move(), line)
	case i.Gain == Some && len(i.Line) > 1:
		return fmt.Sprintf("%s wins material, as in %s", i.Move(), line)
	default:
		return line + " wins " + i.Won()
	}
}

// Point is a clause that tells the first fact, with the moves that lead to it. It is empty if there is none.
func (i Idea) Point() string {
	switch {
	case len(i.Facts) == 0:
		return ""
	case i.Facts[0].Ply == 0:
		return i.Facts[0].Text
	}
	return fmt.Sprintf("after %s, %s", Moves(i.From, i.Line[:i.Facts[0].Ply]), i.Facts[0].Text)
}

// String tells the idea in a sentence or two, or is empty if nothing was confirmed.
func (i Idea) String() string {
	endsInItsFact := i.Gain == Mates && len(i.Facts) > 0 && i.Facts[0].Ply == len(i.Line)-1 && len(i.Accepted) == 0
	if i.Has(Hanging) && (len(i.Line) == 1 || i.Gain == Some) || endsInItsFact {
		return sentence(i.Point())
	}
	return words.Join(" ", sentence(i.Point()), sentence(i.Outcome()), i.ifAccepted())
}

// ifAccepted shows why the piece that has moved is not taken, unless a fact has.
func (i Idea) ifAccepted() string {
	if len(i.Accepted) < 3 || len(i.Facts) > 0 {
		return ""
	}
	taken := After(i.From, i.Accepted[:1])
	return fmt.Sprintf("If %s, then %s.", taken.SAN(i.Accepted[1]), Moves(taken.Play(i.Accepted[1]), i.Accepted[2:]))
}

// sentence is words.Sentence for a clause that may begin with a pawn's move, which must stay in lower case.
func sentence(clause string) string {
	if rest, ok := strings.CutPrefix(clause, "after "); ok {
		return "After " + rest + "."
	} else if clause == "" {
		return ""
	}
	return clause + "."
}

// Moves writes a line in SAN, without numbers.
func Moves(p engine.Position, line []engine.Move) string {
	names := make([]string, len(line))
	for i, m := range line {
		names[i], p = p.SAN(m), p.Play(m)
	}
	return strings.Join(names, " ")
}

// After returns the position at the end of a line of legal moves.
func After(p engine.Position, line []engine.Move) engine.Position {
	for _, m := range line {
		p = p.Play(m)
	}
	return p
}

// IsMate reports whether the side to move is checkmated.
func IsMate(p engine.Position) bool { return p.InCheck() && !p.HasMoves() }

// MateInOne finds a move that mates, or returns none.
func MateInOne(p engine.Position) engine.Move {
	for _, m := range p.Moves() {
		if IsMate(p.Play(m)) {
			return m
		}
	}
	return 0
}

// Threatened is a clause that tells the idea as a threat: "White threatens Qxh7#", or "Black threatens Nc2+, which wins a rook".
func (i Idea) Threatened() string {
	threat := i.From.Turn().Title() + " threatens " + i.Move()
	switch {
	case i.Gain == Mates && len(i.Line) == 1:
		return threat
	case i.Gain == Mates:
		return threat + ", which forces mate"
	}
	return threat + ", which wins " + i.Won()
}
