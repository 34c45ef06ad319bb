package organise

import (
	"strconv"
	"strings"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/render/report"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/store"
)

// A Tab is one table of an event.
type Tab int

// The tabs, in the order of an evening.
const (
	Rules Tab = iota
	Players
	Regulars
	Pairings
	Standings
	Crosstable
)

// Tabs names each. The name is also the command that turns to it.
var Tabs = [...]string{"rules", "players", "regulars", "pairings", "standings", "crosstable"}

// sheets is the part of a session that says what is on show.
type sheets struct {
	Tab Tab
	// Round is the one whose boards are shown, or 0 before the first.
	Round int
	// Table is the tab's. It has no rows where there is nothing to show yet.
	Table text.Table

	cursors [len(Tabs)]int
	// slots are the round's games, and verdict names the winners.
	slots   []club.Slot
	verdict string
	// filled is the game that was given a result last.
	filled club.Fixture
	// regulars is whom the club remembers, unless that cannot be read.
	regulars     []club.Person
	unremembered error
}

// Cursor is the row that is pointed at.
func (s *Session) Cursor() *int { return &s.cursors[s.Tab] }

// Report is on the event, and the round that is shown.
func (s *Session) Report() report.Report { return report.Report{Event: s.Event.Event, Round: s.Round} }

// lay works out what is shown, which follows every change to the event, the tab or the round.
func (s *Session) lay() {
	r := s.Report()
	if s.Tab == Regulars {
		s.Table = r.Regulars(s.regulars)
	} else {
		s.Table, _ = r.Table(Tabs[s.Tab]) // before the first round it is empty
	}
	s.slots, s.verdict = r.Slots(s.Round), r.Winners()
	*s.Cursor() = max(min(*s.Cursor(), len(s.Table.Rows)-1), 0)
}

// keepPlace turns to a round that is new, and otherwise stays where it was.
func (s *Session) keepPlace(before store.Event) {
	if latest := len(s.Event.Rounds); latest != len(before.Rounds) {
		s.Round, s.cursors[Pairings] = latest, 0
	}
	s.lay()
}

func (s *Session) turnTo(tab Tab) session.Reply {
	s.Tab = tab
	if s.lay(); tab == Regulars {
		return session.Warn(s.unremembered)
	}
	return session.Reply{}
}

// Turn shows the tab that is so many further on.
func (s *Session) Turn(by int) session.Reply {
	return s.turnTo(Tab((int(s.Tab) + by + len(Tabs)) % len(Tabs)))
}

func (s *Session) tabCommands() (table []session.Command) {
	does := [...]string{"what has been chosen", "who is in", "whom the club remembers", "the round's boards", "points and tie-breaks", "every game"}
	for tab, name := range Tabs {
		table = append(table, session.Word(name, does[tab], func() session.Reply {
			reply := s.turnTo(Tab(tab))
			reply.Show = session.ShowAgain
			return reply
		}))
	}
	return append(table,
		session.Phrase("round", "NUMBER", "another round's boards", s.showRound).Asking(session.Question{Text: "Which round?"}).If(len(s.Event.Rounds) > 0, noRound),
		session.Phrase("find", "NAME", "point at a name", s.find).Asking(session.Question{Text: "Look for:"}).On("/").If(len(s.Table.Rows) > 0, "there is nothing to look through"))
}

func (s *Session) showRound(number string) session.Reply {
	round, err := strconv.Atoi(number)
	if err != nil {
		return session.Refuse("say the round's number")
	} else if _, err := s.Event.Round(round); err != nil {
		return session.Reply{Err: err}
	}
	s.Round, s.cursors[Pairings] = round, 0
	s.turnTo(Pairings)
	s.pointAtPending(0)
	return session.Reply{Show: session.ShowAgain}
}

// find goes on from the cursor, so that looking again finds the next.
func (s *Session) find(name string) session.Reply {
	rows := s.Table.Rows
	for i := range rows {
		if row := (*s.Cursor() + 1 + i) % len(rows); strings.Contains(club.Fold(strings.Join(rows[row], " ")), club.Fold(name)) {
			*s.Cursor() = row
			return session.Reply{Aloud: s.Table.Spoken()[row]}
		}
	}
	return session.Refuse("no row here has that")
}

// pointedNames returns whom the row under the cursor names. Where nobody can see a cursor, it is nobody.
func (s *Session) pointedNames() (names []string) {
	if !s.Live || len(s.Table.Rows) == 0 {
		return nil
	}
	_, onBoard := s.Slot()
	for i, c := range s.Table.Columns {
		if c.Kind.IsPerson() && (names == nil || onBoard) {
			names = append(names, s.Table.Rows[*s.Cursor()][i])
		}
	}
	return names
}

// onPlayer returns a command for the player who is named, or else pointed at, or else asked for.
func (s *Session) onPlayer(name, does string, do func(who string) session.Reply) session.Command {
	return session.Phrase(name, "PLAYER", does, func(who string) session.Reply {
		switch names := s.pointedNames(); {
		case who != "":
			return do(who)
		case len(names) == 1:
			return do(names[0])
		default:
			return s.Ask(session.Question{Text: "Which player?", Choices: names}, do)
		}
	})
}
