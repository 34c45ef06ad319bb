package study

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/review"
)

// reviewing is the part of a session that an engine's review adds.
type reviewing struct {
	// reviewer has no Review while the game is only viewed.
	reviewer Reviewer
	// run is the analysis in progress, and failed is set if the last one ended in the engine's failure.
	run    *run
	failed bool
	// players are those whose errors the session stops at.
	players     []engine.Color
	blackLearns bool

	Story []review.Event
	// Telling holds the story while it is open, so that it stands still as the engine works. Event is the one on the board.
	Telling []review.Event
	Event   int
}

// Review is what the engine has found so far, or nil while the game is only viewed.
func (s *Session) Review() *review.Review { return s.reviewer.Review }

func (s *Session) hire() error {
	reviewer, err := NewReviewer(s.Store, s.Settings, s.Game, s.To)
	if err == nil {
		s.reviewer, s.players, s.To.Review = reviewer, reviewer.Learners(), true
		s.blackLearns = s.players[0] == engine.Black && !s.Turned
	}
	return err
}

func (s *Session) review() session.Reply {
	if err := s.hire(); err != nil {
		return session.Reply{Err: err}
	}
	return s.analyse(s.reviewer)
}

// Judged returns the game's move that is on the board, or that an engine's line on the board is about.
// Anywhere else it is the zero Move.
func (s *Session) Judged() review.Move {
	if at := cmp.Or(s.cameFrom, s.at); s.Review() != nil && at.Parent != nil && at.Variation() == nil {
		return s.Review().Moves[at.Ply-1]
	}
	return review.Move{}
}

func (s *Session) onError() bool { return s.cameFrom == nil && s.Judged().Verdict != review.OK }

func (s *Session) reviewCommands() []session.Command {
	m, idle, reviewer := s.Judged(), s.run == nil, s.reviewer
	afresh := session.Word("again", "review the game afresh", func() session.Reply { return s.analyse(s.reviewer.afresh()) })
	if s.failed {
		afresh = session.Word("again", "use the built-in engine", func() session.Reply { return s.analyse(s.reviewer.BuiltIn().afresh()) })
	}
	table := []session.Command{
		session.Word("next error", "the next error", func() session.Reply { return s.jump(1, "later") }).Or("next", "n").On("down").Short("").As(session.Minor),
		session.Word("previous error", "the error before", func() session.Reply { return s.jump(-1, "earlier") }).Or("previous").On("up").As(session.Minor),
		session.Word("try", "look for a better move", s.tryAgain).On("ctrl+t", "t"),
		session.Word("best", "play out the best line", func() session.Reply { return s.playOut("The best line", 1, m.Best) }).
			On("b").If(len(m.Best) > 0, "there is no best line here; go to a move of the game"),
		session.Word("reply", "play out the best reply", func() session.Reply { return s.playOut("The best reply", 0, m.Reply) }).
			On("r").If(len(m.Reply) > 0, "there is no reply here; go to a move of the game"),
		session.Word("story", "the castling story", s.tellStory).On("shift+tab", "s"),
		session.Phrase("lesson", "[NUMBER]", "the event's lesson", s.lesson).If(s.Telling != nil, "say story, then lesson and one of its numbers"),
		session.Word("whose", "whose errors to stop at", s.switchPlayers).On("w"),
		s.Export("export", "save the review as PGN", "the review", "backrank-review.pgn", reviewer.Export).On("x"),
		session.Word("continue", "finish the review", func() session.Reply { return s.analyse(s.reviewer) }).
			If(idle && !s.failed && s.Review() != nil && !s.Review().Done(), "the review has not been stopped"),
		afresh.On("a").If(idle, "the engine is at work"),
	}
	for i, c := range table {
		if s.Review() == nil {
			table[i] = session.Word(c.Name, c.Does, nil).If(false, "that needs a review; say review")
		}
	}
	return table
}

// ByWhom ends a sentence about errors, if only one player's count.
func (s *Session) ByWhom() string {
	if len(s.players) > 1 {
		return ""
	}
	return " by " + s.players[0].Title()
}

// NextError finds the nearest of the errors that the session stops at, after the board or with a step of -1 before it.
func (s *Session) NextError(step int) (ply int, found bool) {
	return s.Review().NextError(cmp.Or(s.cameFrom, s.at).Trunk().Ply-1, step, s.players...)
}

// ShowPly puts the game on the board after so many plies.
func (s *Session) ShowPly(plies int) session.Reply { return s.Show(s.at.Root().At(plies)) }

func (s *Session) jump(step int, which string) session.Reply {
	ply, found := s.NextError(step)
	if !found {
		return session.Say("There is no %s error%s.", which, s.ByWhom())
	}
	return s.ShowPly(ply + 1)
}

// switchPlayers goes round both, White and Black.
func (s *Session) switchPlayers() session.Reply {
	switch {
	case len(s.players) > 1:
		s.players = []engine.Color{engine.White}
	case s.players[0] == engine.White:
		s.players = []engine.Color{engine.Black}
	default:
		s.players = []engine.Color{engine.White, engine.Black}
	}
	return session.Say("The review now stops at every error%s.", s.ByWhom())
}

// playOut opens one of the engine's lines at its first move, so many plies back from the judged move.
func (s *Session) playOut(title string, back int, line []engine.Move) session.Reply {
	from := cmp.Or(s.cameFrom, s.at)
	first := from.At(from.Ply - back).Try(line[0])
	first.Before = pgn.Comment(title)
	first.Add(line[1:]...)
	s.Show(first)
	s.cameFrom = from
	return session.Reply{Aloud: title + ": " + text.SpokenLine(first.Parent.Position, line) + " Say forward to step through it, or leave."}
}

func (s *Session) tellStory() session.Reply {
	if len(s.Story) == 0 {
		return session.Say("Neither player had a right to castle when this game began.")
	}
	var told []string
	for i, e := range s.Story {
		lesson, _ := course.Named(e.Lesson)
		told = append(told, fmt.Sprintf("%d. %s Lesson: %s.", i+1, e.Text, lesson.Title))
	}
	s.Telling = s.Story
	s.Event = max(slices.IndexFunc(s.Story, func(e review.Event) bool { return s.Review().MoveOf(e) >= s.at.Trunk().Ply-1 }), 0)
	return session.Reply{Aloud: strings.Join(told, "\n") + "\nSay lesson and a number to open one."}
}

func (s *Session) lesson(number string) session.Reply {
	n, _ := strconv.Atoi(cmp.Or(number, strconv.Itoa(s.Event+1)))
	if n < 1 || n > len(s.Telling) {
		return session.Refuse("say story, then lesson and one of its numbers")
	}
	return session.Reply{Go: route.Learn{Lesson: s.Telling[n-1].Lesson, Learner: s.learner()}}
}

// learner is the one who was asked for, if any, until another is chosen or that one is renamed or removed.
func (s *Session) learner() string {
	if s.To.Learner != "" && s.ChosenLearner != nil {
		return *s.ChosenLearner
	}
	return s.To.Learner
}

// tryAgain sets the error on the board, or else the next one, going round to the first.
func (s *Session) tryAgain() session.Reply {
	if s.Judged().Verdict != review.OK {
		return s.retry(cmp.Or(s.cameFrom, s.at).Ply-1, "")
	}
	ply, found := s.NextError(1)
	if !found {
		ply, found = s.Review().NextError(-1, 1, s.players...)
	}
	if !found {
		return session.Say("The engine has found no error%s to try again.", s.ByWhom())
	}
	return s.retry(ply, "")
}

func (s *Session) retry(ply int, firstTry string) session.Reply {
	host, reviewer, asked := s.Fork(), s.reviewer, s.learner()
	return s.Await("Opening", func(context.Context) func() session.Reply {
		var ledgers [2]school.Ledger
		for c, name := range reviewer.learnerNames(asked) {
			ledgers[c] = school.OpenLedger(host, name)
		}
		return func() session.Reply { return session.Reply{Open: openRetry(ledgers, s, ply, firstTry)} }
	})
}
