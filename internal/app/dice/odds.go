package dice

import (
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/variants"
)

// Odds gives the exact odds of one method after another.
type Odds struct {
	session.Base
	Method *variants.Method
	// Of holds each method's odds, and Uniform those of a fair draw.
	Of      map[*variants.Method]variants.Odds
	Uniform variants.Odds
}

// OpenOdds follows every roll of every method.
func OpenOdds(host session.Host) *Odds {
	o := &Odds{Base: session.Base{Host: host}, Method: variants.Methods()[0], Of: map[*variants.Method]variants.Odds{}, Uniform: variants.UniformOdds()}
	for _, method := range variants.Methods() {
		o.Of[method] = method.Odds()
	}
	return o
}

// Commands implements session.Session.
func (o *Odds) Commands() []session.Command {
	return []session.Command{
		session.Choose("method", "the odds of another", variants.Methods(), (*variants.Method).Title, o.show),
		session.Fixed("roll", "roll a start this way", session.Reply{Go: route.Dice{Method: o.Method}}).On("enter"),
		session.Help, session.Leave,
	}
}

// Read takes a method by its number or its first letters.
func (o *Odds) Read(line string) session.Reply {
	return session.Among(line, variants.Methods(), (*variants.Method).Title, o.show)
}

func (o *Odds) show(method *variants.Method) session.Reply {
	o.Method = method
	return session.Reply{Show: session.ShowAgain}
}
