package course

import (
	"errors"
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/variants"
)

// A task turns what follows its word on a "do" line into a step's first question.
type task struct {
	build func(s *setting, args []string) (*question, error)
	// bringsRanks is set for the tasks that need no position.
	bringsRanks bool
}

var tasks = map[string]task{
	"land":       {build: landTask},
	"may":        {build: mayTask},
	"which":      {build: whichTask},
	"move":       {build: moveTask},
	"prepare":    {build: prepareTask},
	"prevent":    {build: preventTask},
	"point":      {build: pointTask},
	"culprit":    {build: culpritTask},
	"holder":     {build: holderTask},
	"undefended": {build: undefendedTask},
	"look":       {build: lookTask},
	"judge":      {build: judgeTask, bringsRanks: true},
	"fill":       {build: fillTask, bringsRanks: true},
	"playstart":  {build: playStartTask, bringsRanks: true},
	"roll":       {build: rollTask, bringsRanks: true},
}

// A setting is the board on which a task is set.
type setting struct {
	quiz.Scene
	// ask is the author's own question, if there is one.
	ask string
	// topics are what the task exercises.
	topics []practice.Topic
}

// castling finds the castling of a player that the task's one argument names.
func (s *setting) castling(c engine.Color, args []string) (engine.Castling, error) {
	for _, side := range bothSides {
		if len(args) == 1 && strings.EqualFold(strings.ReplaceAll(args[0], "0", "O"), s.Variant.CastlingName(side)) {
			return s.Position.Castling(c, side), nil
		}
	}
	return engine.Castling{}, fmt.Errorf("name one castling, %s or %s",
		s.Variant.CastlingName(variants.Low), s.Variant.CastlingName(variants.High))
}

// landable is castling for a task that needs the king and rook to have somewhere to land.
func (s *setting) landable(c engine.Color, args []string) (engine.Castling, error) {
	castling, err := s.castling(c, args)
	if err == nil && castling.King.To == engine.NoSquare {
		err = errors.New(castling.Faults[0].Text)
	}
	return castling, err
}

// ruling explains a castling and, where the moves shown have ended its right, says which did.
func (s *setting) ruling(c engine.Castling) quiz.Remark {
	r := judge.Ruling(s.Position, c)
	if loss, lost := lessons.RightLost(s.Origin, s.Played, c.Color, c.Side); lost {
		r.Text = words.Join(" ", loss.Text, "The right to "+c.Name+" is gone for good.")
	}
	return r
}

// shown ends a step on a castling: played out if it is legal, and otherwise drawn.
func (s *setting) shown(c engine.Castling, r quiz.Remark) outcome {
	if m, legal := s.Position.CastlingMove(c.Side); legal {
		return solved(saying(r.Text, c.King.To, c.Rook.To), s.After(m), quiz.Motion{Before: s.Position, Move: m})
	}
	return solved(r, s.Bare())
}

// lookTask asks nothing, but waits until the learner has read the step.
func lookTask(s *setting, args []string) (*question, error) {
	done := func(answer) outcome { return solved(saying("On we go."), s.Bare()) }
	return &question{Text: "Ready?", Wants: quiz.Choice, Choices: []string{"Go on"}, Scene: s.Scene, solution: choiceNumber(0), weigh: done}, noArguments(args)
}

var bothSides = []variants.Side{variants.Low, variants.High}

func noArguments(args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("nothing follows this task's name, but here %q does", args[0])
	}
	return nil
}
