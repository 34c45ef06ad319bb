package route

import "github.com/backrank/backrank/variants"

// Clock is a chess clock for a real board. Any part may be left out.
type Clock struct {
	// The controls are as a player types them.
	Control, BlackControl string
	PlayStart             bool
	Variant               *variants.Variant
}

func (Clock) isRoute() {}
