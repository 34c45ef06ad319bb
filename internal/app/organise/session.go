package organise

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// A Session is one event, in its organiser's hands.
type Session struct {
	follower
	sheets
	// Reasons is the answer to the last why, until it has been read.
	Reasons []string

	// first is a line to carry out on arrival, and rolled a start that the dice have just given.
	first  string
	rolled *variants.Start
}

// Open returns the list of events, or the one that the route names.
func Open(host session.Host, to route.Club) (session.Session, error) {
	if to.Event == "" {
		return &Events{Base: session.Base{Host: host}}, nil
	}
	f, err := follow(host, to.Event)
	if err != nil {
		return nil, err
	}
	s := &Session{follower: f, first: to.First}
	s.changed, s.Round = s.changedElsewhere, len(s.Event.Rounds)
	s.regulars, s.unremembered = host.Store.Regulars()
	switch {
	case s.Event.Over():
		s.Tab = Standings
	case s.Round > 0:
		s.Tab = Pairings
	case len(s.Event.Players) > 0:
		s.Tab = Players
	}
	s.lay()
	return s, nil
}

// Arrive takes up whatever the dice, a game or a scoresheet have brought.
func (s *Session) Arrive() session.Reply {
	first, rolled, round := s.first, s.rolled, s.Round
	s.first, s.rolled = "", nil
	switch {
	case first != "":
		return session.Do(s, first)
	case rolled != nil:
		return s.step(func(e *club.Event) (string, error) { return e.Choose(round, *rolled) })
	}
	s.Cancel(following)
	look, games := s.look(), &s.Games
	return s.Await("Reading", func(ctx context.Context) func() session.Reply {
		games.Wait()
		apply := look(ctx)
		return func() session.Reply {
			reply := apply()
			s.pointAtPending(s.cursors[Pairings])
			return reply
		}
	})
}

func (s *Session) changedElsewhere(before store.Event) session.Reply {
	s.keepPlace(before)
	if s.Event.Last == before.Last || s.Event.Last == "" {
		return session.Reply{}
	}
	return session.Say("Latest: %s", s.Event.Last)
}

// A change is a write to the event's file.
type change func(store.EventFile) (e store.Event, did string, err error)

// save holds the next key until a change is on disk, and then goes on with any further work. Leaving does not cancel it.
func (s *Session) save(do change, then ...func() session.Reply) session.Reply {
	s.Cancel(following)
	file, disk := s.Event.File, s.Store
	var apply func() session.Reply
	done := s.Games.Do(func() {
		e, did, err := do(file)
		regulars, unremembered := disk.Regulars()
		apply = func() session.Reply {
			if err != nil {
				return session.Reply{Err: err}
			}
			before := s.Event
			s.Event, s.Trouble, s.regulars, s.unremembered = e, nil, regulars, unremembered
			s.keepPlace(before)
			var reply session.Reply
			for _, more := range then {
				reply = more()
			}
			if reply.Tone == session.Warning && reply.Text != "" {
				reply.Text = words.Join(" ", did, reply.Text)
			} else if did != "" {
				reply.Text, reply.Tone = did, session.Good
			}
			return reply
		}
	})
	return s.Await("Saving", func(context.Context) func() session.Reply {
		<-done
		return apply
	})
}

func (s *Session) step(step club.Step, then ...func() session.Reply) session.Reply {
	return s.save(func(f store.EventFile) (store.Event, string, error) { return f.Change(step) }, then...)
}

func (s *Session) undo() session.Reply {
	seen := s.Event
	return s.save(func(store.EventFile) (store.Event, string, error) { return seen.Undo() })
}

// Commands implements session.Session. Every word works on every tab, but a key may belong to one, whose commands come first.
func (s *Session) Commands() []session.Command {
	groups := [][]session.Command{s.roundCommands(), s.playerCommands()}
	switch s.Tab {
	case Pairings:
		groups = slices.Insert(groups, 0, s.boardCommands())
	case Players, Regulars:
		groups = [][]session.Command{groups[1], groups[0], s.boardCommands()}
	default:
		groups = append(groups, s.boardCommands())
	}
	return slices.Concat(slices.Concat(groups...), []session.Command{
		s.keyOn(Rules, session.Phrase("set", "RULE VALUE", "change a rule", s.set), "enter"),
		session.Word("undo", "take back the last step", s.undo).On("u").If(s.Event.Last != "", "there is no step to undo"),
	}, s.outputCommands(), s.tabCommands(), []session.Command{session.Help, session.Leave})
}

// keyOn gives a command keys that work on one tab.
func (s *Session) keyOn(tab Tab, c session.Command, keys ...string) session.Command {
	if s.Tab == tab {
		return c.On(keys...)
	}
	return c
}

// Read takes a board, with or without its result, or the row that a line names.
func (s *Session) Read(line string) session.Reply {
	label, result, _ := strings.Cut(line, " ")
	switch numbered := label[0] >= '0' && label[0] <= '9'; {
	case s.Tab == Rules:
		return s.set(line)
	case numbered && s.Round > 0 && (result != "" || s.Tab == Pairings):
		slot, err := s.Event.Labelled(s.Round, label)
		if err != nil {
			return session.Reply{Err: err}
		}
		s.turnTo(Pairings)
		if *s.Cursor() = slot.Board*s.Event.Games() + slot.Index; result == "" {
			return session.Reply{}
		}
		return s.enterFor(slot, result)
	case s.Tab == Regulars:
		return s.tick(line)
	}
	return s.Base.Read(line)
}

// Next says what the evening needs now, and names any command that does it.
func (s *Session) Next() (advice, command string) {
	e := s.Event
	latest := len(e.Rounds)
	hidden := e.Hidden(s.Round) == nil && e.Rounds[s.Round-1].Waiting() > 0
	switch {
	case len(e.Players) < 2:
		return "Enter the players.", "add"
	case latest == 0 && s.Report().Shortage() != "":
		return s.Report().Shortage() + " Add more, or pair.", "pair"
	case latest == 0:
		return "When everyone is in, pair round 1.", "pair"
	case hidden && e.Starts.Dice() != nil && e.Rounds[s.Round-1].Start == "":
		return "Roll the dice for the start.", "dice"
	case hidden:
		return "When the players are seated, reveal the start.", "reveal"
	case e.Unfinished() > 0:
		return s.Report().Outstanding(), ""
	case e.Over():
		return s.verdict, "export"
	}
	return fmt.Sprintf("Round %d has all its results. Pair round %d.", latest, latest+1), "pair"
}
