package study

import (
	"context"
	"fmt"

	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/lessons/review"
)

// A Retry sets a review's errors again, one after another. The study underneath follows it.
type Retry struct {
	school.Quizzer
	study *Session
	// learners holds whose practice each colour's errors join.
	learners [2]store.Learner
	ply      int
	quiz     *review.Retry
	// firstTry is a move that was typed before the retry opened.
	firstTry  string
	practised bool
}

func openRetry(ledgers [2]school.Ledger, study *Session, ply int, firstTry string) *Retry {
	r := &Retry{Quizzer: school.Quizzer{Ledger: ledgers[0]}, study: study, learners: [2]store.Learner{ledgers[0].Learner, ledgers[1].Learner}, firstTry: firstTry}
	r.After = r.practise
	r.set(ply)
	return r
}

// Arrive implements session.Session.
func (r *Retry) Arrive() session.Reply {
	if r.firstTry == "" {
		return session.Reply{}
	}
	return r.Read(r.firstTry)
}

func (r *Retry) set(ply int) {
	reviewer := r.study.current()
	r.ply, r.quiz, r.practised = ply, reviewer.Review.Retry(ply), false
	r.Learner = r.learners[reviewer.Review.Moves[ply].Before.Turn()]
	r.Set(r.quiz)
	r.study.ShowPly(ply + 1)
	r.study.sealed = r.study.at
	r.Start("weighing", func(ctx context.Context) func() session.Reply {
		exercise, err := reviewer.Exercise(ctx, ply)
		return func() session.Reply {
			if err != nil {
				return session.Reply{Err: err, Close: true}
			}
			if feedback := r.quiz.Weighed(exercise); feedback.Tone != quiz.Silent {
				return r.Report(feedback)
			}
			return r.practise()
		}
	})
}

// practise adds the position to the learner's practice, once. When the answer is out, the study shows it too.
func (r *Retry) practise() session.Reply {
	if !r.Asking() {
		r.study.sealed = nil
	}
	if position, ready := r.quiz.Practice(); ready && !r.practised {
		now := r.Now()
		r.practised = true
		r.Practise(func(record *practice.Record) { record.AddPosition(now, position) },
			session.Say("The position will come back in %s's puzzles.", r.Learner.Name))
	}
	return session.Reply{}
}

func (r *Retry) next() session.Reply {
	ply, found := r.study.NextError(1)
	if !found {
		return session.Reply{Text: "That was the last error" + r.study.ByWhom() + ".", Close: true}
	}
	r.set(ply)
	return session.Reply{}
}

// Sheet implements school.Sitting.
func (r *Retry) Sheet() school.Sheet {
	further := func(step int) (n int) {
		for ply, found := r.ply, true; found; n++ {
			ply, found = r.study.Review().NextError(ply, step, r.study.players...)
		}
		return n
	}
	sheet := r.Quizzer.Sheet()
	sheet.Title, sheet.Aside = []string{"Review"}, fmt.Sprintf("%d of %d", further(-1), further(-1)+further(1)-1)
	return sheet
}

// Commands implements session.Session.
func (r *Retry) Commands() []session.Command {
	return r.Table(r.next, session.Word("skip", "on to the next error", r.next).Or("next").If(r.Asking(), "this one is done"))
}
