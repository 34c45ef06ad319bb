package plain

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/lessons/reply"
	"github.com/backrank/backrank/variants"
)

const puzzleHelp = "Say your answer, or hint, answer, skip, repeat, learner, back or quit. " + readOutHelp

// A sitting is one learner's run of puzzles.
type sitting struct {
	*dialogue
	learner store.Learner
	// race and alarm are set during a sprint.
	race  *puzzle.Sprint
	alarm <-chan time.Time
}

func (d *dialogue) puzzles(to route.Puzzles) error {
	v := cmp.Or(to.Variant, variants.All()[0])
	kind, err := puzzle.ParseKind(to.Kind, v)
	if err != nil {
		return err
	}
	s := &sitting{dialogue: d}
	s.become(to.Learner)
	d.say(fmt.Sprintf("Castling puzzles in %s, for %s. %s", v.Title(), s.learner.Name, puzzleHelp))
	if kind == puzzle.Mixed {
		d.say("Say sprint for a race. " + puzzle.SprintAbout)
	}
	drill := puzzle.NewDrill(v, kind, d.random)
	for number := 1; ; number++ {
		p, _ := drill.Next(s.learner.Practice, d.now())
		if !s.solve(number, p) {
			return nil
		}
	}
}

// become reads a learner's record. If it cannot be read, the puzzles go on unrecorded.
func (s *sitting) become(name string) {
	var err error
	if s.learner, err = s.store.Learner(name); err != nil {
		s.refuse(err)
	}
}

// solve talks one puzzle through, and reports whether the learner wants another.
func (s *sitting) solve(number int, p puzzle.Puzzle) bool {
	a := puzzle.NewAttempt(p)
	s.say(fmt.Sprintf("\nPuzzle %d. %s", number, p.Kind.Title()))
	s.pose(a)
	for !a.Done {
		line, answered := s.askUntil(a.Question(), s.alarm)
		switch word := strings.ToLower(line); {
		case !answered || word == "back":
			return false
		case word == "skip" && s.race == nil:
			return true
		case word == "sprint" && s.race == nil:
			s.sprint()
			return !s.ended
		case word == "learner" && s.race == nil:
			s.become(s.chooseLearner(s.learner.Name))
			return !s.ended
		default:
			s.hear(a, line)
		}
		if result, ok := a.TakeResult(s.now()); ok {
			s.record(result.AddTo)
			if s.race != nil {
				s.race.Count(result)
				a.Done = a.Done || s.race.Over(s.now())
			}
		}
	}
	return true
}

func (s *sitting) pose(a *puzzle.Attempt) {
	s.readOut("board", a.Position, nil)
	s.say(a.Puzzle.Prompt)
	if a.Puzzle.Kind == puzzle.Legal {
		for i, claim := range a.Choices() {
			s.say(fmt.Sprintf("%d. %s", i+1, reply.Label(claim)))
		}
	}
}

// hear carries out one line of an attempt, and says what came of it.
func (s *sitting) hear(a *puzzle.Attempt, line string) {
	played := len(a.Plies)
	switch word := strings.ToLower(line); word {
	case "help", "?", "":
		s.say(puzzleHelp)
		return
	case "repeat":
		s.pose(a)
		return
	case "hint":
		a.Hint()
	case "answer", "skip":
		a.GiveUp()
	default:
		// An answer comes first, since "legal" is both an answer and a question about the position.
		err := a.Type(line)
		if err == nil {
			break
		}
		if !s.readOut(line, a.Position, nil) {
			s.refuse(err)
		} else if strings.HasPrefix(word, "castl") || strings.HasPrefix(word, "guide") {
			a.Consult()
		}
		return
	}
	switch {
	case a.Done:
		s.say(a.Verdict() + " " + a.Reply.Text)
	case len(a.Plies) == played+2:
		answer := a.Plies[played+1]
		s.say("Right. " + a.Reply.Text + " That is " + text.Spoken(answer.Before, answer.Move) + ".")
	default:
		s.say(map[puzzle.Tone]string{puzzle.Right: "Right. ", puzzle.Wrong: "No. ", puzzle.Help: "Hint: "}[a.Tone] + a.Reply.Text)
	}
}

// record keeps a change for this sitting even if it cannot be stored.
func (s *sitting) record(change func(*practice.Record)) {
	change(&s.learner.Practice)
	if _, err := s.store.UpdateLearner(s.learner.Name, func(l *store.Learner) { change(&l.Practice) }); err != nil {
		s.refuse(fmt.Errorf("that is not recorded: %w", err))
	}
}

func (s *sitting) sprint() {
	s.race, s.alarm = puzzle.NewSprint(s.random, s.now()), time.After(puzzle.SprintTime)
	s.say("The sprint has begun.")
	for number := 1; !s.race.Over(s.now()) && s.solve(number, s.race.Next()); number++ {
		s.say(fmt.Sprintf("Score %d, misses %d, seconds left %.0f.", s.race.Score, s.race.Misses, s.race.Left(s.now()).Seconds()))
	}
	score := s.race.Score
	s.race, s.alarm = nil, nil
	s.record(func(r *practice.Record) { r.NoteSprint(score) })
	s.say(fmt.Sprintf("The sprint is over. You solved %d, and your best is %d.", score, s.learner.Practice.BestSprint))
}
