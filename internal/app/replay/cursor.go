package replay

import (
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
)

// A Cursor is a place in a game. It looks along one line at a time, from the game's start to the
// end of the variation that it is in.
type Cursor struct {
	game *pgn.Game
	// branches holds the main line, then each variation entered.
	branches []branch
	plies    []*pgn.Ply
	// positions has one more than plies.
	positions []engine.Position
	shown     int
}

// A branch is a line, and how many plies are played before it.
type branch struct {
	line *pgn.Line
	from int
}

// NewCursor returns a cursor at a game's start.
func NewCursor(g *pgn.Game) *Cursor {
	c := &Cursor{game: g, branches: []branch{{&g.Main, 0}}, positions: []engine.Position{g.Start}}
	c.lookAlong(0)
	return c
}

// lookAlong works out the line again from a ply on, after the branches have changed.
func (c *Cursor) lookAlong(from int) {
	c.plies, c.positions = c.plies[:from], c.positions[:from+1]
	last := c.branches[len(c.branches)-1]
	for i := from - last.from; i < len(last.line.Plies); i++ {
		ply := &last.line.Plies[i]
		c.plies, c.positions = append(c.plies, ply), append(c.positions, c.positions[len(c.plies)].Play(ply.Move))
	}
}

// Len is the number of plies in the line.
func (c *Cursor) Len() int { return len(c.plies) }

// Shown is how many of them are on the board.
func (c *Cursor) Shown() int { return c.shown }

// Ply returns one of the line's plies, counted from 0, and the position in which it is played.
func (c *Cursor) Ply(i int) (*pgn.Ply, engine.Position) { return c.plies[i], c.positions[i] }

// Position is the one on the board. It is the zero value in a game that stopped during Play&Start.
func (c *Cursor) Position() engine.Position { return c.positions[c.shown] }

// Moves returns the moves that lead to the board.
func (c *Cursor) Moves() []engine.Move {
	moves := make([]engine.Move, c.shown)
	for i := range moves {
		moves[i] = c.plies[i].Move
	}
	return moves
}

// MainPlies is how many of the line's plies were played in the game itself.
func (c *Cursor) MainPlies() int {
	if c.InVariation() {
		return c.branches[1].from
	}
	return len(c.plies)
}

// InVariation reports whether the cursor has left the main line.
func (c *Cursor) InVariation() bool { return len(c.branches) > 1 }

// Show puts so many plies on the board. To go back before a variation's first move leaves it.
func (c *Cursor) Show(plies int) {
	c.shown = min(max(plies, 0), len(c.plies))
	for c.InVariation() && c.shown <= c.branches[len(c.branches)-1].from {
		from := c.branches[len(c.branches)-1].from
		c.branches = c.branches[:len(c.branches)-1]
		c.lookAlong(from)
	}
}

// Leave goes back to where the variation began.
func (c *Cursor) Leave() {
	if c.InVariation() {
		c.Show(c.branches[len(c.branches)-1].from)
	}
}

// Choices returns the ways on from the board: the line itself, then each variation.
func (c *Cursor) Choices() []*pgn.Line {
	if c.shown == len(c.plies) {
		return nil
	}
	last := c.branches[len(c.branches)-1]
	return withVariations(nil, &pgn.Line{Plies: last.line.Plies[c.shown-last.from:]})
}

// withVariations also finds the variations on a variation's own first move.
func withVariations(lines []*pgn.Line, line *pgn.Line) []*pgn.Line {
	lines = append(lines, line)
	for i := range line.Plies[0].Variations {
		lines = withVariations(lines, &line.Plies[0].Variations[i])
	}
	return lines
}

// Follow plays the first move of one of the Choices.
func (c *Cursor) Follow(choice int) {
	if choices := c.Choices(); choice > 0 && choice < len(choices) {
		c.enter(choices[choice])
	} else {
		c.Show(c.shown + 1)
	}
}

// Try plays a legal move: along the game or a variation if one has it, and otherwise as a trial
// that does not change the game. It reports whether the game has the move.
func (c *Cursor) Try(m engine.Move) (known bool) {
	choice := slices.IndexFunc(c.Choices(), func(line *pgn.Line) bool { return line.Plies[0].Move == m })
	if choice < 0 {
		c.enter(&pgn.Line{Plies: []pgn.Ply{{Move: m}}})
		return false
	}
	c.Follow(choice)
	return true
}

func (c *Cursor) enter(line *pgn.Line) {
	c.branches = append(c.branches, branch{line, c.shown})
	c.lookAlong(c.shown)
	c.shown++
}

// Comment returns all that is written about the position on the board.
func (c *Cursor) Comment() pgn.Comment {
	last := c.branches[len(c.branches)-1]
	if c.shown == 0 {
		return last.line.Before
	}
	ply := c.plies[c.shown-1]
	comment := ply.Comment
	if c.InVariation() && c.shown == last.from+1 {
		comment = last.line.Before.Join(comment)
	}
	for _, variation := range ply.Variations {
		comment = comment.Join(variation.After)
	}
	return comment
}
