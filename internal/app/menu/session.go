package menu

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/variants"
)

// A Session lists what the program does, and the game that is waiting.
type Session struct {
	session.Base
	// Sample is a start to show while there is no Unfinished game.
	Sample     variants.Start
	Unfinished *store.GameSummary
	// FirstRun is set if nothing has been learnt or played here yet.
	FirstRun bool
	// More is set while the second list is shown.
	More bool
	// Learner is whoever was here last, or is empty if they have given no name.
	Learner string

	// due counts what they have to practise today, and homework is what they still have to do.
	due      int
	homework []store.Homework
}

// Open returns the menu, which reads nothing until it is shown.
func Open(host session.Host) *Session {
	return &Session{Base: session.Base{Host: host}, Sample: variants.Chess960.Default()}
}

// Arrive draws a start to show, and looks for an unfinished game.
func (s *Session) Arrive() session.Reply {
	now := s.Now()
	host := s.Host
	s.Sample, s.Unfinished, s.FirstRun = variants.Chess960.Random(s.Random), nil, false
	s.Start("looking", func(context.Context) func() session.Reply {
		host.Games.Wait()
		unfinished, problems := host.Store.LatestUnfinished()
		firstRun := host.Store.FirstRun()
		host.Progress.Wait()
		learner, _ := host.Store.Learner("") // the school says what is wrong with a record
		due := learner.Practice.Due(now)
		homework := host.Store.Owed(learner.Name, now)
		if learner.Name == store.DefaultLearner {
			learner.Name = ""
		}
		return func() session.Reply {
			s.Unfinished, s.FirstRun, s.Learner, s.due, s.homework = unfinished, firstRun, learner.Name, due, homework
			return session.Reply{Err: cmp.Or(problems...)}
		}
	})
	return session.Reply{}
}

// Read takes an item by its number in the list that is shown, or by its first letters.
func (s *Session) Read(line string) session.Reply {
	items := s.Items()
	if _, err := strconv.Atoi(line); err != nil {
		items = slices.Concat(items, s.first(), s.further())
	}
	return session.Among(line, items, func(item Item) string { return item.Title }, func(item Item) session.Reply { return session.Run(s, item.Command, "") })
}

// Commands implements session.Session. An item's key and name work from either list.
func (s *Session) Commands() (table []session.Command) {
	for _, item := range slices.Concat(s.further(), s.first()) {
		table = append(table, item.Command)
	}
	return append(table, session.Paste(nil), session.Help)
}
