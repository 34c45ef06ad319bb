package orthodox

import (
	"errors"
	"fmt"

	"github.com/notnil/chess"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/variants"
)

// ErrNotOrthodox means that a position is not one of ordinary chess.
var ErrNotOrthodox = errors.New("not a position of ordinary chess")

// classical returns the same position in ordinary chess, if it has the same moves there for ever.
// That is so in Chess960's start 518, and on any 8×8 board once castling is gone.
func classical(p engine.Position) (engine.Position, error) {
	if p.Variant() == nil {
		return p, ErrNotOrthodox
	}
	same, err := engine.ParseFEN(variants.Classical, p.FEN())
	if err != nil {
		return p, fmt.Errorf("%w: %w", ErrNotOrthodox, err)
	}
	return same, nil
}

// coordinates writes a move as the library does, with a castling as the king's two steps.
func coordinates(p engine.Position, m engine.Move) string {
	if m.IsCastling() {
		return m.From().String() + p.Castling(p.Turn(), engine.CastlingSide(m)).King.To.String()
	}
	return m.String()
}

// ToChess returns a game as the library's type, without its clocks. The library has no result by
// time, so a fallen flag arrives as a resignation, and a draw that it cannot see as an agreement.
func ToChess(r game.Record) (*chess.Game, error) {
	if _, err := game.Restore(r); err != nil {
		return nil, err
	}
	p, err := classical(r.Start)
	if err != nil {
		return nil, err
	}
	from, err := chess.FEN(p.XFEN())
	if err != nil {
		return nil, err
	}
	theirs := chess.NewGame(from)
	if p != engine.NewPosition(variants.Classical.Default()) {
		theirs.AddTagPair("SetUp", "1")
		theirs.AddTagPair("FEN", p.XFEN())
	}
	for i, ply := range r.Moves {
		if ply.Move == engine.NullMove {
			return nil, fmt.Errorf("ply %d is a null move, which notnil/chess cannot play", i+1)
		}
		m, err := chess.UCINotation{}.Decode(theirs.Position(), coordinates(p, ply.Move))
		if err == nil {
			err = theirs.Move(m)
		}
		if err != nil {
			return nil, fmt.Errorf("ply %d: %w", i+1, err)
		}
		p = p.Play(ply.Move)
	}
	conclude(theirs, r.Outcome)
	return theirs, nil
}

var reasons = map[chess.Method]game.Reason{
	chess.Checkmate:            game.Checkmate,
	chess.Stalemate:            game.Stalemate,
	chess.InsufficientMaterial: game.InsufficientMaterial,
	chess.FivefoldRepetition:   game.FivefoldRepetition,
	chess.SeventyFiveMoveRule:  game.SeventyFiveMoves,
	chess.ThreefoldRepetition:  game.ThreefoldRepetition,
	chess.FiftyMoveRule:        game.FiftyMoves,
	chess.Resignation:          game.Resignation,
	chess.DrawOffer:            game.Agreement,
}

// conclude gives a game the outcome that its moves have not brought about by themselves.
func conclude(theirs *chess.Game, outcome game.Outcome) {
	switch {
	case theirs.Outcome() != chess.NoOutcome:
	case outcome.Result == game.WhiteWins:
		theirs.Resign(chess.Black)
	case outcome.Result == game.BlackWins:
		theirs.Resign(chess.White)
	case outcome.Result == game.Draw:
		method := chess.DrawOffer
		for _, claim := range theirs.EligibleDraws() {
			if reasons[claim] == outcome.Reason {
				method = claim
			}
		}
		_ = theirs.Draw(method) // it has just said that this draw is open
	}
}

// FromChess returns the library's game as a classical one, with every move checked again.
func FromChess(theirs *chess.Game) (game.Record, error) {
	p, err := engine.ParseFEN(variants.Classical, theirs.Positions()[0].String())
	if err != nil {
		return game.Record{}, fmt.Errorf("%w: %w", ErrNotOrthodox, err)
	}
	r := game.Record{Variant: variants.Classical, Start: p}
	for i, played := range theirs.Moves() {
		m, err := p.ParseMove(played.String())
		if err != nil {
			return game.Record{}, fmt.Errorf("ply %d: %w", i+1, err)
		}
		r.Moves, p = append(r.Moves, game.Ply{Move: m}), p.Play(m)
	}
	if result := theirs.Outcome(); result == chess.WhiteWon || result == chess.BlackWon || result == chess.Draw {
		r.Outcome = game.Outcome{Result: game.Result(result), Reason: reasons[theirs.Method()]}
	}
	return r, nil
}
