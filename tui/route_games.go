package tui

import (
	"github.com/backrank/backrank/internal/replay"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/tui/internal/library"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/viewer"
)

func init() {
	register(func(env *screen.Env, _ route.Library) (screen.Screen, error) { return library.New(env), nil })
	register(func(env *screen.Env, r route.View) (screen.Screen, error) {
		return viewer.Open(env, replay.File{Name: r.File}, r.Game), nil
	})
	register(func(env *screen.Env, r route.ViewText) (screen.Screen, error) {
		return viewer.Open(env, replay.File{Name: r.Name, Text: r.Text}, r.Game), nil
	})
}
