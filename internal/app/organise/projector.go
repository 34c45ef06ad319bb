package organise

import (
	"cmp"
	"time"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/render/report"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
)

// A Projector shows the room what the organiser has chosen. A view that is chosen here lasts until the
// organiser's next choice, round or start.
type Projector struct {
	follower
	View club.View
	// Table is the view's, unless that is the start. Before the first round it lists the players.
	// Gist is the part of it that the room needs most.
	Table, Gist text.Table
	// Since is when the view came up.
	Since time.Time
}

// OpenProjector returns the projector of an event.
func OpenProjector(host session.Host, to route.Projector) (*Projector, error) {
	f, err := follow(host, to.Event)
	if err != nil {
		return nil, err
	}
	p := &Projector{follower: f}
	p.changed = p.keepUp
	p.show(p.Event.Showing)
	return p, nil
}

// Round is the one on show, or 0.
func (p *Projector) Round() int { return p.Event.Projected() }

// Report is on the event, and that round.
func (p *Projector) Report() report.Report {
	return report.Report{Event: p.Event.Event, Round: p.Round()}
}

// StudyLeft is how much longer the room may look at the start.
func (p *Projector) StudyLeft() time.Duration {
	if _, revealed := p.Event.Start(p.Round()); !revealed {
		return 0
	}
	return p.Event.StudyLeft(p.Round(), p.Now())
}

func (p *Projector) keepUp(before store.Event) session.Reply {
	was, _ := before.Start(p.Round())
	if start, _ := p.Event.Start(p.Round()); p.Event.Showing != before.Showing || p.Round() != before.Projected() || start != was ||
		p.Event.File.Path != before.File.Path {
		return p.show(p.Event.Showing)
	}
	p.lay()
	return session.Reply{}
}

func (p *Projector) show(v club.View) session.Reply {
	p.View, p.Since = cmp.Or(v, club.ShowStandings), p.Now()
	p.lay()
	return session.Reply{}
}

func (p *Projector) lay() { p.Table, p.Gist = p.Report().ForTheRoom(p.View) }

// Commands implements session.Session.
func (p *Projector) Commands() (table []session.Command) {
	for i, v := range club.Views {
		table = append(table, session.Word(string(v), "show the "+string(v), func() session.Reply {
			p.show(v)
			return session.Reply{Show: session.ShowAgain}
		}).On(string(rune('1'+i))))
	}
	return append(table, session.Help, session.Leave)
}
