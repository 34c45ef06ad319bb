package organise

import (
	"context"
	"fmt"
	"strings"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

const noRound = "no round has been paired yet"

func (s *Session) roundCommands() []session.Command {
	e, round := s.Event, s.Round
	hidden := func(c session.Command) session.Command {
		err := e.Hidden(round)
		return c.If(err == nil, fmt.Sprint(err))
	}
	overrule := session.Phrase("overrule", "WHITE v BLACK", "change a pairing", s.overrule).Asking(session.Question{Text: "White v Black, or a name v bye:"})
	if slot, onBoard := s.Slot(); onBoard {
		overrule = overrule.Asking(session.Question{Text: "White v Black, or a name v bye:", Suggestion: slot.White + " v " + slot.Black})
	}
	return []session.Command{
		session.Word("pair", "pair the next round", s.pair).On("p"),
		hidden(session.Word("reveal", "reveal the start", func() session.Reply {
			random, now := s.Fork().Random, s.Now()
			return s.step(func(e *club.Event) (string, error) { return e.Reveal(round, random, now) })
		})).On("r"),
		hidden(session.Phrase("dice", "[FACES]", "roll the start yourself", s.roll)).Or("roll").On("d").If(e.Variant().HasDice(), "this variant has no dice"),
		hidden(session.Phrase("start", "NUMBER", "choose the start yourself", func(start string) session.Reply {
			return s.step(func(e *club.Event) (string, error) { return e.Pick(round, start) })
		})).Asking(session.Question{Text: "The start's number or letters:"}),
		s.keyOn(Pairings, s.onPlayer("why", "this opponent, colour or bye", s.why), "w").If(round > 0, noRound),
		s.keyOn(Pairings, overrule, "o").If(round > 0, noRound),
		session.Word("unpair", "take back the latest round", s.unpair).If(round > 0, noRound),
	}
}

func (s *Session) pair() session.Reply {
	e := s.Event
	return s.Await("Pairing", func(ctx context.Context) func() session.Reply {
		p, err := e.Propose(ctx)
		return func() session.Reply {
			switch {
			case err != nil:
				return session.Reply{Err: err}
			case len(p.Breaches) > 0:
				return s.askForAWayOn(p)
			}
			return s.accept(p)
		}
	})
}

func (s *Session) accept(p club.Proposal) session.Reply {
	now := s.Now()
	return s.step(func(e *club.Event) (string, error) { return e.Accept(p, now) }, func() session.Reply {
		s.turnTo(Pairings)
		return session.Reply{Text: s.Report().Shortage(), Tone: session.Warning}
	})
}

// unpair asks first, if a game of the round has been begun.
func (s *Session) unpair() session.Reply {
	seen, trial := s.Event.Event, s.Event.Clone()
	do := func() session.Reply { return s.step(seen.Guard((*club.Event).Unpair)) }
	if _, err := trial.Unpair(); err == nil && trial.LetGo(seen) != "" {
		return s.Confirm("A game has been begun. Unpair all the same?", do, session.Reply{})
	}
	return do()
}

func (s *Session) askForAWayOn(p club.Proposal) session.Reply {
	end := s.Event.Guard((*club.Event).End)
	ways := []string{"Leave it, to change who plays", "Pair it so all the same", fmt.Sprint("End the event after round ", p.Round-1)}
	return s.Ask(session.Question{Text: words.Sentence(s.Report().Impasse(p)), Choices: ways}, func(way string) session.Reply {
		switch way {
		case ways[1]:
			return s.accept(p)
		case ways[2]:
			return s.step(end, func() session.Reply { return s.turnTo(Standings) })
		}
		return s.turnTo(Players)
	})
}

// roll follows the faces that it is given, or else opens the dice, which ask for each throw.
func (s *Session) roll(faces string) session.Reply {
	if round := s.Round; faces != "" {
		return s.step(func(e *club.Event) (string, error) { return e.Roll(round, faces) })
	}
	return session.Reply{Go: route.Dice{Variant: s.Event.Variant(), Method: s.Event.Die(), Keep: func(start variants.Start) { s.rolled = &start }}}
}

var (
	versus = words.Pattern(`(?i) (?:v|vs\.?|against) `)
	notWho = words.Pattern(`(?i),? not `)
)

func (s *Session) why(line string) session.Reply {
	r, names := s.Report(), append(notWho().Split(line, 2), "")
	return s.Await("Working it out", func(ctx context.Context) func() session.Reply {
		said, err := r.Why(ctx, names[0], names[1])
		return func() session.Reply {
			if err != nil {
				return session.Reply{Err: err}
			}
			s.Reasons = said
			return session.Reply{Aloud: strings.Join(said, "\n")}
		}
	})
}

// overrule asks first, if the round would then break a rule or lose a game that has been begun.
func (s *Session) overrule(line string) session.Reply {
	r, names := s.Report(), versus().Split(line, 2)
	if len(names) < 2 {
		return session.Refuse("name White and Black, as in Ada v Bo, or Ada v bye")
	}
	do := func() session.Reply {
		return s.step(r.Guard(func(e *club.Event) (string, error) { return e.Overrule(r.Round, names[0], names[1]) }))
	}
	return s.Await("Checking the rules", func(ctx context.Context) func() session.Reply {
		did, warning, err := r.Overruling(ctx, names[0], names[1])
		return func() session.Reply {
			if err != nil {
				return session.Reply{Err: err}
			} else if warning == "" {
				return do()
			}
			ways := []string{"Keep the pairing as it is", "Overrule it"}
			return s.Ask(session.Question{Text: "With that, " + did + " " + words.Sentence("Warning: "+warning), Choices: ways}, func(way string) session.Reply {
				if way == ways[0] {
					return session.Reply{}
				}
				return do()
			})
		}
	})
}
