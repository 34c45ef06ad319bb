// Package playing is the game screen, from the first placement to the rematch.
package playing

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/app/play"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/movelist"
)

// computerPace keeps a quick computer's move from landing in the same instant as the player's.
const computerPace = 400 * time.Millisecond

// A Screen shows a session.
type Screen struct {
	env     *screen.Env
	session *play.Session

	mover *mover.Mover
	guide guide.Guide
	moves movelist.List
	// placingFile is the cursor during Play&Start.
	placingFile int
	// flipped is set when the players have asked to see the board the other way up.
	flipped bool

	// menuOpen shows the words as a list. A finished game shows its own short one without being asked.
	menuOpen bool
	menu     screen.List
	// answers is how the session's question is being answered.
	answers *screen.Choice
	// answeredAt is when a key last settled a question, this one or the mover's.
	answeredAt time.Time

	notice  screen.Notice
	refused error
	// seen is the turn that the screen last adjusted itself to.
	seen turn
	// panelRows says where the last view put the lists that can be clicked.
	panelRows struct{ menu, moves, movesEnd int }

	alarm
}

// A turn tells one state of play from another.
type turn struct {
	game  *game.Game
	taken int
	over  bool
}

// New opens a new game.
func New(env *screen.Env, r route.Play) (screen.Screen, error) {
	session, err := play.Begin(hostOf(env), r.Setup, r.AtOnce)
	return show(env, session, err)
}

// Resume opens a saved game.
func Resume(env *screen.Env, r route.Resume) (screen.Screen, error) {
	session, err := play.Resume(hostOf(env), r.File)
	return show(env, session, err)
}

func hostOf(env *screen.Env) play.Host {
	return play.Host{Store: env.Store, Random: env.Random, Now: env.Now, Analyst: env.Theme.Settings.Analyst, Pace: computerPace}
}

func show(env *screen.Env, session *play.Session, err error) (screen.Screen, error) {
	if err != nil {
		return nil, err
	}
	s := &Screen{env: env, session: session, mover: mover.New(env), placingFile: 'e' - 'a'}
	s.follow()
	return s, nil
}

// Init starts the clocks' ticking and the computer.
func (s *Screen) Init() tea.Cmd { return s.settle(nil) }

// Close saves the game and stops its engines.
func (s *Screen) Close() {
	if err := s.session.Close(); err != nil {
		s.env.Parting = append(s.env.Parting, err)
	}
}

// Typing reports whether "?" belongs to a move.
func (s *Screen) Typing() bool { return s.mover.Typing() }

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tickMsg:
		if !s.rings(msg) {
			return nil
		}
		s.session.Tick()
	case play.Result:
		if reply, fresh := s.session.Finish(msg); fresh && reply != (play.Reply{}) {
			return s.settle(s.tell(reply))
		}
	case screen.SuspendingMsg:
		if s.session.Timed() {
			s.session.Pause()
		}
	case tea.KeyPressMsg, tea.MouseMsg, tea.PasteMsg:
		s.session.Tick()
		s.follow()
		return s.settle(s.input(msg))
	}
	return s.settle(nil)
}

// settle brings the screen into step with the session, and starts whatever has fallen due.
func (s *Screen) settle(cmd tea.Cmd) tea.Cmd {
	s.follow()
	cmds := []tea.Cmd{cmd, s.nextTick(), s.lowTimeBell()}
	for _, task := range s.session.Tasks() {
		cmds = append(cmds, func() tea.Msg { return task() })
	}
	return tea.Batch(cmds...)
}

func (s *Screen) follow() {
	g := s.session.Game()
	switch q := s.session.Question(); {
	case q == nil:
		s.answers = nil
	case s.answers == nil || s.answers.Question != q.Text:
		s.answers = screen.YesNo(q.Text)
	}
	s.mover.Flipped = s.flipped != (s.bottom() == engine.Black)

	now := turn{g, g.Plies() + len(g.PlayStart().Files()), g.Outcome().Over()}
	if now == s.seen {
		return
	}
	if now.game != s.seen.game || now.over != s.seen.over {
		s.menuOpen, s.menu, s.guide.Open, s.warned = false, screen.List{}, false, [2]bool{}
		s.mover.Reset()
	}
	if now.over {
		s.notice = screen.Notice{}
	}
	s.seen, s.refused = now, nil
	s.mover.PutDown() // what a player types while the computer thinks is theirs to keep
	if g.Placing() {
		s.stepPlacingCursor(0)
	}
}

// bottom is the colour that has the near side of the board, unless the players flip it.
func (s *Screen) bottom() engine.Color {
	switch humans := s.session.Humans(); {
	case len(humans) == 1:
		return humans[0]
	case len(humans) == 2 && s.env.Theme.Settings.FlipEachTurn:
		return s.session.Game().Turn()
	}
	return engine.White
}

// tell shows a reply, and does what it asks.
func (s *Screen) tell(reply play.Reply) tea.Cmd {
	s.follow()
	g := s.session.Game()
	s.refused, s.notice = reply.Err, screen.Notice{Text: reply.Text}
	switch moves := g.Moves(); {
	case reply.Err != nil:
		s.notice = screen.Refusal(reply.Err)
	case reply.Text != "":
	case len(moves) == 0 || moves[len(moves)-1].IsCastling() || moves[len(moves)-1].IsAdjustment():
		s.notice.Text = reply.Turn // two pieces moved at once, so say what happened
	}
	return s.act(reply.Action)
}
