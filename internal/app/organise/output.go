package organise

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/render/page"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
)

// An export is named as package report knows it. Its file's name has the ending.
type export struct{ name, about, ending string }

var exports = []export{
	{"trf", ": the event, for a federation", ".trf"}, {"pgn", ": all its games", ".pgn"},
	{"standings", " as CSV", "-standings.csv"}, {"crosstable", " as CSV", "-crosstable.csv"},
	{"pairings", " as CSV", "-pairings.csv"}, {"players", " as CSV", "-players.csv"},
}

var exportTitles = session.Titles(exports, func(e export) string { return e.name + e.about })

func (s *Session) outputCommands() []session.Command {
	r, file := s.Report(), s.Event.File
	paper := func(name, what, table string) session.Command {
		return s.PrintLater(what, func() func() page.Page {
			return func() page.Page {
				p, _ := r.Page(table) // the command is refused where there is no such table
				return p
			}
		}).Named(name)
	}
	start, revealed := r.Start(r.Round)
	poster := s.Print("the start", func() page.Page {
		round := fmt.Sprint("Round ", r.Round)
		return page.Posters(r.Title+": "+round+" start", page.Poster{Heading: round, Note: r.Title, Start: start})
	}).Named("print start")
	return []session.Command{
		session.Fixed("projector", "the projector, here", session.Reply{Go: route.Projector{Event: file.Path}}).On("v"),
		session.Choose("show", "change the projector's view", club.Views, func(v club.View) string { return string(v) }, func(v club.View) session.Reply {
			return s.step(func(e *club.Event) (string, error) { return e.Show(v, r.Round) }, session.Then(session.Say("The projector shows the %s.", v)))
		}).Worded("What is the projector to show? For one in a second window, run: backrank club projector").On("s"),
		paper("print", "this table", Tabs[s.Tab]).On("P").If(s.Tab != Regulars && len(s.Table.Rows) > 0, "there is no table of the event's here"),
		paper("print names", "the pairings by name", "names").If(r.Round > 0, noRound),
		poster.If(revealed, "the start has not been revealed"),
		session.Phrase("export", "WHAT [FILE]", "save as TRF, PGN or CSV", s.export).On("e").Asking(session.Question{Text: "Export what?", Choices: exportTitles}),
	}
}

// export names the file after the event, unless it is given a name.
func (s *Session) export(line string) session.Reply {
	what, name, _ := strings.Cut(line, " ")
	if slices.Contains(exportTitles, line) {
		name = ""
	}
	i, err := session.Pick(what, exportTitles)
	if err != nil {
		return session.Refuse("say trf, pgn, standings, crosstable, pairings or players, and then any file")
	}
	r, disk, id := s.Report(), s.Store, s.Event.FileName()
	if exports[i].name == "pairings" {
		id += fmt.Sprint("-round-", r.Round)
	}
	s.Write(&s.Exports, func() func() session.Reply {
		data, notes, err := r.Export(exports[i].name, disk)
		path := ""
		if err == nil && name != "" {
			path, err = store.Export(strings.TrimSpace(name), data)
		} else if err == nil {
			path, err = store.ExportNumbered(id+exports[i].ending, data)
		}
		return session.Then(noted("Saved "+path+".", notes, err))
	})
	return session.Reply{}
}

// noted is good news, unless there is an error or something to warn of.
func noted(text string, notes []error, err error) session.Reply {
	reply := session.Done(text, err)
	for _, note := range notes {
		reply.Text, reply.Tone = words.Join(" ", reply.Text, words.Sentence(note.Error())), session.Warning
	}
	return reply
}
