package school

import (
	"context"
	"fmt"
	"sync"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/puzzle"
)

// A Drill serves puzzles without end, each chosen from the learner's record.
type Drill struct {
	Quizzer
	dealer *puzzle.Drill
	opened route.Drill
	// dealing keeps a deal that was cancelled from meeting the next.
	dealing sync.Mutex
	// ahead is the next puzzle, once this one has counted.
	ahead func() (p puzzle.Puzzle, review bool)

	attempt *puzzle.Attempt
	// aside says if the puzzle is the day's, or one that a mistake has brought back.
	aside string
	// rating is the puzzle's, and before the learner's when it was set.
	rating int
	before practice.Rating
	tally  []bool
}

// OpenDrill deals the first puzzle.
func OpenDrill(host session.Host, to route.Drill) *Drill {
	d := &Drill{Quizzer: Quizzer{Ledger: OpenLedger(host, to.Learner)}, dealer: puzzle.NewDrill(to.Variant, to.Kind, host.Fork().Random).On(to.Theme)}
	d.After, d.opened = d.count, to
	if to.Daily {
		d.lay(puzzle.Daily(d.Now()), false)
		d.aside = "today's"
		return d
	}
	d.lay(d.dealer.Next(d.Learner.Practice, d.Now()))
	return d
}

// lay sets a puzzle.
func (d *Drill) lay(p puzzle.Puzzle, review bool) session.Reply {
	d.attempt, d.aside, d.rating, d.before = puzzle.NewAttempt(p), "", p.Rating, d.Learner.Practice.Rating()
	if review && p.Kind != puzzle.Own {
		d.aside = "review"
	}
	d.Set(d.attempt)
	return session.Reply{}
}

// dealNext settles what the next puzzle is chosen from. It is made once, by whoever asks first.
func (d *Drill) dealNext() func() (puzzle.Puzzle, bool) {
	record, now := d.Learner.Practice.Clone(), d.Now()
	return sync.OnceValues(func() (puzzle.Puzzle, bool) {
		d.dealing.Lock()
		defer d.dealing.Unlock()
		return d.dealer.Next(record, now)
	})
}

func (d *Drill) next() session.Reply {
	deal := d.ahead
	if d.ahead = nil; deal == nil {
		deal = d.dealNext()
	}
	return d.Await("Making a puzzle", func(context.Context) func() session.Reply {
		p, review := deal()
		return func() session.Reply { return d.lay(p, review) }
	})
}

// count also has the next puzzle made, while the learner reads about this one.
func (d *Drill) count() session.Reply {
	if result, ok := d.attempt.TakeResult(d.Now()); ok {
		d.tally = append(d.tally, result.Right)
		d.Practise(result.AddTo, session.Reply{})
		deal := d.dealNext()
		d.ahead = deal
		d.Start("dealing", func(context.Context) func() session.Reply {
			deal()
			return session.Then(session.Reply{})
		})
	}
	return session.Reply{}
}

// Arrive deals afresh after a sprint or a change of learner.
func (d *Drill) Arrive() session.Reply {
	if !d.noteArrival() {
		return session.Reply{}
	}
	d.tally, d.ahead = nil, nil
	return d.Await("Making a puzzle", d.reading(d.next))
}

// Sheet implements Sitting.
func (d *Drill) Sheet() Sheet {
	sheet := d.Quizzer.Sheet()
	sheet.Title, sheet.Tally, sheet.Endless = []string{"Puzzles"}, d.tally, true
	// A puzzle's rating would tell how far to look, so it comes with the answer.
	if sheet.Aside = d.aside; d.rating > 0 && !d.Asking() {
		now := d.Learner.Practice.Rating()
		sheet.Afterword = fmt.Sprintf("Rated about %d. You: %s (%+.0f).", d.rating, now, now.Value-d.before.Value)
	}
	return sheet
}

// Commands implements session.Session.
func (d *Drill) Commands() []session.Command {
	return d.Table(d.next, session.Word("skip", "another puzzle", d.next), d.sprint(), d.showRating(), d.switchLearner(), d.printWorksheet(d.opened))
}

func (l *Ledger) sprint() session.Command {
	return session.Fixed("sprint", "a race of one minute", session.Reply{Go: route.Sprint{Learner: l.Learner.Name}})
}
