package course

import (
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/variants"
)

// landTask asks where the king lands, and then the rook.
func landTask(s *setting, args []string) (*question, error) {
	c, err := s.landable(s.Position.Turn(), args)
	if err != nil {
		return nil, err
	}
	return s.askLanding(c, judge.Landing), nil
}

// A landingJudge answers a guess at a landing square.
type landingJudge func(engine.Position, engine.Castling, engine.Kind, engine.Square) quiz.Remark

func (s *setting) askLanding(c engine.Castling, judged landingJudge) *question {
	s.topics = append(s.topics, practice.Landing(s.Variant, c))
	idea := "Here the squares depend on where the king starts: count from there."
	if _, _, fixed := s.Variant.FixedLanding(c.Side); fixed {
		idea = "Do not count squares. Each castling always ends in the same picture."
	}
	ask := func(piece engine.Kind, path engine.Path, right func(quiz.Remark) outcome) *question {
		return &question{
			Text:  fmt.Sprintf("%s plays %s. Where does the %s end up?", c.Color.Title(), c.Name, piece),
			Wants: quiz.Square, Scene: s.Scene, solution: path.To.String(),
			hints: []quiz.Remark{
				saying(idea),
				saying(lessons.LandingRule(s.Variant, c.Color, c.Side)),
			},
			weigh: func(a answer) outcome {
				r := judged(s.Position, c, piece, a.square)
				if !r.Right {
					return wrong(r)
				}
				return right(r)
			},
		}
	}
	rook := ask(engine.Rook, c.Rook, func(quiz.Remark) outcome {
		return s.shown(c, quiz.Remark{Text: judge.Journeys(c), Moves: []engine.Path{c.King, c.Rook}})
	})
	rook.Text = "And where does the rook end up?"
	return ask(engine.King, c.King, func(r quiz.Remark) outcome { return onTo(rook, r) })
}

var checklist = saying("Ask in turn: is the right still there? Is the way clear for both? " +
	"Is the king safe now, on its way, and where it lands?")

// mayTask asks whether a castling is legal and, if it is not, why.
func mayTask(s *setting, args []string) (*question, error) {
	c, err := s.castling(s.Position.Turn(), args)
	if err != nil {
		return nil, err
	}
	return s.askMay(c), nil
}

// ruleOn is the topic of judging a castling.
func ruleOn(c engine.Castling) practice.Topic {
	if c.Legal() {
		return practice.Allowed
	}
	return practice.Rule(c.Faults[0].Rule)
}

// unmarked returns the scene without the marks for check and rights, which would show whether the
// castlings are legal. They stay if they are all that tells of a missing right.
func (s *setting) unmarked(castlings ...engine.Castling) quiz.Scene {
	_, fromStart := s.Origin.Start()
	scene := s.Scene
	scene.HideRights = fromStart || !slices.ContainsFunc(castlings, func(c engine.Castling) bool {
		return s.Origin.Right(c.Color, c.Side) == engine.NoSquare
	})
	return scene
}

func (s *setting) askMay(c engine.Castling) *question {
	const yes, no = 0, 1
	truth := map[bool]int{true: yes, false: no}[c.Legal()]
	s.topics = append(s.topics, ruleOn(c))
	return &question{
		Text:  fmt.Sprintf("May %s play %s now?", c.Color.Title(), c.Name),
		Wants: quiz.Choice, Choices: []string{"Yes", "No"}, Scene: s.unmarked(c),
		hints: append([]quiz.Remark{checklist}, pathHint(c)...), solution: choiceNumber(truth),
		weigh: func(a answer) outcome {
			switch r := s.ruling(c); {
			case a.choice == truth && c.Legal():
				return s.shown(c, r)
			case a.choice == truth:
				return onTo(s.whyNot(c), saying(c.Name+" is not allowed."))
			default:
				return wrong(verdict(c, r))
			}
		},
	}
}

func pathHint(c engine.Castling) []quiz.Remark {
	if c.King.To == engine.NoSquare {
		return nil
	}
	return []quiz.Remark{{Text: words.Join(" ", judge.Journeys(c), "Look at each square on the way."), Moves: []engine.Path{c.King, c.Rook}}}
}

// whyNot asks which rule an illegal castling breaks.
func (s *setting) whyNot(c engine.Castling) *question {
	rules := judge.RulesOf(s.Variant)
	q := &question{
		Text: "Why not?", Wants: quiz.Choice, Scene: s.unmarked(c),
		hints: append([]quiz.Remark{checklist}, pathHint(c)...), solution: choiceNumber(slices.Index(rules, c.Faults[0].Rule)),
		weigh: func(a answer) outcome {
			if c.Breaks(rules[a.choice]) {
				return solved(s.ruling(c), s.Bare())
			}
			return wrong(judge.Verdict(s.Position, c, rules[a.choice]))
		},
	}
	for _, rule := range rules {
		q.Choices = append(q.Choices, judge.Label(rule))
	}
	return q
}

// whichTask asks which of the two castlings are legal.
func whichTask(s *setting, args []string) (*question, error) {
	p := s.Position
	low, high := p.Castling(p.Turn(), variants.Low), p.Castling(p.Turn(), variants.High)
	claims := [][2]bool{{true, false}, {false, true}, {true, true}, {false, false}}
	truth := [2]bool{low.Legal(), high.Legal()}
	s.topics = slices.Compact([]practice.Topic{ruleOn(low), ruleOn(high)})
	return &question{
		Text:  fmt.Sprintf("Which way may %s castle now?", p.Turn().Title()),
		Wants: quiz.Choice, Choices: []string{"Only " + low.Name, "Only " + high.Name, "Either way", "Neither way"}, Scene: s.unmarked(low, high),
		hints:    slices.Concat([]quiz.Remark{checklist}, pathHint(low), pathHint(high)),
		solution: choiceNumber(slices.Index(claims, truth)),
		weigh: func(a answer) outcome {
			for _, c := range []engine.Castling{low, high} {
				if claims[a.choice][c.Side] != c.Legal() {
					return wrong(verdict(c, s.ruling(c)))
				}
			}
			var summary quiz.Remark
			for _, c := range []engine.Castling{low, high} {
				r := s.ruling(c)
				if c.Legal() {
					r.Text = ""
				} else if len(c.Faults) > 1 {
					r.Text = c.Faults[0].Text
				}
				summary.Text = words.Join(" ", summary.Text, verdict(c, r).Text)
				summary.Moves = append(summary.Moves, r.Moves...)
				summary.Bad, summary.Attacks = append(summary.Bad, r.Bad...), append(summary.Attacks, r.Attacks...)
			}
			return solved(summary, s.Scene)
		},
	}, noArguments(args)
}

// verdict opens a reply by saying whether the castling is legal.
func verdict(c engine.Castling, r quiz.Remark) quiz.Remark {
	if c.Legal() {
		r.Text = words.Join(" ", c.Name+" is legal.", r.Text)
	} else {
		r.Text = words.Join(" ", c.Name+" is not legal.", r.Text)
	}
	return r
}
