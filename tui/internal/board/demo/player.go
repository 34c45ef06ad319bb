package demo

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
)

const (
	// A stride is the time that a castling piece spends on each square, and a beat lets the eye
	// take in a position.
	stride = 140 * time.Millisecond
	beat   = 550 * time.Millisecond
)

type frame struct {
	picture board.Picture
	lasts   time.Duration
}

// A tick ends a frame. One for any other frame is stale, or another player's.
type tick struct{ ends *frame }

// A Player shows moves as movement. The zero value shows nothing.
type Player struct{ frames []*frame }

// Add queues a legal move. In a castling the king walks to its square, and then the rook.
func (p *Player) Add(before engine.Position, m engine.Move) {
	after := board.Of(before.Play(m))
	mover.MarkMove(&after, before, m)
	if m.IsCastling() {
		p.addCastling(before, before.Castling(before.Turn(), engine.CastlingSide(m)))
	}
	p.frames = append(p.frames, &frame{after, beat})
}

// Hold queues a look at a position, so that the move after it is seen to leave from there.
func (p *Player) Hold(position engine.Position) {
	p.frames = append(p.frames, &frame{board.Of(position), beat})
}

func (p *Player) addCastling(before engine.Position, c engine.Castling) {
	ground := unmarked(before)
	ground.Put(c.King.From, engine.NoPiece)
	ground.Put(c.Rook.From, engine.NoPiece)
	ground.Mark(board.Path, append(c.King.Squares(), c.Rook.Squares()...)...)
	ground.Mark(board.Landing, c.King.To, c.Rook.To)
	king, rook := engine.PieceOf(c.Color, engine.King), engine.PieceOf(c.Color, engine.Rook)
	// The piece that is moving is drawn over the one that it passes.
	show := func(still engine.Piece, at engine.Square, moving engine.Piece, on engine.Square, lasts time.Duration) {
		picture := ground
		picture.Put(at, still)
		picture.Put(on, moving)
		p.frames = append(p.frames, &frame{picture, lasts})
	}
	show(rook, c.Rook.From, king, c.King.From, 2*stride)
	for _, square := range c.King.Squares() {
		show(rook, c.Rook.From, king, square, stride)
	}
	for _, square := range c.Rook.Squares() {
		show(king, c.King.To, rook, square, stride)
	}
}

// Start plays what has been queued, or drops it if the player has asked for less motion.
func (p *Player) Start(env *screen.Env) tea.Cmd {
	if env.Theme.Settings.LessMotion {
		p.Stop()
	}
	return p.wait()
}

// Stop skips to the end.
func (p *Player) Stop() { p.frames = nil }

// Update moves on at the end of each frame, and stops at a key, a paste or a click. It reports true
// if stopping was all that the message should do: text still goes on to the move line.
func (p *Player) Update(msg tea.Msg) (cmd tea.Cmd, used bool) {
	if len(p.frames) == 0 {
		return nil, false
	}
	switch msg := msg.(type) {
	case tick:
		if msg.ends == p.frames[0] {
			p.frames = p.frames[1:]
			return p.wait(), true
		}
	case tea.KeyPressMsg:
		p.Stop()
		return nil, msg.Text == "" || msg.Text == " "
	case tea.PasteMsg:
		p.Stop()
	case screen.ClickMsg:
		if !msg.Release { // which is the end of the click that gave the answer
			p.Stop()
		}
		return nil, true
	}
	return nil, false
}

func (p *Player) wait() tea.Cmd {
	if len(p.frames) == 0 {
		return nil
	}
	shown := p.frames[0]
	return tea.Tick(shown.lasts, func(time.Time) tea.Msg { return tick{shown} })
}

// Picture returns the board as it is now, seen from White's side, and false when nothing is moving.
func (p *Player) Picture() (board.Picture, bool) {
	if len(p.frames) == 0 {
		return board.Picture{}, false
	}
	return p.frames[0].picture, true
}
