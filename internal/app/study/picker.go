package study

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/route"
)

// The list fills a screen at once, and then grows in steps that each take a moment.
const (
	firstBatch = 100
	batch      = 2000
)

// A Picker chooses one game of a file, however large.
type Picker struct {
	session.Base
	session.Finder[*pgnfile.Entry]
	To route.Study

	closeFile context.CancelFunc
}

func openPicker(host session.Host, to route.Study) (*Picker, error) {
	ctx, closeFile := context.WithCancel(context.Background())
	p := &Picker{Base: session.Base{Host: host}, To: to, closeFile: closeFile}
	scan, err := to.File.Scan(ctx)
	if err != nil {
		closeFile()
		return nil, err
	}
	p.list(scan, firstBatch)
	return p, nil
}

func (p *Picker) list(scan *pgnfile.Scan, most int) {
	p.Start("listing", func(context.Context) func() session.Reply {
		entries, err := scan.Next(most)
		return func() session.Reply {
			for i := range entries {
				if p.All = append(p.All, &entries[i]); entries[i].Matches(p.Filter) {
					p.Matching = append(p.Matching, &entries[i])
				}
			}
			if p.Complete = len(entries) < most; !p.Complete {
				p.list(scan, batch)
			}
			return session.Reply{Err: err}
		}
	})
}

// Close implements session.Session.
func (p *Picker) Close() {
	p.Base.Close()
	p.closeFile()
}

// Narrow is Find for a line that is still being typed. If that is a game's number, the cursor goes to that game.
func (p *Picker) Narrow(query string) {
	p.Find(query)
	number, _ := strconv.Atoi(strings.TrimSpace(query))
	p.Cursor = max(slices.IndexFunc(p.Matching, func(e *pgnfile.Entry) bool { return e.Number == number }), 0)
}

// Read opens a game by its number, or else looks for words.
func (p *Picker) Read(line string) session.Reply {
	if !p.Choose(line) {
		return p.Find(line)
	}
	return p.open()
}

func (p *Picker) open() session.Reply {
	to := p.To
	to.Game = p.Chosen().Number
	return session.Reply{Go: to}
}

// Commands implements session.Session.
func (p *Picker) Commands() []session.Command {
	return append([]session.Command{session.Word("open", "open the game", p.open).On("enter").If(p.Chosen() != nil, "no game matches")}, p.Finding()...)
}
