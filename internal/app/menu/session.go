package menu

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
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

	// due counts what the current learner has to practise today.
	due int
}

// An Item is one line of the menu.
type Item struct {
	Title   string
	Command session.Command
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
		return func() session.Reply {
			s.Unfinished, s.FirstRun, s.due = unfinished, firstRun, due
			return session.Reply{Err: cmp.Or(problems...)}
		}
	})
	return session.Reply{}
}

// Items lists the menu, which begins with the unfinished game if there is one.
func (s *Session) Items() (items []Item) {
	add := func(key, title, about string, to route.Route) {
		items = append(items, Item{title, session.Fixed(strings.ToLower(title), about, session.Reply{Go: to, Close: to == nil}).On(key)})
	}
	if g := s.Unfinished; g != nil {
		stage := "still placing"
		if g.End.Variant() != nil {
			stage = fmt.Sprint("move ", g.End.MoveNumber())
		}
		add("r", "Resume", words.Clean(text.Players(g.White, g.Black))+", "+stage, route.Resume{File: g.Path})
	}
	add("n", "New game", "A friend or the computer", route.NewGame{})
	add("l", "Learn", "The castling school", route.Learn{})
	practice := "Practise what you miss"
	if s.due > 0 {
		practice = fmt.Sprintf("%d due today", s.due)
	}
	add("p", "Puzzles", practice, route.Puzzles{})
	add("m", "My progress", "What you have mastered", route.Progress{})
	add("g", "Saved games", "Replay, review, open a PGN", route.Library{})
	add("t", "Study board", "Analyse, or type in a game", route.Study{})
	add("b", "Browse the starts", "An atlas, with best moves", route.Starts{})
	add("d", "Dice odds", "How fair each method is", route.Odds{})
	add("e", "Position editor", "Set up any position", route.Editor{})
	add("s", "Settings", "Theme, pieces, bell", route.Settings{})
	add("q", "Quit", "Games are saved as you play", nil)
	items[len(items)-1].Command.Synonyms = []string{"back"}
	return items
}

// Commands implements session.Session.
func (s *Session) Commands() (table []session.Command) {
	for _, item := range s.Items() {
		table = append(table, item.Command)
	}
	return append(table, session.Paste(nil), session.Help)
}

// Read takes an item by its number or its first letters.
func (s *Session) Read(line string) session.Reply {
	return session.Among(line, s.Items(), func(item Item) string { return item.Title }, func(item Item) session.Reply { return session.Run(s, item.Command, "") })
}
