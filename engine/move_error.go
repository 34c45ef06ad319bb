package engine

import "errors"

// The three ways in which ParseMove fails. Test for them with [errors.Is].
var (
	ErrUnreadable = errors.New("unreadable move")
	ErrIllegal    = errors.New("illegal move")
	ErrAmbiguous  = errors.New("ambiguous move")
)

// A MoveError says why a written move was refused.
type MoveError struct {
	// Err is ErrUnreadable, ErrIllegal or ErrAmbiguous.
	Err error
	// Text is the move as it was written.
	Text string
	// Reason is a clause in a player's words: "the knight on c3 is pinned to the king by the bishop on b4".
	Reason string
	// Squares holds the pieces or squares at fault.
	Squares []Square
	// Candidates holds the legal moves that an ambiguous text fits.
	Candidates []Move
	// Castling is set when the text asked for a castling that is refused.
	Castling *Castling
	// BothSides is set when the text could mean either castling, and Reason speaks of both.
	BothSides bool
}

// Error names the move and the reason. The move's control characters are escaped.
func (e *MoveError) Error() string {
	text := quoted(e.Text)
	switch {
	case errors.Is(e.Err, ErrUnreadable):
		return text + " is not a move: " + e.Reason
	case errors.Is(e.Err, ErrAmbiguous):
		return text[1:len(text)-1] + " is ambiguous: " + e.Reason
	}
	return text[1:len(text)-1] + " is illegal: " + e.Reason
}

// Unwrap returns Err.
func (e *MoveError) Unwrap() error { return e.Err }

func illegal(reason string, squares ...Square) *MoveError {
	return &MoveError{Err: ErrIllegal, Reason: reason, Squares: squares}
}

func unreadable() *MoveError {
	return &MoveError{Err: ErrUnreadable, Reason: "moves look like e4, Nf3, e2e4 or O-O"}
}
