package dice

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/variants"
)

// A Session rolls one start.
type Session struct {
	session.Base
	// To has nothing left out.
	To    route.Dice
	Rolls Rolls

	first Rolls
}

// Open returns the session, or says that the variant has no dice.
func Open(host session.Host, to route.Dice) (*Session, error) {
	to.Variant, to.Method = cmp.Or(to.Variant, variants.Chess960), cmp.Or(to.Method, variants.Die6tart)
	if to.Then == nil {
		to.Then = func(start variants.Start) route.Route { return route.NewGame{Position: engine.NewPosition(start)} }
	}
	unrolled, err := to.Variant.Dice(to.Method)
	return &Session{Base: session.Base{Host: host}, To: to, Rolls: Rolls{Dice: unrolled}, first: Rolls{Dice: unrolled}}, err
}

// Commands implements session.Session.
func (s *Session) Commands() []session.Command {
	const complete = "the start is complete"
	start, done := s.Rolls.Start()
	goTo := func(rolls Rolls) func() session.Reply {
		return func() session.Reply {
			s.Rolls = rolls
			return session.Reply{}
		}
	}
	return []session.Command{
		s.use(start).On("enter").If(done, "the start is not complete"),
		session.Word("roll", "have the die rolled", s.roll).On("space", "enter").Short("").If(!done, complete),
		session.Word("all", "have the rest rolled", func() (reply session.Reply) {
			for !s.Rolls.Done() {
				reply.Aloud += s.roll().Aloud
			}
			return reply
		}).On("a").If(!done, complete),
		session.Word("undo", "take back a roll", goTo(s.Rolls.Undo())).On("u", "backspace"),
		session.Word("again", "start again", goTo(s.first)).On("r"),
		session.Fixed("odds", "how fair each method is", session.Reply{Go: route.Odds{}}).On("o"),
		session.Help, session.Leave,
	}
}

func (s *Session) use(start variants.Start) session.Command {
	if s.To.Keep == nil {
		return session.Word("play", "play this start", func() session.Reply { return session.Reply{Go: s.To.Then(start), Close: true} })
	}
	return session.Word("keep", "keep this start", func() session.Reply {
		s.To.Keep(start)
		return session.Reply{Close: true}
	}).Or("play")
}

func (s *Session) roll() session.Reply { return s.Read(strconv.Itoa(1 + s.Random.IntN(faces))) }

// Read uses all the faces on a line, or none if one is refused.
func (s *Session) Read(line string) (reply session.Reply) {
	next := s.Rolls
	for _, face := range strings.NewReplacer(" ", "", ",", "").Replace(line) {
		err := fmt.Errorf("say a face from 1 to 6, roll, all, undo or back, not %.20q", line)
		if face >= '0' && face <= '9' {
			next, err = next.Roll(int(face - '0'))
		}
		if err != nil {
			return session.Reply{Err: err}
		}
		reply.Aloud += strings.Join(append([]string{next.Result()}, next.Unrolled()...), " ") + "\n"
	}
	s.Rolls = next
	return reply
}
