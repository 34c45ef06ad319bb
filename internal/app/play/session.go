// Package play is what happens at the board: what a typed line does in a game, the offers and their
// answers, the computer's turns, and saving. The game screen and the line-by-line mode both drive a
// [Session], and differ only in how they show it.
package play

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/store"
)

// A Host is what a session needs from the program around it.
type Host struct {
	Store  *store.Store
	Random *rand.Rand
	Now    func() time.Time
	// Analyst is the setting that names the engine for hints and analysis.
	Analyst string
	// Pace is the least time that a computer takes over a turn, so that a player can follow it.
	Pace time.Duration
}

// A Session is a game and its rematches. It belongs to one goroutine, and hands slow work out as Tasks.
type Session struct {
	host    Host
	game    *game.Game
	players [2]Player
	// score holds the half-points from a match's earlier games, by the players' present colours.
	score [2]int

	hold     Hold
	question *Question
	// shown is how many plies are on the board that the players are looking at.
	shown int
	// lesson is the one that the last refusal offered.
	lesson string

	// rescued holds the games that were left while they could not be saved.
	rescued *UnsavedError

	keeper
	adviser
	seats [2]*seat
	tasks taskList
}

// A Hold is why the game is standing still.
type Hold uint8

// The holds.
const (
	NotHeld Hold = iota
	Ready        // a new game waits for its first key
	Resumed      // so does a saved one
	Paused       // the board is hidden
	Stalled      // an outside engine has failed
)

// A Reply is what the players are told after something is done.
type Reply struct {
	// Turn announces a placement or a move in words, for those who cannot see it.
	Turn string
	// Text is a sentence or two for everyone.
	Text string
	// Err says why nothing was done.
	Err    error
	Action Action
}

// An Action is something that only the caller can do.
type Action uint8

// The actions.
const (
	NoAction Action = iota
	Flip
	ShowHelp
	ShowGuide
	CopyFEN
	CopyPGN
	OpenLesson
	OpenReview
	Leave
)

func refusal(clause string) Reply { return Reply{Err: errors.New(clause)} }

// Begin starts a new game. Unless it is to start at once, a timed game waits for Wake.
func Begin(host Host, setup Setup, atOnce bool) (*Session, error) {
	g, err := setup.game()
	if err != nil {
		return nil, err
	}
	s := &Session{host: host}
	s.sit(g, setup.Players, keeper{file: host.Store.NewGameFile(), began: host.Now()}, Ready)
	if atOnce {
		s.Wake()
	}
	return s, nil
}

// Resume continues a saved game, or the latest unfinished one if the path is empty.
// Its clocks wait for Wake.
func Resume(host Host, path string) (*Session, error) {
	if path == "" {
		latest, problems := host.Store.LatestUnfinished()
		switch {
		case latest != nil:
			path = latest.Path
		case len(problems) > 0:
			return nil, problems[0]
		default:
			return nil, errors.New("there is no unfinished game to resume")
		}
	}
	file, saved, err := host.Store.Resume(path)
	if err != nil {
		return nil, err
	}
	g, err := game.Restore(saved.Record)
	if err != nil {
		file.Close()
		return nil, err
	}
	s := &Session{host: host}
	s.sit(g, [2]Player{playerOf(saved.White), playerOf(saved.Black)},
		keeper{file: file, began: saved.Date, opening: saved.Opening, eco: saved.ECO}, Resumed)
	return s, nil
}

// playerOf hands a side to a human if the file names nobody that we know.
func playerOf(saved store.Player) Player {
	if who, err := computer.ParseSpec(saved.Who); err == nil && !who.IsHuman() {
		return Player{Who: who}
	}
	return Player{Name: saved.Name}
}

func (s *Session) sit(g *game.Game, players [2]Player, k keeper, hold Hold) {
	s.game, s.players, s.keeper, s.hold = g, players, k, hold
	for c, player := range players {
		s.seats[c] = s.newSeat(player.Who)
	}
	s.adviser = adviser{analyst: s.newSeat(analystOf(s.host.Analyst))}
	s.changed()
	if !s.Timed() || g.Outcome().Over() {
		s.Wake()
	}
}

// Close stops the clocks, saves the game and ends every engine. If any game of the session could
// not be saved, the error is an [*UnsavedError].
func (s *Session) Close() error {
	if s.leave(); s.rescued != nil {
		return s.rescued
	}
	return nil
}

func (s *Session) leave() {
	s.tasks.cancelAll()
	s.game.CheckFlag(s.host.Now())
	s.game.Stop(s.host.Now())
	if s.SaveError() != nil || s.file.Path() != "" && s.unsaved() {
		s.save()
	}
	if s.SaveError() != nil {
		s.rescue()
	}
	s.file.Close()
	for _, seat := range append(s.seats[:], s.analyst) {
		seat.close()
	}
}

// Game returns the game, to be read. Only the session changes it.
func (s *Session) Game() *game.Game { return s.game }

// Player returns who plays a colour.
func (s *Session) Player(c engine.Color) Player { return s.players[c] }

// Timed reports whether either player has a clock.
func (s *Session) Timed() bool {
	return len(s.game.Control(engine.White))+len(s.game.Control(engine.Black)) > 0
}

// Humans lists the colours that people play.
func (s *Session) Humans() []engine.Color {
	return slices.DeleteFunc([]engine.Color{engine.White, engine.Black}, func(c engine.Color) bool {
		return !s.players[c].Who.IsHuman()
	})
}

// ComputersTurn reports whether the game waits for a computer.
func (s *Session) ComputersTurn() bool {
	return !s.game.Outcome().Over() && !s.players[s.game.Turn()].Who.IsHuman()
}

// Hold says why the game is standing still, if it is.
func (s *Session) Hold() Hold { return s.hold }

// Wake starts the clocks of a game that is waiting or paused.
func (s *Session) Wake() {
	if s.hold != Stalled {
		s.hold = NotHeld
		s.game.Run(s.host.Now())
	}
}

// Pause stops the clocks and the computer, and saves the readings.
func (s *Session) Pause() {
	if s.Tick(); s.hold == NotHeld && !s.game.Outcome().Over() {
		s.stand(Paused)
	}
}

func (s *Session) stand(hold Hold) {
	s.hold = hold
	s.game.Stop(s.host.Now())
	s.tasks.cancel(thinking)
	if s.file.Path() != "" {
		s.save()
	}
}

// Tick notices a fallen flag, and tries again to save a game that could not be saved.
func (s *Session) Tick() {
	switch now := s.host.Now(); {
	case s.game.CheckFlag(now):
		s.commit()
	case s.SaveError() != nil && now.Sub(s.lastTry) > retryAfter:
		s.save()
	}
}

// Shown is how many plies are on the board that the players are looking at.
func (s *Session) Shown() int { return s.shown }

// Show steps to an earlier position, or back to the live one. Any turn shows the live one again.
func (s *Session) Show(plies int) {
	if plies != s.shown {
		s.shown = plies
		s.dropAdvice()
	}
}

// changed drops all that was about the game as it stood before.
func (s *Session) changed() {
	s.tasks.cancel(thinking, judging)
	s.dropAdvice()
	s.shown, s.lesson = s.game.Plies(), ""
	if s.game.Outcome().Over() {
		s.question = nil
	}
	s.nameOpening()
}

// commit follows every change to the game: it is on disk before anyone is shown it.
func (s *Session) commit() {
	s.changed()
	s.save()
}
