package organise

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/club/roster"
	"github.com/backrank/backrank/internal/store"
)

func (s *Session) playerCommands() []session.Command {
	entered := func(c session.Command, keys ...string) session.Command {
		return s.keyOn(Players, c, keys...).If(len(s.Event.Players) > 0, "nobody has been entered yet")
	}
	stepOn := func(name, does string, step func(e *club.Event, who string) (string, error)) session.Command {
		return s.onPlayer(name, does, func(who string) session.Reply {
			return s.player(who, func(p club.Person) session.Reply {
				return s.step(func(e *club.Event) (string, error) { return step(e, p.Name) })
			})
		})
	}
	regular := func(c session.Command, keys ...string) session.Command {
		return s.keyOn(Regulars, c, keys...).If(s.Tab == Regulars && len(s.regulars) > 0, "that is for the list of regulars; say regulars")
	}
	return []session.Command{
		regular(s.onPlayer("tick", "in or out of this event", s.tick), "space", "enter"),
		regular(s.onPlayer("forget", "take off the club's list", s.forget), "delete", "backspace"),
		session.Phrase("add", "NAMES", "enter players", s.add).On("a"),
		s.keyOn(Players, session.Phrase("import", "FILE", "players from CSV or TRF", s.importPlayers), "i").Asking(session.Question{Text: "The CSV or TRF file:"}),
		entered(s.onPlayer("edit", "correct a name or rating", s.edit), "enter"),
		entered(stepOn("withdraw", "leave out from now on", (*club.Event).Withdraw), "w"),
		entered(stepOn("return", "back after withdrawing", (*club.Event).Return), "n"),
		entered(s.onPlayer("bye", "a round off, as asked for", s.excuse), "b").If(s.Event.System == club.Swiss, "a round-robin has no byes to ask for"),
		entered(stepOn("remove", "strike out one never paired", (*club.Event).Remove), "delete", "backspace"),
	}
}

// add asks for one name after another if it is given none.
func (s *Session) add(names string) session.Reply {
	if names != "" {
		return s.admit(func() ([]club.Person, []error, error) { return roster.Typed(names) })
	}
	s.turnTo(Players)
	return s.Ask(session.Question{Text: "Name and rating, or nothing to stop:", Lines: true}, func(names string) session.Reply {
		if names == "" {
			return session.Reply{}
		}
		return s.admit(func() ([]club.Person, []error, error) { return roster.Typed(names) }, func() session.Reply { return s.add("") })
	})
}

func (s *Session) importPlayers(file string) session.Reply {
	host := s.Host
	return s.admit(func() ([]club.Person, []error, error) { return Source{Name: file}.People(host) })
}

// admit enters the people whom read returns, and points at the last.
func (s *Session) admit(read func() ([]club.Person, []error, error), then ...func() session.Reply) session.Reply {
	var people []club.Person
	var notes []error
	point := func() session.Reply {
		if s.Tab != Regulars {
			s.turnTo(Players)
			*s.Cursor() = max(slices.IndexFunc(s.Table.Rows, func(row []string) bool { return people[len(people)-1].Is(row[1]) }), 0)
		}
		for _, more := range then {
			more() // they only ask
		}
		return noted("", notes, nil)
	}
	return s.save(func(f store.EventFile) (e store.Event, did string, err error) {
		if people, notes, err = read(); err != nil {
			return e, "", err
		}
		return f.Add(people)
	}, point)
}

func (s *Session) player(who string, do func(club.Person) session.Reply) session.Reply {
	number, err := s.Event.Find(who)
	if err != nil {
		return session.Reply{Err: err}
	}
	return do(s.Event.Players[number-1].Person)
}

func (s *Session) edit(who string) session.Reply {
	return s.player(who, func(p club.Person) session.Reply {
		return s.Ask(session.Question{Text: "Name and rating:", Suggestion: roster.Line(p)}, func(line string) session.Reply {
			to, err := roster.Amend(p, line)
			if err != nil || to == p {
				return session.Reply{Err: err}
			}
			return s.save(func(f store.EventFile) (store.Event, string, error) { return f.Edit(p, to) })
		})
	})
}

func (s *Session) excuse(who string) session.Reply {
	worths := []string{"half a point", "zero points", "full point", "none after all"}
	byes := []club.Mark{club.HalfBye, club.ZeroBye, club.FullBye, ""}
	return s.player(who, func(p club.Person) session.Reply {
		q := session.Question{Text: "The round that " + p.Name + " misses:", Suggestion: strconv.Itoa(min(len(s.Event.Rounds)+1, s.Event.Planned))}
		return s.Ask(q, func(typed string) session.Reply {
			round, err := strconv.Atoi(typed)
			if err != nil {
				return session.Refuse("say the round's number")
			} else if _, err := s.Event.Clone().Excuse(p.Name, round, club.HalfBye); err != nil {
				return session.Reply{Err: err}
			}
			return s.Pick(fmt.Sprintf("What is the bye in round %d worth?", round), worths, func(i int) session.Reply {
				return s.step(func(e *club.Event) (string, error) { return e.Excuse(p.Name, round, byes[i]) })
			})
		})
	})
}

func (s *Session) regular(who string, do func(club.Person) session.Reply) session.Reply {
	number, err := club.Among(s.regulars, who)
	if err != nil {
		return session.Reply{Err: err}
	}
	return do(s.regulars[number-1])
}

// tick enters a regular, or strikes out one who is in.
func (s *Session) tick(who string) session.Reply {
	return s.regular(who, func(p club.Person) session.Reply {
		if slices.ContainsFunc(s.Event.Players, func(in club.Player) bool { return in.Is(p.Name) }) {
			return s.step(func(e *club.Event) (string, error) { return e.Remove(p.Name) })
		}
		return s.admit(func() ([]club.Person, []error, error) { return []club.Person{p}, nil, nil })
	})
}

func (s *Session) forget(who string) session.Reply {
	return s.regular(who, func(p club.Person) session.Reply {
		e, disk := s.Event, s.Store
		return s.Confirm("Forget "+p.Name+"?", func() session.Reply {
			return s.save(func(store.EventFile) (store.Event, string, error) {
				did, err := disk.Forget(p.Name)
				return e, did, err
			})
		}, session.Reply{})
	})
}
