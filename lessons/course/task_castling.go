package course

import (
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/reply"
	"github.com/backrank/backrank/variants"
)

// landTask asks where the king lands, and then the rook.
func landTask(s *setting, args []string) (*Question, error) {
	c, err := s.landable(s.Position.Turn(), args)
	if err != nil {
		return nil, err
	}
	s.topics = append(s.topics, practice.Landing(s.Variant, c))
	ask := func(piece engine.Kind, path engine.Path, right func(reply.Reply) Feedback) *Question {
		return &Question{
			Text:  fmt.Sprintf("%s plays %s. Point to where the %s ends up.", c.Color.Title(), c.Name, piece),
			Wants: Square, Scene: s.Scene, solution: path.To.String(),
			hints: []reply.Reply{
				saying(fmt.Sprintf("%s uses the rook on %s.", c.Name, c.Rook.From), c.King.From, c.Rook.From),
				saying(lessons.LandingRule(s.Variant, c.Color, c.Side)),
			},
			judge: func(a answer) Feedback {
				r := reply.Landing(s.Position, c, piece, a.square)
				if !r.Right {
					return wrong(r)
				}
				return right(r)
			},
		}
	}
	rook := ask(engine.Rook, c.Rook, func(reply.Reply) Feedback {
		return s.shown(c, reply.Reply{Text: reply.Journeys(c), Moves: []engine.Path{c.King, c.Rook}})
	})
	rook.Text = "And where does the rook end up?"
	return ask(engine.King, c.King, func(r reply.Reply) Feedback { return onTo(rook, r) }), nil
}

var checklist = saying("Ask in turn: is the right still there? Is the way clear for both? " +
	"Is the king safe now, on its way, and where it lands?")

// mayTask asks whether a castling is legal and, if it is not, why.
func mayTask(s *setting, args []string) (*Question, error) {
	c, err := s.castling(s.Position.Turn(), args)
	if err != nil {
		return nil, err
	}
	const yes, no = 0, 1
	truth, topic := yes, practice.Allowed
	if !c.Legal() {
		truth, topic = no, practice.Rule(c.Faults[0].Rule)
	}
	s.topics = append(s.topics, topic)
	return &Question{
		Text:  fmt.Sprintf("May %s play %s now?", c.Color.Title(), c.Name),
		Wants: Choice, Choices: []string{"Yes", "No"}, Scene: s.Scene,
		hints: append([]reply.Reply{checklist}, pathHint(c)...), solution: choiceNumber(truth),
		judge: func(a answer) Feedback {
			switch r := s.ruling(c); {
			case a.choice == truth && c.Legal():
				return s.shown(c, r)
			case a.choice == truth:
				return onTo(s.whyNot(c), saying(c.Name+" is not allowed."))
			default:
				return wrong(verdict(c, r))
			}
		},
	}, nil
}

func pathHint(c engine.Castling) []reply.Reply {
	if c.King.To == engine.NoSquare {
		return nil
	}
	return []reply.Reply{{Text: joined(reply.Journeys(c), "Look at each square on the way."), Moves: []engine.Path{c.King, c.Rook}}}
}

// whyNot asks which rule an illegal castling breaks.
func (s *setting) whyNot(c engine.Castling) *Question {
	rules := []engine.Rule{engine.NoRight, engine.Blocked, engine.InCheck, engine.Attacked, engine.EndsInCheck}
	if _, _, fixed := s.Variant.FixedLanding(c.Side); !fixed {
		rules = slices.Insert(rules, 1, engine.NoRoom)
	}
	q := &Question{
		Text: "Why not?", Wants: Choice, Scene: s.Scene,
		hints: append([]reply.Reply{checklist}, pathHint(c)...), solution: choiceNumber(slices.Index(rules, c.Faults[0].Rule)),
		judge: func(a answer) Feedback {
			if c.Breaks(rules[a.choice]) {
				return solved(s.ruling(c), s.Scene)
			}
			return wrong(reply.Verdict(s.Position, c, rules[a.choice]))
		},
	}
	for _, rule := range rules {
		q.Choices = append(q.Choices, reply.Label(rule))
	}
	return q
}

// whichTask asks which of the two castlings are legal.
func whichTask(s *setting, args []string) (*Question, error) {
	p := s.Position
	low, high := p.Castling(p.Turn(), variants.Low), p.Castling(p.Turn(), variants.High)
	claims := [][2]bool{{true, false}, {false, true}, {true, true}, {false, false}}
	truth := [2]bool{low.Legal(), high.Legal()}
	return &Question{
		Text:  fmt.Sprintf("Which way may %s castle now?", p.Turn().Title()),
		Wants: Choice, Choices: []string{"Only " + low.Name, "Only " + high.Name, "Either way", "Neither way"}, Scene: s.Scene,
		hints:    slices.Concat([]reply.Reply{checklist}, pathHint(low), pathHint(high)),
		solution: choiceNumber(slices.Index(claims, truth)),
		judge: func(a answer) Feedback {
			for _, c := range []engine.Castling{low, high} {
				if claims[a.choice][c.Side] != c.Legal() {
					return wrong(verdict(c, s.ruling(c)))
				}
			}
			var summary reply.Reply
			for _, c := range []engine.Castling{low, high} {
				r := s.ruling(c)
				if c.Legal() {
					r.Text = ""
				} else if len(c.Faults) > 1 {
					r.Text = c.Faults[0].Text
				}
				summary.Text = joined(summary.Text, verdict(c, r).Text)
				summary.Moves = append(summary.Moves, r.Moves...)
				summary.Bad, summary.Attacks = append(summary.Bad, r.Bad...), append(summary.Attacks, r.Attacks...)
			}
			return solved(summary, s.Scene)
		},
	}, noArguments(args)
}

// verdict opens a reply by saying whether the castling is legal.
func verdict(c engine.Castling, r reply.Reply) reply.Reply {
	if c.Legal() {
		r.Text = joined(c.Name+" is legal.", r.Text)
	} else {
		r.Text = joined(c.Name+" is not legal.", r.Text)
	}
	return r
}
