// Package viewer is the screen that steps through a game, with its comments and variations.
package viewer

import (
	"context"
	"errors"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine/orthodox"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/app/replay"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/movelist"
	"github.com/backrank/backrank/tui/internal/widget/picker"
)

// A Viewer replays one game of a file. It never changes the file.
type Viewer struct {
	env  *screen.Env
	file replay.File
	// wanted is the number of the game being read, or 0. Stop ends that reading.
	wanted int
	stop   context.CancelFunc

	shown
	flipped bool
	guide   guide.Guide
	input   screen.Input
	menu    *screen.Choice
	notice  screen.Notice
}

// shown is the game on the board. It is the zero value until one has been read.
type shown struct {
	game   *pgn.Game
	number int
	cursor *replay.Cursor
	// title, ending and opening are worked out once.
	title, ending, opening string
	// choice is the way on that the right arrow takes, and commentPage the part of a long comment in sight.
	choice, commentPage int
	moves               movelist.List
	// movesTop and choicesTop are the panel's rows at which those lists were last drawn.
	movesTop, movesHeight, choicesTop int
	choices                           screen.List
	wrapped                           wrapping
}

// Open returns the viewer for a game of a file, counted from 1, or for game 0 the picker that leads to it.
func Open(env *screen.Env, file replay.File, number int) screen.Screen {
	if number == 0 {
		return picker.New(env, file, func(number int) screen.NavigateMsg { return screen.NavigateMsg{Screen: Open(env, file, number)} })
	}
	return &Viewer{env: env, file: file, wanted: number, stop: func() {}, input: screen.NewInput(40)}
}

type readMsg struct {
	to *Viewer
	shown
	warnings []*pgn.Error
	err      error
}

type openingMsg struct {
	game    *pgn.Game
	opening string
}

// Init implements screen.Screen.
func (v *Viewer) Init() tea.Cmd { return v.read(v.wanted) }

// Close implements screen.Closer.
func (v *Viewer) Close() { v.stop() }

func (v *Viewer) read(number int) tea.Cmd {
	v.stop()
	ctx, stop := context.WithCancel(context.Background())
	v.wanted, v.stop = number, stop
	return func() tea.Msg {
		g, warnings, err := v.file.Game(ctx, number)
		if ctx.Err() != nil {
			return nil
		}
		msg := readMsg{v, shown{number: number}, warnings, err}
		if err == nil {
			msg.game, msg.cursor, msg.title, msg.ending = g, replay.NewCursor(g), replay.Title(g.Variant, g.Start), replay.Ending(g)
		}
		return msg
	}
}

func (v *Viewer) show(msg readMsg) tea.Cmd {
	if v.wanted, v.notice = 0, screen.Refusal(msg.err); msg.err != nil {
		if errors.As(msg.err, new(*pgn.Error)) {
			v.shown = msg.shown // so that "next" can get past a bad game
		}
		return nil
	}
	v.shown, v.guide.Open = msg.shown, false
	if len(msg.warnings) > 0 {
		v.notice = screen.Notice{Tone: session.Warning, Text: words.Sentence(msg.warnings[0].Error())}
	}
	g := v.game
	if name := replay.Known(g.Tags, "Opening"); name != "" {
		v.opening = strings.TrimSpace(replay.Known(g.Tags, "ECO") + " " + name)
		return nil
	}
	return func() tea.Msg {
		if opening, ok := orthodox.OpeningOf(g.Start, g.Main.Moves()); ok {
			return openingMsg{g, opening.String()}
		}
		return nil
	}
}

// hasBoard reports whether there is a position to act on.
func (v *Viewer) hasBoard() bool { return v.game != nil && v.game.Start.Variant() != nil }

// Update implements screen.Screen.
func (v *Viewer) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case readMsg:
		if msg.to == v && msg.number == v.wanted {
			return v.show(msg)
		}
	case openingMsg:
		if msg.game == v.game {
			v.opening = msg.opening
		}
	case tea.PasteMsg:
		return v.paste(msg)
	case tea.KeyPressMsg, tea.MouseClickMsg, tea.MouseWheelMsg:
		if v.game != nil {
			v.notice = screen.Notice{}
		}
		return v.handle(msg)
	}
	return nil
}

// Typing implements screen.Typist, since a move may end with a question mark.
func (v *Viewer) Typing() bool { return v.input.Text() != "" }
