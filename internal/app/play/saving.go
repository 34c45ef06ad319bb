package play

import (
	"errors"
	"strings"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/orthodox"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/store"
)

// retryAfter is how long a failed save waits before it is tried again without a move.
const retryAfter = 3 * time.Second

// A saving is the part of a session that keeps one game on disk.
type saving struct {
	// file is used only in the host's lane of games.
	file    *store.GameFile
	path    string
	began   time.Time
	opening orthodox.Opening
	// help tells of the hints and analysis that were agreed to.
	help string

	lastTry   time.Time
	saveError error
	// written is the game as it was last sent to the file.
	written *store.SavedGame
}

// Path is the game's file, or empty until it has been saved.
func (s *Session) Path() string { return s.path }

// SaveError says why the game is not on disk as it stands, or is nil.
func (s *Session) SaveError() error { return s.saveError }

// Opening names the opening of a game from the classical start.
func (s *Session) Opening() string { return strings.TrimSpace(s.opening.String()) }

func pgnOf(saved store.SavedGame) (string, error) {
	g, err := saved.PGN()
	if err != nil {
		return "", err
	}
	return pgnfile.Text(g)
}

func (s *Session) saved() store.SavedGame {
	player := func(c engine.Color) store.Player {
		return store.Player{Name: s.players[c].Title(), Who: s.players[c].Who.String()}
	}
	return store.SavedGame{
		Record: s.game.Record(), White: player(engine.White), Black: player(engine.Black),
		Date: s.began, Opening: s.opening.Name, ECO: s.opening.Code, Help: s.help,
	}
}

// stopClocks returns the function that starts them again, if they were running.
func (s *Session) stopClocks() (restart func()) {
	wasRunning := s.game.Running()
	s.game.Stop(s.Now())
	return func() {
		if wasRunning {
			s.game.Run(s.Now())
		}
	}
}

// save is the one wait for the disk. The clocks are stopped, so that a slow disk costs neither player.
func (s *Session) save() {
	defer s.stopClocks()()
	s.lastTry, s.written = s.Now(), new(s.saved())
	<-s.Games.Do(func() { s.saveError, s.path = s.file.Save(*s.written), s.file.Path() })
}

// saveSoon writes what is not a turn, such as a pause, in the background.
func (s *Session) saveSoon() {
	defer s.stopClocks()()
	file, written := s.file, new(s.saved())
	s.lastTry, s.written = s.Now(), written
	s.Write(&s.Games, func() func() session.Reply {
		err := file.Save(*written)
		path := file.Path()
		return func() session.Reply {
			if s.written == written {
				s.saveError, s.path = err, path
			}
			return session.Reply{}
		}
	})
}

// putAway saves a stopped game for the last time and lets its file go. One in which nothing was done has no file.
func (s *Session) putAway() {
	file, saved, lanes := s.file, s.saved(), s.Lanes
	// Turns never go unsaved, but time passes and flags fall.
	due := s.saveError != nil ||
		s.path != "" && (s.Timed() && saved.Record.Spent != s.written.Record.Spent || saved.Record.Outcome != s.written.Record.Outcome)
	s.Write(&lanes.Games, func() func() session.Reply {
		defer file.Close()
		if due || file.Gone() {
			if err := file.Save(saved); err != nil {
				text, _ := pgnOf(saved) // whatever could be played can be written
				lanes.Rescue(text, err)
				return session.Then(session.Warn(errors.New("the game could not be saved, so it will be printed when you quit")))
			}
		}
		if file.Path() == "" {
			return session.Then(session.Reply{})
		}
		return session.Then(session.Reply{Aloud: "The game is saved as " + file.Path()})
	})
}
