package tui

import (
	"fmt"

	"github.com/backrank/backrank/internal/app/replay"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/screens/dice"
	"github.com/backrank/backrank/tui/internal/screens/editor"
	"github.com/backrank/backrank/tui/internal/screens/library"
	"github.com/backrank/backrank/tui/internal/screens/odds"
	"github.com/backrank/backrank/tui/internal/screens/review"
	"github.com/backrank/backrank/tui/internal/screens/settings"
	"github.com/backrank/backrank/tui/internal/screens/starts"
	"github.com/backrank/backrank/tui/internal/screens/viewer"
)

// screenFor opens the screen that shows a route. The menu is the router's own.
func screenFor(env *screen.Env, to route.Route) (screen.Screen, error) {
	switch r := to.(type) {
	case route.Library:
		return library.New(env), nil
	case route.View:
		return viewer.Open(env, replay.File{Name: r.File}, r.Game), nil
	case route.ViewText:
		return viewer.Open(env, replay.File{Name: r.Name, Text: r.Text}, r.Game), nil
	case route.Review:
		return review.New(env, r), nil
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
