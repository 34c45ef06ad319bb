package puzzles

import (
	"strconv"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
)

// read gives the message to the mover, in the way that suits the puzzle.
func (d *desk) read(msg tea.Msg) mover.Event {
	switch {
	case d.wantsMove():
		return d.mover.Update(msg, d.attempt.Position)
	case !d.asks(puzzle.Landing):
		return d.mover.Type(msg)
	case !d.mover.CursorShown() && !d.mover.Typing() && screen.Pressed(msg, screen.KeyEnter):
		// Enter may be left over from the puzzle before, so it first shows where the cursor is.
		d.mover.SetCursor(d.mover.Cursor(), true)
		return mover.Event{Kind: mover.Used}
	}
	return d.mover.Point(msg, d.variant.Files())
}

func (d *desk) handle(msg tea.Msg, event mover.Event) wish {
	switch event.Kind {
	case mover.Typed:
		return d.typed(event.Text)
	case mover.Pointed:
		d.attempt.Point(event.Square)
	case mover.Moved:
		d.attempt.Move(event.Move)
	case mover.Refused:
		d.refusal = event.Err
	case mover.Used:
		if n, err := strconv.Atoi(d.mover.Text()); err == nil && n >= 1 && n <= len(d.attempt.Choices()) {
			d.choice = n - 1
		}
	case mover.Ignored:
		return d.navigate(msg)
	}
	return stay
}

var (
	wordHint   = screen.Bind("hint", "a nudge; ask again for more")
	wordAnswer = screen.Bind("answer", "give up, and see it")
	wordSkip   = screen.Bind("skip", "another puzzle")
	wordFlip   = screen.Bind("flip", "turn the board round")
)

func (d *desk) typed(line string) wish {
	is := func(word key.Binding) bool { return strings.EqualFold(line, word.Help().Key) }
	switch {
	case is(wordFlip):
		d.mover.Flipped = !d.mover.Flipped
	case is(wordSkip) || d.attempt.Done:
		return goOn
	case is(wordHint):
		d.attempt.Hint()
	case is(wordAnswer):
		d.attempt.GiveUp()
	case d.wantsMove():
		return d.handle(nil, d.mover.Read(line, d.attempt.Position))
	default:
		d.refusal = d.attempt.Type(line)
	}
	return stay
}

// navigate handles what the mover left: choices, going on and going back.
func (d *desk) navigate(msg tea.Msg) wish {
	mouse, clicked := screen.Click(msg)
	entered, by := screen.Pressed(msg, screen.KeyEnter), screen.Step(msg, "up", "down")
	switch choices := d.attempt.Choices(); {
	case screen.Pressed(msg, screen.KeyBack):
		return leave
	case d.attempt.Done && (entered || clicked):
		return goOn
	case !d.asks(puzzle.Legal):
	case clicked:
		if picked, ok := d.choiceAt(mouse); ok {
			d.attempt.Claim(choices[picked])
		}
	case d.choice == noChoice && (entered || by != 0):
		d.choice = 0
	case entered:
		d.attempt.Claim(choices[d.choice])
	case by != 0:
		d.choice = screen.Cycle(d.choice, by, len(choices))
	}
	return stay
}

// Typing implements screen.Typist.
func (d *desk) Typing() bool { return d.mover.Typing() }

// Keys implements screen.Screen.
func (d *desk) Keys() screen.Keys {
	var keys screen.Keys
	switch _, moving := d.player.Picture(); {
	case d.guide.Open:
		return screen.Keys{Footer: d.guide.Keys()}
	case d.mover.Asking() || d.mover.Typing():
		return d.mover.Keys()
	case moving:
		keys.Footer = []key.Binding{screen.Bind("any key", "skip")}
	case d.asks(puzzle.Legal):
		keys.Footer = []key.Binding{screen.As(screen.KeyUpDown, "choose"), screen.As(screen.KeyEnter, "answer")}
	case d.asks(puzzle.Landing):
		keys.Footer = []key.Binding{screen.Bind("←↑↓→", "cursor"), screen.As(screen.KeyEnter, "point")}
	case d.wantsMove():
		keys = d.mover.Keys()
	default:
		keys.Footer = []key.Binding{screen.As(screen.KeyEnter, "next puzzle")}
	}
	keys.Footer = append(keys.Footer, guide.Key, screen.As(screen.KeyBack, "leave"))
	keys.Words = []key.Binding{wordHint, wordAnswer, wordSkip, wordFlip}
	return keys
}
