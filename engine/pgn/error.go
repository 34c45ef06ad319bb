package pgn

import (
	"errors"
	"fmt"
)

// ErrNoGames is returned in place of io.EOF for a file that holds text, but no game.
var ErrNoGames = errors.New("there is text but no PGN game")

// An Error says why a game was refused or, as a warning, what had to be mended to read it.
type Error struct {
	// Game is the game's place in the file and Line the line at fault, both from 1.
	Game, Line int
	// Move is the number of the move at fault, such as "46..." or "2.", if a move is.
	Move string
	// Err is the reason. For a move it is an [*engine.MoveError], which names the move as written.
	Err error
	// Tags holds those of a refused game's tags that could be read.
	Tags Tags
	// Partial is the game with each line as far as it could be followed, if only its moves are at
	// fault. To save it in the game's place would lose the rest.
	Partial *Game
}

// Error gives the line, the game and the reason.
func (e *Error) Error() string {
	return fmt.Sprintf("line %d, game %d: %s", e.Line, e.Game, e.Reason())
}

// Reason gives the move, if one is at fault, and the reason.
func (e *Error) Reason() string {
	if e.Move == "" {
		return e.Err.Error()
	}
	return fmt.Sprintf("at move %s %v", e.Move, e.Err)
}

// Unwrap returns Err.
func (e *Error) Unwrap() error { return e.Err }

// excerpt quotes the beginning of a file's text for a message.
func excerpt(text string) string {
	const most = 40
	return fmt.Sprintf("%.*q", most, text)
}
