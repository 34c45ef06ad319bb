package puzzle

import (
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/internal/judge"
)

// A motif is one idea for a Legal puzzle: a fault, or something that looks like one.
type motif struct {
	name string
	// rule is the one that is broken, or judge.Legal.
	rule engine.Rule
	// fits says whether a castling's squares allow the motif. Nil allows any that has room.
	fits filter
	// exposes picks the square that the opponent must be able to attack.
	exposes func(plan engine.Castling) []engine.Square
	// shows recognises the motif in a castling that breaks the rule and no other. Nil takes any.
	shows func(p engine.Position, c engine.Castling) bool
	// wanderer picks a piece to move away and back once the castling is legal.
	wanderer func(g *game) engine.Square
	// raid has the opponent trade queens on the exposed square.
	raid bool
}

// motifs lists each rule's plainest motif first.
var motifs = []motif{
	{name: "clear", rule: judge.Legal},
	{name: "crowded", rule: judge.Legal, shows: func(p engine.Position, c engine.Castling) bool { return bystander(p, c) != engine.NoSquare }},
	{name: "rook attacked", rule: judge.Legal, fits: some(rooksAlone), exposes: rooksAlone, shows: harmlessAttack},
	{name: "rook's path attacked", rule: judge.Legal, fits: some(rooksWay), exposes: rooksWay, shows: harmlessAttack},
	{name: "rook's landing attacked", rule: judge.Legal, fits: some(rooksLanding), exposes: rooksLanding, shows: attackedOn(rooksLanding)},
	{name: "screened", rule: judge.Legal, shows: func(p engine.Position, c engine.Castling) bool { return screened(p, c) != "" }},
	{name: "other rook moved", rule: judge.Legal, wanderer: func(g *game) engine.Square { return g.position.Right(g.plan.Color, g.plan.Side.Other()) }},

	{name: "king moved", rule: engine.NoRight, wanderer: func(g *game) engine.Square { return g.plan.King.From }},
	{name: "rook moved", rule: engine.NoRight, wanderer: func(g *game) engine.Square { return g.plan.Rook.From }},
	{name: "no room", rule: engine.NoRoom, fits: func(p plan) bool { return !hasRoom(p) }},
	{name: "blocked", rule: engine.Blocked, fits: some(needed)},
	{name: "rook blocked", rule: engine.Blocked, fits: some(rooksWay), shows: faultOn(rooksWay)},
	{name: "blocked beyond the rook", rule: engine.Blocked, fits: some(outside), shows: faultOn(outside)},
	{name: "in check", rule: engine.InCheck, exposes: func(plan engine.Castling) []engine.Square { return []engine.Square{plan.King.From} }},
	{name: "attacked", rule: engine.Attacked, fits: some(crossed), exposes: crossed},
	{name: "attacked on a long walk", rule: engine.Attacked, fits: some(crossedEarly), exposes: crossedEarly, shows: faultOn(crossedEarly)},
	{name: "ends in check", rule: engine.EndsInCheck, fits: some(arrival), exposes: arrival},
	{name: "shield", rule: engine.EndsInCheck, fits: some(behindRook).and(queenInCorner), exposes: behindRook, shows: wasShielded, raid: true},
}

func some(squares func(engine.Castling) []engine.Square) filter {
	return func(p plan) bool { return hasRoom(p) && len(squares(p.Castling)) > 0 }
}

// without drops items from a slice, in place.
func without[T comparable](items []T, dropped ...T) []T {
	return slices.DeleteFunc(items, func(item T) bool { return slices.Contains(dropped, item) })
}

// needed lists the squares that must be empty.
func needed(c engine.Castling) []engine.Square {
	return without(append(c.King.Squares(), rooksWay(c)...), c.Rook.From)
}

// rooksWay lists the squares that only the rook enters.
func rooksWay(c engine.Castling) []engine.Square {
	return without(c.Rook.Squares(), append(c.King.Squares(), c.King.From)...)
}

// rooksAlone is the rook's square, unless the king goes there too.
func rooksAlone(c engine.Castling) []engine.Square {
	return without([]engine.Square{c.Rook.From}, c.King.Squares()...)
}

// outside lists the squares that must be empty although they are not between king and rook.
func outside(c engine.Castling) []engine.Square {
	return slices.DeleteFunc(needed(c), func(s engine.Square) bool {
		return min(c.King.From, c.Rook.From) < s && s < max(c.King.From, c.Rook.From)
	})
}

func crossed(c engine.Castling) []engine.Square { return without(c.King.Squares(), c.King.To) }

// crossedEarly leaves out the square that a king crosses in ordinary chess.
func crossedEarly(c engine.Castling) []engine.Square { return without(crossed(c), c.Rook.To) }

// rooksLanding is the rook's landing square, unless the king needs it too.
func rooksLanding(c engine.Castling) []engine.Square {
	return without([]engine.Square{c.Rook.To}, append(c.King.Squares(), c.King.From)...)
}

func arrival(c engine.Castling) []engine.Square {
	return without([]engine.Square{c.King.To}, c.King.From)
}

// behindRook is the corner from which a rook on the b-file shields the king's landing square.
func behindRook(c engine.Castling) []engine.Square {
	if c.Rook.From.File() != 1 || c.King.To <= c.Rook.From || c.Rook.To < c.King.To {
		return nil
	}
	return []engine.Square{engine.SquareAt(0, c.Color.HomeRank())}
}

func queenInCorner(p plan) bool { return p.rank()[0] == engine.Queen.Letter() }

func faultOn(squares func(engine.Castling) []engine.Square) func(engine.Position, engine.Castling) bool {
	return func(_ engine.Position, c engine.Castling) bool {
		return slices.Contains(squares(c), c.Faults[0].Square)
	}
}

func attackedOn(squares func(engine.Castling) []engine.Square) func(engine.Position, engine.Castling) bool {
	return func(p engine.Position, c engine.Castling) bool {
		return len(p.Attackers(squares(c)[0], c.Color.Other())) > 0
	}
}

func harmlessAttack(p engine.Position, c engine.Castling) bool {
	_, found := judge.HarmlessAttack(p, c)
	return found
}

func wasShielded(p engine.Position, c engine.Castling) bool {
	return len(p.Attackers(c.King.To, c.Color.Other())) == 0
}
