package play

import (
	"context"
	"strings"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/engine/orthodox"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/store"
)

// retryAfter is how long a failed save waits before it is tried again without a move.
const retryAfter = 3 * time.Second

// A keeper is the part of a session that keeps the game on disk.
type keeper struct {
	file         *store.GameFile
	began        time.Time
	opening, eco string

	lastTry   time.Time
	lastError error
	// savedSpent and savedOutcome are what can change without a turn, as they were last written.
	savedSpent   time.Duration
	savedOutcome game.Outcome
}

// Path is the game's file, or empty until it has been saved.
func (s *Session) Path() string { return s.file.Path() }

// SaveError says why the game is not on disk as it stands, or is nil.
func (s *Session) SaveError() error { return s.lastError }

// Opening names the opening of a game from the classical start, once it is known.
func (s *Session) Opening() string { return strings.TrimSpace(s.eco + " " + s.opening) }

// PGN returns the game as it is saved.
func (s *Session) PGN() (string, error) {
	g, err := s.saved().PGN()
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = pgn.Write(&text, g)
	return text.String(), err
}

func (s *Session) saved() store.SavedGame {
	player := func(c engine.Color) store.Player {
		return store.Player{Name: s.players[c].Title(), Who: s.players[c].Who.String()}
	}
	return store.SavedGame{
		Record: s.game.Record(), White: player(engine.White), Black: player(engine.Black),
		Date: s.began, Opening: s.opening, ECO: s.eco,
	}
}

// save writes the game with the clocks stopped, so that a slow disk costs neither player.
func (s *Session) save() {
	wasRunning := s.game.Running()
	s.lastTry = s.host.Now()
	s.game.Stop(s.lastTry)
	saved := s.saved()
	if s.lastError = s.file.Save(saved); s.lastError == nil {
		s.savedSpent, s.savedOutcome = saved.Record.Spent, saved.Record.Outcome
	}
	if wasRunning {
		s.game.Run(s.host.Now())
	}
}

// unsaved reports whether a stopped game has changed since it was saved. Turns never go unsaved,
// but time passes and flags fall.
func (s *Session) unsaved() bool {
	r := s.game.Record()
	return s.Timed() && r.Spent != s.savedSpent || r.Outcome != s.savedOutcome
}

// nameOpening looks the opening up in the background, since the first look reads the whole book.
func (s *Session) nameOpening() {
	start, moves := s.game.PositionAt(0), s.game.Moves()
	if len(moves) == 0 {
		s.opening, s.eco = "", ""
		s.tasks.cancel(naming)
		return
	}
	s.tasks.start(naming, func(context.Context) func() Reply {
		found, _ := orthodox.OpeningOf(start, moves)
		return func() Reply {
			if found.Name != s.opening || found.Code != s.eco {
				s.opening, s.eco = found.Name, found.Code
				s.save()
			}
			return Reply{}
		}
	})
}

// An UnsavedError carries games that never reached the disk, so that they can be printed instead.
type UnsavedError struct {
	cause error
	PGN   string
}

func (e *UnsavedError) Error() string {
	return e.cause.Error() + ", so what was played is printed above"
}

func (s *Session) rescue() {
	text, _ := s.PGN() // whatever could be played can be written
	if s.rescued != nil {
		text = s.rescued.PGN + text
	}
	s.rescued = &UnsavedError{s.SaveError(), text}
}
