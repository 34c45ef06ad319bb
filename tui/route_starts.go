package tui

import (
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/tui/internal/dice"
	"github.com/backrank/backrank/tui/internal/editor"
	"github.com/backrank/backrank/tui/internal/odds"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/starts"
)

func init() {
	register(dice.New)
	register(func(env *screen.Env, _ route.Odds) (screen.Screen, error) { return odds.New(env), nil })
	register(func(env *screen.Env, r route.Starts) (screen.Screen, error) { return starts.New(env, r.Variant), nil })
	register(func(env *screen.Env, r route.Editor) (screen.Screen, error) { return editor.New(env, r.Position), nil })
}
