package organise

import (
	"fmt"

	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/app/setup"
	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
)

// results are those that have a key. Each is named as it can be typed.
var results = []struct {
	name, does string
	keys       []string
}{
	{"1-0", "White wins", []string{"1"}},
	{"1/2", "a draw", []string{"=", "5", "2"}},
	{"0-1", "Black wins", []string{"0"}},
	{"+/-", "White wins by forfeit", []string{"+"}},
	{"-/+", "Black wins by forfeit", []string{"-"}},
	{"-/-", "neither came", []string{"x"}},
	{"none", "clear the result", []string{"delete", "backspace"}},
}

// Slot returns the game that is pointed at, if one is.
func (s *Session) Slot() (club.Slot, bool) {
	if s.Tab != Pairings || *s.Cursor() >= len(s.slots) {
		return club.Slot{}, false
	}
	return s.slots[*s.Cursor()], true
}

// pointAtPending moves to the first game without a result, from a row on and round again.
func (s *Session) pointAtPending(from int) {
	for i := range s.slots {
		if row := (from + i) % len(s.slots); s.slots[row].Result == club.Pending {
			s.cursors[Pairings] = row
			return
		}
	}
}

func (s *Session) boardCommands() (table []session.Command) {
	slot, onBoard := s.Slot()
	const noBoard = "no board is pointed at; say pairings, or a board's number and its result"
	var choices []string
	for _, r := range results {
		table = append(table, session.Word(r.name, r.does, func() session.Reply { return s.enter(r.name) }).On(r.keys...).As(session.Minor).If(onBoard, noBoard))
		choices = append(choices, fmt.Sprintf("%-5s %s", r.name, r.does))
	}
	open := func(name, does, key string, do func(club.Slot) session.Reply) session.Command {
		return s.keyOn(Pairings, session.Phrase(name, "[BOARD]", does, func(label string) session.Reply {
			chosen, err := s.Event.Labelled(s.Round, label)
			switch {
			case label == "" && onBoard:
				return do(slot)
			case label == "" && s.Tab == Pairings:
				return session.Refuse("a bye has no game; name a board, as in " + name + " 1")
			case label == "":
				return session.Refuse("name the board, as in " + name + " 1")
			case err != nil:
				return session.Reply{Err: err}
			}
			return do(chosen)
		}), key).If(s.Round > 0, noRound)
	}
	return append(table,
		session.Word("result", "choose from the results", func() session.Reply {
			return s.Pick(slot.White+" v "+slot.Black, choices, func(i int) session.Reply { return s.enterFor(slot, results[i].name) })
		}).On("enter").If(onBoard, noBoard),
		open("play", "the board's game, here", "g", s.play),
		open("scoresheet", "type in the board's moves", "t", s.typeIn))
}

// enter gives a result to the game that is pointed at. After a round's last result the cursor has nowhere to go, so
// a second one for the same game may be a key too many.
func (s *Session) enter(typed string) session.Reply {
	slot, _ := s.Slot()
	do := func() session.Reply { return s.enterFor(slot, typed) }
	if result, _ := club.ParseResult(typed); slot.Fixture == s.filled && slot.Result != club.Pending && result != club.Pending && result != slot.Result {
		return s.Confirm(fmt.Sprintf("Change board %s from %s to %s?", s.Event.Label(slot), slot.Result, result), do, session.Reply{})
	}
	return do()
}

func (s *Session) enterFor(slot club.Slot, typed string) session.Reply {
	result, err := club.ParseResult(typed)
	if err != nil {
		return session.Reply{Err: err}
	}
	return s.step(func(e *club.Event) (string, error) { return e.Enter(slot.Fixture, result) }, func() session.Reply {
		s.filled = slot.Fixture
		s.pointAtPending(s.cursors[Pairings])
		return session.Reply{}
	})
}

func (s *Session) play(slot club.Slot) session.Reply {
	control, _ := game.ParseTimeControl(s.Event.Clock) // the event has been validated
	g := setup.Game{Variant: s.Event.Variant(), Controls: [2]game.TimeControl{control, control}}
	switch start, known := s.Event.Start(slot.Round); {
	case slot.Result != club.Pending:
		return session.Refuse("that game has a result; clear it first, or open its scoresheet")
	case known:
		g = g.From(start)
	case s.Event.Starts.Method != club.PlayStart:
		return session.Refuse("the start is still hidden; reveal it first")
	}
	return s.begin(slot, g, func(path string) route.Route { return route.Resume{File: path, ForEvent: true} })
}

// typeIn opens a board's game on the study board. It asks for a start that the event does not know.
func (s *Session) typeIn(slot club.Slot) session.Reply {
	to := func(path string) route.Route {
		return route.Study{File: pgnfile.File{Name: path}, Greeting: "Type the moves and the result, then say save, and done."}
	}
	g := setup.Game{Variant: s.Event.Variant()}
	if path, begun := s.Event.Begun(slot); begun {
		return session.Reply{Go: to(path)}
	} else if start, known := s.Event.Start(slot.Round); known {
		return s.begin(slot, g.From(start), to)
	}
	return s.Ask(session.Question{Text: "The game's start, by its number or letters:"}, func(typed string) session.Reply {
		start, err := g.Variant.Parse(typed)
		if err != nil {
			return session.Reply{Err: err}
		}
		return s.begin(slot, g.From(start), to)
	})
}

// begin saves a game for a board, unless it has one under way, and goes to it.
func (s *Session) begin(slot club.Slot, g setup.Game, to func(path string) route.Route) session.Reply {
	fresh, err := g.Begin()
	if err != nil {
		return session.Reply{Err: err}
	}
	var path string
	return s.save(func(f store.EventFile) (e store.Event, _ string, err error) {
		e, path, err = f.Begin(slot.Fixture, fresh.Record())
		return e, "", err
	}, func() session.Reply { return session.Reply{Go: to(path)} })
}
