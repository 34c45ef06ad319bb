package tui

import (
	"fmt"

	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/tui/internal/screen"
)

var openers []func(*screen.Env, route.Route) (screen.Screen, error)

func register[R route.Route](open func(*screen.Env, R) (screen.Screen, error)) {
	openers = append(openers, func(env *screen.Env, to route.Route) (screen.Screen, error) {
		if r, ok := to.(R); ok {
			return open(env, r)
		}
		return nil, nil
	})
}

// screenFor opens the screen that shows a route.
func screenFor(env *screen.Env, to route.Route) (screen.Screen, error) {
	for _, open := range openers {
		if s, err := open(env, to); s != nil || err != nil {
			return s, err
		}
	}
	return nil, fmt.Errorf("no screen shows %T", to)
}
