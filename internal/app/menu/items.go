package menu

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/words"
)

// An Item is one line of the menu.
type Item struct {
	Title   string
	Command session.Command
}

func leadsTo(key, title, about string, to route.Route) Item {
	return Item{title, session.Fixed(strings.ToLower(title), about, session.Reply{Go: to}).On(key)}
}

// Items returns the list that is shown.
func (s *Session) Items() []Item {
	if s.More {
		return s.further()
	}
	return s.first()
}

// first is kept short, so that a newcomer sees at once how to play and how to learn.
func (s *Session) first() (items []Item) {
	if g := s.Unfinished; g != nil {
		stage := "still placing"
		if g.End.Variant() != nil {
			stage = fmt.Sprint("move ", g.End.MoveNumber())
		}
		items = append(items, leadsTo("r", "Resume", words.Clean(text.Players(g.White, g.Black))+", "+stage, route.Resume{File: g.Path}))
	}
	if len(s.homework) > 0 {
		about := s.homework[0].Title + ", by " + s.homework[0].Due.Short()
		if len(s.homework) > 1 {
			about = fmt.Sprint(len(s.homework), " to do")
		}
		items = append(items, leadsTo("h", "Homework", about, route.Homework{}))
	}
	practice := "Practise what you miss"
	if s.due > 0 {
		practice = fmt.Sprintf("%d due today", s.due)
	}
	return append(items,
		leadsTo("n", "New game", "A friend or the computer", route.NewGame{}),
		leadsTo("l", "Learn", "The castling school", route.Learn{}),
		leadsTo("p", "Puzzles", practice, route.Puzzles{}),
		leadsTo("g", "Saved games", "Replay, review, open a PGN", route.Library{}),
		leadsTo("t", "Study board", "Analyse, or type in a game", route.Study{}),
		Item{"More", s.turnTo(true, "more", "Atlas, tools, class and club").On("o")},
		leadsTo("s", "Settings", "Theme, pieces, bell", route.Settings{}),
		Item{"Quit", session.Fixed("quit", "Games are saved as you play", session.Reply{Close: true}).Or("back").On("q")},
	)
}

func (s *Session) further() []Item {
	return []Item{
		leadsTo("m", "My progress", "What you have mastered", route.Progress{}),
		leadsTo("w", "Who is here", "Choose the learner", route.Learners{Current: s.Learner}),
		leadsTo("h", "Homework", "Open, do and hand it in", route.Homework{}),
		leadsTo("a", "Teacher's desk", "Set homework, see marks", route.Desk{}),
		leadsTo("b", "Browse the starts", "An atlas, with best moves", route.Starts{}),
		leadsTo("u", "Club night", "Run a tournament", route.Club{}),
		leadsTo("k", "Chess clock", "For a real board", route.Clock{}),
		leadsTo("d", "Dice odds", "How fair each method is", route.Odds{}),
		leadsTo("e", "Position editor", "Set up any position", route.Editor{}),
		{"Back", s.turnTo(false, "back", "The first menu").On("esc")},
	}
}

func (s *Session) turnTo(more bool, name, about string) session.Command {
	return session.Word(name, about, func() session.Reply {
		s.More = more
		return session.Reply{Show: session.ShowAgain}
	}).If(s.More != more, "that list is shown already")
}
