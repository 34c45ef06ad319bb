package plain

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/backrank/backrank/internal/app/coach"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/review"
)

func (v *reviewing) story() {
	story := v.session.Review.Story()
	if len(story) == 0 {
		v.say(coach.NoStory)
		return
	}
	for i, e := range story {
		if lesson, ok := course.Named(e.Lesson); ok {
			v.say(fmt.Sprintf("%d. %s Lesson: %s.", i+1, e.Text, lesson.Title))
		}
	}
	v.say("Say lesson and a number to open one.")
}

func (v *reviewing) lesson(number string) error {
	story := v.session.Review.Story()
	n, _ := strconv.Atoi(number)
	if n < 1 || n > len(story) {
		return errors.New("say story, then lesson and one of its numbers")
	}
	err := v.open(v.session.Lesson(story[n-1]))
	if err == nil && !v.ended {
		v.say("Back in the review.")
	}
	return err
}

// tryAgain sets the error on the board, or else the next one, and goes on through the rest if the player likes.
func (v *reviewing) tryAgain() error {
	r, players := v.session.Review, v.session.Learners()
	ply, found := v.shown-1, v.shown > 0 && r.Moves[v.shown-1].Verdict != review.OK
	if !found {
		if ply, found = r.NextError(ply, 1, players...); !found {
			return errors.New("there is no later error to try again")
		}
	}
	for found {
		v.shown = ply + 1
		x, err := v.session.Exercise(v.ctx, ply)
		if err != nil {
			return err
		}
		if !v.solve(x, ply) {
			break
		}
		ply, found = r.NextError(ply, 1, players...)
		found = found && v.confirm("Try the next error?")
	}
	if !v.ended {
		v.say("Back in the review.")
	}
	return nil
}

// solve takes tries until one is good or the answer is asked for, and reports false if the player left before that.
func (v *reviewing) solve(x *review.Exercise, ply int) bool {
	practise := sync.OnceFunc(func() {
		if added, err := v.session.Practise(v.now(), x); err != nil {
			v.refuse(err)
		} else {
			v.say(added)
		}
	})
	v.say(coach.Task(x.Move))
	for prompt, solved := "Say a move, or board, hint, show or back.", false; !solved; prompt = "" {
		line, ok := v.ask(prompt)
		switch word := strings.ToLower(line); {
		case !ok || word == "back" || word == "done":
			return false
		case word == "hint":
			v.say(coach.Hint(x.Move))
		case word == "show":
			solved = true
		case word == "help" || word == "?" || word == "":
			v.say("Say a move, hint, show or back.\n" + readOutHelp)
		case v.readOut(line, v.session.Game.Start, v.session.Review.Played(ply)):
		default:
			m, err := x.Before.ParseMove(line)
			if err != nil {
				v.refuse(err)
				continue
			}
			answer := x.Try(m)
			v.say(answer.Text)
			practise()
			solved = answer.Good
		}
	}
	v.say(x.Comment() + "\nBest line: " + text.Line(x.Before, x.Best))
	practise()
	return true
}
