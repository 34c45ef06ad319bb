package review

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/computer"
)

// A Reason is one thing that was wrong with a move.
type Reason struct {
	Kind Kind
	// Text is a sentence.
	Text string
	// Squares holds the pieces that the reply wins or forks, in the position after the move.
	Squares []engine.Square
}

// A Kind is a kind of reason.
type Kind string

// What a move allowed, and what it missed.
const (
	kindStalemate          Kind = "stalemate"
	kindMateAllowed        Kind = "mate-allowed"
	kindHanging            Kind = "hanging"
	kindFork               Kind = "fork"
	kindMaterialLost       Kind = "material-lost"
	kindCastlingOverlooked Kind = "castling-overlooked"

	kindMateMissed     Kind = "mate-missed"
	kindCaptureMissed  Kind = "capture-missed"
	kindForkMissed     Kind = "fork-missed"
	kindMaterialMissed Kind = "material-missed"
	kindCastlingMissed Kind = "castling-missed"
)

// missed reports whether the reason is about the better move, and so gives it away.
func (k Kind) missed() bool {
	return slices.Contains([]Kind{kindMateMissed, kindCaptureMissed, kindForkMissed, kindMaterialMissed, kindCastlingMissed}, k)
}

// Comment gives an error's verdict, its reasons and the better move.
func (m Move) Comment() string {
	parts := []Reason{{Text: fmt.Sprintf("%s is %s.", m.Before.SAN(m.Played), m.Verdict.Phrase())}}
	if parts = append(parts, m.Reasons...); !slices.ContainsFunc(m.Reasons, func(r Reason) bool { return r.Kind.missed() }) {
		parts = append(parts, Reason{Text: m.Before.SAN(m.Best[0]) + " was best."})
	}
	return paragraph(parts)
}

func paragraph(reasons []Reason) string {
	texts := make([]string, len(reasons))
	for i, reason := range reasons {
		texts[i] = reason.Text
	}
	return strings.Join(texts, " ")
}

// explain finds the reasons for an error, given the scores for the side to move before and after it.
// A sentence states as fact only what the rules have checked. The rest is given as the engine's.
func explain(m Move, before, after computer.Score) []Reason {
	played, best := settledTrade(m.Before, append([]engine.Move{m.Played}, m.Reply...)), settledTrade(m.Before, m.Best)
	allowed, missed := mateAllowed(m, before, after), mateMissed(m, before)
	// Material is the reason only if no mate is, and the two lines differ in it.
	if allowed.Kind == "" && missed.Kind == "" && played.Gain < best.Gain {
		if played.Gain < 0 {
			allowed = materialAllowed(m, played)
		}
		if best.Gain > 0 {
			missed = materialMissed(m, best)
		}
	}
	if allowed.Kind != "" && missed.Kind == kindMaterialMissed {
		missed = Reason{}
	}
	reasons := []Reason{allowed, castlingOverlooked(m), missed, castlingMissed(m)}
	return slices.DeleteFunc(reasons, func(r Reason) bool { return r.Kind == "" })
}

func reason(kind Kind, format string, args ...any) Reason {
	return Reason{Kind: kind, Text: fmt.Sprintf(format, args...)}
}

func mateAllowed(m Move, before, after computer.Score) Reason {
	p, moves := m.After(), matesIn(after)
	switch {
	case !p.HasMoves():
		return reason(kindStalemate, "It is stalemate: %s has no move and is not in check.", p.Turn().Title())
	case moves == 0 || matesIn(-before) > 0:
		return Reason{}
	case moves > provableMate || !forcesMate(p, m.Reply[0], moves):
		return reason(kindMateAllowed, "The engine now finds mate in %d for %s.", moves, p.Turn().Title())
	case moves == 1:
		return reason(kindMateAllowed, "It allows mate at once: %s.", p.SAN(m.Reply[0]))
	}
	return reason(kindMateAllowed, "It allows mate in %d, starting with %s.", moves, p.SAN(m.Reply[0]))
}

func mateMissed(m Move, before computer.Score) Reason {
	switch moves, san := matesIn(before), m.Before.SAN(m.Best[0]); {
	case moves == 0:
		return Reason{}
	case moves > provableMate || !forcesMate(m.Before, m.Best[0], moves):
		return reason(kindMateMissed, "The engine finds mate in %d with %s.", moves, san)
	case moves == 1:
		return reason(kindMateMissed, "It misses mate at once: %s.", san)
	default:
		return reason(kindMateMissed, "It misses mate in %d, starting with %s.", moves, san)
	}
}

func castlingOverlooked(m Move) Reason {
	if len(m.Reply) == 0 || !m.Reply[0].IsCastling() {
		return Reason{}
	}
	p := m.After()
	return reason(kindCastlingOverlooked, "The answer is to castle: %s, with %s.", p.SAN(m.Reply[0]), landingOf(p, m.Reply[0]))
}

func castlingMissed(m Move) Reason {
	if !m.Best[0].IsCastling() {
		return Reason{}
	}
	return reason(kindCastlingMissed, "Castling was best: %s, with %s.", m.Before.SAN(m.Best[0]), landingOf(m.Before, m.Best[0]))
}

func landingOf(p engine.Position, castling engine.Move) string {
	c := p.Castling(p.Turn(), engine.CastlingSide(castling))
	return fmt.Sprintf("the king on %s and the rook on %s", c.King.To, c.Rook.To)
}
