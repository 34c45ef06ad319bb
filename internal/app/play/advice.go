package play

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/atlas"
	"github.com/backrank/backrank/variants"
)

const hintTime = 600 * time.Millisecond

// An adviser is the part of a session that gives hints and analysis.
type adviser struct {
	analyst *session.Analyst

	hint engine.Move
	// merit names the move and says what is good about it, if that could be confirmed.
	merit string
	// hintIsWhole is set once the hint has gone from the piece to the move.
	hintIsWhole bool
	placements  []atlas.Placement

	analysisOn bool
}

// Hinted returns the squares that the hint has given away so far.
func (s *Session) Hinted() []engine.Square {
	switch {
	case s.hint == 0:
		return nil
	case s.hintIsWhole:
		return []engine.Square{s.hint.From(), s.hint.To()}
	}
	return []engine.Square{s.hint.From()}
}

// Analysis returns the best lines so far in the position shown, and whether analysis is on.
func (s *Session) Analysis() (lines []computer.Line, on bool) { return s.analyst.Lines, s.analysisOn }

func (s *Session) dropAdvice() {
	s.analyst.Forget()
	s.hint, s.hintIsWhole, s.placements = 0, false, nil
}

// withConsent gives help at once, except to one of two people on the clock. Then the other must
// agree, and the saved game says so.
func (s *Session) withConsent(help string, give func() session.Reply) session.Reply {
	if len(s.Humans()) < 2 || !s.Timed() || s.game.Outcome().Over() {
		return give()
	}
	c := s.game.Turn()
	return s.Confirm(fmt.Sprintf("May %s have %s, %s?", c.Title(), help, c.Other().Title()), func() session.Reply {
		when := "while placing"
		if !s.game.Placing() {
			when = fmt.Sprint("at move ", s.game.Position().MoveNumber())
		}
		s.help = words.Join("; ", s.help, fmt.Sprintf("%s had %s %s", c.Title(), help, when))
		s.saveSoon()
		return give()
	}, session.Say("%s says no.", c.Other().Title()))
}

func (s *Session) askForHint() session.Reply {
	s.ShowLive()
	if s.hint != 0 || s.analyst.Consulting() || s.game.Placing() && !atlas.Covers(s.game.Variant()) {
		return s.giveHint()
	}
	return s.withConsent("a hint", s.giveHint)
}

func (s *Session) askForAnalysis() session.Reply {
	switch {
	case s.analysisOn:
		return s.toggleAnalysis()
	case s.game.Placing() && len(s.Humans()) == 2 && s.Timed():
		return session.Refuse("there is no position to analyse yet")
	}
	return s.withConsent("analysis", s.toggleAnalysis)
}

func (s *Session) giveHint() session.Reply {
	p := s.game.Position()
	switch {
	case s.ComputersTurn():
		return s.notYourTurn()
	case s.game.Placing():
		return s.hintPlacement()
	case s.hint != 0:
		s.hintIsWhole = true
		return session.Reply{Text: "Hint: " + cmp.Or(s.merit, p.SAN(s.hint)+".")}
	}
	request := computer.Analysis(s.game)
	request.Limits.MoveTime = hintTime
	s.analyst.Consult(request, func(ctx context.Context, report computer.Report) func() session.Reply {
		merit := explain.New().Merit(ctx, p, report.Lines[0])
		return func() session.Reply {
			s.hint, s.merit = report.Best(), merit.Text
			piece := fmt.Sprintf("Hint: the %s on %s.", p.At(s.hint.From()).Kind(), s.hint.From())
			return session.Reply{Text: words.Join(" ", piece, merit.Nudge, "Ask again for the move.")}
		}
	})
	return session.Reply{Text: "Looking for a hint…"}
}

// PlacementHints returns what each file leads to, best first, once a hint has been asked for.
func (s *Session) PlacementHints() []atlas.Placement { return s.placements }

func (s *Session) hintPlacement() session.Reply {
	v, built := s.game.Variant(), s.game.PlayStart()
	if err := atlas.Check(v); err != nil {
		return session.Reply{Text: words.Sentence(err.Error()) + " " + built.Rule()}
	}
	s.placements = atlas.Placements(v, built)
	return session.Reply{Aloud: "With the best placing by both, " + strings.Join(words.Names(s.placements), "; ") + ".", Text: "Hint: " + atlas.Advice(v, built)}
}

// openAtlas is help as a hint is.
func (s *Session) openAtlas() session.Reply {
	return s.withConsent("the atlas", func() session.Reply {
		start, _ := s.start()
		return s.away(route.Starts{Start: start})
	})
}

func (s *Session) start() (variants.Start, bool) {
	if s.game.Placing() {
		return variants.Start{}, false
	}
	return s.game.PositionAt(0).Start()
}

func (s *Session) toggleAnalysis() session.Reply {
	s.analysisOn = !s.analysisOn
	s.dropAdvice()
	if s.analysisOn {
		return session.Reply{Text: "Analysis is on."}
	}
	return session.Reply{Text: "Analysis is off."}
}

func (s *Session) analyse() {
	if s.analysisOn && !s.game.Placing() && s.hold != Paused && s.shown.Position.HasMoves() {
		s.analyst.Deepen(func() computer.Request {
			request := computer.Analysis(s.game)
			request.Moves = request.Moves[:s.shown.Ply]
			return request
		})
	}
}
