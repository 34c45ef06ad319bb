package school

import (
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/lessons/puzzle"
)

// Progress shows what a learner has done.
type Progress struct{ Ledger }

// OpenProgress reads a learner's record.
func OpenProgress(host session.Host, to route.Progress) *Progress {
	return &Progress{OpenLedger(host, to.Learner)}
}

// Commands implements session.Session.
func (p *Progress) Commands() []session.Command {
	return []session.Command{
		session.Fixed("practise", "where they land", session.Reply{Go: route.Puzzles{Learner: p.Learner.Name, Kind: string(puzzle.Landing)}}).On("enter"),
		session.Fixed("course", "the lessons", session.Reply{Go: route.Learn{Learner: p.Learner.Name}}).On("c"),
		p.switchLearner(), session.Help, session.Leave,
	}
}
