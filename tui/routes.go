package tui

import (
	"fmt"

	"github.com/backrank/backrank/internal/replay"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/tui/internal/dice"
	"github.com/backrank/backrank/tui/internal/editor"
	"github.com/backrank/backrank/tui/internal/learn"
	"github.com/backrank/backrank/tui/internal/library"
	"github.com/backrank/backrank/tui/internal/newgame"
	"github.com/backrank/backrank/tui/internal/odds"
	"github.com/backrank/backrank/tui/internal/playing"
	"github.com/backrank/backrank/tui/internal/progress"
	"github.com/backrank/backrank/tui/internal/puzzles"
	"github.com/backrank/backrank/tui/internal/review"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/settings"
	"github.com/backrank/backrank/tui/internal/starts"
	"github.com/backrank/backrank/tui/internal/viewer"
)

// screenFor opens the screen that shows a route. The menu is the router's own.
func screenFor(env *screen.Env, to route.Route) (screen.Screen, error) {
	switch r := to.(type) {
	case route.NewGame:
		return newgame.New(env, r)
	case route.Play:
		return playing.New(env, r)
	case route.Resume:
		return playing.Resume(env, r)
	case route.Library:
		return library.New(env), nil
	case route.View:
		return viewer.Open(env, replay.File{Name: r.File}, r.Game), nil
	case route.ViewText:
		return viewer.Open(env, replay.File{Name: r.Name, Text: r.Text}, r.Game), nil
	case route.Review:
		return review.New(env, r), nil
	case route.Learn:
		return learn.Open(env, r)
	case route.Lesson:
		return learn.OpenLesson(env, r)
	case route.Puzzles:
		return puzzles.Open(env, r)
	case route.Progress:
		return progress.Open(env, r)
	case route.Dice:
		return dice.New(env, r)
	case route.Odds:
		return odds.New(env), nil
	case route.Starts:
		return starts.New(env, r.Variant), nil
	case route.Editor:
		return editor.New(env, r.Position), nil
	case route.Settings:
		return settings.New(env)
	}
	return nil, fmt.Errorf("no screen shows %T", to)
}
