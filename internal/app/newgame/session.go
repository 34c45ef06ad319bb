package newgame

import (
	"cmp"
	"context"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/app/setup"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/variants"
)

// A Session edits the choices for a game. It opens with those of the last one.
type Session struct {
	session.Base
	// Focus is the index of the field in hand.
	Focus int

	choices store.Choices
	// last is set when the session was opened with a position. That start is for this game alone, so
	// the last one is remembered in its place.
	last *store.Choices
	// engines are the outside ones that are installed.
	engines []Option
	results []result
	// wanted is the method that was last chosen, which a variant on the way to another may lack.
	wanted string
	// typedStart is the start that the choices give, once it has been read, and sample stands in for it.
	typedStart engine.Position
	sample     variants.Start
	unread     error
}

// Open reads the last choices, and looks for outside engines.
func Open(host session.Host, to route.NewGame) *Session {
	host.Games.Wait()
	s := &Session{Base: session.Base{Host: host}, engines: outsideEngines()}
	s.choices, s.unread = host.Store.LastChoices()
	if v := to.Position.Variant(); v != nil {
		s.last = new(s.choices)
		s.choices.Variant, s.choices.Method, s.choices.Start = v.Name(), setup.ByFEN, to.Position.FEN()
		if start, isStart := to.Position.Start(); isStart && v.Count() > 1 && to.Position.MoveNumber() == 1 {
			s.choices.Method, s.choices.Start = setup.ByLetters, start.Letters()
		}
	}
	s.wanted = s.choices.Method
	s.variantChanged()
	s.typedStart, _ = setup.StartOf(s.Variant(), s.choices)
	if s.last != nil {
		s.Focus = slices.IndexFunc(s.Fields(), func(f Field) bool { return f.Apart })
	}
	return s
}

// Arrive looks through the library for the games against each level.
func (s *Session) Arrive() session.Reply {
	host := s.Host
	s.Start(counting, func(ctx context.Context) func() session.Reply {
		host.Games.Wait()
		games, _ := host.Store.GamesAgainstLevels(ctx) // the library says what is wrong with any
		results := resultsIn(games)
		return func() session.Reply {
			s.results = results
			return session.Reply{}
		}
	})
	return session.Reply{Err: s.unread}
}

// Commands implements session.Session.
func (s *Session) Commands() []session.Command {
	move := func(by int) func() session.Reply {
		return func() session.Reply {
			count := len(s.Fields())
			s.Focus = (s.Focus + by + count) % count
			return session.Reply{}
		}
	}
	return []session.Command{
		session.Word("begin", "start the game", s.begin).On("enter"),
		session.Word("next", "the next field", move(1)).On("down", "tab"),
		session.Word("previous", "the field before", move(-1)).On("up", "shift+tab"),
		session.Word("keep", "keep this answer and go on", func() session.Reply { return s.Read("") }).Short(""),
		session.Phrase("paste", "FEN", "start from that position", s.paste).Asking(session.Question{Text: "A FEN:"}),
		session.Help, session.Leave,
	}
}

// paste takes a position whichever field is in hand.
func (s *Session) paste(fen string) session.Reply {
	p, err := engine.ParseFEN(s.Variant(), fen)
	if err != nil {
		return session.Reply{Err: err}
	}
	s.choices.Method, s.wanted, s.choices.Start, s.typedStart = setup.ByFEN, setup.ByFEN, p.FEN(), p
	s.Focus = slices.IndexFunc(s.Fields(), func(f Field) bool { return f.Apart })
	return session.Say("The game will start from that position.")
}

// Field is the one in hand.
func (s *Session) Field() Field { return s.Fields()[s.Focus] }

// Set gives the field in hand a value, which may be half typed.
func (s *Session) Set(value string) {
	s.Cancel(checking)
	f := s.Field()
	if *f.value == value {
		return
	}
	*f.value = value
	if f.changed != nil {
		f.changed()
	}
	if f.changed != nil || f.value == &s.choices.Start {
		s.readStart()
	}
}

// readStart is a task, since the text may name a file.
func (s *Session) readStart() {
	v, choices := s.Variant(), s.choices
	s.typedStart = engine.Position{}
	s.Start(reading, func(context.Context) func() session.Reply {
		start, _ := setup.StartOf(v, choices) // half-typed text is no fault yet
		return func() session.Reply {
			s.typedStart = start
			return session.Reply{}
		}
	})
}

// Read answers the field in hand, or keeps its value if the line is empty. A good answer leads to the
// next field, and the last to the game.
func (s *Session) Read(line string) session.Reply {
	f, before := s.Field(), s.choices
	if line != "" {
		value, err := f.read(line)
		if err != nil {
			return session.Reply{Err: err}
		}
		s.Set(value)
	}
	check, value := s.Field().check, f.Value()
	if check == nil {
		return s.goOn(f, line)
	}
	return s.Await("Checking", func(context.Context) func() session.Reply {
		err := check(value)
		return func() session.Reply {
			if err != nil {
				s.choices = before
				return session.Reply{Err: err}
			}
			return s.goOn(f, line)
		}
	})
}

func (s *Session) goOn(f Field, line string) session.Reply {
	if s.Focus == len(s.Fields())-1 {
		return s.begin()
	}
	s.Focus++
	if line != "" && s.Field().value == f.value && s.Field().Text() != "" {
		s.Focus++ // the answer named the program too
	}
	return session.Reply{}
}

// Preview is the chosen start or a sample one, and a caption that says which.
func (s *Session) Preview() (p engine.Position, caption string) {
	p = cmp.Or(s.typedStart, engine.NewPosition(s.sample))
	switch start, isStart := p.Start(); {
	case p != s.typedStart && s.Variant().Count() > 1:
		return p, "For example " + start.String()
	case isStart:
		return p, start.String()
	}
	return p, "Your position"
}

const (
	checking session.Job = "checking the engines"
	reading  session.Job = "reading the start"
	counting session.Job = "counting the results"
)

func (s *Session) begin() session.Reply {
	choices := s.choices
	return s.Await("Reading the start", func(context.Context) func() session.Reply {
		chosen, err := setup.Of(choices)
		if err != nil {
			return session.Then(session.Reply{Err: err})
		}
		return func() session.Reply { return s.checkEngines(chosen) }
	})
}

func (s *Session) checkEngines(chosen setup.Game) session.Reply {
	to, err := route.ToGame(chosen, s.choices.Method, false, s.Random)
	if err != nil {
		return session.Reply{Err: err}
	}
	if chosen.Players[engine.White].Who.Path+chosen.Players[engine.Black].Who.Path == "" {
		return s.remember(to)
	}
	s.Start(checking, func(ctx context.Context) func() session.Reply {
		if err := chosen.CheckEngines(ctx); err != nil {
			return session.Then(session.Reply{Err: err})
		}
		return func() session.Reply { return s.remember(to) }
	})
	return session.Say("Asking the engine whether it plays %s…", chosen.Variant.Title())
}

// remember keeps the choices for the next game, and goes to this one.
func (s *Session) remember(to route.Route) session.Reply {
	remembered, disk := s.choices, s.Store
	if s.last != nil {
		remembered.Method, remembered.Start = s.last.Method, s.last.Start
	}
	// Forgetting the choices is no reason not to play, and the game warns if the disk is at fault.
	s.Games.Do(func() { _ = disk.SaveChoices(remembered) })
	return session.Reply{Go: to, Close: true}
}
