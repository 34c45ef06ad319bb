// Package picker is the screen that chooses one game of a PGN file, however large.
package picker

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/app/replay"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/tui/internal/screen"
)

// The list fills a screen at once, and then grows in steps that each take a moment.
const (
	firstBatch = 100
	batch      = 2000
)

// A Picker lists a file's games as they are found, and narrows the list as the player types.
type Picker struct {
	env  *screen.Env
	file replay.File
	open func(number int) screen.NavigateMsg
	stop context.CancelFunc

	entries, matching []*replay.Entry
	complete          bool
	err               error
	filter            screen.Input
	list              screen.List
}

// New returns a picker that goes where open says for the chosen game, which counts from 1. If the
// file has only one game, the picker gives way to it at once.
func New(env *screen.Env, file replay.File, open func(number int) screen.NavigateMsg) *Picker {
	return &Picker{env: env, file: file, open: open, stop: func() {}, filter: screen.NewInput(100)}
}

type foundMsg struct {
	to      *Picker
	entries []replay.Entry
	err     error
	// more finds the next batch, and is nil at the end of the file.
	more tea.Cmd
}

// Init implements screen.Screen.
func (p *Picker) Init() tea.Cmd {
	ctx, stop := context.WithCancel(context.Background())
	p.stop = stop
	return func() tea.Msg {
		scan, err := p.file.Scan(ctx)
		if err != nil {
			return foundMsg{to: p, err: err}
		}
		return p.find(scan, firstBatch)
	}
}

func (p *Picker) find(scan *replay.Scan, most int) foundMsg {
	found := foundMsg{to: p}
	if found.entries, found.err = scan.Next(most); len(found.entries) == most {
		found.more = func() tea.Msg { return p.find(scan, batch) }
	}
	return found
}

// Close implements screen.Closer.
func (p *Picker) Close() { p.stop() }

// Update implements screen.Screen.
func (p *Picker) Update(msg tea.Msg) tea.Cmd {
	page := p.page()
	mouse, clicked := screen.Click(msg)
	switch found, isFound := msg.(foundMsg); {
	case isFound && found.to == p:
		return p.add(found)
	case screen.Pressed(msg, screen.KeyBack) && p.filter.Text() == "":
		return screen.Back()
	case screen.Pressed(msg, screen.KeyBack):
		p.filter.Set("")
		p.narrow()
	case screen.Pressed(msg, screen.KeyEnter):
		return p.choose(false)
	case clicked:
		if _, y, inside := page.At(mouse); inside && p.list.Select(y-1, len(p.matching)) {
			return p.choose(false)
		}
	case p.list.Update(msg, len(p.matching), page.Height-1):
	case p.filter.Update(msg):
		p.narrow()
	}
	return nil
}

func (p *Picker) add(found foundMsg) tea.Cmd {
	for i := range found.entries {
		entry := &found.entries[i]
		if p.entries = append(p.entries, entry); entry.Matches(p.filter.Text()) {
			p.matching = append(p.matching, entry)
		}
	}
	if p.complete, p.err = found.more == nil, found.err; p.complete && p.err == nil && len(p.entries) == 1 {
		p.matching = p.entries
		return p.choose(true)
	}
	return found.more
}

// narrow applies the filter. If that is a game's number, the cursor goes to that game.
func (p *Picker) narrow() {
	query := p.filter.Text()
	p.matching = slices.DeleteFunc(slices.Clone(p.entries), func(e *replay.Entry) bool { return !e.Matches(query) })
	number, _ := strconv.Atoi(strings.TrimSpace(query))
	p.list.Cursor = max(slices.IndexFunc(p.matching, func(e *replay.Entry) bool { return e.Number == number }), 0)
}

func (p *Picker) choose(giveWay bool) tea.Cmd {
	if len(p.matching) == 0 {
		return nil
	}
	next := p.open(p.matching[p.list.Cursor].Number)
	next.Close = next.Close || giveWay
	return func() tea.Msg { return next }
}

// Keys implements screen.Screen.
func (p *Picker) Keys() screen.Keys {
	back := screen.KeyBack
	if p.filter.Text() != "" {
		back = screen.As(back, "show all")
	}
	return screen.Keys{
		Footer: []key.Binding{screen.KeyUpDown, screen.As(screen.KeyEnter, "open"), back},
		More:   []key.Binding{screen.Bind("pgup pgdn", "a page at a time"), screen.Bind("home end", "first, last game")},
	}
}

func (p *Picker) page() screen.Page { return p.env.Page(130, 50) }

// View implements screen.Screen.
func (p *Picker) View() string {
	t, page := p.env.Theme, p.page()
	numberWidth := max(len(strconv.Itoa(len(p.entries))), 2)
	flexible := page.Width - numberWidth - 28
	nameWidth := min(flexible*3/8, 30)
	row := func(number, white, black, result, date, event string) string {
		return t.Faint.Render(fmt.Sprintf("%*s ", numberWidth, number)) + " " +
			screen.Pad(white, nameWidth) + " " + screen.Pad(black, nameWidth) + " " + screen.Pad(result, 8) +
			t.Muted.Render(screen.Pad(date, 11)+event)
	}
	var body []string
	switch {
	case len(p.matching) > 0:
		body = append(body, "  "+t.Faint.Render(ansi.Strip(row("#", "White", "Black", "Result", "Date", "Event"))))
	case len(p.entries) > 0:
		body = append(body, t.Muted.Render("  No game matches."))
	}
	body = append(body, p.list.Rows(t, len(p.matching), page.Width, page.Height-1, func(i int) string {
		e := p.matching[i]
		return row(strconv.Itoa(e.Number), e.White, e.Black, e.Result, e.Date, e.Event)
	})...)
	return page.Render(screen.Frame{
		Title: []string{"Choose a game", filepath.Base(p.file.Name)}, Corner: Count(len(p.matching), len(p.entries), p.complete),
		Prompt: p.filter.Prompt(t, "type a name, an event, a year or a game's number", page.Width),
		Notice: screen.Refusal(p.err), Keys: p.Keys(),
	}, body)
}

// Count says how many games a list shows, out of how many, and whether more are on their way.
func Count(shown, all int, complete bool) string {
	count := words.Thousands(all) + " game"
	if all != 1 {
		count += "s"
	}
	if shown != all {
		count = words.Thousands(shown) + " of " + count
	}
	if !complete {
		return "reading… " + count
	}
	return count
}
