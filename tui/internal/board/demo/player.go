package demo

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
)

// A beat lets the eye take in a position. The move that led to it slides meanwhile.
const beat = 650 * time.Millisecond

type frame struct{ picture board.Picture }

// A tick ends a frame. One for any other frame is stale, or another player's.
type tick struct{ ends *frame }

// A Player shows moves one after another, each of which slides. The zero value shows nothing.
type Player struct{ frames []*frame }

// Add queues a legal move. A castling first shows its two ways.
func (p *Player) Add(before engine.Position, m engine.Move) {
	after := board.Of(before.Play(m))
	mover.MarkMove(&after, before, m)
	if m.IsCastling() {
		ways := board.Unmarked(before)
		ways.ShowCastling(before.Castling(before.Turn(), engine.CastlingSide(m)))
		p.frames = append(p.frames, &frame{ways})
	}
	p.frames = append(p.frames, &frame{after})
}

// Hold queues a look at a position, so that the move after it is seen to leave from there.
func (p *Player) Hold(position engine.Position) {
	p.frames = append(p.frames, &frame{board.Of(position)})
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
	return tea.Tick(beat, func(time.Time) tea.Msg { return tick{shown} })
}

// Picture returns the board as it is now, seen from White's side, and false when nothing is moving.
func (p *Player) Picture() (board.Picture, bool) {
	if len(p.frames) == 0 {
		return board.Picture{}, false
	}
	return p.frames[0].picture, true
}
