package organise

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/render/report"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
)

// Events is the list of the club's events.
type Events struct {
	session.Base
	all    []store.ListedEvent
	cursor int
	// rows and details are worked out once, since they take each event's standings.
	rows, details [][]session.Cell
}

// Arrive reads the list afresh.
func (s *Events) Arrive() session.Reply {
	return s.after("Reading", func() session.Reply { return session.Reply{} })
}

// after does something to the club's files, and then lists them.
func (s *Events) after(doing string, do func() session.Reply) session.Reply {
	disk, games := s.Store, &s.Games
	return s.Await(doing, func(context.Context) func() session.Reply {
		var reply session.Reply
		<-games.Do(func() { reply = do() })
		all := disk.Events()
		var rows, details [][]session.Cell
		for _, e := range all {
			row, detail := describe(e)
			rows, details = append(rows, row), append(details, detail)
		}
		return func() session.Reply {
			s.all, s.rows, s.details, s.cursor = all, rows, details, 0
			return reply
		}
	})
}

func describe(e store.ListedEvent) (row, detail []session.Cell) {
	if e.Err != nil {
		return []session.Cell{{Text: e.File.ID()}, {Text: "unreadable", Tone: session.Bad}}, []session.Cell{{Text: words.Sentence(e.Err.Error()), Tone: session.Bad}}
	}
	r := report.Of(e.Event.Event)
	return session.Cells(e.Title, r.Stage()), session.Cells(e.Title, words.Sentence(report.Summary(r.Event)), words.Join(", ", e.Place, e.Date), r.Winners())
}

// Listing implements session.Lister.
func (s *Events) Listing() session.Listing {
	l := session.Listing{Title: []string{"Club night"}, Rows: s.rows, Cursor: &s.cursor}
	if len(s.all) == 0 {
		l.Detail = session.Cells("Run a tournament from this machine",
			"Backrank pairs a Swiss or a round-robin, draws each round's start, takes the results and ranks the players. A second window can show it all to the room.",
			"Begin a new event, or import another program's TRF file.")
		return l
	}
	l.Corner, l.Detail = words.Count(len(s.all), "event"), s.details[s.cursor]
	return l
}

// Read implements session.Session.
func (s *Events) Read(line string) session.Reply { return session.Point(s.Listing(), line) }

// Commands implements session.Session.
func (s *Events) Commands() []session.Command {
	var chosen store.ListedEvent
	if len(s.all) > 0 {
		chosen = s.all[s.cursor]
	}
	listed := func(c session.Command) session.Command { return c.If(len(s.all) > 0, "the club has no event yet") }
	return []session.Command{
		listed(session.Fixed("open", "run this event", session.Reply{Go: route.Club{Event: chosen.File.Path}})).On("enter"),
		session.Phrase("new", "NAME", "begin an event", s.create).On("n"),
		session.Phrase("import", "FILE", "an event from a TRF file", s.importEvent).On("i").Asking(session.Question{Text: "The TRF file:"}),
		listed(session.Fixed("projector", "show this event to the room", session.Reply{Go: route.Projector{Event: chosen.File.Path}})).On("v"),
		listed(session.Word("delete", "this event, for good", func() session.Reply {
			return s.Confirm(fmt.Sprintf("Delete %.40s for good?", s.rows[s.cursor][0].Text), func() session.Reply {
				return s.after("Deleting", func() session.Reply { return session.Done("Deleted it. Its saved games stay.", chosen.File.Delete()) })
			}, session.Reply{})
		})).On("d", "delete"),
		session.Help, session.Leave,
	}
}

// create begins an event with the rules of the last, since one club night is much like another.
func (s *Events) create(name string) session.Reply {
	if name == "" {
		usual := "Club night " + s.Now().Format("2 January 2006")
		return s.Ask(session.Question{Text: "Name, or nothing for " + usual + ":"}, func(name string) session.Reply { return s.create(cmp.Or(name, usual)) })
	}
	rules := club.Usual("")
	if i := slices.IndexFunc(s.all, func(e store.ListedEvent) bool { return e.Err == nil && e.Scoring.Win == 1 }); i >= 0 {
		rules = s.all[i].Rules
	}
	rules.Title, rules.Date = club.OneLine(name), s.Now().Format(time.DateOnly)
	e, err := club.New(rules, s.Random)
	if err != nil {
		return session.Reply{Err: err}
	}
	disk := s.Store
	return s.after("Saving", func() session.Reply {
		saved, err := disk.NewEvent(e)
		if err != nil {
			return session.Reply{Err: err}
		}
		return session.Reply{Go: route.Club{Event: saved.File.Path}}
	})
}

func (s *Events) importEvent(file string) session.Reply {
	host := s.Host
	return s.after("Importing", func() session.Reply {
		e, notes, err := Source{Name: file}.Import(host, "")
		if err != nil {
			return session.Reply{Err: err}
		}
		return noted("Imported "+e.Title+".", notes, nil)
	})
}
