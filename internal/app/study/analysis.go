package study

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/movetree"
)

// longestLine is as many plies of an engine's line as are worth keeping. The far end is the least sure.
const longestLine = 8

// analysing is the part of a session that has an engine follow the board.
type analysing struct {
	analysisOn bool
	// threatAt is the position whose threat has been asked for.
	threatAt *movetree.Node

	analyst *session.Analyst
	// The analyst's lines are for that node, or for its threat.
	of       *movetree.Node
	ofThreat bool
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
	if s.of == at && s.ofThreat == due.Threat {
		for _, line := range s.analyst.Lines {
			line.Moves = line.Moves[:min(len(line.Moves), longestLine)]
			due.Lines = append(due.Lines, line)
		}
	}
	return due, true
}

// Tasks implements session.Session. It sets the engine to the position on the board, however that got there.
func (s *Session) Tasks() []session.Task {
	if s.threatAt != s.Board().At {
		s.threatAt = nil
	}
	due, wanted := s.Analysis()
	if !wanted || s.of != s.at || s.ofThreat != due.Threat {
		s.analyst.Forget()
		s.of, s.ofThreat = s.at, due.Threat
	}
	if wanted {
		s.analyst.Deepen(func() computer.Request {
			if due.Threat {
				return computer.Request{Start: due.Position}
			}
			start, moves := s.at.Recent()
			return computer.Request{Start: start, Moves: moves}
		})
	}
	return s.Base.Tasks()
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
