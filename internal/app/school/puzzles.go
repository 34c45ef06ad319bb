package school

import (
	"cmp"
	"context"
	"slices"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/variants"
)

// Puzzles is the choice of what to practise.
type Puzzles struct {
	Ledger
	Variant *variants.Variant
	// Sample is a puzzle of the mode that was last pointed at, once one has been made.
	Sample  puzzle.Puzzle
	pointed puzzle.Kind
}

// A Mode is one way to practise.
type Mode struct {
	Title, About string
	Command      session.Command
	kind         puzzle.Kind
}

// OpenPuzzles returns the choice or, if the route names a kind, the first puzzle of that kind.
func OpenPuzzles(host session.Host, to route.Puzzles) (session.Session, error) {
	v := cmp.Or(to.Variant, variants.All()[0])
	switch kind, err := puzzle.ParseKind(to.Kind, v); {
	case err != nil:
		return nil, err
	case kind != puzzle.Mixed:
		return OpenDrill(host, route.Drill{Learner: to.Learner, Variant: v, Kind: kind, Theme: to.Theme, Daily: to.Daily}), nil
	}
	return &Puzzles{Ledger: OpenLedger(host, to.Learner), Variant: v}, nil
}

// Modes lists the ways to practise in the variant.
func (p *Puzzles) Modes() []Mode {
	var modes []Mode
	for _, kind := range append([]puzzle.Kind{puzzle.Mixed}, puzzle.Kinds(p.Variant)...) {
		drill := session.Reply{Go: route.Drill{Learner: p.Learner.Name, Variant: p.Variant, Kind: kind}}
		modes = append(modes, Mode{kind.Title(), kind.About(), session.Fixed(cmp.Or(string(kind), "practice"), kind.Title(), drill), kind})
	}
	if slices.Contains(puzzle.Kinds(p.Variant), puzzle.Combination) {
		daily := session.Reply{Go: route.Drill{Learner: p.Learner.Name, Variant: p.Variant, Kind: puzzle.Combination, Daily: true}}
		modes = append(modes, Mode{"Today's puzzle", "One combination a day, the same for everyone.", session.Fixed("daily", "today's puzzle", daily), puzzle.Combination})
	}
	return append(modes, Mode{"Sprint", puzzle.SprintAbout, p.sprint(), puzzle.Landing})
}

// PointAt makes a sample of a mode.
func (p *Puzzles) PointAt(mode Mode) {
	p.pointed = mode.kind
	source := puzzle.NewSource(p.Variant, p.Fork().Random)
	p.Start("sampling", func(context.Context) func() session.Reply {
		sample := source.Deal(mode.kind)
		return func() session.Reply {
			p.Sample = sample
			return session.Reply{}
		}
	})
}

// Read takes a mode by its number or its title.
func (p *Puzzles) Read(line string) session.Reply {
	return session.Among(line, p.Modes(), func(m Mode) string { return m.Title }, func(m Mode) session.Reply { return session.Run(p, m.Command, "") })
}

// Commands implements session.Session.
func (p *Puzzles) Commands() (table []session.Command) {
	for _, mode := range p.Modes() {
		table = append(table, mode.Command)
	}
	return append(table, session.ChooseVariant(func(v *variants.Variant) session.Reply {
		p.Variant, p.pointed = v, puzzle.Mixed
		return session.Reply{}
	}), p.chooseTheme().On("t"), p.showRating().On("r"), p.printWorksheet(route.Drill{Variant: p.Variant, Kind: p.pointed}),
		p.switchLearner(), p.showProgress(), session.Help, session.Leave)
}
