package library

import (
	"path/filepath"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/replay"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/userpath"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/picker"
)

// An action is a key that works now, and what it does.
type action struct {
	key.Binding
	do func() tea.Cmd
}

// actions lists what can be done, the most useful first.
func (l *Library) actions() []action {
	var all []action
	add := func(name, does string, do func() tea.Cmd, keys ...string) {
		all = append(all, action{screen.Bind(name, does, keys...), do})
	}
	goTo := func(to route.Route) func() tea.Cmd { return func() tea.Cmd { return screen.Go(to) } }
	e := l.chosen()
	usable := e != nil && e.Err == nil
	if usable {
		view := route.View{File: e.Path, Game: 1}
		if e.More {
			view.Game = 0
		}
		if e.Outcome.Over() || e.More {
			add("enter", "replay", goTo(view), "enter", "v")
		} else {
			add("enter", "resume", goTo(route.Resume{File: e.Path}))
			add("v", "replay", goTo(view))
		}
	}
	if len(l.games) > 0 {
		add("/", "filter", func() tea.Cmd { l.question = &question{input: &l.filter}; return nil })
	}
	if usable {
		add("e", "export", func() tea.Cmd { return l.askToExport(filepath.Base(e.Path), []*entry{e}) })
	}
	if e != nil {
		add("d", "delete", func() tea.Cmd { return l.askToDelete(e) }, "d", "delete")
	}
	add("o", "open a file", l.askToOpen)
	if usable && e.Plies > 0 {
		add("r", "review", goTo(route.Review{File: e.Path}))
	}
	if e != nil && l.complete {
		add("a", "export all listed", func() tea.Cmd { return l.askToExport("backrank-games.pgn", l.matching) })
	}
	return all
}

// Keys implements screen.Screen.
func (l *Library) Keys() screen.Keys {
	if l.question != nil {
		return l.question.keys()
	}
	keys := screen.Keys{More: []key.Binding{screen.KeyUpDown, screen.Bind("paste", "view a FEN or PGN")}}
	for _, a := range l.actions() {
		keys.Footer = append(keys.Footer, a.Binding)
	}
	back := screen.KeyBack
	if l.filter.Text() != "" {
		back = screen.As(back, "show all")
	}
	keys.Footer = slices.Insert(keys.Footer, min(len(keys.Footer), 3), back)
	return keys
}

// Typing implements screen.Typist.
func (l *Library) Typing() bool { return l.question != nil && l.question.input != nil }

func (l *Library) handle(msg tea.Msg) tea.Cmd {
	if l.question != nil {
		return l.answer(msg)
	}
	page := l.page()
	if mouse, clicked := screen.Click(msg); clicked {
		// A first click chooses a game, and a second opens it.
		before := l.list.Cursor
		if x, y, inside := page.At(mouse); !inside || x >= listWidth(page) || !l.list.Select(y-1, len(l.matching)) || l.list.Cursor != before {
			return nil
		}
		msg = tea.KeyPressMsg{Code: tea.KeyEnter}
	}
	switch paste, pasted := msg.(tea.PasteMsg); {
	case pasted:
		file, err := replay.Pasted(paste.Content, nil)
		if l.notice = screen.Refusal(err); err == nil {
			return screen.Go(route.ViewText{Name: file.Name, Text: file.Text})
		}
	case screen.Pressed(msg, screen.KeyBack) && l.filter.Text() == "":
		return screen.Back()
	case screen.Pressed(msg, screen.KeyBack):
		l.filter.Set("")
		l.narrow()
	}
	l.list.Update(msg, len(l.matching), page.Height-1)
	for _, a := range l.actions() {
		if screen.Pressed(msg, a.Binding) {
			return a.do()
		}
	}
	return nil
}

// A doneMsg reports on work that was done on the disk.
type doneMsg struct {
	to     *Library
	notice screen.Notice
}

func (l *Library) work(do func() (done string, err error)) tea.Cmd {
	return func() tea.Msg {
		done, err := do()
		if err != nil {
			return doneMsg{l, screen.Refusal(err)}
		}
		return doneMsg{l, screen.Notice{Tone: session.Good, Text: done}}
	}
}

func (l *Library) askToDelete(e *entry) tea.Cmd {
	name := filepath.Base(e.Path)
	if e.Err == nil && !e.More {
		name = replay.Players(e.White, e.Black)
	}
	name = words.Clean(name)
	l.question = &question{choice: screen.YesNo("Delete " + screen.Cut(name, 40) + " for good?"), then: func(string) tea.Cmd {
		return l.work(func() (string, error) { return "Deleted " + name + ".", l.env.Store.DeleteGame(e.Path) })
	}}
	return nil
}

func (l *Library) askToExport(suggestion string, games []*entry) tea.Cmd {
	var files []string
	for _, e := range games {
		if e.Err == nil {
			files = append(files, e.Path)
		}
	}
	count := picker.Count(len(files), len(games), true)
	l.question = askForFile("Export "+count+" to", suggestion, func(name string) tea.Cmd {
		return l.work(func() (string, error) {
			path, err := store.ExportGames(name, files)
			return "Exported " + count + " to " + path + ".", err
		})
	})
	return nil
}

func (l *Library) askToOpen() tea.Cmd {
	l.question = askForFile("Open the PGN file", "", func(name string) tea.Cmd { return screen.Go(route.View{File: userpath.Full(name)}) })
	return nil
}
