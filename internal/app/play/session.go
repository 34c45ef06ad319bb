package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/engine/orthodox"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/app/setup"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/variants"
)

// A Session is a game and its rematches.
type Session struct {
	session.Base
	game    *game.Game
	players [2]setup.Player
	seats   [2]*computer.Seat
	loaded  [2]bool
	// score holds the half-points from a match's earlier games, by the players' present colours.
	score [2]int
	hold  Hold

	// shown is the position that the players are looking at, and nil during Play&Start.
	shown *movetree.Node
	// refused is why the last move was, and lesson the one that it offered.
	refused error
	lesson  string
	premove Premove
	// waived is set once the player has passed up a draw that is still there to claim.
	waived bool
	// news is what there is to say as the game opens.
	news error
	// forEvent is set for a game of a tournament.
	forEvent bool

	saving
	adviser
	morale
}

// The session's jobs.
const (
	thinking session.Job = "thinking"
	judging  session.Job = "judging a draw"
	loading  session.Job = "loading an engine"
)

// Begin starts a new game. Unless it is to start at once, a timed game waits for Wake.
func Begin(host session.Host, to route.Play) (*Session, error) {
	g, err := to.Setup.Begin()
	if err != nil {
		return nil, err
	}
	s := &Session{Base: session.Base{Host: host}}
	s.sit(g, to.Setup.Players, saving{file: host.Store.NewGameFile(), began: host.Now()}, Ready)
	if to.AtOnce {
		s.Wake()
	}
	return s, nil
}

// Resume continues a saved game, or the latest unfinished one. Its clocks wait for Wake.
func Resume(host session.Host, to route.Resume) (*Session, error) {
	host.Games.Wait()
	var news error
	if to.File == "" {
		latest, problems := host.Store.LatestUnfinished()
		if latest == nil {
			return nil, append(problems, errors.New("there is no unfinished game to resume"))[0]
		}
		to.File = latest.Path
		if len(problems) > 0 {
			news = fmt.Errorf("this is an earlier game, since %w", problems[0])
		}
	}
	file, saved, err := host.Store.Resume(to.File)
	if err != nil {
		return nil, err
	}
	g, err := game.Restore(saved.Record)
	if err != nil {
		file.Close()
		return nil, err
	}
	if news == nil && file.Path() == "" {
		news = errors.New("this game goes on in a copy, and its file is left as it is")
	}
	s := &Session{Base: session.Base{Host: host}, news: news, forEvent: to.ForEvent}
	s.sit(g, [2]setup.Player{playerOf(saved.White), playerOf(saved.Black)},
		saving{file: file, path: file.Path(), written: &saved, began: saved.Date, help: saved.Help}, Resumed)
	if to.PlayOn && s.mayPlayOn() {
		s.playOn()
	}
	return s, nil
}

// Arrive implements session.Session.
func (s *Session) Arrive() session.Reply {
	news := s.news
	s.news = nil
	return session.Warn(news)
}

// playerOf hands a side to a human if the file names nobody that we know.
func playerOf(saved store.Player) setup.Player {
	if who, err := computer.ParseSpec(saved.Who); err == nil && !who.IsHuman() {
		return setup.Player{Who: who}
	}
	return setup.Player{Name: saved.Name}
}

func (s *Session) sit(g *game.Game, players [2]setup.Player, where saving, hold Hold) {
	s.game, s.players, s.saving, s.hold = g, players, where, hold
	s.morale, s.loaded, s.waived = morale{}, [2]bool{}, false
	for c, player := range players {
		s.seats[c] = s.newSeat(player.Who)
	}
	s.adviser = adviser{analyst: s.NewAnalyst(s.Settings.Analyst)}
	s.changed()
	if !s.Timed() || g.Outcome().Over() {
		s.Wake()
	}
}

// Close stops the clocks, saves the game and ends every engine.
func (s *Session) Close() {
	s.Base.Close()
	s.game.CheckFlag(s.Now())
	s.game.Stop(s.Now())
	s.hold, s.analysisOn = Paused, false // so that nothing more falls due
	s.putAway()
	s.dismiss(s.seats[:]...)
	s.analyst.Dismiss()
}

// Tasks implements session.Session.
func (s *Session) Tasks() []session.Task {
	switch c, waiting := s.unloaded(); {
	case waiting && s.hold != Stalled && s.hold != Paused && !s.Busy(loading):
		s.load(c)
	case !waiting && s.ComputersTurn() && s.hold == NotHeld && !s.Busy(thinking):
		s.think()
	}
	s.analyse()
	return s.Base.Tasks()
}

// Game returns the game, to be read. Only the session changes it.
func (s *Session) Game() *game.Game { return s.game }

// Player returns who plays a colour.
func (s *Session) Player(c engine.Color) setup.Player { return s.players[c] }

// Name returns what to call a player in a sentence.
func (s *Session) Name(c engine.Color) string { return cmp.Or(s.players[c].Title(), c.Title()) }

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

// Viewer is the player whose castlings matter: the only human, or else the one to move on the board.
func (s *Session) Viewer() engine.Color {
	switch humans := s.Humans(); {
	case len(humans) == 1:
		return humans[0]
	case s.shown != nil:
		return s.shown.Position.Turn()
	}
	return s.game.Turn()
}

// Board is the position on show, with the only human at the near side, or by a setting the one to move.
func (s *Session) Board() session.Board {
	near := engine.White
	if humans := s.Humans(); len(humans) == 1 {
		near = humans[0]
	} else if len(humans) == 2 && s.Settings.FlipEachTurn {
		near = s.game.Turn()
	}
	return session.Board{At: s.shown, Flipped: s.Turned != (near == engine.Black)}
}

// UntouchedStart returns the start of a game that awaits its first move. Recognising a start means
// building it again, so later it does not try.
func (s *Session) UntouchedStart() (variants.Start, bool) {
	if s.game.Placing() || s.game.Plies() > 0 || s.game.Outcome().Over() {
		return variants.Start{}, false
	}
	return s.game.Position().Start()
}

// LookingBack reports whether the position on show is an earlier one than the game's.
func (s *Session) LookingBack() bool { return s.shown != nil && len(s.shown.Children) > 0 }

// Show steps to a position of the game. Any turn shows the live one again.
func (s *Session) Show(at *movetree.Node) session.Reply {
	if at != s.shown {
		s.shown, s.refused = at, nil
		s.dropAdvice()
	}
	return session.Reply{Aloud: text.LastMove(at)}
}

// ShowLive goes back to the game's own position.
func (s *Session) ShowLive() {
	if s.LookingBack() {
		s.Show(s.shown.End())
	}
}

// changed drops all that was about the game as it stood before.
func (s *Session) changed() {
	s.Cancel(thinking, judging)
	s.dropAdvice()
	s.shown, s.refused, s.lesson, s.premove = nil, nil, "", Premove{}
	if !s.game.Placing() {
		s.shown = movetree.New(s.game.PositionAt(0)).Add(s.game.Moves()...)
		s.opening, _ = orthodox.OpeningOf(s.game.PositionAt(0), s.game.Moves())
	}
	if s.game.Outcome().Over() {
		s.Withdraw()
	}
}

// commit follows every change to the game: it is on disk before anyone is shown it.
func (s *Session) commit() {
	s.changed()
	s.save()
}
