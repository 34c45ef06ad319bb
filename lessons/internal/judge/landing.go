package judge

import (
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/variants"
)

// Landing judges a guess at where a castling's king or rook lands. The castling may be illegal, but
// must have a right and room.
func Landing(p engine.Position, c engine.Castling, piece engine.Kind, guess engine.Square) quiz.Remark {
	path, _ := paths(c, piece)
	r := quiz.Remark{Right: guess == path.To, Good: []engine.Square{path.To}, Moves: []engine.Path{path}}
	if r.Right {
		r.Text = words.Sentence(journey(piece, path))
		return r
	}
	r.Bad = []engine.Square{guess}
	r.Text = mistake(p.Variant(), c, piece, guess) + " " + correction(p.Variant(), c, piece)
	return r
}

// SoleLanding is [Landing] for a learner who had to find out which castling is the legal one.
func SoleLanding(p engine.Position, c engine.Castling, piece engine.Kind, guess engine.Square) quiz.Remark {
	other := p.Castling(c.Color, c.Side.Other())
	file, _, fixed := p.Variant().FixedLanding(other.Side)
	if piece != engine.King || guess != other.King.To && (!fixed || guess != engine.SquareAt(file, c.Color.HomeRank())) {
		return Landing(p, c, piece, guess)
	}
	other.Faults = other.Faults[:1]
	r := Ruling(p, other)
	r.Text = fmt.Sprintf("That would be %s, which is not legal. %s", other.Name, r.Text)
	return r
}

func journey(piece engine.Kind, path engine.Path) string {
	if path.From == path.To {
		return fmt.Sprintf("the %s stays on %s", piece, path.To)
	}
	return fmt.Sprintf("the %s goes from %s to %s", piece, path.From, path.To)
}

func paths(c engine.Castling, piece engine.Kind) (own, partner engine.Path) {
	if piece == engine.King {
		return c.King, c.Rook
	}
	return c.Rook, c.King
}

func partnerOf(piece engine.Kind) engine.Kind {
	if piece == engine.King {
		return engine.Rook
	}
	return engine.King
}

// mistake names the likeliest thought behind a wrong guess.
func mistake(v *variants.Variant, c engine.Castling, piece engine.Kind, guess engine.Square) string {
	own, partner := paths(c, piece)
	landsThere := func(kingTo, rookTo int, ok bool) bool {
		return ok && guess.File() == map[engine.Kind]int{engine.King: kingTo, engine.Rook: rookTo}[piece]
	}
	switch {
	case guess.Rank() != c.Color.HomeRank():
		return fmt.Sprintf("%s castles along rank %d, and neither piece leaves it.", c.Color.Title(), c.Color.HomeRank()+1)
	case guess == own.From:
		return fmt.Sprintf("The %s stays only when it already stands on its landing square.", piece)
	case guess == partner.To && piece == engine.Rook:
		return "That square is the king's."
	}
	// The learner may know no other variant, so the habits of ordinary chess are the only ones named.
	_, _, fixed := v.FixedLanding(c.Side)
	twoSquares := fixed && landsThere(variants.Chess480.Landing(c.King.From.File(), c.Rook.From.File()))
	switch {
	case twoSquares && piece == engine.King:
		return "Two squares toward the rook is the habit of ordinary chess, but the distance does not count."
	case twoSquares:
		return "The rook ends beside the square on which the king lands, not the one that it leaves."
	case !fixed && landsThere(variants.Chess960.FixedLanding(c.Side)):
		return fmt.Sprintf("That is where the %s would go in Chess960.", piece)
	case guess == partner.To:
		return "That is where the rook lands."
	case landsThere(v.FixedLanding(c.Side.Other())):
		return fmt.Sprintf("That is the %s's square in %s, with the other rook.", piece, v.CastlingName(c.Side.Other()))
	case guess == partner.From:
		return fmt.Sprintf("That is where the %s starts, and this castling is no swap.", partnerOf(piece))
	case v.Files() != variants.Chess960.Files() && landsThere(variants.Chess960.FixedLanding(c.Side)):
		return "That would be right on a board of eight files."
	case own.From == own.To:
		return fmt.Sprintf("The %s need not move at all.", piece)
	}
	return fmt.Sprintf("Not %s.", guess)
}

// correction gives the rule that leads to the right square.
func correction(v *variants.Variant, c engine.Castling, piece engine.Kind) string {
	own, _ := paths(c, piece)
	_, _, fixed := v.FixedLanding(c.Side)
	switch distance := c.King.To.File() - c.King.From.File(); {
	case fixed && own.From == own.To:
		return fmt.Sprintf("In %s the %s always ends on %s, so here it stays.", c.Name, piece, own.To)
	case fixed:
		return fmt.Sprintf("In %s the %s always lands on %s.", c.Name, piece, own.To)
	case distance == 1 || distance == -1:
		return fmt.Sprintf("A king with no room swaps with the corner rook, so the %s lands on %s.", piece, own.To)
	case piece == engine.King:
		return fmt.Sprintf("Here the king goes two squares toward the rook, to %s.", own.To)
	}
	return fmt.Sprintf("Here the rook ends on the square that the king crosses, %s.", own.To)
}

// Journeys says what king and rook do: "The king stays on g1, and the rook goes from h1 to f1."
func Journeys(c engine.Castling) string {
	if c.King.To == c.Rook.From && c.Rook.To == c.King.From {
		return fmt.Sprintf("King and rook swap: the king lands on %s and the rook on %s.", c.King.To, c.Rook.To)
	}
	return words.Sentence(journey(engine.King, c.King) + ", and " + journey(engine.Rook, c.Rook))
}
