package session

import (
	"math"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/variants"
)

// A Board is what a session has on its board, for the commands that all boards share.
type Board struct {
	// At is nil while there is no position, as during Play&Start.
	At *movetree.Node
	// Flipped puts Black at the near side.
	Flipped bool
}

// A Guide names the castling on which the guide opens.
type Guide struct {
	Color engine.Color
	Side  variants.Side
}

// NoPosition is why a board's commands are refused while it has none.
const NoPosition = "there is no position on the board yet"

// Flip returns the command that turns the board.
func (b *Base) Flip() Command {
	return Word("flip", "turn the board", func() Reply {
		b.Turned = !b.Turned
		return Reply{Aloud: "The diagram is turned round."}
	})
}

// FEN returns the command that copies the position, as Shredder-FEN wherever it is used.
func (b Board) FEN() Command {
	return Word("fen", "copy the position", func() Reply { return Copy("the position", b.At.Position.FEN(), nil) }).If(b.At != nil, NoPosition)
}

// XFEN returns the command that copies the position for programs that know only KQkq.
func (b Board) XFEN() Command {
	return Word("xfen", "copy it as X-FEN", func() Reply { return Copy("the position", b.At.Position.XFEN(), nil) }).If(b.At != nil, NoPosition)
}

// Guide returns the command that opens the guide for the player to move.
func (b Board) Guide() Command {
	return GuideCommand(func() Guide { return Nearest(b.At.Position, b.At.Position.Turn()) }).If(b.At != nil, NoPosition)
}

// GuideCommand opens the guide where the session would, unless a colour is named.
func GuideCommand(usual func() Guide) Command {
	return Phrase("guide", "[SIDE]", "the castling guide", func(named string) Reply {
		guide := usual()
		if strings.EqualFold(named, guide.Color.Other().String()) {
			guide.Color = guide.Color.Other()
		}
		return Reply{Guide: &guide}
	}).Or("castle", "castling", "castlings").On("tab")
}

// Nearest picks the player's castling that is nearer to being legal.
func Nearest(p engine.Position, c engine.Color) Guide {
	distance := func(side variants.Side) int {
		if castling := p.Castling(c, side); castling.King.To != engine.NoSquare {
			return len(castling.Faults)
		}
		return math.MaxInt
	}
	if distance(variants.High) < distance(variants.Low) {
		return Guide{c, variants.High}
	}
	return Guide{c, variants.Low}
}

// Steps returns the commands that go along the line on the board.
func (b Board) Steps(show func(*movetree.Node) Reply) (forward, backward, start, end Command) {
	step := func(name, does, key string, to func(*movetree.Node) *movetree.Node) Command {
		return Word(name, does, func() Reply { return show(to(b.At)) }).On(key).As(Minor).If(b.At != nil, NoPosition)
	}
	return step("forward", "step through moves", "pgdown", func(n *movetree.Node) *movetree.Node { return n.At(n.Ply + 1) }),
		step("backward", "step back", "pgup", func(n *movetree.Node) *movetree.Node { return n.At(n.Ply - 1) }),
		step("start", "the first position", "home", (*movetree.Node).Root).Or("first"),
		step("end", "the last position", "end", (*movetree.Node).End)
}
