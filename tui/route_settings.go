package tui

import (
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/settings"
)

func init() {
	register(func(env *screen.Env, _ route.Settings) (screen.Screen, error) { return settings.New(env) })
}
