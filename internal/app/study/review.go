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
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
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
	// sealed is an error that has been jumped to, whose answer is kept back so that it can be looked for.
	sealed  *movetree.Node
	preview preview

	Story []review.Event
	// Telling holds the story while it is open, so that it stands still as the engine works. Event is the one on the board.
	Telling []review.Event
	Event   int
}

// Review is what the engine has found so far, or nil while the game is only viewed.
func (s *Session) Review() *review.Review { return s.reviewer.Review }

func (s *Session) hire() error {
	err := s.hireFor(s.Game)
	if err == nil {
		s.players, s.To.Review = s.reviewer.Learners(), true
		s.blackLearns = s.players[0] == engine.Black && !s.Turned
	}
	return err
}

// hireFor takes up the review that a copy of the game holds. The file keeps it only if it has the same moves.
func (s *Session) hireFor(g *pgn.Game) error {
	to := s.To
	if !sameMoves(g, s.saved) {
		to.File = pgnfile.File{}
	}
	reviewer, err := NewReviewer(s.Store, s.Settings, g, to)
	if err == nil {
		s.reviewer = reviewer
	}
	return err
}

// current is the reviewer with the game's latest tags and notes.
func (s *Session) current() Reviewer {
	reviewer := s.reviewer
	reviewer.Game = s.Game
	return reviewer
}

// reviewAnew follows a change to the main line. What was found about the moves before it still holds.
func (s *Session) reviewAnew() session.Reply {
	stopped := s.run == nil && !s.Review().Searched()
	s.endRun()
	if err := s.hireFor(store.WithReview(s.Game, s.Review())); err != nil {
		s.reviewing, s.To.Review = reviewing{blackLearns: s.blackLearns}, false
		return session.Say("The review is closed, since %s.", err)
	}
	if stopped {
		return session.Warn(s.adopt(s.reviewer))
	}
	return s.analyse(s.reviewer)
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
	m, _ := s.JudgedAt(cmp.Or(s.preview.from, s.at))
	return m
}

// JudgedAt returns the review's word on a move, and false if it is none of those under review.
func (s *Session) JudgedAt(n *movetree.Node) (review.Move, bool) {
	if s.Review() == nil || n.Parent == nil || n.Variation() != nil {
		return review.Move{}, false
	}
	return s.Review().Moves[n.Ply-1], true
}

func (s *Session) onError() bool { return s.preview.from == nil && s.Judged().Verdict != review.OK }

// isTry reports whether a line is a move in place of the error on the board. If it is also a move after it,
// it is a try only while the answer is kept back.
func (s *Session) isTry(line string) bool {
	if !s.onError() {
		return false
	}
	_, instead := s.Judged().Before.ParseMoveIn(s.Letters(), line)
	_, after := s.at.Position.ParseMoveIn(s.Letters(), line)
	return instead == nil && (after != nil || s.Sealed())
}

func (s *Session) reviewCommands() []session.Command {
	m, idle, reviewer := s.Judged(), s.run == nil, s.current()
	afresh := session.Word("again", "review the game afresh", func() session.Reply { return s.analyse(s.reviewer.afresh()) })
	if s.failed {
		afresh = session.Word("again", "use the built-in engine", func() session.Reply { return s.analyse(s.reviewer.BuiltIn().afresh()) })
	}
	whyKeys := []string{"y"}
	if s.Sealed() {
		whyKeys = []string{"space", "y"}
	}
	table := []session.Command{
		session.Word("next error", "the next error", func() session.Reply { return s.jump(1, "later") }).Or("next", "n").On("down").Short("").As(session.Minor),
		session.Word("previous error", "the error before", func() session.Reply { return s.jump(-1, "earlier") }).Or("previous").On("up").As(session.Minor),
		session.Word("try", "look for a better move", s.tryAgain).On("ctrl+t", "t"),
		session.Word("best", "play out the best line", func() session.Reply { return s.playOut("The best line", 1, m.Best) }).
			On("b").If(len(m.Best) > 0, "there is no best line here; go to a move of the game"),
		session.Word("reply", "play out the best reply", func() session.Reply { return s.playOut("The best reply", 0, m.Reply) }).
			On("r").If(len(m.Reply) > 0, "there is no reply here; go to a move of the game"),
		session.Word("keep", "add this line to the study", s.keepPreview).If(s.preview.first != nil, "say best or reply, then keep"),
		session.Word("story", "the castling story", s.tellStory).On("shift+tab", "s"),
		session.Phrase("lesson", "[NUMBER]", "the event's lesson", s.lesson).If(s.Telling != nil, "say story, then lesson and one of its numbers"),
		session.Word("whose", "whose errors to stop at", s.switchPlayers).On("w"),
		s.Export("export", "save the review as PGN", "the review", "backrank-review.pgn", reviewer.Export).On("x"),
		afresh.On("a").If(idle, "the engine is at work"),
	}
	for i, c := range table {
		if s.Review() == nil {
			table[i] = session.Word(c.Name, c.Does, nil).If(false, "that needs a review; say review")
		}
	}
	why := session.Word("why", "what is wrong or right with it", s.why).On(whyKeys...).If(s.Board().At != nil, session.NoPosition)
	return append(table, why, session.Word("review", "have it reviewed", s.review).On("ctrl+r", "r").
		If(s.at != nil, session.NoPosition).If(s.Review() == nil, "this is the review"))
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
	return s.Review().NextError(cmp.Or(s.preview.from, s.at).Trunk().Ply-1, step, s.players...)
}

// ShowPly puts the game on the board after so many plies.
func (s *Session) ShowPly(plies int) session.Reply { return s.Show(s.at.Root().At(plies)) }

func (s *Session) jump(step int, which string) session.Reply {
	ply, found := s.NextError(step)
	if !found {
		return session.Say("There is no %s error%s.", which, s.ByWhom())
	}
	reply := s.ShowPly(ply + 1)
	s.sealed = s.at
	return reply
}

// Sealed reports whether the answer to the error on the board is being kept back.
func (s *Session) Sealed() bool { return s.sealed != nil && s.sealed == s.at && s.onError() }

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
		return s.retry(cmp.Or(s.preview.from, s.at).Ply-1, "")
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
	host, reviewer, asked := s.Fork(), s.current(), s.learner()
	return s.Await("Opening", func(context.Context) func() session.Reply {
		var ledgers [2]school.Ledger
		for c, name := range reviewer.learnerNames(asked) {
			ledgers[c] = school.OpenLedger(host, name)
		}
		return func() session.Reply { return session.Reply{Open: openRetry(ledgers, s, ply, firstTry)} }
	})
}
