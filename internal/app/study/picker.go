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

// batch is how many games are listed in a step. It takes a moment.
const batch = 4000

// A Picker chooses one game of a file, however large. It knows each by its number.
type Picker struct {
	session.Base
	session.Finder[int32]
	To route.Study
}

func openPicker(host session.Host, to route.Study) *Picker {
	p := &Picker{Base: session.Base{Host: host}, To: to}
	p.Matches = func(number int32, query string) bool { return to.Index.Matches(int(number), query) }
	p.list(1)
	return p
}

func (p *Picker) list(games int) {
	index := p.To.Index
	p.Start("listing", func(ctx context.Context) func() session.Reply {
		listed, whole, err := index.List(ctx, games)
		return func() session.Reply {
			for number := int32(len(p.All) + 1); int(number) <= listed; number++ {
				p.All = append(p.All, number)
				if p.Matches(number, p.Filter) {
					p.Matching = append(p.Matching, number)
				}
			}
			p.Complete = whole
			if !whole {
				p.list(listed + batch)
			}
			return session.Reply{Err: err}
		}
	})
}

// Arrive lists the file afresh if it has changed meanwhile.
func (p *Picker) Arrive() session.Reply {
	to := p.To
	p.Start("looking for changes", func(context.Context) func() session.Reply {
		if to.Index.Changed() {
			return session.Then(session.Reply{Go: to, Close: true})
		}
		return session.Then(session.Reply{})
	})
	return session.Reply{}
}

// Entry is what the list shows of a game.
func (p *Picker) Entry(number int32) pgnfile.Entry { return p.To.Index.Entry(int(number)) }

// Narrow is Find for a line that is still being typed. If that is a game's number, the cursor goes to that game.
func (p *Picker) Narrow(query string) {
	p.Find(query)
	number, _ := strconv.Atoi(strings.TrimSpace(query))
	p.Cursor = max(slices.Index(p.Matching, int32(number)), 0)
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
	to.Game = int(p.Chosen())
	return session.Reply{Go: to}
}

// Commands implements session.Session.
func (p *Picker) Commands() []session.Command {
	return append([]session.Command{session.Word("open", "open the game", p.open).On("enter").If(p.Chosen() != 0, "no game matches")}, p.Finding()...)
}
