package tui

import (
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/tui/internal/review"
	"github.com/backrank/backrank/tui/internal/screen"
)

func init() {
	register(func(env *screen.Env, r route.Review) (screen.Screen, error) { return review.New(env, r), nil })
}
