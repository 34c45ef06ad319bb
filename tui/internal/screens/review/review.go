// Package review is the screen that goes through a game with an engine: its errors, the lines
// behind them, the castling story, and a second try at each error.
package review

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/coach"
	"github.com/backrank/backrank/internal/app/replay"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/lessons/review"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/movelist"
	"github.com/backrank/backrank/tui/internal/widget/picker"
)

// A Screen reviews one game.
type Screen struct {
	env *screen.Env
	to  route.Review
	// ctx ends when the screen closes.
	ctx   context.Context
	leave context.CancelFunc

	// session has no Review until the game has been read.
	session coach.Session
	story   []review.Event
	// run is the analysis in progress, and failed is set if the last one ended in the engine's failure.
	run    *run
	failed bool

	// shown is how many of the game's moves are on the board, and players whose errors the keys stop at.
	shown   int
	players []engine.Color
	moves   movelist.List

	// aside, if set, takes the place of the game's moves.
	aside  aside
	guide  guide.Guide
	mover  *mover.Mover
	menu   *menu
	export *screen.Input
	notice screen.Notice
}

// An aside is a part of the screen with a board, a panel and keys of its own.
type aside interface {
	// place gives the moves that lead to its board.
	place() []engine.Move
	handle(msg tea.Msg) tea.Cmd
	keys() screen.Keys
	draw(frame *screen.Frame, scene *screen.Scene, stage screen.Stage)
}

// New returns the screen for a route. It reads the game once it is open.
func New(env *screen.Env, to route.Review) *Screen {
	ctx, leave := context.WithCancel(context.Background())
	return &Screen{env: env, to: to, ctx: ctx, leave: leave, mover: mover.New(env)}
}

// A reply is the end of some slow work, with what its screen should now do.
type reply struct {
	to   *Screen
	then func() tea.Cmd
}

// later does work in the background, and then what the work returns, unless the context has ended.
func (s *Screen) later(ctx context.Context, work func() (then func() tea.Cmd)) tea.Cmd {
	return func() tea.Msg {
		then := work()
		return reply{s, func() tea.Cmd {
			if ctx.Err() != nil {
				return nil
			}
			return then()
		}}
	}
}

// report does work in the background, and shows the sentence or the error that comes of it.
func (s *Screen) report(work func() (string, error)) tea.Cmd {
	return s.later(s.ctx, func() func() tea.Cmd {
		text, err := work()
		return func() tea.Cmd {
			if s.notice = screen.Refusal(err); err == nil {
				s.notice = screen.Notice{Text: text}
			}
			return nil
		}
	})
}

// Init implements screen.Screen.
func (s *Screen) Init() tea.Cmd {
	return s.later(s.ctx, func() func() tea.Cmd {
		if s.to.Game == 0 && s.to.Start.Variant() == nil {
			if several, _ := (replay.File{Name: s.to.File}).Several(s.ctx); several {
				return s.pickGame
			}
		}
		session, err := coach.Open(s.ctx, s.env.Store, s.to)
		return func() tea.Cmd {
			if s.notice = screen.Refusal(err); err != nil {
				return nil
			}
			s.players = session.Learners()
			s.mover.Flipped = s.players[0] == engine.Black
			return s.analyse(session)
		}
	})
}

func (s *Screen) pickGame() tea.Cmd {
	list := picker.New(s.env, replay.File{Name: s.to.File}, func(number int) screen.NavigateMsg {
		to := s.to
		to.Game = number
		return screen.NavigateMsg{Route: to}
	})
	return func() tea.Msg { return screen.NavigateMsg{Close: true, Screen: list} }
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case reply:
		if msg.to == s {
			return msg.then()
		}
	case tea.KeyPressMsg, tea.MouseMsg, tea.PasteMsg:
		if s.session.Review != nil {
			return s.handle(msg)
		} else if screen.Pressed(msg, screen.KeyBack, screen.KeyEnter) {
			return screen.Back()
		}
	}
	return nil
}

// Typing implements screen.Typist.
func (s *Screen) Typing() bool { return s.export != nil || s.mover.Typing() }

// Close implements screen.Closer.
func (s *Screen) Close() {
	if s.leave(); s.run != nil {
		s.run.linger()
	}
}

// place gives the moves that lead to the board.
func (s *Screen) place() []engine.Move {
	if s.aside != nil {
		return s.aside.place()
	}
	return s.session.Review.Played(s.shown)
}

func (s *Screen) position() engine.Position {
	p := s.session.Game.Start
	for _, m := range s.place() {
		p = p.Play(m)
	}
	return p
}

// last returns the move of the game that has just been made on the board, or the zero Move at the start.
func (s *Screen) last() review.Move {
	if s.shown == 0 {
		return review.Move{}
	}
	return s.session.Review.Moves[s.shown-1]
}
