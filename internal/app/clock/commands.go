package clock

import (
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/app/setup"
	"github.com/backrank/backrank/variants"
)

const stopped = "the clock is not running"

// Commands implements session.Session. While the clock runs there are only two, so that a hand that
// misses its key does no harm.
func (s *Session) Commands() []session.Command {
	still := slices.Concat(s.choices(), s.corrections(), []session.Command{
		session.Word("swap", "change ends", func() session.Reply {
			s.Turned = !s.Turned
			return session.Reply{Aloud: "The clocks have changed ends."}
		}).On("x"),
		session.Word("new", "set it for another game", s.again).Or("reset").On("n").If(s.Phase != Ready, "no game has begun"),
	})
	for i, c := range still {
		still[i] = c.If(s.Phase != Running, "pause the clock first")
	}
	leave := session.Leave
	if s.Phase == Running || s.Phase == Paused {
		leave.Do = func(string) session.Reply {
			s.Pause()
			return s.Confirm("Leave, and lose these times?", session.Then(session.Reply{Close: true}), session.Reply{})
		}
	}
	return slices.Concat([]session.Command{
		session.Word("press", "end the turn", s.press).Short("").If(s.Phase == Running, stopped),
		session.Word("start", "start White's clock", s.run).On("space").Short("").If(s.Phase == Ready, "the game has begun"),
		session.Word("pause", "stop both clocks", s.Pause).On("space", "esc").Short("p").If(s.Phase == Running, stopped),
		session.Word("resume", "go on", s.run).On("space").Short("").If(s.Phase == Paused, "the clock is not paused"),
	}, still, []session.Command{session.Help, leave})
}

func (s *Session) again() session.Reply {
	s.remember()
	s.reset()
	return session.Reply{}
}

// choices are what is settled before a game.
func (s *Session) choices() []session.Command {
	control := func(name, does, question string, players ...engine.Color) session.Command {
		return session.Phrase(name, "5+3", does, func(spec string) session.Reply { return s.setControl(spec, players...) }).
			Asking(session.Question{Text: question + ", such as 5+3, 5d3 or 40/90,30:"})
	}
	withPlayStart := slices.DeleteFunc(slices.Clone(variants.All()), func(v *variants.Variant) bool { return !v.HasPlayStart() })
	table := []session.Command{
		control("control", "any time control", "The control", engine.White, engine.Black).Or("clock").On("c"),
		control("odds", "another for Black", "Black's", engine.Black).On("o"),
		session.Word(setup.PlayStart, "Play&Start, on or off", func() session.Reply {
			if s.PlayStart = !s.PlayStart; !s.Variant.HasPlayStart() {
				s.Variant = withPlayStart[0]
			}
			return s.setAfresh()
		}).On("p"),
		session.Choose("variant", "whose Play&Start", withPlayStart, (*variants.Variant).Title, func(v *variants.Variant) session.Reply {
			s.Variant = v
			return s.setAfresh()
		}).On("v").If(s.PlayStart, "only Play&Start differs between variants; say playstart"),
	}
	for i, c := range table {
		table[i] = c.If(s.Phase == Ready, "a game has begun; say new first")
	}
	return table
}

// corrections are the arbiter's.
func (s *Session) corrections() []session.Command {
	time := func(c engine.Color) session.Command {
		return session.Phrase(c.String(), "TIME", "correct "+c.Title()+"'s time", func(typed string) session.Reply { return s.correct(c, typed) }).
			Asking(session.Question{Text: c.Title() + "'s time, such as 4:30, +2 or -0:30:"}).On(c.String()[:1])
	}
	return []session.Command{
		time(engine.White), time(engine.Black),
		session.Phrase("move", "NUMBER", "correct the count", s.goToMove).Asking(session.Question{Text: "The next move, such as 23 white or 23 black:"}).On("m").
			If(!s.Placing(), "the start is not complete; say undo to take a placement back").If(s.Phase != Flagged, "a flag has fallen; correct that time first"),
		session.Word("undo", "take back the last step", s.undo).On("u").If(len(s.past) > 0, "there is nothing to take back"),
	}
}
