package playing

import (
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/app/play"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/movelist"
)

type model struct {
	*screen.Shell
	s *play.Session

	mover *mover.Mover
	guide guide.Guide
	moves movelist.List
	// ways is what a finished game offers.
	ways screen.CommandList
	// placingFile is the cursor during Play&Start.
	placingFile int
	// marksRefusal lasts until the player's next move begins, or something else is said.
	marksRefusal bool
	// seen is the turn that the screen last adjusted itself to, and warned whose low time the bell has rung for.
	seen   turn
	warned [2]bool
}

// A turn tells one state of play from another.
type turn struct {
	game  *game.Game
	taken int
	over  bool
}

// New returns the game's screen.
func New(sh *screen.Shell, s *play.Session) screen.Display {
	m := &model{Shell: sh, s: s, mover: mover.New(sh), placingFile: 'e' - 'a'}
	m.follow()
	return m
}

func (m *model) Typing() bool { return m.mover.Typing() }

func (m *model) Told(reply session.Reply) {
	turned := m.follow()
	m.ringForLowTime()
	if reply.Err != nil || reply.Text != "" {
		m.marksRefusal = reply.Err != nil
	}
	m.guide.Follow(reply)
	if reply.Guide != nil {
		m.mover.PutDown()
	}
	if at := m.s.Board().At; turned && reply.Text == "" && reply.Err == nil {
		m.Notice = screen.Notice{}
		if at == nil || at.Ply == 0 || at.Move.IsCastling() || at.Move.IsAdjustment() {
			m.Notice.Text = reply.Aloud // two pieces moved at once, so say what happened
		}
	}
}

// follow brings the screen into step with the session, and reports whether play has moved on.
func (m *model) follow() bool {
	g := m.s.Game()
	m.mover.Flipped = m.s.Board().Flipped
	now := turn{g, g.Plies() + len(g.PlayStart().Files()), g.Outcome().Over()}
	if now == m.seen {
		return false
	}
	if now.game != m.seen.game || now.over != m.seen.over {
		m.ways, m.guide.Open, m.warned = screen.CommandList{Commands: session.Usable(m.s.Commands(), session.Offered)}, false, [2]bool{}
		m.CloseMenu()
		m.mover.Reset()
	}
	m.seen = now
	m.mover.KeepFor(g.Position()) // what a player types or picks up while the computer thinks is theirs to keep
	if g.Placing() {
		m.stepPlacingCursor(0)
	}
	return true
}
