package app

import (
	"context"
	"fmt"

	"github.com/backrank/backrank/internal/app/newgame"
	"github.com/backrank/backrank/internal/app/play"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/internal/app/session"
)

// Open returns the session for a route. It may read the disk, so a front end that has begun calls Follow.
func Open(_ context.Context, host session.Host, to route.Route) (session.Session, error) {
	switch to := to.(type) {
	case route.NewGame:
		return newgame.Open(host, to), nil
	case route.Play:
		return play.Begin(host, to)
	case route.Resume:
		return play.Resume(host, to)
	case route.Learn:
		return school.OpenCourse(host, to)
	case route.Lesson:
		return school.OpenLesson(host, to), nil
	case route.Puzzles:
		return school.OpenPuzzles(host, to)
	case route.Drill:
		return school.OpenDrill(host, to), nil
	case route.Sprint:
		return school.OpenSprint(host, to), nil
	case route.Progress:
		return school.OpenProgress(host, to), nil
	case route.Learners:
		return school.OpenLearners(host, to), nil
	}
	return nil, fmt.Errorf("no session serves %T", to)
}

// Serves reports whether a route has a session.
func Serves(to route.Route) bool {
	switch to.(type) {
	case route.NewGame, route.Play, route.Resume, route.Learn, route.Lesson, route.Puzzles, route.Progress, route.Drill, route.Sprint, route.Learners:
		return true
	}
	return false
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
