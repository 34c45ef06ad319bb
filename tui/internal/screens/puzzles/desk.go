package puzzles

import (
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/tui/internal/board/demo"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/variants"
)

// noChoice stands until the learner picks one, so that a second Enter never answers by accident.
const noChoice = -1

// A desk is the board and panel at which one puzzle after another is solved, in a drill or a sprint.
type desk struct {
	env     *screen.Env
	variant *variants.Variant
	// attempt is nil until the first puzzle comes.
	attempt *puzzle.Attempt
	// review is set for a puzzle that a mistake has brought back.
	review bool
	// dealing is set while the next puzzle is being made.
	dealing bool

	mover  *mover.Mover
	player demo.Player
	guide  guide.Guide
	choice int
	// refusal is why the last thing entered was no answer.
	refusal error
}

// A dealtMsg brings a desk its next puzzle.
type dealtMsg struct {
	desk   *desk
	puzzle puzzle.Puzzle
	review bool
}

// A wish is what the learner wants beyond the puzzle in hand.
type wish uint8

const (
	stay wish = iota
	goOn
	leave
)

func newDesk(env *screen.Env, v *variants.Variant) *desk {
	return &desk{env: env, variant: v, mover: mover.New(env)}
}

// deal returns the command that makes the next puzzle, unless one is already on its way.
func (d *desk) deal(next func() (puzzle.Puzzle, bool)) tea.Cmd {
	if d.dealing {
		return nil
	}
	d.dealing = true
	return func() tea.Msg {
		p, review := next()
		return dealtMsg{d, p, review}
	}
}

func (d *desk) lay(dealt dealtMsg) {
	p := dealt.puzzle.Position
	*d = desk{env: d.env, variant: p.Variant(), attempt: puzzle.NewAttempt(dealt.puzzle), review: dealt.review, mover: d.mover, choice: noChoice}
	d.mover.PutDown()
	d.mover.Flipped = p.Turn() == engine.Black
	d.mover.SetCursor(p.King(p.Turn()), false)
}

// asks reports whether a puzzle of that kind is waiting for an answer.
func (d *desk) asks(kind puzzle.Kind) bool {
	return d.attempt != nil && !d.attempt.Done && d.attempt.Puzzle.Kind == kind
}

func (d *desk) wantsMove() bool {
	return d.asks(puzzle.Prepare) || d.asks(puzzle.Tactic) || d.asks(puzzle.Own)
}

func (d *desk) update(msg tea.Msg) (tea.Cmd, wish) {
	if dealt, ok := msg.(dealtMsg); ok && dealt.desk == d {
		d.lay(dealt)
		return nil, stay
	}
	if cmd, used := d.player.Update(msg); used {
		return cmd, stay
	}
	_, pressed := msg.(tea.KeyPressMsg)
	if _, clicked := screen.Click(msg); pressed || clicked {
		d.refusal = nil
	}
	switch {
	case d.attempt == nil || d.dealing:
		if screen.Pressed(msg, screen.KeyBack) {
			return nil, leave
		} else if !screen.Pressed(msg, screen.KeyEnter) {
			d.mover.Type(msg) // a quick learner's next answer has begun
		}
		return nil, stay
	case !d.mover.Asking() && d.consult(msg):
		return nil, stay
	}
	played := len(d.attempt.Plies)
	wish := d.handle(msg, d.read(msg))
	if len(d.attempt.Plies) == played {
		return nil, wish
	}
	d.mover.Reset()
	return d.show(d.attempt.Plies[played:]), wish
}

// takeResult returns the puzzle's result, once, as soon as there is one.
func (d *desk) takeResult() (puzzle.Result, bool) {
	if d.attempt == nil {
		return puzzle.Result{}, false
	}
	return d.attempt.TakeResult(d.env.Now())
}

// consult works the castling guide, and reports whether the message was for it. The guide is for
// reading, so any key that is not its own closes it, and text goes on to the line.
func (d *desk) consult(msg tea.Msg) bool {
	wasOpen, p := d.guide.Open, d.attempt.Puzzle
	if d.guide.Update(msg, d.studied()) {
		if d.attempt.Consult(); !wasOpen && p.HasSide() {
			d.guide.Side = p.Castling.Side
		}
		return true
	}
	if _, pressed := msg.(tea.KeyPressMsg); wasOpen && pressed {
		d.guide.Open = false
		d.mover.Type(msg)
	}
	return wasOpen
}

// studied is the position that the guide explains: once the puzzle is over, the one that it began from.
func (d *desk) studied() engine.Position {
	if d.attempt.Done {
		return d.attempt.Puzzle.Position
	}
	return d.attempt.Position
}

// show plays moves out. One plain move of the learner's own needs no showing.
func (d *desk) show(plies []puzzle.Ply) tea.Cmd {
	if len(plies) == 1 && !plies[0].Move.IsCastling() {
		return nil
	}
	for _, ply := range plies {
		d.player.Add(ply.Before, ply.Move)
	}
	return d.player.Start(d.env)
}
