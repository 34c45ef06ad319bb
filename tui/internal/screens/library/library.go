// Package library is the screen of saved games: it lists, filters, resumes, replays, exports and deletes them.
package library

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/replay"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/tui/internal/screen"
)

// The first batch fills a screen, so that it shows as soon in a large library as in a small one.
const (
	firstBatch = 60
	batch      = 500
)

// A Library lists the saved games, the latest first.
type Library struct {
	env *screen.Env
	// reading counts the times that the folder has been read, so that a reply to an earlier one is dropped.
	reading         int
	complete        bool
	games, matching []*entry
	list            screen.List

	filter screen.Input
	// question is what is being asked on the prompt's row, if anything.
	question *question
	notice   screen.Notice
}

// An entry is a game, and the words by which the filter finds it.
type entry struct {
	*store.GameSummary
	words string
}

// New returns the library.
func New(env *screen.Env) *Library { return &Library{env: env, filter: screen.NewInput(100)} }

// A listMsg brings every game read so far.
type listMsg struct {
	to      *Library
	reading int
	games   []*entry
	err     error
	// more reads the next batch, and is nil after the last.
	more tea.Cmd
}

// Init implements screen.Screen. It reads the folder, and only those files that have changed since last time.
func (l *Library) Init() tea.Cmd {
	l.reading++
	reply, known, library := listMsg{to: l, reading: l.reading}, l.games, l.env.Store
	return func() tea.Msg {
		files, err := library.GameFiles()
		reply.err = err
		byPath := map[string]*entry{}
		for _, e := range known {
			byPath[e.Path] = e
		}
		return readBatch(reply, files, byPath, firstBatch)
	}
}

func readBatch(reply listMsg, files []*store.GameSummary, known map[string]*entry, most int) listMsg {
	var unread []*store.GameSummary
	var fresh []*entry
	for ; len(files) > 0 && len(unread) < most; files = files[1:] {
		e := known[files[0].Path]
		if e == nil || e.Err != nil || !e.Modified.Equal(files[0].Modified) {
			e = &entry{GameSummary: files[0]}
			unread, fresh = append(unread, files[0]), append(fresh, e)
		}
		reply.games = append(reply.games, e)
	}
	store.ReadGames(unread)
	for _, e := range fresh {
		e.words = replay.SavedWords(e.GameSummary)
	}
	if next := reply; len(files) > 0 {
		reply.more = func() tea.Msg { return readBatch(next, files, known, batch) }
	}
	return reply
}

// Update implements screen.Screen.
func (l *Library) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case listMsg:
		if msg.to != l || msg.reading != l.reading {
			return nil
		}
		if l.games, l.complete = msg.games, msg.more == nil; msg.err != nil {
			l.notice = screen.Refusal(msg.err)
		}
		l.narrow()
		return msg.more
	case doneMsg:
		if msg.to == l {
			l.notice = msg.notice
			return l.Init()
		}
	case screen.ReturnedMsg:
		return l.Init()
	case tea.KeyPressMsg, tea.MouseClickMsg, tea.MouseWheelMsg, tea.PasteMsg:
		l.notice = screen.Notice{}
		return l.handle(msg)
	}
	return nil
}

// narrow applies the filter. The cursor stays on its game, or where that was if it has gone.
func (l *Library) narrow() {
	chosen, query := l.chosen(), l.filter.Text()
	l.matching = slices.DeleteFunc(slices.Clone(l.games), func(e *entry) bool { return !replay.Matches(query, e.words) })
	if i := slices.IndexFunc(l.matching, func(e *entry) bool { return chosen != nil && e.Path == chosen.Path }); i >= 0 {
		l.list.Cursor = i
	}
	l.list.Cursor = max(min(l.list.Cursor, len(l.matching)-1), 0)
}

// chosen returns the game under the cursor, or nil.
func (l *Library) chosen() *entry {
	if l.list.Cursor >= len(l.matching) {
		return nil
	}
	return l.matching[l.list.Cursor]
}
