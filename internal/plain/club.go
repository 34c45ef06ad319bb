package plain

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/organise"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/render/report"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

func spokenTable(t text.Table) string {
	return words.Join("\n", words.Sentence(t.Title), strings.Join(t.Spoken(), "\n"), t.Note)
}

func spokenStart(start variants.Start) string {
	ranks := spokenRank(engine.White, start.White)
	if start.Black != start.White {
		ranks += "\n" + spokenRank(engine.Black, start.Black)
	}
	return ranks + "\n" + text.Card(start)
}

func spokenTab(s *organise.Session) string {
	switch {
	case len(s.Table.Rows) == 0:
		return "There is nothing under " + organise.Tabs[s.Tab] + " yet."
	case s.Tab != organise.Rules:
		return spokenTable(s.Table)
	}
	var rules []string
	for _, row := range s.Table.Rows {
		rules = append(rules, row[0]+": "+cmp.Or(row[1], "none")+".")
	}
	return numbered(rules) + "Say a rule's number to change it."
}

// eventVoice reads a table once, when it is turned to. After that, each step says what it changed.
func eventVoice(s *organise.Session) voice {
	var place string
	var told variants.Start
	return voice{
		intro: s.Event.Title + ": " + report.Summary(s.Event.Event) + ". Say " + words.Or(organise.Tabs[:]) + " to hear a table, or help.",
		reads: "Say a board's number and its result, such as 3 1-0, or just the result for the board that is next. Among the regulars, a number ticks one.",
		again: func() { place, told = "", variants.Start{} },
		state: func() []string {
			said := []string{session.Warn(s.Trouble).Text}
			if now := fmt.Sprint(s.Tab, s.Round); now != place {
				place, said = now, append(said, spokenTab(s))
			}
			if start, revealed := s.Event.Start(s.Round); revealed && s.Tab == organise.Pairings && start != told {
				told, said = start, append(said, spokenStart(start))
			}
			advice, command := s.Next()
			if slot, onBoard := s.Slot(); command != "" {
				advice += " Say " + command + "."
			} else if onBoard {
				advice += fmt.Sprintf(" Board %s, %s v %s: say 1-0, 1/2 or 0-1.", s.Event.Label(slot), slot.White, slot.Black)
			}
			return append(said, advice)
		},
	}
}

func projectorVoice(p *organise.Projector) voice {
	return voice{
		intro: p.Event.Title + ". This follows the organiser. Say pairings, start, standings or back.",
		state: func() []string {
			said := []string{session.Warn(p.Trouble).Text}
			start, revealed := p.Event.Start(p.Round())
			switch {
			case p.View != club.ShowStart || p.Round() == 0:
				return append(said, spokenTable(p.Table))
			case !revealed:
				return append(said, p.Report().StartNote())
			}
			study := "Start the clocks."
			if left := p.StudyLeft(); left > 0 {
				study = fmt.Sprintf("Study time ends within %s.", words.Count(int((left-1).Minutes())+1, "minute"))
			}
			return append(said, fmt.Sprintf("Round %d: %s.\n%s", p.Round(), start, spokenStart(start)), study)
		},
	}
}
