package app

import (
	"context"
	"fmt"

	"github.com/backrank/backrank/internal/app/clock"
	"github.com/backrank/backrank/internal/app/configure"
	"github.com/backrank/backrank/internal/app/desk"
	"github.com/backrank/backrank/internal/app/dice"
	"github.com/backrank/backrank/internal/app/editor"
	"github.com/backrank/backrank/internal/app/library"
	"github.com/backrank/backrank/internal/app/menu"
	"github.com/backrank/backrank/internal/app/newgame"
	"github.com/backrank/backrank/internal/app/organise"
	"github.com/backrank/backrank/internal/app/play"
	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/app/starts"
	"github.com/backrank/backrank/internal/app/study"
	"github.com/backrank/backrank/internal/route"
)

// Open returns the session for a route. It may read the disk, so a front end that has begun calls Follow.
func Open(ctx context.Context, host session.Host, to route.Route) (session.Session, error) {
	switch to := to.(type) {
	case route.Menu:
		return menu.Open(host), nil
	case route.NewGame:
		return newgame.Open(host, to), nil
	case route.Play:
		return play.Begin(host, to)
	case route.Resume:
		return play.Resume(host, to)
	case route.Library:
		return library.Open(host), nil
	case route.Study:
		return study.Open(ctx, host, to)
	case route.Learn:
		return school.OpenCourse(host, to)
	case route.Lesson:
		return school.OpenLesson(host, to), nil
	case route.Puzzles:
		return school.OpenPuzzles(host, to)
	case route.Drill:
		return school.OpenDrill(host, to), nil
	case route.Rating:
		return school.OpenRating(host, to), nil
	case route.Sprint:
		return school.OpenSprint(host, to), nil
	case route.Progress:
		return school.OpenProgress(host, to), nil
	case route.Learners:
		return school.OpenLearners(host, to), nil
	case route.Homework:
		return school.OpenHomework(host, to)
	case route.Desk:
		return desk.Open(host), nil
	case route.Clock:
		return clock.Open(host, to)
	case route.Club:
		return organise.Open(host, to)
	case route.Projector:
		return organise.OpenProjector(host, to)
	case route.Editor:
		return editor.Open(host, to), nil
	case route.Dice:
		return dice.Open(host, to)
	case route.Odds:
		return dice.OpenOdds(host), nil
	case route.Starts:
		return starts.Open(ctx, host, to)
	case route.Settings:
		return configure.Open(host), nil
	}
	return nil, fmt.Errorf("no session serves %T", to)
}

// Follow opens the route of a reply as a task of the session that gave it. The task's own reply holds
// the new session, or says why there is none.
func Follow(host session.Host, from session.Session, reply session.Reply) {
	host = host.Fork()
	from.Core().Await("Opening", func(ctx context.Context) func() session.Reply {
		opened, err := Open(ctx, host, reply.Go)
		if err != nil {
			return session.Then(session.Reply{Err: err})
		}
		keep := context.AfterFunc(ctx, opened.Close) // it may hold a file, and the player may not wait
		return func() session.Reply {
			keep()
			return session.Reply{Open: opened, Close: reply.Close}
		}
	})
}

// A Launch is the first route of one of Backrank's own commands, with the host that the command has made.
// It takes the host through the public tui.Options, which should not name one.
type Launch struct {
	route.Route
	Host session.Host
}
