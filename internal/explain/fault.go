package explain

import (
	"context"
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/material"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// An Error is a move that an engine has found clearly worse than its own choice.
type Error struct {
	Before engine.Position
	Played engine.Move
	// Best is the engine's line in place of the move, and Reply its line after the move. Each score is for
	// the player who begins that line.
	Best, Reply search.Line
}

func (e Error) after() engine.Position { return e.Before.Play(e.Played) }

// playedGain is what the move goes on to win, which has not been missed.
func (e Error) playedGain() int {
	return max(kept(e.Before, append([]engine.Move{e.Played}, e.Reply.Moves...), 2), 0)
}

// A Reason is one thing that was wrong with a move.
type Reason struct {
	// Kind is the name that JSON has for it.
	Kind string
	// Text is a sentence or two.
	Text string
	// Squares holds the pieces that suffer, in the position after the move.
	Squares []engine.Square
	// Missed is set if the reason is about the better move, and so gives it away.
	Missed bool
}

func reason(kind, format string, args ...any) Reason {
	return Reason{Kind: kind, Text: fmt.Sprintf(format, args...)}
}

func missing(r Reason) Reason {
	r.Missed = true
	return r
}

// Complete lengthens an error's lines, for Why and Conceded. A search that is stopped just as it changes its
// mind has only the first move or two.
func (x Explainer) Complete(ctx context.Context, e Error) Error {
	e.Best, e.Reply = x.lengthened(ctx, e.Before, e.Best), x.lengthened(ctx, e.after(), e.Reply)
	return e
}

// Why gives the forced reasons: what the move allows, and then what it misses.
func (x Explainer) Why(ctx context.Context, e Error) []Reason {
	allowed, missed := x.Allowed(ctx, e), x.missed(ctx, e)
	if len(allowed) > 0 && missed.Kind == "material-missed" {
		missed = Reason{}
	}
	return found(append(allowed, x.rightLost(ctx, e), missed, castlingMissed(e))...)
}

func found(reasons ...Reason) []Reason {
	return slices.DeleteFunc(reasons, func(r Reason) bool { return r.Kind == "" })
}

// Allowed is Why without a word about the better move.
func (x Explainer) Allowed(ctx context.Context, e Error) []Reason {
	if p := e.after(); len(e.Reply.Moves) == 0 && !p.HasMoves() && !p.InCheck() {
		return []Reason{reason("stalemate", "It is stalemate: %s has no move and is not in check.", p.Turn().Title())}
	} else if len(e.Reply.Moves) == 0 {
		return nil
	}
	return found(x.castledIntoAttack(ctx, e), x.refutation(ctx, e), castlingOverlooked(e))
}

func (x Explainer) refutation(ctx context.Context, e Error) Reason {
	// What the best move loses too is not this move's doing.
	debt, reply, met := material.Gain(e.Before, e.Played), e.Reply.Moves[0], e.Before.Play(e.Best.Moves[0])
	lost := -min(kept(e.Before, e.Best.Moves, 2), 0)
	hangsAnyway := lost > 0 && met.IsLegal(reply) && met.Captured(reply) != engine.NoPiece && material.Exchange(met, reply) > 0
	if hangsAnyway || len(e.Best.Moves) > 1 && e.Best.Moves[1] == reply {
		debt += lost
	}
	idea := x.Line(ctx, e.after(), e.Reply, debt)
	if mateIn, _ := e.Best.Score.Mate(); idea.Gain == Nothing || mateIn < 0 {
		return Reason{}
	}
	var r Reason
	switch themes := idea.Themes(); {
	case idea.Gain == Mates && len(idea.Line) == 1:
		r = reason("mate-allowed", "It allows mate at once: %s.", idea.Move())
	case idea.Gain == Mates:
		r = reason("mate-allowed", "It allows mate. %s", idea)
	case len(themes) == 0 || themes[0] == Hanging && hangsAnyway:
		r = reason("material-lost", "It can be punished: %s.", idea.Outcome())
	case themes[0] == Hanging:
		r = reason("hanging", "It leaves a %s hanging: %s", idea.From.Captured(idea.Line[0]).Kind(), idea)
	default:
		r = reason(string(themes[0]), "It allows %s: %s. %s.", themes[0].Phrase(), idea.Point(), idea.Outcome())
	}
	if len(idea.Facts) > 0 && idea.Facts[0].Ply == 0 {
		r.Squares = idea.Facts[0].Squares
	}
	return r
}

func (x Explainer) missed(ctx context.Context, e Error) (r Reason) {
	idea := x.Line(ctx, e.Before, e.Best, e.playedGain())
	switch themes := idea.Themes(); {
	case idea.Gain == Nothing:
		return r
	case idea.Gain == Mates && len(idea.Line) == 1:
		r = reason("mate-missed", "It misses mate at once: %s.", idea.Move())
	case idea.Gain == Mates:
		r = reason("mate-missed", "It misses a mate. %s", idea)
	case e.Before.Captured(e.Played) != engine.NoPiece && len(idea.Line) == 1 && e.Played.To() == idea.Line[0].To():
		return r
	case len(themes) == 0:
		r = reason("material-missed", "It misses a chance: %s.", idea.Outcome())
	case themes[0] == Hanging:
		r = reason("capture-missed", "It misses a capture: %s", idea)
	default:
		r = reason(string(themes[0])+"-missed", "It misses %s: %s. %s.", themes[0].Phrase(), idea.Point(), idea.Outcome())
	}
	return missing(r)
}

// Landing says where a castling puts king and rook.
func Landing(p engine.Position, castling engine.Move) string {
	c := p.Castling(p.Turn(), engine.CastlingSide(castling))
	return fmt.Sprintf("the king on %s and the rook on %s", c.King.To, c.Rook.To)
}

func castlingOverlooked(e Error) Reason {
	if p, reply := e.after(), e.Reply.Moves[0]; reply.IsCastling() {
		return reason("castling-overlooked", "The answer is to castle: %s, with %s.", p.SAN(reply), Landing(p, reply))
	}
	return Reason{}
}

func castlingMissed(e Error) (r Reason) {
	if best := e.Best.Moves[0]; best.IsCastling() {
		r = missing(reason("castling-missed", "Castling was best: %s, with %s.", e.Before.SAN(best), Landing(e.Before, best)))
	}
	return r
}

// castledIntoAttack is a castling that is worse than no move at all, and after which the king is checked or
// the men around it are taken.
func (x Explainer) castledIntoAttack(ctx context.Context, e Error) Reason {
	if !e.Played.IsCastling() {
		return Reason{}
	}
	p := e.after()
	king, hit := p.King(e.Before.Turn()), false
	for s := (strike{before: p, line: e.Reply.Moves[:min(len(e.Reply.Moves), 5)]}); len(s.line) > 0; s = s.next() {
		files, ranks := s.move().To().File()-king.File(), s.move().To().Rank()-king.Rank()
		hit = hit || s.after().InCheck() || s.takes() && files*files <= 1 && ranks*ranks <= 4
	}
	if !hit || king == e.Before.King(e.Before.Turn()) || Lead(e.Reply.Score, x.Best(ctx, e.Before.Play(engine.NullMove)).Score) < clearly/2 {
		return Reason{}
	}
	r := reason("castled-into-attack", "It castles into an attack: the king was safer on %s than it is on %s.", e.Before.King(e.Before.Turn()), king)
	r.Squares = squares(king)
	return r
}

// rightLost is a move that ends a castling right, where the same position with the right would be clearly better.
func (x Explainer) rightLost(ctx context.Context, e Error) Reason {
	us, p := e.Before.Turn(), e.after()
	var lost []string
	var rooks []engine.Square
	for side := range variants.Side(2) {
		if rook := e.Before.Right(us, side); rook != engine.NoSquare && p.Right(us, side) == engine.NoSquare {
			lost, rooks = append(lost, p.Variant().CastlingName(side)), append(rooks, rook)
		}
	}
	if len(lost) == 0 || e.Played.IsCastling() || e.Best.Moves[0].IsCastling() {
		return Reason{}
	}
	// The piece cannot both move and keep the right, so the right is weighed in the position before.
	setup := e.Before.Setup()
	setup.Rights = slices.DeleteFunc(setup.Rights, func(s engine.Square) bool { return slices.Contains(rooks, s) })
	without, _ := setup.Position() // fewer rights cannot make a position illegal
	if Lead(x.Best(ctx, e.Before).Score, x.Best(ctx, without).Score) < clearly/2 {
		return Reason{}
	}
	return reason("castling-lost", "It gives up %s for good, and that right was worth half a pawn or more.", words.And(lost))
}
