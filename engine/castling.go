package engine

import (
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// A Rule names one way in which a castling can be refused.
type Rule string

// The rules, in the order in which they are reported. NoRight and NoRoom stand alone.
const (
	NoRight     Rule = "no-right"      // king or rook has moved, or they never had a right
	NoRoom      Rule = "no-room"       // the king would land off the board
	Blocked     Rule = "blocked"       // a piece stands where king or rook travels or lands
	InCheck     Rule = "in-check"      // the king is attacked now
	Attacked    Rule = "attacked"      // the king would cross an attacked square
	EndsInCheck Rule = "ends-in-check" // the finished castling leaves the king attacked
)

// A Fault is one reason why a castling is refused.
type Fault struct {
	Rule Rule
	// Square is where the rule is broken, or NoSquare for NoRight and NoRoom.
	Square Square
	// By holds the pieces at fault: the blocker, or the attackers.
	By []Square
	// Text says all this in a sentence.
	Text string

	// clause says the same inside another sentence.
	clause string
}

func newFault(rule Rule, s Square, by []Square, clause string) Fault {
	return Fault{Rule: rule, Square: s, By: by, Text: words.Sentence(clause), clause: clause}
}

// A Path is one piece's part in a castling. From and To are the same for a piece that stays.
type Path struct{ From, To Square }

// Squares lists the squares that the piece enters, in order, ending with its landing.
func (p Path) Squares() []Square {
	if p.From == p.To || p.From == NoSquare || p.To == NoSquare {
		return nil
	}
	squares := board.Between(p.From, p.To).List()
	if p.To < p.From {
		slices.Reverse(squares)
	}
	return append(squares, p.To)
}

// A Castling says where king and rook would land, and what stands in their way.
type Castling struct {
	Color Color
	Side  variants.Side
	// Name is how the castling is written, such as "O-O".
	Name string
	// King and Rook have NoSquare for both ends without a right, and for To without room.
	King, Rook Path
	Faults     []Fault
}

// Legal reports whether no rule is broken. It does not ask whose turn it is.
func (c Castling) Legal() bool { return len(c.Faults) == 0 }

// Breaks reports whether the castling has a fault under that rule.
func (c Castling) Breaks(rule Rule) bool {
	return slices.ContainsFunc(c.Faults, func(f Fault) bool { return f.Rule == rule })
}

// CastlingMove returns the move that castles on that side, if the side to move may.
func (p Position) CastlingMove(side variants.Side) (Move, bool) {
	var room movesToOneSquare
	moves := p.movesTo(p.Right(p.Turn(), side), &room)
	if i := slices.IndexFunc(moves, Move.IsCastling); i >= 0 {
		return moves[i], true
	}
	return 0, false
}

// CastlingSide tells on which side a castling move castles.
func CastlingSide(m Move) variants.Side { return sideOf(m.From().File(), m.To().File()) }

// Castling explains one of a player's castlings, whether or not it is their turn. This is the rule
// as the Laws state it; move generation has a quicker form that is tested against it.
func (p Position) Castling(c Color, side variants.Side) Castling {
	nowhere := Path{NoSquare, NoSquare}
	castling := Castling{Color: c, Side: side, Name: p.Variant().CastlingName(side), King: nowhere, Rook: nowhere}
	king, rook := p.King(c), p.Right(c, side)
	if rook == NoSquare {
		castling.Faults = []Fault{newFault(NoRight, NoSquare, nil, p.noRightText(c, side))}
		return castling
	}
	castling.King.From, castling.Rook.From = king, rook
	kingTo, rookTo, hasRoom := p.Variant().Landing(king.File(), rook.File())
	if !hasRoom {
		text := fmt.Sprintf("the king on %s has no room: two squares toward the rook is off the board", king)
		castling.Faults = []Fault{newFault(NoRoom, NoSquare, nil, text)}
		return castling
	}
	castling.King.To, castling.Rook.To = SquareAt(kingTo, c.HomeRank()), SquareAt(rookTo, c.HomeRank())
	castling.Faults = slices.Concat(p.blockers(castling), p.dangers(castling), p.dangerOnLanding(castling))
	return castling
}

func (p *Position) noRightText(c Color, side variants.Side) string {
	wing := fileLetter(int(side) * (p.Variant().Files() - 1))
	return fmt.Sprintf("%s has no right to castle on the %c-side: that needs a king and a rook "+
		"that began with one and have not moved", c.Title(), wing)
}

// obstructs reports whether a piece other than the two that castle stands on s.
func (p *Position) obstructs(s Square, c Castling) bool {
	return p.At(s) != NoPiece && s != c.King.From && s != c.Rook.From
}

func (p *Position) blockers(c Castling) []Fault {
	var faults []Fault
	kingPath, rookPath := c.King.Squares(), c.Rook.Squares()
	for file := range p.Variant().Files() {
		s := SquareAt(file, c.Color.HomeRank())
		var where string
		switch {
		case !p.obstructs(s, c):
			continue
		case s == c.King.To:
			where = "stands where the king would land"
		case s == c.Rook.To:
			where = "stands where the rook would land"
		case slices.Contains(kingPath, s):
			where = "is in the king's way"
		case slices.Contains(rookPath, s):
			where = "is in the rook's way"
		default:
			continue
		}
		faults = append(faults, newFault(Blocked, s, []Square{s}, fmt.Sprintf("the %s on %s %s", p.blockerName(s, c.Color), s, where)))
	}
	return faults
}

func (p *Position) blockerName(s Square, castler Color) string {
	switch piece := p.At(s); {
	case piece.Color() != castler:
		return piece.String()
	case piece.Kind() == Rook:
		return "other rook"
	default:
		return piece.Kind().String()
	}
}

// dangers judges the king's square and those that it crosses, on the board as it stands.
func (p *Position) dangers(c Castling) []Fault {
	var faults []Fault
	if by := p.Attackers(c.King.From, c.Color.Other()); len(by) > 0 {
		faults = append(faults, newFault(InCheck, c.King.From, by, "the king is in check from "+p.describeAll(by)))
	}
	for _, s := range board.Between(c.King.From, c.King.To).List() {
		if by := p.Attackers(s, c.Color.Other()); len(by) > 0 {
			faults = append(faults, newFault(Attacked, s, by, fmt.Sprintf("the king would cross %s, which %s", s, p.attackBy(by))))
		}
	}
	return faults
}

// dangerOnLanding judges the king's landing square with both pieces in their new places.
func (p *Position) dangerOnLanding(c Castling) []Fault {
	if p.obstructs(c.King.To, c) || p.obstructs(c.Rook.To, c) {
		return nil
	}
	b := p.board()
	landed := b.Occupied().Without(board.SetOf(c.King.From).Or(board.SetOf(c.Rook.From))).Or(board.SetOf(c.Rook.To))
	by := b.Attackers(c.King.To, landed).And(b.Side(c.Color.Other())).List()
	if len(by) == 0 {
		return nil
	}
	text := fmt.Sprintf("the king would end in check on %s, from %s", c.King.To, p.describeAll(by))
	if len(by) == 1 && board.Between(by[0], c.King.To).Has(c.Rook.From) {
		text += fmt.Sprintf(", once the rook on %s stops shielding it", c.Rook.From)
	}
	return []Fault{newFault(EndsInCheck, c.King.To, by, text)}
}
