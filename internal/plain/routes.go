package plain

import (
	"errors"

	"github.com/backrank/backrank/internal/route"
)

var openers []func(*dialogue, route.Route) (bool, error)

func register[R route.Route](open func(*dialogue, R) error) {
	openers = append(openers, func(d *dialogue, to route.Route) (bool, error) {
		if r, ok := to.(R); ok {
			return true, open(d, r)
		}
		return false, nil
	})
}

// open holds the dialogue for a route, and returns when the player leaves it.
func (d *dialogue) open(to route.Route) error {
	for _, open := range openers {
		if found, err := open(d, to); found {
			return err
		}
	}
	return errors.New("that has no line-by-line form")
}
