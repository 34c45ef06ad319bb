package study

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/movetree"
)

const (
	searching session.Job = "searching"
	// longestLine is as many plies of an engine's line as are worth keeping. The far end is the least sure.
	longestLine = 8
)

// analysing is the part of a session that has an engine follow the board.
type analysing struct {
	analysisOn bool
	// threatAt is the position whose threat has been asked for.
	threatAt *movetree.Node

	analyst  *computer.Seat
	analysis Analysis
	// of is the node that the analysis belongs to, and rounds counts its searches so far.
	of     *movetree.Node
	rounds int
}

// An Analysis is the engine's best lines so far.
type Analysis struct {
	// Position is where the lines begin. For a Threat, that is after the player to move has passed.
	Position engine.Position
	Threat   bool
	Lines    []computer.Line
}

// Analysis returns what the engine thinks of the position on the board, and false if it is not asked.
func (s *Session) Analysis() (Analysis, bool) {
	at := s.Board().At
	if at == nil || !s.analysisOn && s.threatAt != at || !at.Position.HasMoves() {
		return Analysis{}, false
	}
	due := Analysis{Position: at.Position, Threat: s.threatAt == at}
	if due.Threat {
		due.Position = at.Position.Play(engine.NullMove)
	}
	if s.of == at && s.analysis.Threat == due.Threat {
		return s.analysis, true
	}
	return due, true
}

// Tasks implements session.Session. It sets the engine to the position on the board, however that got there.
func (s *Session) Tasks() []session.Task {
	due, wanted := s.Analysis()
	if s.threatAt != s.Board().At {
		s.threatAt = nil
	}
	switch {
	case !wanted:
		s.Cancel(searching)
		s.of = nil
	case s.of != s.at || s.analysis.Threat != due.Threat:
		s.of, s.analysis, s.rounds = s.at, due, 0
		s.search()
	}
	return s.Base.Tasks()
}

// search makes the next round. If an outside engine fails, the built-in one takes its place.
func (s *Session) search() {
	if s.analyst == nil || s.analyst.Variant != s.Game.Variant {
		s.seat(computer.Analyst(cmp.Or(s.To.Analyst, s.Settings.Analyst)))
	}
	analyst, rounds := s.analyst, computer.AnalysisRounds(s.Live)
	request := computer.Request{Start: s.analysis.Position, Lines: computer.AnalysisLines, Limits: computer.Limits{MoveTime: rounds[s.rounds]}}
	if !s.analysis.Threat {
		request.Start, request.Moves = s.of.Recent()
	}
	s.Start(searching, func(ctx context.Context) func() session.Reply {
		report, err := analyst.Search(ctx, request)
		return func() session.Reply {
			if err != nil {
				s.seat(computer.Strongest)
				s.search()
				return session.Warn(fmt.Errorf("%w; the built-in engine analyses instead", err))
			}
			s.analysis.Lines = report.Lines
			for i, line := range report.Lines {
				report.Lines[i].Moves = line.Moves[:min(len(line.Moves), longestLine)]
			}
			if s.rounds++; s.rounds < len(rounds) {
				s.search()
			}
			return session.Reply{}
		}
	})
}

func (s *Session) seat(spec computer.Spec) {
	s.unseat()
	s.analyst = &computer.Seat{Spec: spec, Variant: s.Game.Variant}
}

func (s *Session) unseat() {
	if s.Cancel(searching); s.analyst != nil {
		s.Engines.Do(s.analyst.Close)
	}
}

func (s *Session) dismissAnalyst() {
	s.unseat()
	s.analysing = analysing{}
}

func (s *Session) toggleAnalysis() session.Reply {
	if s.analysisOn, s.threatAt = !s.analysisOn, nil; s.analysisOn {
		return session.Reply{Aloud: "Analysis is on."}
	}
	return session.Reply{Aloud: "Analysis is off."}
}

func (s *Session) toggleThreat() session.Reply {
	switch p := s.at.Position; {
	case s.threatAt == s.at:
		s.threatAt = nil
		return session.Reply{Aloud: "The threat is put away."}
	case !p.HasMoves():
		return session.Refuse("the game is over here, so nothing is threatened")
	case p.InCheck():
		return session.Say("%s is in check, and that is the threat.", p.Turn().Title())
	case !p.Play(engine.NullMove).HasMoves():
		return session.Say("%s threatens nothing, having no move to make.", p.Turn().Other().Title())
	}
	s.threatAt = s.at
	return s.explainThreat()
}

// playLine adds so many moves of one of the engine's lines to the tree, and puts the first on the board. A
// threat follows a pass.
func (s *Session) playLine(number string, plies int) session.Reply {
	a, _ := s.Analysis()
	n, _ := strconv.Atoi(cmp.Or(number, "1"))
	if n < 1 || n > len(a.Lines) {
		return session.Refuse(fmt.Sprintf("the engine's lines run from 1 to %d", len(a.Lines)))
	}
	line, moves := movetree.New(s.at.Position), a.Lines[n-1].Moves
	if a.Threat {
		line = line.Add(engine.NullMove)
	}
	first := line.Add(moves[0])
	first.Add(moves[1:min(len(moves), plies)]...)
	return s.enter(movetree.Typed{From: s.at, Last: first})
}
